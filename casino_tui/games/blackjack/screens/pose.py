"""A hand of Blackjack that is only asked about."""

from collections.abc import Callable

from casino_tui.games.blackjack import Move
from casino_tui.games.blackjack.questions import BlackjackQuestion
from casino_tui.games.blackjack.reasons import why_best
from casino_tui.games.blackjack.screens.art import HALF_MOON, lay_table
from casino_tui.games.blackjack.screens.coach_voice import MOVE_KEYS, move_keys, move_values
from casino_tui.games.blackjack.screens.scene import posed
from casino_tui.rounds.questions import DAILY_STAKE
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.commands import Command
from casino_tui.ui.kit.look import Look
from casino_tui.ui.kit.text import Line, Span, spans
from casino_tui.ui.table.questions import Pose
from casino_tui.words import up_card


class BlackjackPose(Pose):
    """One seat and the dealer's up card. Each move has its letter."""

    shape, letters = HALF_MOON, MOVE_KEYS.values()
    welcome = "If Blackjack is new to you, press ? for its goal and its moves."

    def __init__(self, question: BlackjackQuestion) -> None:
        self._question, self._advice = question, question.advice
        self._decision = question.advice.decision

    def keys(self, answer: Callable[[Move], object]) -> list[Command]:
        """The legal moves."""
        return [command for command in move_keys(self._decision, answer) if command.label]

    def prompt(self) -> Line:
        """The hand, or the offer."""
        decision = self._decision
        if decision.row is None:
            offer = "even money" if decision.is_even_money else "insurance"
            return [Span("The dealer shows an ace.", "gold bold"), f" Do you take {offer}?"]
        words = f"{decision.row} against {up_card(decision.up)}."
        return [Span(words.capitalize(), "gold bold"), " Your move?"]

    def draw(self, canvas: Canvas, *, is_answered: bool) -> None:
        """The Daily Ten tells its rules nowhere else, so there the shoe says what it holds."""
        question, rules, stake = self._question, self._decision.rules, self._decision.stake
        caption = (f"{rules.decks} decks,", "shuffled") if stake == DAILY_STAKE else ("", "")
        lay_table(canvas, posed(rules, question.hand, question.up, stake, caption)).draw(canvas)

    def name_of(self, answer: Move) -> str:
        """As in the key bar."""
        return self._decision.label(answer)

    def values(self) -> list[Line]:
        """The best first."""
        words = f"What each play wins or loses on average, on a {self._decision.stake} bet:"
        return [words, move_values(self._advice)]

    def reasons(self, answer: Move, look: Look) -> list[Line]:
        """The reason, and the values."""
        values: Line = [f"On a {self._decision.stake} bet: ", *spans(move_values(self._advice))]
        return [why_best(self._advice), values]

"""Blackjack's hands that are only asked about: a question, and the review of a sitting."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from casino_tui.errors import Refusal
from casino_tui.games.blackjack import BlackjackGame, Move, TableView
from casino_tui.games.blackjack.coach import Advice, Decision, advise, chart_move, ruling
from casino_tui.games.blackjack.questions import BlackjackQuestion
from casino_tui.games.blackjack.reasons import why_best
from casino_tui.games.blackjack.screens import HELP
from casino_tui.games.blackjack.screens.art import HALF_MOON, lay_table
from casino_tui.games.blackjack.screens.coach_voice import MOVE_KEYS, move_keys, move_values
from casino_tui.games.blackjack.screens.replay import BlackjackReplay, past_scene, shape_for
from casino_tui.games.blackjack.screens.scene import BlackjackScene, posed
from casino_tui.games.blackjack.screens.wording import question
from casino_tui.money import ZERO, Money
from casino_tui.rounds.questions import DAILY_STAKE
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.commands import Command
from casino_tui.ui.kit.look import Look
from casino_tui.ui.kit.room import Shape
from casino_tui.ui.kit.text import Line, Span, spans
from casino_tui.ui.table.questions import Pose, marked
from casino_tui.ui.table.replay import came_to, people_in
from casino_tui.ui.table.review import THINKING, TableReviewScreen, luck_words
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


class _Lesson(NamedTuple):
    """What the coach has worked out about one mistake."""

    advice: Advice
    reason: str
    right_moves: set[Move]
    net_with_the_best: Money | None


class BlackjackReview(TableReviewScreen[BlackjackScene]):
    """Each hand as it lay, with the moves that it had."""

    help_pages, replay_screen = HELP, BlackjackReplay
    lay_out = staticmethod(lay_table)

    def pose(self) -> None:
        """The coach thinks while the player does."""
        super().pose()
        self._game: BlackjackGame = self.game_as_it_was()
        self._view, self._decision = self._game.view(), Decision.at(self._game)
        self._lessons: list[_Lesson] = []
        is_alone = len(people_in(self.finished)) == 1
        work = partial(_study, self.game_as_it_was(), is_alone=is_alone)
        self.app.think(work, self._lessons.append)

    def answer_keys(self) -> list[Command]:
        """The table's."""
        return move_keys(self._decision, self._answer)

    def question(self) -> Line:
        """As at the table."""
        return question(self._decision, self._view, self.app.size.width)

    def verdict(self) -> Line:
        """On the second try."""
        if not self._lessons:
            return THINKING
        lesson, label = self._lessons[0], self._decision.label
        is_right, best = self._move in lesson.right_moves, lesson.advice.best
        words = f"{label(best)} is best"
        if is_right and self._move is not best:
            words = f"{label(self._move)} is no mistake, though {words}"
        elif lesson.advice.values:
            words += ". The figures are what each move averages"
        return marked(is_right=is_right, words=f"{words}.")

    def explanation(self) -> list[Line]:
        """Every move's value, the reason, and what happened."""
        if not self._lessons:
            return []
        (advice, reason, _, with_the_best), end = self._lessons[0], self.finished.steps[-1].view
        chosen = self._decision.label(Move(self.mistake.ruling.chosen))
        net = _net(self._view, end)
        happened = (
            f"{self.who} chose {chosen}, and {came_to(net)}. {luck_words(net, with_the_best)}"
        )
        return [move_values(advice) or advice.remark(), reason, happened.strip()]

    @property
    def shape(self) -> Shape:
        """As at the table."""
        return shape_for(self.finished, self.app.size.width)

    def scene(self) -> BlackjackScene:
        """The felt at the moment of the decision."""
        return past_scene(self.finished, self._view)

    def _answer(self, move: Move) -> None:
        if self._decision.is_insurance and move not in self._decision.moves:
            raise Refusal("Answer Y or N to the offer.")
        if refusal := self._game.refusal(move):
            raise Refusal(refusal)
        self._move, game = move, self.game_as_it_was()
        self.take_the_answer(lambda: ruling(Decision.at(game), move).is_right)


def _study(game: BlackjackGame, *, is_alone: bool) -> _Lesson:
    """Nobody can say what friends would have done with other cards, so that is not tried."""
    decision = Decision.at(game)
    advice = advise(decision)
    right = {move for move in decision.moves if ruling(decision, move).is_right}
    return _Lesson(advice, why_best(advice), right, _try(game, advice.best) if is_alone else None)


def _try(game: BlackjackGame, move: Move) -> Money | None:
    """What a move, and then the chart, would have come to, if the round's cards go so far."""
    before = game.view()
    try:
        game.act(move)
        while game.actor:
            game.act(chart_move(Decision.at(game)))
    except IndexError:  # Only the cards that were really dealt are kept.
        return None
    return _net(before, game.view())


def _net(at_the_decision: TableView, end: TableView) -> Money:
    """What the deciding seat came to, without its side bets."""
    assert at_the_decision.turn is not None
    seat = end.seats[at_the_decision.turn[0]]
    return Money.sum(hand.net or ZERO for hand in seat.hands) + (seat.insurance_net or ZERO)

"""The Trainer's strategy drill."""

from functools import partial

from casino_tui.games.blackjack import Move
from casino_tui.games.blackjack.reasons import rule_of_thumb
from casino_tui.training.strategy_drill import STAKE, Answer, StrategyDrill
from casino_tui.ui.games.blackjack.art import HALF_MOON, lay_table
from casino_tui.ui.games.blackjack.chart import ChartScreen
from casino_tui.ui.games.blackjack.coach_voice import MOVE_KEYS
from casino_tui.ui.games.blackjack.scene import posed
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.cloth import Shape
from casino_tui.ui.kit.commands import Command
from casino_tui.ui.kit.screen import CasinoScreen
from casino_tui.ui.kit.text import Line, Span
from casino_tui.ui.table.cards import card_spans
from casino_tui.ui.trainer import HELP
from casino_tui.ui.trainer.record import RecordScreen

_PLAYS = Move.HIT, Move.STAND, Move.DOUBLE, Move.SPLIT, Move.SURRENDER


class StrategyScreen(CasinoScreen):
    """One hand after another, each judged by the chart."""

    heading, help_pages = "Strategy drill", HELP

    def __init__(self, drill: StrategyDrill) -> None:
        super().__init__()
        self._drill = drill
        self._last: Answer | None = None

    def commands(self) -> list[Command]:
        """The moves, the chart and the end."""
        return [
            *(
                Command(
                    MOVE_KEYS[m],
                    "" if self._drill.refusal(m) else m.title(),
                    partial(self._answer, m),
                    commits=True,
                )
                for m in _PLAYS
            ),
            Command("v", "Chart", lambda: self.app.open(ChartScreen(self._drill.rules))),
            Command("escape", "Finish", self._finish),
        ]

    def details(self) -> tuple[Line, Line]:
        """The score so far."""
        drill = self._drill
        return (
            "",
            f"Accuracy {drill.accuracy}   Streak {drill.streak}" if drill.accuracy.made else "",
        )

    def notices(self) -> list[Line]:
        """The verdict on the last answer."""
        if (last := self._last) is None:
            return [Span("Play each hand as the chart would. Esc ends the drill.", "dim")]
        look, question = self.app.look(), last.question
        hand = [
            *card_spans(question.hand, look),
            Span(" against "),
            *card_spans([question.up], look),
        ]
        if last.is_right:
            return [[Span("Right. ", "good bold"), *hand, f": {last.best.title()}."]]
        loss = last.cost or "under a cent"
        cost = f" {last.move.title()} costs {loss} on average, on a {STAKE} bet."
        best = Span(f"{last.best.title()}.", "gold bold")
        return [
            [Span("Wrong. ", "bad bold"), *hand, ": ", best, cost],
            rule_of_thumb(self._drill.rules, *question.place),
        ]

    def prompt(self) -> Line:
        """The hand to play."""
        row, up = self._drill.question.place
        against = "an ace" if up == 1 else up
        return [Span(f"{str(row).capitalize()} against {against}.", "gold bold"), " Your move?"]

    def table_shape(self) -> Shape:
        """Blackjack's."""
        return HALF_MOON

    def draw(self, canvas: Canvas) -> None:
        """The dealer's up card, and the hand."""
        question = self._drill.question
        scene = posed(self._drill.rules, question.hand, question.up, STAKE, ("", ""))
        lay_table(canvas, scene).draw(canvas)

    def _answer(self, move: Move) -> None:
        self._last = self._drill.answer(move)

    def _finish(self) -> None:
        drill = self._drill
        self.app.back()
        if drill.accuracy.made:
            self.app.open(RecordScreen(drill.rules, drill.tallies, f"Accuracy {drill.accuracy}"))

"""The Trainer's menu and its strategy drill."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from casino_tui.games.blackjack import Move
from casino_tui.games.blackjack.chart import UP_CARDS
from casino_tui.play.coach import chart_column
from casino_tui.play.strategy_drill import KINDS, STAKE, Answer, StrategyDrill
from casino_tui.ui.art.canvas import Canvas
from casino_tui.ui.art.cards import card_spans, draw_hand, size_within
from casino_tui.ui.art.text import Line, Span
from casino_tui.ui.commands import Command
from casino_tui.ui.screens.base import CasinoScreen
from casino_tui.ui.screens.chart import ChartScreen, RecordScreen
from casino_tui.ui.screens.counting import CountingScreen
from casino_tui.ui.screens.menus import MenuScreen
from casino_tui.ui.widgets.coach_voice import MOVE_KEYS

if TYPE_CHECKING:
    from casino_tui.ui.app import CasinoApp

_PLAYS = Move.HIT, Move.STAND, Move.DOUBLE, Move.SPLIT, Move.SURRENDER


def enter(app: CasinoApp) -> None:
    """Open the Trainer's menu."""
    app.open(TrainerScreen())


class TrainerScreen(MenuScreen):
    """The drills, and the record that they keep."""

    heading, help_topic = "Trainer", "trainer"

    def __init__(self) -> None:
        drill, count = self._drill, self._count
        rows = [
            (
                Command("m", "Mixed hands", partial(drill, *KINDS)),
                "Basic strategy: the whole chart",
            ),
            (Command("h", "Hard totals", partial(drill, "hard")), "No ace that counts 11"),
            (Command("s", "Soft totals", partial(drill, "soft")), "An ace that counts 11"),
            (Command("p", "Pairs", partial(drill, "pair")), "To split or not"),
            (Command("r", "Running count", partial(count, False)), "Counting: Hi-Lo, card by card"),
            (Command("t", "True count", partial(count, True)), "The count for each deck left"),
            (Command("v", "Your record", self._show_record), "The chart, with where you are weak"),
            (Command("c", "Clear the record", partial(self._ask_to_clear, True)), "Start afresh"),
            (Command("b", "Back", self.app.back), "To the main menu"),
        ]
        super().__init__("AS 7H", rows)
        self._asks_to_clear = False
        self._rules = self.casino.options.current.blackjack
        # Have the chart ready, so that an answer is judged at once.
        self._work = [self.app.think(partial(chart_column, self._rules, up), id) for up in UP_CARDS]

    def on_unmount(self) -> None:
        """Stop working the chart out."""
        for column in self._work:
            column.cancel()

    def commands(self) -> list[Command]:
        """The menu, unless a question is open."""
        if self._asks_to_clear:
            keep = Command("n", "Keep it", partial(self._ask_to_clear, False), also=("escape",))
            return [Command("y", "Clear it", self._clear), keep]
        return super().commands()

    def accepted(self) -> str:
        """The keys of the menu, or of the question."""
        return "Press Y or N." if self._asks_to_clear else super().accepted()

    def _drill(self, *kinds: str) -> None:
        drill = StrategyDrill(self._rules, kinds, self.casino.cashier.history, self.casino.rng)
        self.app.open(StrategyScreen(drill))

    def _count(self, asks_true_count: bool) -> None:
        self.app.open(CountingScreen(asks_true_count))

    def _show_record(self) -> None:
        self.app.open(RecordScreen(self._rules, self.casino.cashier.history.tallies()))

    def _ask_to_clear(self, asking: bool) -> None:
        self._asks_to_clear = asking
        self.notice = "Forget every answer that the Trainer has recorded? Y or N" * asking

    def _clear(self) -> None:
        self.casino.cashier.history.clear_tallies()
        self._asks_to_clear, self.notice = False, "The record is cleared."


class StrategyScreen(CasinoScreen):
    """One hand after another, each judged by the chart."""

    heading, help_topic = "Strategy drill", "trainer"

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
                )
                for m in _PLAYS
            ),
            Command("v", "Chart", lambda: self.app.open(ChartScreen(self._drill.rules))),
            Command("escape", "Finish", self._finish),
        ]

    def details(self) -> tuple[Line, Line]:
        """The score so far."""
        drill = self._drill
        return "", f"Accuracy {drill.accuracy}   Streak {drill.streak}" * bool(drill.accuracy.made)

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
        cost = (
            f"{last.move.title()} costs {last.cost or 'under a cent'} on average, on a {STAKE} bet."
        )
        return [
            [Span("Wrong. ", "bad bold"), *hand, ": ", Span(f"{last.best.title()}.", "gold bold")],
            cost,
        ]

    def prompt(self) -> Line:
        """The hand to play."""
        row, up = self._drill.question.place
        against = "an ace" if up == 1 else up
        return [Span(f"{str(row).capitalize()} against {against}.", "gold bold"), " Your move?"]

    def draw(self, canvas: Canvas) -> None:
        """The dealer's up card, and the hand."""
        question = self._drill.question
        size = size_within(canvas.width, (canvas.height - 4) // 2)
        page = canvas.middle(canvas.width, 2 * size.height + 3)
        page.centre(0, "DEALER", "text bold")
        draw_hand(page.part(0, 1), [question.up, None], size)
        page.centre(size.height + 2, "YOUR HAND", "text bold")
        draw_hand(page.part(0, size.height + 3), question.hand, size)

    def _answer(self, move: Move) -> None:
        self._last = self._drill.answer(move)

    def _finish(self) -> None:
        drill = self._drill
        self.app.back()
        if drill.accuracy.made:
            self.app.open(RecordScreen(drill.rules, drill.tallies, f"Accuracy {drill.accuracy}"))

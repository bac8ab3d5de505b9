"""The basic strategy chart: plain, with the hand in play marked, or with a learner's record."""

from collections.abc import Mapping
from functools import partial

from casino_tui.games.blackjack import BlackjackRules
from casino_tui.games.blackjack.chart import UP_CARDS, Column
from casino_tui.play.coach import chart_column
from casino_tui.play.strategy_drill import Place, cell_name
from casino_tui.store.history import Tally
from casino_tui.ui.art.canvas import Canvas
from casino_tui.ui.art.chart import draw_chart, move_ink
from casino_tui.ui.art.text import Line, Span, joined
from casino_tui.ui.commands import Command
from casino_tui.ui.screens.base import CasinoScreen
from casino_tui.words import counted

_MOVES = {"H": "hit", "S": "stand", "D": "double", "P": "split", "R": "surrender"}
_WEAK = "ink bold on chip"


class ChartScreen(CasinoScreen):
    """The chart for one set of rules. Its columns appear as the engine works them out."""

    heading, help_topic = "Basic strategy", "chart"
    has_prompt = False

    def __init__(self, rules: BlackjackRules, current: Place | None = None) -> None:
        super().__init__()
        self._rules, self._current = rules, current
        self._columns: dict[int, Column] = {}
        ups = sorted(UP_CARDS, key=lambda up: current is None or up != current[1])
        self._work = [
            self.app.think(partial(chart_column, rules, up), partial(self._columns.__setitem__, up))
            for up in ups
        ]

    def on_unmount(self) -> None:
        """Leave the engine free for the coach."""
        for column in self._work:
            column.cancel()

    def commands(self) -> list[Command]:
        """Back again."""
        back = self.app.back
        return [Command("escape", "Back", back, also=("v",)), Command("enter", "", back)]

    def details(self) -> tuple[Line, Line]:
        """The rules that the chart is for."""
        rules = self._rules
        clauses = [
            counted(rules.decks, "deck"),
            f"{'hit' if rules.hits_soft_17 else 'stand on'} soft 17",
            "no " * (not rules.double_after_split) + "DAS",
            "no " * (not rules.surrender) + "surrender",
        ]
        return " · ".join(clauses), ""

    def notices(self) -> list[Line]:
        """The key to the chart."""
        moves = ([Span(f" {c} ", move_ink(c)), Span(f" {name}")] for c, name in _MOVES.items())
        is_ready = len(self._columns) == len(UP_CARDS)
        return [joined(moves), self.footnote() if is_ready else "Working it out for these rules…"]

    def footnote(self) -> Line:
        """The second line of the key."""
        mark = [Span("▸", _WEAK), Span(" your hand.  ")] if self._current else []
        return [*mark, Span("A small letter is the play if the first is not allowed.", "dim")]

    def mark(self, place: Place) -> tuple[str, str | None]:
        """How a cell is marked."""
        return ("▸", _WEAK) if place == self._current else ("", None)

    def draw(self, canvas: Canvas) -> None:
        """The three blocks of the chart."""
        draw_chart(canvas, self._columns, self.mark)


class RecordScreen(ChartScreen):
    """The chart with the Trainer's tally on it."""

    def __init__(
        self, rules: BlackjackRules, tallies: Mapping[str, Tally], headline: str = ""
    ) -> None:
        super().__init__(rules)
        self.heading = "Your record"
        self._tallies, self._headline = tallies, headline

    def details(self) -> tuple[Line, Line]:
        """This drill's accuracy, and that of all time."""
        asked = sum(tally.asked for tally in self._tallies.values())
        right = asked - sum(tally.missed for tally in self._tallies.values())
        overall = f"All time: {100 * right // asked}% of {asked:,}" if asked else "No hands yet"
        return Span(self._headline, "text bold"), overall

    def footnote(self) -> Line:
        """What the marks mean."""
        return [
            Span(" ! ", _WEAK),
            " weak: it will come back   ✓ known   ",
            Span("plain: not asked yet", "dim"),
        ]

    def mark(self, place: Place) -> tuple[str, str | None]:
        """Weak, known or not asked yet."""
        tally = self._tallies.get(cell_name(place), Tally())
        if tally.owed > 0:
            return "!", _WEAK
        return ("✓", None) if tally.asked else ("", "dim on shade")

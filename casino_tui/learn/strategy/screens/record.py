"""The learner's record, on the chart."""

from collections.abc import Mapping

from casino_tui.games.blackjack import BlackjackRules
from casino_tui.games.blackjack.chart import ROWS, UP_CARDS, Place
from casino_tui.games.blackjack.screens.chart import MARKED, ChartScreen
from casino_tui.learn.screens import who
from casino_tui.learn.strategy.drill import cell_at
from casino_tui.learn.strategy.table_play import TableRecord, table_record
from casino_tui.learn.tallies import cell_name
from casino_tui.rounds.accuracy import Accuracy
from casino_tui.store.history import Tally
from casino_tui.store.history.learning import LATEST_PLAYS, Learning
from casino_tui.ui.kit.commands import Command
from casino_tui.ui.kit.text import Line, Span, fitting, width_of
from casino_tui.ui.table.names import named


def on_the_chart(tallies: Mapping[str, Tally]) -> dict[str, Tally]:
    """The tallies of Blackjack hands, without those of the other drills."""
    cells = {cell_name((row, up)) for row in ROWS for up in UP_CARDS}
    return {cell: tally for cell, tally in tallies.items() if cell.split(" = ")[0] in cells}


def count_weak_cells(tallies: Mapping[str, Tally], table: TableRecord) -> int:
    """How many hands will come back, for a miss in a drill or at the table."""
    drilled = {cell.partition(" = ")[0] for cell, tally in tallies.items() if tally.owed > 0}
    return len(drilled | {cell_name(place) for place, owed in table.owed.items() if owed})


def how_it_went(tallies: Mapping[str, Tally], table: TableRecord, width: int = 48) -> Line:
    """The share that was right in drills, and the share at the table, as fully as fits."""
    asked = sum(tally.asked for tally in tallies.values())
    drills = Accuracy(asked - sum(tally.missed for tally in tallies.values()), asked)
    where = "At the table lately" if table.accuracy.made == LATEST_PLAYS else "At the table"
    places = {"Drills": drills, where: table.accuracy}
    shares = {f"{k}: {100 * v.right // v.made}%": v for k, v in places.items() if v.made}
    return fitting(
        width,
        "   ".join(f"{k} ({v.right:,} of {v.made:,})" for k, v in shares.items()) or "No hands yet",
        "   ".join(f"{words} of {each.made:,}" for words, each in shares.items()),
        "   ".join(shares),
    )


class RecordScreen(ChartScreen):
    """The chart, marked with one learner's answers in drills and plays at the table."""

    def __init__(self, rules: BlackjackRules, learning: Learning, headline: str = "") -> None:
        super().__init__(rules)
        self.heading, self._headline = "Your record", headline
        self._learner = learning.name
        self._tallies, self._table = on_the_chart(learning.tallies()), table_record(learning)

    def commands(self) -> list[Command]:
        """The chart's keys, and another learner."""
        return [who.key_to_the_menu(self), *super().commands()]

    def details(self) -> tuple[Line, Line]:
        """Any drill's accuracy, how it has gone in all, and for whom."""
        rest = f" {self.heading}  {self._headline}   {self._learner or 'Guest'}      "
        in_all = how_it_went(self._tallies, self._table, self.size.width - width_of(rest))
        return named(self, self._learner, Span(self._headline, "text bold"), in_all)

    def footnote(self) -> Line:
        """What the marks mean."""
        return [
            Span(" ! ", MARKED),
            " missed, and will come back   ✓ known   ",
            Span("unmarked: not met yet", "dim"),
        ]

    def mark(self, place: Place) -> tuple[str, str | None]:
        """Weak, known or not met yet."""
        tally = self._tallies.get(cell_at(self._rules, place), Tally())
        if tally.owed > 0 or self._table.owed.get(place):
            return "!", MARKED
        return ("✓", None) if tally.asked or place in self._table.owed else ("", "dim on shade")

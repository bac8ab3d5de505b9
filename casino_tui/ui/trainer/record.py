"""The learner's record, on the chart."""

from collections.abc import Mapping

from casino_tui.games.blackjack import BlackjackRules
from casino_tui.games.blackjack.chart import ROWS, UP_CARDS, Place
from casino_tui.store.history import Tally
from casino_tui.training.strategy_drill import cell_at, cell_name
from casino_tui.ui.games.blackjack.chart import MARKED, ChartScreen
from casino_tui.ui.kit.text import Line, Span


def on_the_chart(tallies: Mapping[str, Tally]) -> dict[str, Tally]:
    """The tallies of Blackjack hands, without those of the other drills."""
    cells = {cell_name((row, up)) for row in ROWS for up in UP_CARDS}
    return {cell: tally for cell, tally in tallies.items() if cell.split(" = ")[0] in cells}


def all_time(tallies: Mapping[str, Tally]) -> str:
    """The share of all these answers that were right, in words."""
    asked = sum(tally.asked for tally in tallies.values())
    right = asked - sum(tally.missed for tally in tallies.values())
    return (
        f"All time: {100 * right // asked}% ({right:,} of {asked:,})" if asked else "No hands yet"
    )


class RecordScreen(ChartScreen):
    """The chart with the Trainer's tally on it."""

    def __init__(
        self, rules: BlackjackRules, tallies: Mapping[str, Tally], headline: str = ""
    ) -> None:
        super().__init__(rules)
        self.heading = "Your record"
        self._tallies = on_the_chart(tallies)
        self._headline = headline

    def details(self) -> tuple[Line, Line]:
        """This drill's accuracy, and that of all time."""
        return Span(self._headline, "text bold"), all_time(self._tallies)

    def footnote(self) -> Line:
        """What the marks mean."""
        return [
            Span(" ! ", MARKED),
            " missed, and will come back   ✓ known   ",
            Span("unmarked: not asked yet", "dim"),
        ]

    def mark(self, place: Place) -> tuple[str, str | None]:
        """Weak, known or not asked yet."""
        tally = self._tallies.get(cell_at(self._rules, place), Tally())
        if tally.owed > 0:
            return "!", MARKED
        return ("✓", None) if tally.asked else ("", "dim on shade")

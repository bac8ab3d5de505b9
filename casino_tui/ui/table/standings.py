"""The standings, when a table at which several played breaks up."""

from collections.abc import Callable, Sequence
from pathlib import Path

from casino_tui.play.table import Table
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.columns import draw_columns, table_width
from casino_tui.ui.kit.commands import Command
from casino_tui.ui.kit.screen import CasinoScreen
from casino_tui.ui.kit.scroller import Scroller
from casino_tui.ui.kit.text import Line, Span, net_span, wrapped
from casino_tui.ui.table.podium import LEAST_ROWS, draw_podium


class StandingsScreen(CasinoScreen):
    """Everyone who played, ranked by what they won or lost at this table."""

    has_prompt = False

    def __init__(
        self, table: Table, help_pages: Sequence[Path], accuracy: Callable[[str], str] | None
    ) -> None:
        super().__init__()
        self.heading, self.help_pages = table.title, help_pages
        self._table, self._accuracy = table, accuracy
        self._scroller = Scroller()

    def commands(self) -> list[Command]:
        """On to the main menu, or back to the table while anyone has a seat there."""
        scrolling = self._scroller.commands(len(self._table.standings()))
        return [
            Command("enter", "Main menu", self._go_on),
            Command("escape", "Back to the table", self.app.back)
            if self._table.seated
            else Command("escape", "", self._go_on),
            *(Command(each.key, "", each.action, each.also) for each in scrolling),
        ]

    def notices(self) -> list[Line]:
        """A round that was left in the middle."""
        return [self._table.parting_round.strip()]

    def draw(self, canvas: Canvas) -> None:
        """The podium, and a row for each player."""
        headings = ["", "Player", "Net", "Balance", "Rounds"] + (
            ["Accuracy"] if self._accuracy else []
        )
        rows: list[list[Line]] = [
            [
                Span(f"{'★ ' if rank == 1 else ''}{rank}", "gold bold"),
                Span(guest.name, "gold bold" if rank == 1 else "text"),
                net_span(guest.net),
                Span(str(guest.player.balance), "gold"),
                f"{guest.rounds:,}",
                *([self._accuracy(guest.name)] if self._accuracy else []),
            ]
            for rank, guest in self._table.standings()
        ]
        width = max(table_width([headings, *rows]) + 4, min(canvas.width // 4, 28) * 3, 64)
        winner = wrapped(self._table.summary(), canvas.width - 2)
        table = min(len(rows) + 3, max(canvas.height - len(winner) - LEAST_ROWS, 6))
        podium = min(canvas.height - len(winner) - table, 22)
        gap = int(podium > LEAST_ROWS + 4)
        canvas = canvas.middle(canvas.width, len(winner) + podium + table)
        for y, line in enumerate(winner):
            canvas.centre(y, line, "gold bold")
        draw_podium(canvas.part(0, len(winner) + gap, None, podium - gap), self._table.standings())
        board = canvas.part(0, len(winner) + podium).middle(width, table)
        board.fill("text on shade")
        inside = board.frame("Standings", "gold")
        first = self._scroller.first_in_view(len(rows), inside.height - 1)
        draw_columns(inside, rows[first:], ">*>>>>", headings)

    def _go_on(self) -> None:
        self.app.go_home(self._table.went_broke)

"""The screen that shows help."""

from collections.abc import Sequence

from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.commands import Command
from casino_tui.ui.kit.help_page import COLUMN_WIDTH
from casino_tui.ui.kit.lists import ListCursor, ListKind
from casino_tui.ui.kit.screen import CasinoScreen
from casino_tui.ui.kit.text import Line, Span


class HelpScreen(CasinoScreen):
    """Rows of help, which scroll."""

    heading = "Help"
    has_prompt = False

    def __init__(self, rows: Sequence[Line]) -> None:
        super().__init__()
        self.cloth = self.app.look().cloth
        self._rows = rows
        self._scroller = ListCursor(lambda: len(rows), ListKind.TEXT)

    def open_help(self) -> None:
        """The help key closes the help again."""
        self.app.back()

    def commands(self) -> list[Command]:
        """Scrolling and closing."""
        close = Command("escape", "Back", self.app.back, also=("enter",))
        return [*self._scroller.commands(), close]

    def draw(self, canvas: Canvas) -> None:
        """One column of text, or two in a wide window."""
        is_wide = canvas.width >= 2 * COLUMN_WIDTH + 12
        columns = 2 if is_wide and len(self._rows) + 2 > canvas.height else 1
        page = canvas.middle(columns * (COLUMN_WIDTH + 4), len(self._rows) + 2)
        inside = page.frame()
        in_view = inside.height * columns
        first = self._scroller.first_in_view(in_view)
        for index, row in enumerate(self._rows[first : first + in_view]):
            column, y = divmod(index, inside.height)
            inside.write(column * (COLUMN_WIDTH + 4), y, row)
        if first + in_view < len(self._rows):
            page.centre(page.height - 1, Span(" ↓ more ", "gold bold", "pagedown"))

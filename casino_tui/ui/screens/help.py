"""Help: a page of text for each screen, and the keys that work everywhere."""

from collections.abc import Iterator
from importlib.resources import files

from casino_tui.ui.art.canvas import Canvas
from casino_tui.ui.art.text import Line, Span, wrapped
from casino_tui.ui.commands import Command
from casino_tui.ui.screens.base import CasinoScreen
from casino_tui.ui.widgets.scroller import Scroller

_COLUMN_WIDTH = 74
_KEY_WIDTH = 14
_MOST_PROBLEMS = 200


class HelpScreen(CasinoScreen):
    """Shows `help/TOPIC.txt`. There `# ` starts a heading, and `key | meaning` is a row."""

    heading = "Help"
    has_prompt = False

    def __init__(self, topic: str) -> None:
        super().__init__()
        names = [topic, *["betting"] * (topic in ("punto-banco", "blackjack")), "everywhere"]
        pages = (files("casino_tui.ui") / "help" / f"{name}.txt" for name in names)
        text = "\n".join(page.read_text(encoding="utf-8") for page in pages)
        self._rows = list(_lay_out(text))
        if topic == "menu" and (problems := self.casino.cashier.players.problems):
            causes = [
                row for p in problems[:_MOST_PROBLEMS] for row in wrapped(str(p), _COLUMN_WIDTH)
            ]
            self._rows[:0] = [Span("Rows that were not loaded", "bad bold"), *causes, ""]
        self._scroller = Scroller()

    def open_help(self) -> None:
        """The help key closes the help again."""
        self.app.back()

    def commands(self) -> list[Command]:
        """Scrolling and closing."""
        close = Command("escape", "Back", self.app.back, also=("enter",))
        return [*self._scroller.commands(len(self._rows)), close]

    def draw(self, canvas: Canvas) -> None:
        """One column of text, or two in a wide window."""
        is_wide = canvas.width >= 2 * _COLUMN_WIDTH + 12
        columns = 2 if is_wide and len(self._rows) + 2 > canvas.height else 1
        page = canvas.middle(columns * (_COLUMN_WIDTH + 4), len(self._rows) + 2)
        inside = page.frame()
        in_view = inside.height * columns
        first = self._scroller.first_in_view(len(self._rows), in_view)
        for index, row in enumerate(self._rows[first : first + in_view]):
            column, y = divmod(index, inside.height)
            inside.write(column * (_COLUMN_WIDTH + 4), y, row)
        if first + in_view < len(self._rows):
            page.centre(page.height - 1, Span(" ↓ more ", "gold bold", "pagedown"))


def _lay_out(text: str) -> Iterator[Line]:
    for line in text.splitlines():
        key, is_row, meaning = line.partition(" | ")
        if line.startswith("# "):
            yield Span(line[2:], "gold bold")
        elif is_row:
            for index, row in enumerate(wrapped(meaning, _COLUMN_WIDTH - _KEY_WIDTH)):
                yield [Span(("" if index else key).ljust(_KEY_WIDTH), "text bold"), *row]
        else:
            yield from wrapped(line, _COLUMN_WIDTH)

"""Lists: the place in one, the keys that move it, and a menu of commands."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.commands import Command, key_name
from casino_tui.ui.kit.text import Span


class Selection:
    """The arrows go round from the last row to the first. A long list needs a `Scroller`."""

    def __init__(self, rows: int, index: int = 0, leaving: Callable[[], object] = bool) -> None:
        """`leaving` is called before the selection moves, and may refuse."""
        self.rows, self.index, self._leaving = rows, index, leaving

    def commands(self, *, letters: bool = True) -> list[Command]:
        """Up, Down and Tab. With `letters`, also K and J."""
        up, down = (("k",), ("j",)) if letters else ((), ())
        return [
            Command("up", "", partial(self._move, -1), ("shift+tab", *up)),
            Command("down", "Move", partial(self._move, 1), ("tab", *down)),
        ]

    def choosing(
        self, label: str, choose: Callable[[int], object], *, numbered: bool = False
    ) -> list[Command]:
        """Those keys, and Enter to choose the selected row. Rows can also be `numbered` from 1."""
        numbers = range(self.rows if numbered else 0)
        return [
            *(Command(str(n + 1), "", partial(self.choose, n, choose)) for n in numbers),
            *self.commands(),
            Command("enter", label, partial(choose, self.index)),
        ]

    def choose(self, index: int, action: Callable[[int], object]) -> None:
        """Select a row, and act on it."""
        self.select(index)
        action(index)

    def select(self, index: int) -> None:
        """Go to a row."""
        self._leaving()
        self.index = index % self.rows

    def _move(self, by: int) -> None:
        self.select(self.index + by)


class Scroller:
    """The first row in view, or with `selects` a chosen row that is kept in view."""

    def __init__(self, *, selects: bool = False) -> None:
        self._selects = selects
        self.position = 0
        self._top = 0
        self._page = 15

    def commands(self, rows: int, *, letters: bool = True) -> list[Command]:
        """The keys that move through this many rows. With `letters`, J and K are among them."""
        up, down = (("k",), ("j",)) if letters else ((), ())
        moves = {"pageup": -self._page, "pagedown": self._page, "home": -rows, "end": rows}
        return [
            Command("up", "", partial(self._move, -1, rows), up),
            Command(
                "down", "Move" if self._selects else "Scroll", partial(self._move, 1, rows), down
            ),
            *(Command(key, "", partial(self._move, by, rows)) for key, by in moves.items()),
        ]

    def first_in_view(self, rows: int, height: int) -> int:
        """The row to draw at the top of a page of this height."""
        self._page = max(height, 1)
        self._move(0, rows)
        if not self._selects:
            return self.position
        self._top = min(max(self._top, self.position - self._page + 1), self.position)
        return self._top

    def _move(self, by: int, rows: int) -> None:
        last = rows - (1 if self._selects else self._page)
        self.position = max(min(self.position + by, last), 0)


class Menu:
    """Commands, each with a note, one of which is selected."""

    def __init__(self, rows: Sequence[tuple[Command, str]], selected: int = 0) -> None:
        self._rows = rows
        self._selection = Selection(len(rows), selected)
        self.notes_at = 8 + max(len(command.label) for command, _ in rows)
        """The column in which a row's note begins."""

    def __len__(self) -> int:
        return len(self._rows)

    @property
    def selected(self) -> int:
        """The index of the row that Enter would choose."""
        return self._selection.index

    @property
    def accepted(self) -> str:
        """What to say of any other key."""
        keys = [key_name(command.key) for command, _ in self._rows]
        return f"Press {', '.join(keys[:-1])} or {keys[-1]}, or use the arrows and Enter."

    def commands(self) -> list[Command]:
        """The keys that work the list, and the rows' own, which only the help repeats."""
        return [
            *(
                command._replace(
                    in_bar=False, action=partial(self._selection.choose, index, self._act)
                )
                for index, (command, _) in enumerate(self._rows)
            ),
            *self._selection.choosing("Choose", self._act),
        ]

    def draw(self, canvas: Canvas) -> None:
        """Draw the rows, spaced out and with their notes where there is room."""
        step = 2 if canvas.height >= 2 * len(self) - 1 else 1
        canvas = canvas.middle(canvas.width, step * (len(self) - 1) + 1)
        for index in range(len(self)):
            self.draw_row(canvas.part(0, index * step, canvas.width, 1), index)

    def draw_row(self, canvas: Canvas, index: int, reminder: str = "") -> None:
        """Draw one row, with its note if there is room. A `reminder` stands in the note's place."""
        (command, note), chosen = self._rows[index], index == self.selected
        if chosen:
            canvas.fill("ink on chip")
        key = f"{'▸' if chosen else ' '} {key_name(command.key)}"
        canvas.write(0, 0, key, "ink bold" if chosen else "gold bold")
        canvas.write(5, 0, command.label, "ink bold" if chosen else "text bold")
        if reminder:
            words = Span(f"● {reminder}", "ink bold" if chosen else "gold bold")
            canvas.write(self.notes_at, 0, words)
        elif self.notes_at + len(note) <= canvas.width:
            canvas.write(self.notes_at, 0, note, "ink" if chosen else "dim")
        canvas.on_click(command.key)

    def draw_groups(
        self, canvas: Canvas, groups: Mapping[str, int], reminders: Mapping[str, str]
    ) -> None:
        """Draw a board with so many rows under each title, and the rest along its lower edge."""
        step, margin = self._spacing(groups, canvas.height)
        canvas.fill("text on shade")
        canvas.frame()
        y = index = 0
        for title, rows in groups.items():
            if y:
                canvas.stamp(1, y, "─" * (canvas.width - 2), "line")
            canvas.write(2, y, f" {title.upper()} ", "dim")
            y += 1 + margin
            for _ in range(rows):
                reminder = reminders.get(self._rows[index][0].key, "")
                self.draw_row(canvas.part(2, y, canvas.width - 4, 1), index, reminder)
                y, index = y + step, index + 1
            y += 1 - step + margin
        widths = [len(command.label) + 7 for command, _ in self._rows[index:]]
        edge, x = canvas.part(0, y, height=1).middle(sum(widths) + 2 * (len(widths) - 1), 1), 0
        for at, width in enumerate(widths, index):
            edge.part(x, 0, width).fill("text on shade")
            self.draw_row(edge.part(x, 0, width), at)
            x += width + 2

    @classmethod
    def height_of_groups(cls, groups: Mapping[str, int], room: int) -> int:
        """How tall `draw_groups` makes its board, if it may have so many rows."""
        return _height(groups, *cls._spacing(groups, room))

    @staticmethod
    def _spacing(groups: Mapping[str, int], room: int) -> tuple[int, int]:
        """The step from row to row and the margin in a group: the widest that fit."""
        return next((each for each in ((2, 1), (1, 1)) if _height(groups, *each) <= room), (1, 0))

    def _act(self, index: int) -> None:
        self._rows[index][0].action()


def _height(groups: Mapping[str, int], step: int, margin: int) -> int:
    return 1 + sum(step * (rows - 1) + 2 + 2 * margin for rows in groups.values())

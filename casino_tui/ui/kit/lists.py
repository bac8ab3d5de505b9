"""Lists: the place in one, the keys that move it, and a menu of commands."""

import sys
from collections.abc import Callable, Mapping, Sequence
from enum import Enum, auto
from functools import partial

from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.commands import Command, key_name
from casino_tui.ui.kit.text import Span


class ListKind(Enum):
    """How the keys move through a list."""

    SHORT = auto()
    """The arrows and Tab go round from the last row to the first."""
    LONG = auto()
    """The selection stops at the ends and is kept in view. It also moves by pages."""
    TEXT = auto()
    """No row is selected, and the keys of a long list move the first row in view."""


class ListCursor:
    """A place in a list, and the keys that move it."""

    def __init__(
        self,
        count: Callable[[], int],
        kind: ListKind = ListKind.SHORT,
        index: int = 0,
        leaving: Callable[[], object] = bool,
    ) -> None:
        """`count` gives the rows that there are now. `leaving` may refuse a move."""
        self._count, self._kind, self._leaving = count, kind, leaving
        self.index = index
        self._top, self._page = 0, 15

    def commands(self, label: str = "", *, letters: bool = True) -> list[Command]:
        """The keys that move. With `letters`, K and J are among them."""
        up, down = (["k"], ["j"]) if letters else ([], [])
        if self._kind is ListKind.SHORT:
            up, down, leaps = ["shift+tab", *up], ["tab", *down], {}
        else:
            leaps = {
                "pageup": -self._page,
                "pagedown": self._page,
                "home": -sys.maxsize,
                "end": sys.maxsize,
            }
        label = label or ("Scroll" if self._kind is ListKind.TEXT else "Move")
        return [
            Command("up", "", partial(self._move, -1), tuple(up)),
            Command("down", label, partial(self._move, 1), tuple(down)),
            *(Command(key, "", partial(self._move, by)) for key, by in leaps.items()),
        ]

    def unlisted(self) -> list[Command]:
        """Those keys, for a screen that does not name them."""
        return [each._replace(label="") for each in self.commands()]

    def choosing(
        self, label: str, choose: Callable[[int], object], *, numbered: bool = False
    ) -> list[Command]:
        """Those keys, and Enter to choose the selected row. Rows can also be `numbered` from 1."""
        numbers = range(self._count() if numbered else 0)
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
        """Go to a row, or as near to it as the list allows."""
        self._leaving()
        if self._kind is ListKind.SHORT:
            self.index = index % self._count()
        else:
            last = self._count() - (self._page if self._kind is ListKind.TEXT else 1)
            self.index = max(min(index, last), 0)

    def first_in_view(self, height: int) -> int:
        """The row to draw at the top of a page of this height."""
        self._page = max(height, 1)
        self._move(0)
        if self._kind is ListKind.TEXT:
            return self.index
        self._top = min(max(self._top, self.index - self._page + 1), self.index)
        return self._top

    def _move(self, by: int) -> None:
        self.select(self.index + by)


def draw_list_row(canvas: Canvas, words: str, is_selected: bool, ink: str = "text bold") -> None:
    """Begin a row with its words. The selected row is lit, and has the pointer."""
    if is_selected:
        canvas.part(0, 0, height=1).fill("ink on chip")
    canvas.write(0, 0, f"{'▸' if is_selected else ' '} {words}", "ink bold" if is_selected else ink)


class Menu:
    """Commands, each with a note, one of which is selected."""

    def __init__(self, rows: Sequence[tuple[Command, str]], selected: int = 0) -> None:
        self._rows = rows
        self._selection = ListCursor(lambda: len(rows), index=selected)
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
        draw_list_row(canvas, key_name(command.key), chosen, "gold bold")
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
        canvas.board()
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

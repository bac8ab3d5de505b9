"""One selected row of a short list, and the keys that move it."""

from collections.abc import Callable
from functools import partial

from casino_tui.ui.kit.commands import Command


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

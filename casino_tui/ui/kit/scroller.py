"""A position in a list that is longer than the screen."""

from functools import partial

from casino_tui.ui.kit.commands import Command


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

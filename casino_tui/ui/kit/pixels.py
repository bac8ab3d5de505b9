"""Pixels. `▄` shows two square ones in a cell: its ground above, and its colour below.

`▀` would do the same, but many fonts leave a hairline over it.
"""

from collections.abc import Iterable, Sequence
from functools import cache, cached_property
from itertools import groupby, zip_longest
from typing import NamedTuple, Self

from casino_tui.ui.kit.look import Ink

CLEAR = ""
"""The role through which whatever is beneath shows."""
HALF = "▄"

Cell = tuple[str, Ink]
Pixels = Sequence[Sequence[str]]
"""Rows of roles."""


@cache
def pair(upper: str, lower: str) -> Cell:
    """The cell that shows two pixels."""
    return (" ", Ink("text", lower)) if upper == lower else (HALF, Ink(lower, upper))


@cache
def over(cell: Cell, beneath: Cell) -> Cell:
    """A cell that is partly clear, laid on another."""
    (char, ink), (under_char, under) = cell, beneath
    if char != HALF:
        return char, ink._replace(ground=under.ground)
    lower = under.colour if under_char == HALF else under.ground
    return pair(ink.ground or under.ground, ink.colour or lower)


class CellRun(NamedTuple):
    """Cells of a picture that lie side by side."""

    x: int
    y: int
    chars: list[str]
    inks: list[Ink]
    is_sheer: bool


class Picture:
    """Cells that are drawn once and pasted often."""

    def __init__(self, rows: Iterable[Iterable[Cell]]) -> None:
        self.rows = [list(row) for row in rows]
        self.width, self.height = max(map(len, self.rows), default=0), len(self.rows)

    @classmethod
    def of(cls, pixels: Pixels, *, lowered: bool = False) -> Self:
        """Pixels as cells. If they are `lowered`, they begin in the lower half of a cell."""
        rows = [(), *pixels] if lowered else pixels
        return cls(
            [pair(*both) for both in zip_longest(upper, lower, fillvalue=CLEAR)]
            for upper, lower in zip_longest(rows[::2], rows[1::2], fillvalue=())
        )

    @cached_property
    def runs(self) -> list[CellRun]:
        """All that is not clear, with the solid cells apart, as those can be copied at once."""
        runs = []
        for y, row in enumerate(self.rows):
            x = 0
            for cover, group in groupby(row, _cover):
                chars, inks = map(list, zip(*group, strict=True))
                if cover:
                    runs.append(CellRun(x, y, chars, inks, is_sheer=cover == 1))
                x += len(chars)
        return runs


@cache
def _cover(cell: Cell) -> int:
    """How much of what is beneath a cell hides: 0 nothing, 1 some of it, 2 all."""
    char, ink = cell
    return 2 if ink.colour and ink.ground else 0 if char == " " else 1

"""Pixels, and the sprites that are read from data files.

`▄` shows two square pixels in a cell: its ground above, and its colour below. `▀` would do the
same, but many fonts leave a hairline over it.

A sprite file's `[colours]` give each letter a role, and `.` is clear. Under any other title stand
the sprites that it names, side by side.
"""

from collections.abc import Iterable, Sequence
from functools import cache, cached_property
from itertools import groupby, zip_longest
from pathlib import Path
from typing import NamedTuple, Self

from casino_tui.ui.kit.look import Ink, read_sections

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


_LETTERS = Path(__file__).with_name("letters.txt")


@cache
def sprite(file: Path, name: str, tint: str = CLEAR, shade: str = CLEAR) -> Pixels:
    """A sprite, with its `X` in the `tint` and its `x` in the `shade`."""
    roles = {row[0]: row[1] for row in read_sections(file).get("colours", ())}
    roles |= {".": CLEAR, "X": tint, "x": shade}
    return [[roles[letter] for letter in row] for row in _rows(file, name)]


@cache
def lettering(text: str, colour: str, height: int = 5) -> Pixels:
    """Capitals and figures five pixels high, or figures and ranks seven high."""
    rows: list[list[str]] = [[] for _ in range(height)]
    for char in text:
        glyph = [[CLEAR]] * height if char == " " else sprite(_LETTERS, f"{char}{height}", colour)
        for row, part in zip(rows, glyph, strict=True):
            row += [*part, CLEAR]
    return [row[:-1] for row in rows]


def enlarged(pixels: Pixels, times: int) -> Pixels:
    """Each pixel as a square of several."""
    return [[role for role in row for _ in range(times)] for row in pixels for _ in range(times)]


def line_art(file: Path, name: str) -> list[str]:
    """The rows of a sprite's twin in characters, in which the file has `·` for a space."""
    return [row.replace("·", " ") for row in _rows(file, f"{name}-lines")]


def _rows(file: Path, name: str) -> list[str]:
    sections = read_sections(file)
    title = next(title for title in sections if name in title.split())
    column = title.split().index(name)
    return [row[column] for row in sections[title]]

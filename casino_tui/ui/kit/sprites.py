"""Pixel art, read from data files.

A file's `[colours]` give each letter a role, and `.` is clear. Under any other title stand the
sprites that it names, side by side.
"""

from functools import cache
from pathlib import Path

from casino_tui.ui.kit.pixels import CLEAR, Pixels
from casino_tui.ui.kit.sections import read_sections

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

"""The basic strategy chart."""

from collections.abc import Callable, Mapping

from casino_tui.games.blackjack.chart import ROWS, UP_CARDS, Place, Row
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.look import mix

_GROUNDS = {"H": "slate", "S": "red", "D": "blue", "P": "hue2", "R": "hue5"}
_HOW_TO_READ = "Find your hand on the left, and the", "dealer's card along the top."
_LABEL = 6
_TALL = 2 * sum(row.kind == "hard" for row in ROWS) + 1

Marker = Callable[[Place], tuple[str, str | None]]
"""For a cell: the character before its code, and an ink in place of the move's own."""


def move_ink(code: str) -> str:
    """The ink of a cell with this code."""
    return f"white on {_GROUNDS[code[0]]}"


def draw_chart(canvas: Canvas, codes: Mapping[Place, str], marker: Marker) -> None:
    """Hard totals, soft totals and pairs. Cells may still be missing."""
    if canvas.height >= _TALL and canvas.width >= 3 * (_LABEL + 30) + 4:
        # With two rows for each hand the three blocks stand side by side.
        cell, pitch = min((canvas.width - 3 * _LABEL - 8) // 30, 6), 2
        block = _LABEL + 10 * cell
        canvas = canvas.middle(3 * block + 6, _TALL)
        places = ("hard", 0, 0), ("soft", block + 3, 0), ("pair", 2 * block + 6, 0)
        corner = canvas.part(block + 3, 20)
    else:
        cell, pitch = min(max((canvas.width - 2 * _LABEL - 6) // 20, 3), 6), 1
        block, gap = _LABEL + 10 * cell, int(canvas.height > 20)
        canvas = canvas.middle(2 * block + 4, 20 + gap)
        places = ("hard", 0, 0), ("soft", block + 4, 0), ("pair", block + 4, 9 + gap)
        corner = canvas.part(0, 18)
    for y, words in enumerate(_HOW_TO_READ):
        corner.write(0, y, words, "dim")
    for kind, x, y in places:
        part = canvas.part(x, y)
        part.write(0, 0, kind.title(), "gold bold")
        for index, up in enumerate(UP_CARDS):
            part.write(_LABEL + index * cell + (cell - 1) // 2, 0, _value(up), "text bold")
        for line, row in enumerate((row for row in ROWS if row.kind == kind), 1):
            part.write(0, line * pitch, _row_label(row), "text bold")
            for index, up in enumerate(UP_CARDS):
                if (row, up) in codes:
                    tile = part.part(_LABEL + index * cell, 0, cell)
                    _draw_tile(tile, line * pitch, codes[row, up], marker((row, up)), pitch)


def _draw_tile(canvas: Canvas, y: int, code: str, mark: tuple[str, str | None], pitch: int) -> None:
    sign, ink = mark[0], mark[1] or move_ink(code)
    width = canvas.width - (pitch > 1 and canvas.width > 4)
    if pitch > 1 and not canvas.look.outlines:
        canvas.block(0, 2 * y - 1, width, 3, mix(ink, "felt").ground)
    indent = min((canvas.width - 1) // 2, width - len(code))
    canvas.stamp(0, y, (sign.rjust(indent)[:indent] + code).ljust(width), ink)


def _value(points: int) -> str:
    return "A" if points == 1 else str(points)


def _row_label(row: Row) -> str:
    if row.kind == "pair":
        return f"{_value(row.number)},{_value(row.number)}"
    return f"A,{row.number - 11}" if row.kind == "soft" else str(row.number)

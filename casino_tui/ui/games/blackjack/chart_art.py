"""The basic strategy chart."""

from collections.abc import Callable, Mapping

from casino_tui.games.blackjack.chart import ROWS, UP_CARDS, Column, Place, Row
from casino_tui.ui.kit.canvas import Canvas

_GROUNDS = {"H": "hue7", "S": "red", "D": "blue", "P": "hue2", "R": "hue5"}
_LABEL = 6

Marker = Callable[[Place], tuple[str, str | None]]
"""For a cell: the character before its code, and an ink in place of the move's own."""


def move_ink(code: str) -> str:
    """The ink of a cell with this code."""
    return f"white on {_GROUNDS[code[0]]}"


def draw_chart(canvas: Canvas, columns: Mapping[int, Column], marker: Marker) -> None:
    """Hard totals on the left; soft totals and pairs on the right. Columns may still be missing."""
    cell = min(max((canvas.width - 2 * _LABEL - 6) // 20, 3), 6)
    block, gap = _LABEL + 10 * cell, int(canvas.height > 20)
    canvas = canvas.middle(2 * block + 4, 20 + gap)
    for kind, x, y in (("hard", 0, 0), ("soft", block + 4, 0), ("pair", block + 4, 9 + gap)):
        part = canvas.part(x, y)
        part.write(0, 0, kind.title(), "gold bold")
        for index, up in enumerate(UP_CARDS):
            part.write(_LABEL + index * cell + (cell - 1) // 2, 0, _value(up), "text bold")
        for line, row in enumerate((row for row in ROWS if row.kind == kind), 1):
            part.write(0, line, _row_label(row), "text bold")
            for index, up in enumerate(UP_CARDS):
                if up in columns:
                    code = columns[up][row].code
                    mark, ink = marker((row, up))
                    text = (mark.rjust((cell - 1) // 2) + code).ljust(cell)
                    part.stamp(_LABEL + index * cell, line, text, ink or move_ink(code))


def _value(points: int) -> str:
    return "A" if points == 1 else str(points)


def _row_label(row: Row) -> str:
    if row.kind == "pair":
        return f"{_value(row.number)},{_value(row.number)}"
    return f"A,{row.number - 11}" if row.kind == "soft" else str(row.number)

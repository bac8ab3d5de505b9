"""Rows of text lined up in columns."""

from collections.abc import Sequence

from casino_tui.ui.art.canvas import Canvas
from casino_tui.ui.art.text import Line, width_of

_GAP = 2


def draw_columns(
    canvas: Canvas, rows: Sequence[Sequence[Line]], align: str, headings: Sequence[str] = ()
) -> None:
    """Draw a table from the top of the canvas.

    `align` has a character for each column: `<` left, `>` right, and one `*` for the left-aligned
    column that takes up the slack, or is cut short.
    """
    everything = [headings, *rows] if headings else list(rows)
    widths = column_widths(everything)
    if widths:
        widths[align.index("*")] += canvas.width - table_width(everything)
    for y, row in enumerate(everything):
        x, ink = 0, "dim" if headings and y == 0 else "text"
        for cell, width, side in zip(row, widths, align, strict=False):
            place = canvas.part(x, y, width, 1)
            if side == ">":
                place.right(0, cell, ink)
            else:
                place.write(0, 0, cell, ink)
            x += max(width, 0) + _GAP


def column_widths(rows: Sequence[Sequence[Line]]) -> list[int]:
    """The width that each column needs."""
    return [max(map(width_of, column)) for column in zip(*rows, strict=True)]


def table_width(rows: Sequence[Sequence[Line]]) -> int:
    """The width at which no cell is cut short."""
    return sum(width + _GAP for width in column_widths(rows)) - _GAP

"""Rows of text lined up in columns."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.commands import Command
from casino_tui.ui.kit.text import Line, cut_name, spans, width_of

_GAP = 2
_LEAST_FLEXIBLE = 11


def draw_columns(
    canvas: Canvas,
    rows: Sequence[Sequence[Line]],
    align: str,
    headings: Sequence[str] = (),
    *,
    selected: int | None = None,
    choose: Callable[[int], object] | None = None,
) -> None:
    """Draw a table from the top of the canvas.

    `align` has a character for each column: `<` left, `>` right, and one `*` for the left-aligned
    column that takes up the slack, or is the first to be cut short. `@` is a left-aligned column of
    names, which keep their ends. Where there is no `*`, it is also the one that takes up the slack.

    The `selected` row is lit, and a click on any row gives `choose` its index.
    """
    everything = [headings, *rows] if headings else list(rows)
    widths = _column_widths(everything)
    if widths:
        flexible = align.index("*" if "*" in align else "@")
        slack = canvas.width - table_width(everything)
        widths[flexible] = max(widths[flexible] + slack, min(widths[flexible], _LEAST_FLEXIBLE))
        while sum(widths) + _GAP * (len(widths) - 1) > canvas.width and max(widths) > 0:
            widths[widths.index(max(widths))] -= 1
    for y, row in enumerate(everything):
        index = y - bool(headings)
        x, ink, cells = 0, "dim" if index < 0 else "text", row
        if choose and index >= 0:
            canvas.part(0, y, height=1).on_click(Command.click(partial(choose, index)))
        if index == selected:
            canvas.part(0, y, height=1).fill("ink on chip")
            cells = [[replace(span, ink="ink bold") for span in spans(cell)] for cell in row]
        for cell, width, side in zip(cells, widths, align, strict=False):
            place = canvas.part(x, y, width, 1)
            if side == ">":
                place.right(0, cell, ink)
            elif side == "@":
                place.write(
                    0, 0, [replace(s, text=cut_name(s.text, width)) for s in spans(cell)], ink
                )
            else:
                place.write(0, 0, cell, ink)
            x += width + _GAP


def _column_widths(rows: Sequence[Sequence[Line]]) -> list[int]:
    """The width that each column needs."""
    return [max(map(width_of, column)) for column in zip(*rows, strict=True)]


def table_width(rows: Sequence[Sequence[Line]]) -> int:
    """The width at which no cell is cut short."""
    return sum(width + _GAP for width in _column_widths(rows)) - _GAP

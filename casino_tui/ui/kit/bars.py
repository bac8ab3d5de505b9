"""A bar chart."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from casino_tui.ui.kit.canvas import Canvas


class Bar(NamedTuple):
    """What stands under it, how tall it is, what stands at its end, and its colour."""

    name: str
    value: float
    words: str
    colour: str


def draw_bars(canvas: Canvas, bars: Sequence[Bar], widest: int = 9) -> None:
    """Fill the canvas. A negative value hangs down, with its words over the line."""
    values = [bar.value for bar in bars]
    high, low, rows = max(0, *values), min(0, *values), canvas.height - 2
    scale = (rows - (low < 0 < high)) / (high - low or 1)
    line = 1 + ceil(high * scale) if low < 0 else 1 + rows
    step = min(canvas.width // len(bars), widest)
    chart = canvas.middle(step * len(bars), canvas.height)
    for index, bar in enumerate(bars):
        column, pixels = chart.part(index * step, 0, step), round(2 * abs(bar.value) * scale)
        pixels = max(pixels, bar.value != 0)
        top, width = 2 * line - pixels * (bar.value > 0), step - 1 - (step > 5)
        if canvas.look.outlines:
            for y in range(top // 2, (top + pixels + 1) // 2):
                column.stamp(step - width - (step > 5), y, "█" * width, bar.colour)
        else:
            column.block(step - width - (step > 5), top, width, pixels, bar.colour)
        column.right(top // 2 - 1, bar.words.center(width) + (" " if step > 5 else ""))
        column.right(canvas.height - 1, bar.name.center(width) + (" " if step > 5 else ""), "dim")

"""Charts: bars, and a line against a level."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from math import ceil
from typing import NamedTuple, TypeVar

from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.text import width_of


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


Number = TypeVar("Number", int, float)


def draw_line(
    canvas: Canvas,
    values: Sequence[Number],
    level: tuple[str, Number],
    words: Callable[[Number], str],
) -> None:
    """Fill the canvas with some values, oldest first. The level has a name."""
    name, mark = level
    low, high = min(mark, min(values)), max(mark, max(values))

    def row_of(value: Number) -> int:
        if low == high:
            return canvas.height // 2
        row = round((high - value) * (canvas.height - 1) / (high - low))
        # The level keeps off the rows of the highest and the lowest, so that each has its label.
        if value >= mark > low:
            row = min(row, canvas.height - 2)
        return max(row, 1) if value <= mark < high else row

    middle = row_of(mark)
    labels = {row_of(value): words(value) for value in (high, low, mark)}
    axis = canvas.part(0, 0, max(map(width_of, labels.values())))
    for y, label in labels.items():
        axis.right(y, label, "text" if y == middle else "dim")
    plot = canvas.part(axis.width + 1, 0, canvas.width - axis.width - len(name) - 2)
    plot.stamp(0, middle, "·" * plot.width, "dim")
    canvas.right(middle, name, "text")

    rows: list[int] = [row_of(value) for value in _sampled(values, plot.width)]
    for x, (before, now) in enumerate(pairwise([*rows[:1], *rows])):
        turns = {before: "╯", now: "╭"} if now < before else {before: "╮", now: "╰"}
        for y in range(min(before, now), max(before, now) + 1):
            ink = "good" if y < middle else "bad" if y > middle else "text"
            plot.stamp(x, y, "─" if before == now else turns.get(y, "│"), f"{ink} bold")


def _sampled(values: Sequence[Number], columns: int) -> list[Number]:
    """A value for each column, at even steps, but with no visit to the top or the bottom missed."""
    step = (len(values) - 1) / max(columns - 1, 1)
    samples = [values[round(x * step)] for x in range(columns)]
    if step <= 1 or columns < 4:
        return samples
    low, high = min(values), max(values)
    last = columns - 2  # The two end columns keep the first and the last value.
    taken: set[int] = set()
    for extreme in (low, high):
        visits = (at for at, value in enumerate(values[1:-1], 1) if value == extreme)
        places = {min(max(round(at / step), 1), last) for at in visits}
        if places and places <= taken:  # The bottom has that column, so the top goes beside it.
            x = min(places)
            is_earlier = values.index(high) < values.index(low)
            places = {x - 1 if (is_earlier and x > 1) or x == last else x + 1}
        for x in places - taken:
            samples[x] = extreme
        taken |= places
    return samples

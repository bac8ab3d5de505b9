"""Something over time, as a line against a level."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import TypeVar

from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.text import width_of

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
        return round((high - value) * (canvas.height - 1) / (high - low))

    middle = row_of(mark)
    labels = {row_of(value): words(value) for value in (high, low, mark)}
    axis = canvas.part(0, 0, max(map(width_of, labels.values())))
    for y, label in labels.items():
        axis.right(y, label, "text" if y == middle else "dim")
    plot = canvas.part(axis.width + 1, 0, canvas.width - axis.width - len(name) - 2)
    plot.stamp(0, middle, "·" * plot.width, "dim")
    canvas.right(middle, name, "text")

    last, columns = len(values) - 1, max(plot.width - 1, 1)
    rows: list[int] = [row_of(values[round(x * last / columns)]) for x in range(plot.width)]
    for x, (before, now) in enumerate(pairwise([*rows[:1], *rows])):
        turns = {before: "╯", now: "╭"} if now < before else {before: "╮", now: "╰"}
        for y in range(min(before, now), max(before, now) + 1):
            ink = "good" if y < middle else "bad" if y > middle else "text"
            plot.stamp(x, y, "─" if before == now else turns.get(y, "│"), f"{ink} bold")

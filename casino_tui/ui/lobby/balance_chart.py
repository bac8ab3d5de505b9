"""A balance over time, as a line against the level at which it started."""

from collections.abc import Sequence
from itertools import pairwise

from casino_tui.money import Money
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.text import width_of


def draw_balances(canvas: Canvas, balances: Sequence[int]) -> None:
    """Fill the canvas with the chart of some balances in cents, oldest first."""
    start, low, high = balances[0], min(balances), max(balances)

    def row_of(cents: int) -> int:
        if low == high:
            return canvas.height // 2
        return round((high - cents) * (canvas.height - 1) / (high - low))

    level = row_of(start)
    labels = {row_of(cents): str(Money(cents)) for cents in (high, low, start)}
    axis = canvas.part(0, 0, max(map(width_of, labels.values())))
    for y, label in labels.items():
        axis.right(y, label, "text" if y == level else "dim")
    plot = canvas.part(axis.width + 1, 0, canvas.width - axis.width - 7)
    plot.stamp(0, level, "·" * plot.width, "dim")
    canvas.right(level, "start", "text")

    last, columns = len(balances) - 1, max(plot.width - 1, 1)
    rows = [row_of(balances[round(x * last / columns)]) for x in range(plot.width)]
    for x, (before, now) in enumerate(pairwise([level, *rows])):
        turns = {before: "╯", now: "╭"} if now < before else {before: "╮", now: "╰"}
        for y in range(min(before, now), max(before, now) + 1):
            ink = "good" if y < level else "bad" if y > level else "text"
            plot.stamp(x, y, "─" if before == now else turns.get(y, "│"), f"{ink} bold")

"""Everyone's chance of winning, hand by hand, as lines."""

from collections.abc import Sequence
from itertools import pairwise

from casino_tui.tournament.screens.portraits import seat_colour
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.pixels import CLEAR

Chances = Sequence[Sequence[float]]
"""Each seat's, at the start and after each hand."""


def turning_point(chances: Chances, winner: int) -> int:
    """The hand in which the winner's chance rose most."""
    rises = [after[winner] - before[winner] for before, after in pairwise(chances)]
    return 1 + rises.index(max(rises))


def draw_chances(
    canvas: Canvas, chances: Chances, names: Sequence[str], on_top: Sequence[int]
) -> None:
    """Fill the canvas. The seats are drawn in the order of `on_top`, whose last is the winner."""
    plot = canvas.part(5, 0, canvas.width - 6, canvas.height - 1)
    for y, label in ((0, "100%"), ((plot.height - 1) // 2, "50%"), (plot.height - 1, "0%")):
        canvas.part(0, y, 4).right(0, label, "dim")
    hands, turn = len(chances) - 1, turning_point(chances, on_top[-1])
    columns = [round(hand * (plot.width - 1) / hands) for hand in range(hands + 1)]
    mark = (columns[turn - 1] + columns[turn] + 1) // 2
    for y in range(plot.height):
        plot.stamp(mark, y, "│", "line")
    rows = plot.height if canvas.look.outlines else 2 * plot.height
    pixels = [[CLEAR] * plot.width for _ in range(rows)]
    for seat in on_top:
        heights = [
            round((1 - _at(chances, seat, x * hands / (plot.width - 1))) * (rows - 1))
            for x in range(plot.width)
        ]
        for x, (before, now) in enumerate(pairwise([heights[0], *heights])):
            for y in range(now, before, 1 if before > now else -1) or [now]:
                pixels[y][x] = seat_colour(seat)
                if canvas.look.outlines:
                    plot.stamp(
                        x, y, names[seat][0] if names[seat][0].isascii() else "*", seat_colour(seat)
                    )
    if not canvas.look.outlines:
        plot.pixels(0, 0, pixels)
    axis = canvas.part(5, plot.height)
    words = f"↑ hand {turn}" if mark + 10 < axis.width else f"hand {turn} ↑"
    x = mark if words[0] == "↑" else mark + 1 - len(words)
    axis.write(0, 0, "start" if x > 6 else "", "dim")
    axis.write(plot.width - 3, 0, "end" if x + len(words) < plot.width - 4 else "", "dim")
    axis.write(x, 0, words, "gold bold")


def _at(chances: Chances, seat: int, hand: float) -> float:
    before = min(int(hand), len(chances) - 2)
    start, end = chances[before][seat], chances[before + 1][seat]
    return start + (end - start) * (hand - before)

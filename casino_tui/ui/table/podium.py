"""The first three places of the standings, on their steps."""

from collections.abc import Sequence
from typing import NamedTuple

from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.pixels import enlarged, lettering, sprite
from casino_tui.ui.kit.text import Line, cut_name
from casino_tui.ui.table.chips import FURNITURE

LEAST_ROWS = 9
_METALS = {1: ("crown", "logo0"), 2: ("silver", "white"), 3: ("hair", "skin")}
_MOST_STEPS = 8


class Place(NamedTuple):
    """One player in some standings."""

    rank: int
    name: str
    score: Line
    figures: Sequence[Line] = ()


def draw_podium(canvas: Canvas, standings: Sequence[Place]) -> None:
    """Fill the canvas. Those who share a rank stand equally high."""
    best = [place for place in standings if place.rank in _METALS]
    if (more := len(best) - _MOST_STEPS + 1) > 1:
        best[-more:] = [Place(best[-more].rank, f"{more} more", "")]
    best = [*best[1::2][::-1], *best[::2]]  # The best stands in the middle.
    width = min(canvas.width // max(len(best) + 1, 4), 28)
    canvas = canvas.middle(width * len(best), canvas.height)
    scale = 2 if canvas.height >= 20 else 1
    for place, (rank, name, score, _) in enumerate(best):
        step = canvas.part(place * width, 0, width)
        rows = 3 * scale + 1 + (3 - rank) * (1 + (canvas.height > 16))
        top = canvas.height - rows
        draw_step(step.part(0, top), rank, scale)
        step.centre(
            top - 2,
            cut_name(name, width - 1),
            "gold bold" if rank == 1 else "text bold",
        )
        step.centre(top - 1, score)
        if rank == 1:
            _draw_cup(step.part(0, 0, width, top - 2))


def draw_step(canvas: Canvas, rank: int, scale: int) -> None:
    """Fill the canvas with the step for first, second or third place."""
    if canvas.look.outlines:
        canvas.frame(ink="gold", heavy=rank == 1).centre(0, str(rank), "gold bold")
        return
    metal, shine = _METALS[rank]
    canvas.fill(f"ink on {metal}")
    canvas.block(0, 0, canvas.width, 1, shine)
    figure = enlarged(lettering(str(rank), "ink", 5), scale)
    canvas.pixels((canvas.width - len(figure[0])) // 2, 2, figure)


def _draw_cup(canvas: Canvas) -> None:
    cup = sprite(FURNITURE, "cup" if canvas.height >= 4 else "crown", "crown", "brass")
    if canvas.look.outlines or len(cup) > 2 * canvas.height:
        canvas.centre(canvas.height - 1, "★ ★ ★", "gold")
    else:
        canvas.pixels((canvas.width - len(cup[0])) // 2, 2 * canvas.height - len(cup), cup)

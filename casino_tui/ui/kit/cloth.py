"""Felt under a lamp, and the rail round a table."""

from functools import lru_cache
from math import sqrt
from typing import NamedTuple

from casino_tui.ui.kit.pixels import Picture

# A few flat bands of whole cells keep a row cheap to send, and blank to a screen reader.
_LIGHT = (("felt", 1.08), ("felt_lit", 0.8), ("felt_bright", 0.5))


class Shape(NamedTuple):
    """A table, by its two near corners' rounding, as shares of its width and height."""

    corner_width: float
    corner_height: float


@lru_cache(maxsize=8)
def cloth(width: int, rows: int, shape: Shape | None, rail: int) -> Picture:
    """Lit felt and, if it has a shape, a rail so many pixels thick and the floor beyond."""
    height = 2 * rows
    pixels = [_lit_row(width, (y // 2 + 0.5) / rows) for y in range(height)]
    if shape:
        wood = rail - max(rail // 3, 1)
        for role, depth in (("shadow", rail + 1), ("trim", rail), ("wood", wood), ("floor", 0)):
            for y, row in enumerate(pixels):
                outside = _outside(shape, width, height, y, depth)
                row[:outside] = row[width - outside :] = [role] * outside
    return Picture.of(pixels)


def _lit_row(width: int, down: float) -> list[str]:
    row = ["felt_dark"] * width
    for role, reach in _LIGHT:
        half = sqrt(max(reach**2 - (1.7 * (down - 0.45)) ** 2, 0)) * width / 2
        start = max(round(width / 2 - half), 0)
        row[start : width - start] = [role] * (width - 2 * start)
    return row


def _outside(shape: Shape, width: int, height: int, y: int, depth: int) -> int:
    """How many pixels, at each end of a row, lie beyond a line `depth` inside the table's edge."""
    across, down = shape.corner_width * width, shape.corner_height * height
    from_edge = height - y - 0.5
    if from_edge < depth:
        return (width + 1) // 2
    rise = max(down - from_edge, 0) / (down - depth)
    return round(across - (across - depth) * sqrt(1 - rise**2))

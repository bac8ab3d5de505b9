"""All that lies between the heading and the keys: the cloth, the notices and the prompt."""

from collections.abc import Sequence
from functools import lru_cache
from math import sqrt
from typing import NamedTuple

from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.pixels import Picture
from casino_tui.ui.kit.text import Line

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


_USUAL_NOTICE_ROWS = 2
_TALL, _WIDE = 32, 100


def inside_the_rail(felt: Canvas) -> Canvas:
    """The felt that is clear of a table's sides and, if it is tall, of the prompt."""
    margin = 5 if felt.width >= _WIDE else 3
    return felt.part(margin, 0, felt.width - 2 * margin, felt.height - (felt.height > 26))


def furnish(
    room: Canvas,
    shape: Shape | None,
    notices: Sequence[Line],
    prompt: Line | None,
    on_the_rail: Line,
) -> Canvas:
    """Lay the cloth, write the notices and the prompt, and return the felt that is left."""
    rail = 0 if shape is None else 2 if room.height >= _TALL and room.width >= _WIDE else 1
    # On a large table the prompt comes up on to the felt, to be near the hand.
    rows_below = int(prompt is not None and rail < 2)
    table = room.part(0, 0, room.width, room.height - rows_below)
    if not room.look.outlines:
        table.paste(0, 0, cloth(table.width, table.height, shape, 2 * rail - rail // 2))
    elif shape:
        table.stamp(0, table.height - 1, f"╰{'─' * (table.width - 2)}╯", "line")
    table.plate(table.height - 1, on_the_rail, "floor")

    top = table.height - rail - max(len(notices), _USUAL_NOTICE_ROWS)
    first = table.height - rail - len(notices)
    if rows_below:
        room.part(0, table.height).fill("text on floor" if shape else "text on shade")
        room.centre(table.height, prompt or "")
    elif prompt is not None:
        first, top = top, top - 1
        room.plate(top, prompt, "floor")
    for y, row in enumerate(notices, first):
        if shape:
            room.plate(y, row)
        else:
            room.centre(y, row)
    return room.part(0, 0, room.width, top)

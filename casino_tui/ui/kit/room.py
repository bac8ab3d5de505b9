"""All that lies between the heading and the keys: the cloth, the notices and the prompt."""

from collections.abc import Sequence

from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.cloth import Shape, cloth
from casino_tui.ui.kit.text import Line

USUAL_NOTICE_ROWS = 2
_TALL, _WIDE = 32, 100


def inside_the_rail(felt: Canvas) -> Canvas:
    """The felt that is clear of a table's sides and, if it is tall, of the prompt."""
    margin = 5 if felt.width >= _WIDE else 3
    return felt.part(margin, 0, felt.width - 2 * margin, felt.height - (felt.height > 26))


def furnish(
    room: Canvas, shape: Shape | None, notices: Sequence[Line], prompt: Line | None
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

    top = table.height - rail - max(len(notices), USUAL_NOTICE_ROWS)
    if rows_below:
        room.part(0, table.height).fill("text on floor" if shape else "text on shade")
        room.centre(table.height, prompt or "")
        first = table.height - rail - len(notices)
    elif prompt is None:
        first = table.height - rail - len(notices)
    else:
        first, top = top, top - 1
        room.plate(top, prompt, "floor")
    for y, row in enumerate(notices, first):
        if shape:
            room.plate(y, row)
        else:
            room.centre(y, row)
    return room.part(0, 0, room.width, top)

"""A venue's scenery, and a favour's picture."""

from functools import lru_cache
from pathlib import Path

from casino_tui.tournament.perks import Perk
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.pixels import Picture, enlarged, line_art, sprite

_HERE = Path(__file__).parent
LANDMARKS = _HERE / "landmarks.txt"
SCENERY_ROWS, ICON_ROWS = 7, 4


def draw_scenery(canvas: Canvas, venue: str) -> None:
    """Fill a canvas. It is enlarged if there is room, and loses its top if there is too little."""
    if not canvas.look.outlines:
        canvas.paste(0, 0, _scenery(venue, canvas.width, canvas.height))
        return
    rows = line_art(LANDMARKS, venue)
    canvas.stamp(0, canvas.height - 1, "_" * canvas.width, "line")
    for y, row in enumerate(rows, canvas.height - len(rows)):
        canvas.stamp((canvas.width - len(row)) // 2, y, row, "dim")


@lru_cache(maxsize=16)
def _scenery(venue: str, width: int, rows: int) -> Picture:
    pixels = enlarged(sprite(_HERE / "scenery.txt", venue), -(-rows // SCENERY_ROWS))
    left = (len(pixels[0]) - width) // 2
    return Picture.of(
        [[row[(left + x) % len(row)] for x in range(width)] for row in pixels[-2 * rows :]]
    )


def draw_icon(canvas: Canvas, perk: Perk, times: int = 1) -> None:
    """At the top of a canvas, in the middle."""
    if canvas.look.outlines:
        canvas.centre(ICON_ROWS * times // 2, "♠ ♥ ♦ ♣", "gold")
        return
    pixels = enlarged(sprite(_HERE / "icons.txt", perk.replace(" ", "-")), times)
    canvas.pixels((canvas.width - len(pixels[0])) // 2, 0, pixels)

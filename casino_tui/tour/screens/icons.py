"""A small picture of each favour."""

from functools import cache
from pathlib import Path

from casino_tui.tour.favours import FavourKind
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.look import Look
from casino_tui.ui.kit.pixels import Picture, line_art, sprite

_ART = Path(__file__).with_suffix(".txt")


@cache
def favour_icon(kind: FavourKind, look: Look) -> Picture:
    """It is 13 cells wide and 5 high, on a clear ground."""
    name = kind.replace(" ", "-")
    if not look.outlines:
        return Picture.of(sprite(_ART, name))
    rows = line_art(_ART, name)
    canvas = Canvas.clear(len(rows[0]), len(rows), look)
    for y, row in enumerate(rows):
        canvas.stamp(0, y, row, "gold")
    return canvas.picture()

"""A small picture of each favour."""

from casino_tui.tour.favours import Favour, Kind
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.look import Look
from casino_tui.ui.kit.pixels import Picture


def favour_icon(kind: Kind, look: Look) -> Picture:
    """It is 13 cells wide and 5 high."""
    canvas = Canvas.clear(13, 5, look)
    canvas.frame().centre(1, Favour(kind).title.split()[-1], "gold")
    return canvas.picture()

"""A picture for each seat: a rival's face, or a chip with a person's initial."""

from enum import Enum
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from casino_tui.tournament.cast import character_named
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.cells import cells_of
from casino_tui.ui.kit.look import Look
from casino_tui.ui.kit.pixels import Picture
from casino_tui.ui.kit.sprites import sprite

_ART = Path(__file__).with_name("portraits.txt")
_SEAT_COLOURS = tuple(f"seat{index}" for index in range(7))
_GREYS = ("ash0", "ash1", "ash2", "ash3")
"""From dark to light."""


class Size(NamedTuple):
    """The size of a portrait in cells."""

    width: int
    height: int


SMALL, MEDIUM, LARGE = Size(7, 3), Size(10, 5), Size(16, 8)


class Mood(Enum):
    """How a seat is taking it."""

    CALM = "calm"
    GLAD = "glad"
    GLUM = "glum"
    OUT = "out"


def seat_colour(index: int) -> str:
    """The role that marks a seat. It can be read as text on `shade`."""
    return _SEAT_COLOURS[index % len(_SEAT_COLOURS)]


@lru_cache(maxsize=512)
def portrait(
    name: str,
    is_rival: bool,
    size: Size,
    look: Look,
    mood: Mood = Mood.CALM,
    colour: str = _SEAT_COLOURS[0],
) -> Picture:
    """A rival's face. Anyone who is not in the cast gets a chip in the `colour`."""
    canvas = Canvas.clear(size.width, size.height, look)
    character = character_named(name) if is_rival else None
    if look.outlines or character is None:
        canvas.frame(ink=colour)
        canvas.centre(size.height // 2, cells_of(name.upper())[0], f"{colour} bold")
    else:
        rows = sprite(_ART, f"{character.id}-7", "skin", "blush")
        width, height = size.width, 2 * size.height
        canvas.pixels(
            0,
            0,
            [[rows[y * 6 // height][x * 7 // width] for x in range(width)] for y in range(height)],
        )
    return canvas.picture()

"""A picture for each seat: a rival's face, or a chip with a person's initial."""

from bisect import bisect
from enum import Enum
from functools import cache, lru_cache
from pathlib import Path
from string import ascii_uppercase, digits
from typing import NamedTuple

from rich.color import Color

from casino_tui.cast.characters import character_named
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.look import Depth, Look, palette, read_sections
from casino_tui.ui.kit.pixels import Picture, Pixels, lettering, sprite
from casino_tui.ui.kit.text import cells_of

_ART = Path(__file__).with_name("portraits.txt")
_LINE_ART = Path(__file__).with_name("line_portraits.txt")
_LARGE_LETTERS = frozenset(ascii_uppercase + digits)
_SEAT_COLOURS = tuple(f"seat{index}" for index in range(7))
_GREYS = ("ash0", "ash1", "ash2", "ash3")
_GREY_STEPS = (60, 110, 180)
"""The lightness, out of 255, at which each grey gives way to the next."""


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


_LINE_FACES = {Mood.CALM: "o-", Mood.GLAD: "^w", Mood.GLUM: ";n", Mood.OUT: "x_"}
"""An eye and a mouth."""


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
    if look.outlines:
        ink = "dim" if mood is Mood.OUT else colour
        _draw_lines(canvas, character.id if character else "chip", mood, ink)
        if character is None:
            _write_initial(canvas, name, f"{ink} bold")
    elif character:
        _draw_rival(canvas, character.id, mood)
    else:
        _draw_chip(canvas, name, "ash3" if mood is Mood.OUT else colour)
    return canvas.picture()


def _draw_rival(canvas: Canvas, rival: str, mood: Mood) -> None:
    heads = {row[0]: row[1:] for row in read_sections(_ART)["heads"]}
    skin, shade, kind = heads[rival]
    expression = Mood.GLUM if mood is Mood.OUT else mood
    for layer in (rival, f"{kind}-{expression.value}"):
        pixels = sprite(_ART, f"{layer}-{canvas.width}", skin, shade)
        canvas.pixels(0, 0, _greyed(pixels) if mood is Mood.OUT else pixels)


def _draw_chip(canvas: Canvas, name: str, colour: str) -> None:
    ink = "ink" if colour in _GREYS else "shade"
    canvas.pixels(0, 0, sprite(_ART, f"chip-{canvas.width}", colour, "shade"))
    if canvas.width > SMALL.width and _initial(name) in _LARGE_LETTERS:
        letter = lettering(_initial(name), ink)
        # These chips are a pixel short of the canvas each way, so that they have a middle.
        canvas.pixels((canvas.width - len(letter[0]) - 1) // 2, canvas.height - 3, letter)
    else:
        _write_initial(canvas, name, f"{ink} bold on {colour}")


def _draw_lines(canvas: Canvas, subject: str, mood: Mood, ink: str) -> None:
    """The large portrait is the medium one in a frame."""
    if canvas.width == LARGE.width:
        canvas.frame(ink="line")
        canvas = canvas.middle(*MEDIUM)
    features = str.maketrans("eu~", f"{_LINE_FACES[mood]} ")
    for y, (row,) in enumerate(read_sections(_LINE_ART)[f"{subject}-{canvas.width}"]):
        canvas.stamp(0, y, row.translate(features), ink)


def _write_initial(canvas: Canvas, name: str, ink: str) -> None:
    canvas.write((canvas.width - 1) // 2, (canvas.height - 1) // 2, _initial(name), ink)


def _initial(name: str) -> str:
    """The first letter of a name, with any accent that it has."""
    return next(iter(cells_of(name.upper())), "?")


def _greyed(pixels: Pixels) -> Pixels:
    return [[role and _grey_of(role) for role in row] for row in pixels]


@cache
def _grey_of(role: str) -> str:
    """The grey that is about as light as a role is in the default theme."""
    red, green, blue = Color.parse(palette(Look().theme, Depth.TRUE)[role]).get_truecolor()
    lightness = (3 * red + 6 * green + blue) // 10
    return _GREYS[bisect(_GREY_STEPS, lightness)]

"""A picture for each seat: a rival's face, or a person's, which is put together from parts."""

from bisect import bisect
from enum import Enum
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

from rich.color import Color

from casino_tui.cast import character_named
from casino_tui.player import name_key
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.look import Depth, Look, palette, read_sections
from casino_tui.ui.kit.pixels import Picture, Pixels, sprite

_ART = Path(__file__).with_name("portraits.txt")
_LINE_ART = Path(__file__).with_name("line_portraits.txt")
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


FEATURES = {
    "Skin": ("light", "medium", "dark"),
    "Hair": ("short", "parted", "spiky", "curly", "bob", "long", "bun", "none"),
    "Colour": ("brown", "black", "fair", "red", "grey", "pink", "blue"),
    "Extra": ("none", "glasses", "earrings", "beard"),
}
"""A person's face has one of each. They are stored by their places, so a new one goes last."""
_SKINS = ("fair", "blush"), ("tan", "tan_shade"), ("umber", "umber_shade")
_HAIR_COLOURS = "whiskers", "coal", "chip", "grand_side", "silver", "pink", "denim"
Face = tuple[int, ...]


def face_of(name: str, look: Look) -> Face:
    """The one that they chose, or else one that is drawn from their name."""
    key, counts = name_key(name), [len(each) for each in FEATURES.values()]
    chosen = dict(look.faces).get(key, "")
    if len(chosen) == len(counts) and chosen.isdecimal():
        return tuple(int(digit) % count for digit, count in zip(chosen, counts, strict=True))
    # Nobody is given a bald head, dyed hair or a beard without asking.
    skin, hair, colour, extra = crc32(key.encode()).to_bytes(4)
    return skin % 3, hair % 7, colour % 5, int(extra % 4 == 0)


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
    """A rival's face. Anyone who is not in the cast has a person's, and wears the `colour`."""
    character = character_named(name) if is_rival else None
    if character is None:
        return person(face_of(name, look), size, look, mood, colour)
    canvas = Canvas.clear(size.width, size.height, look)
    if look.outlines:
        _draw_lines(canvas, [character.id], mood, colour)
    else:
        heads = {row[0]: row[1:] for row in read_sections(_ART)["heads"]}
        skin, shade, kind = heads[character.id]
        _draw_layers(canvas, [(character.id, skin, shade)], kind, mood)
    return canvas.picture()


def person(
    face: Face, size: Size, look: Look, mood: Mood = Mood.CALM, colour: str = _SEAT_COLOURS[0]
) -> Picture:
    """A face that need not be anyone's yet."""
    canvas, (skin, style, dye, more) = Canvas.clear(size.width, size.height, look), face
    hair, extra = FEATURES["Hair"][style], FEATURES["Extra"][more]
    parts = [part for part in (hair, extra) if part != "none"]
    if look.outlines:
        _draw_lines(canvas, ["person", *parts], mood, colour)
    else:
        layers = [("person", *_SKINS[skin]), ("shirt", colour, "")]
        _draw_layers(canvas, layers + [(p, _HAIR_COLOURS[dye], "") for p in parts], "human", mood)
    return canvas.picture()


def _draw_layers(canvas: Canvas, layers: list[tuple[str, str, str]], kind: str, mood: Mood) -> None:
    """Each is a sprite with its tint and its shade. The expression goes over all but glasses."""
    expression = Mood.GLUM if mood is Mood.OUT else mood
    layers = [*layers, (f"{kind}-{expression.value}", "", "")]
    for layer, tint, shade in sorted(layers, key=lambda each: each[0] == "glasses"):
        pixels = sprite(_ART, f"{layer}-{canvas.width}", tint, shade)
        canvas.pixels(0, 0, _greyed(pixels) if mood is Mood.OUT else pixels)


def _draw_lines(canvas: Canvas, layers: list[str], mood: Mood, colour: str) -> None:
    """The large portrait is the medium one in a frame."""
    if canvas.width == LARGE.width:
        canvas.frame(ink="line")
        canvas = canvas.middle(*MEDIUM)
    features, ink = str.maketrans("eu", _LINE_FACES[mood]), "dim" if mood is Mood.OUT else colour
    for layer in layers:
        for y, (row,) in enumerate(read_sections(_LINE_ART)[f"{layer}-{canvas.width}"]):
            for x, char in enumerate(row.translate(features)):
                canvas.stamp(x, y, char.strip("~"), ink)


def _greyed(pixels: Pixels) -> Pixels:
    return [[role and _grey_of(role) for role in row] for row in pixels]


@cache
def _grey_of(role: str) -> str:
    """The grey that is about as light as a role is in the default theme."""
    red, green, blue = Color.parse(palette(Look().theme, Depth.TRUE)[role]).get_truecolor()
    lightness = (3 * red + 6 * green + blue) // 10
    return _GREYS[bisect(_GREY_STEPS, lightness)]

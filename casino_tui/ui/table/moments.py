"""A round that deserves it gets a ribbon across the felt, and a shower of sparks."""

from math import cos, pi, sin
from typing import NamedTuple

from casino_tui.money import Money
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.pixels import CLEAR, lettering

RIBBON_ROWS = 4
_SPARKS = 36
_GOLDEN = 0.618034  # Steps of this share never bunch up, so the sparks need no randomness.


class Moment(NamedTuple):
    """What is celebrated, and in which colours."""

    title: str
    ground: str
    sparks: tuple[str, ...]
    letters: str = "white"


BIG_WIN = Moment("BIG WIN", "hue2", ("five", "quarter", "purple", "grand", "white"))


def is_big_win(net: Money, new_balance: Money) -> bool:
    """Whether a win is a large sum, or a fair one and a fifth of the balance."""
    return net >= Money.dollars(500) or (net > Money.dollars(20) and net * 5 >= new_balance)


class Ribbon(NamedTuple):
    """A moment, and the room in which it rests."""

    moment: Moment
    room: Canvas
    hangs: bool = False
    """While it unfurls it may be larger than its room: whether that is downwards."""


def draw_moment(canvas: Canvas, ribbon: Ribbon, time: float) -> None:
    """The sparks and the ribbon, at a time from 0 to 1."""
    moment, room, hangs = ribbon
    x, y = room.origin - canvas.origin
    if time < 1:
        _draw_sparks(canvas, x + room.width // 2, 2 * y + room.height, moment, time)
    spare = room.height - RIBBON_ROWS
    if (spare >= 0 or time < 1) and not canvas.look.outlines:
        top = y + ((spare + 1) // 2 if spare >= 0 else 0 if hangs else spare)
        _draw_ribbon(canvas.part(x, top, room.width, RIBBON_ROWS), moment, min(time / 0.2, 1))
        return
    ink = (
        "ink bold on chip" if canvas.look.no_colour else f"{moment.letters} bold on {moment.ground}"
    )
    room.centre((room.height - 1) // 2, f"  ★  {' '.join(moment.title)}  ★  ", ink)


def _draw_ribbon(canvas: Canvas, moment: Moment, unfurled: float) -> None:
    letters = lettering(moment.title, moment.letters)
    width = len(letters[0]) + 12
    shown = canvas.middle(2 * round((width + 2) * unfurled / 2) + width % 2, canvas.height)
    left = (shown.width - width) // 2
    for offset, role, trim in ((1, "shadow", "shadow"), (0, moment.ground, "crown")):
        notches = ([CLEAR] * (3 - abs(y - 3)) for y in range(7))
        rows = [[*n, trim, *[role] * (width - 2 * len(n) - 2), trim, *n] for n in notches]
        shown.pixels(left + offset, offset, rows)
    shown.pixels(left + 6, 1, letters)


def _draw_sparks(canvas: Canvas, x: int, top: int, moment: Moment, time: float) -> None:
    """Each is thrown up from the ribbon, falls, and goes out."""
    for index in range(_SPARKS):
        share = index * _GOLDEN % 1
        if time > 0.7 + 0.3 * share:
            continue
        angle, speed = pi * (index + 0.5) / _SPARKS, 0.5 + share
        across = x + round(cos(angle) * (18 + canvas.width * 0.3 * speed * time))
        down = top + round(canvas.height * time * (2.6 * time - 2.4 * speed * sin(angle) ** 0.5))
        colour = moment.sparks[index % len(moment.sparks)]
        if not canvas.is_bare(across, down // 2):
            continue
        if canvas.look.outlines:
            canvas.stamp(across, down // 2, "*", "gold")
        else:
            canvas.block(across, down, 1, 1, colour)

"""What a terminal shows once it has the painter's codes, and what a canvas says that it should."""

from functools import cache

import pyte
from rich.color import ColorSystem

from casino_tui.ui.kit.painter import changes, whole_row
from casino_tui.ui.kit.text import RIGHT_HALF


def painted(first, *later):
    """A terminal's cells after one canvas in whole rows, and then the changes to each other."""
    screen = pyte.Screen(first.width, first.height)
    stream = pyte.Stream(screen)
    for y in range(first.height):
        stream.feed(whole_row(first, y, ColorSystem.TRUECOLOR))
    for old, new in zip((first, *later), later, strict=False):
        stream.feed("".join(changes(old, new, ColorSystem.TRUECOLOR, size=500)))
    rows = (screen.buffer[y] for y in range(first.height))
    return [[_shown(row[x]) for x in range(first.width)] for row in rows]


def meant(canvas):
    """A canvas's cells, in the same form. A wide character has the ink of its left half."""
    return [
        [_meant(char, inks[x - (char == RIGHT_HALF)], canvas.look) for x, char in enumerate(chars)]
        for chars, inks in zip(canvas.chars, canvas.inks, strict=True)
    ]


@cache
def _shown(cell):
    """The colour of a plain space cannot be seen, and is not sent."""
    is_blank = cell.data == " " and not (cell.underscore or cell.reverse)
    return cell._replace(fg="default") if is_blank else cell


@cache
def _meant(char, ink, look):
    style = look.style(ink)
    fg, bg = (c.get_truecolor().hex[1:] if c else "default" for c in (style.color, style.bgcolor))
    effects = {"bold": style.bold, "underscore": style.underline, "reverse": style.reverse}
    return _shown(pyte.screens.Char(char, fg, bg, **{k: bool(v) for k, v in effects.items()}))

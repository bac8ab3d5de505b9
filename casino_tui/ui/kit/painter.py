"""What to send a terminal that shows one canvas, so that it shows another.

Textual resends a changed row whole, with every colour spelled out twice. A moving card changes a
few cells of many rows, so sending only those is what keeps an animation small enough for ssh.
"""

from functools import cache
from itertools import groupby
from math import inf

from rich.color import ColorSystem

from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.look import Ink, Look
from casino_tui.ui.kit.text import RIGHT_HALF, is_disputed

_EFFECTS = {"bold": "1", "underline": "4", "reverse": "7"}
_RESET = "\x1b[0m"


def changes(old: Canvas, new: Canvas, system: ColorSystem, size: float = inf) -> list[str]:
    """The codes and text for every run of one ink that differs, in parts of about a `size`."""
    parts, pen = [], _Pen(new, system)
    for y, (chars, inks) in enumerate(zip(new.chars, new.inks, strict=True)):
        old_chars, old_inks = old.chars[y], old.inks[y]
        if chars == old_chars and inks == old_inks:
            continue
        if len(pen.codes()) > size:
            parts.append(pen.codes())
            pen = _Pen(new, system)
        if is_disputed("".join(chars + old_chars)):  # It may have spilt into the cells beside it.
            pen.write_row(y)
            continue
        end = 0
        for _, run in groupby(inks):
            x, end = end, end + len(same := list(run))
            if same != old_inks[x:end] or chars[x:end] != old_chars[x:end]:
                pen.write(y, x, end)
    return [*parts, last] if (last := pen.codes()) else parts


def whole_row(canvas: Canvas, y: int, system: ColorSystem) -> str:
    """The codes and text for one row, whatever the terminal shows there."""
    pen = _Pen(canvas, system)
    pen.write_row(y)
    return pen.codes()


class _Pen:
    """Writes parts of a canvas, and moves or changes its colours only when it has to."""

    def __init__(self, canvas: Canvas, system: ColorSystem) -> None:
        self._canvas, self._system = canvas, system
        self._out: list[str] = []
        self._effects = self._colour = self._ground = ""
        self._cursor: tuple[int, int] | None = None

    def codes(self) -> str:
        return "".join(self._out) + _RESET if self._out else ""

    def write_row(self, y: int) -> None:
        chars, inks, end = self._canvas.chars[y], self._canvas.inks[y], 0
        # A wide character is sent whole, though its halves' grounds differ.
        if RIGHT_HALF in chars:
            inks = [inks[x - (char == RIGHT_HALF)] for x, char in enumerate(chars)]
        doubtful = {char for char in set(chars) if char == RIGHT_HALF or is_disputed(char)}
        doubts = [char in doubtful for char in chars]
        for (_, is_in_doubt), run in groupby(zip(inks, doubts, strict=True)):
            x, end = end, end + len(list(run))
            if is_in_doubt:
                # The terminal may fill fewer cells, or more: clear them, and then lose no place.
                self._put(y, x, " " * (end - x))
                self._cursor = None
            self.write(y, x, end)
            if is_in_doubt:
                self._cursor = None

    def write(self, y: int, x: int, end: int) -> None:
        self._put(y, x, "".join(self._canvas.chars[y][x:end]))
        self._cursor = end, y

    def _put(self, y: int, x: int, text: str) -> None:
        effects, colour, ground = _codes(self._canvas.look, self._canvas.inks[y][x], self._system)
        switch = []
        if effects != self._effects:
            self._effects, self._colour, self._ground = effects, "", ""
            switch.append(effects)
        if colour != self._colour and (effects != "0" or not text.isspace()):
            self._colour = colour
            switch.append(colour)
        if ground != self._ground:
            self._ground = ground
            switch.append(ground)
        if self._cursor != (x, y):
            self._out.append(f"\x1b[{y + 1};{x + 1}H")
        self._out.append(f"\x1b[{';'.join(switch)}m{text}" if switch else text)


@cache
def _codes(look: Look, ink: Ink, system: ColorSystem) -> tuple[str, str, str]:
    """An ink's effects, after a reset, its colour and its ground."""
    style = look.style(ink)
    effects = ["0", *(code for name, code in _EFFECTS.items() if getattr(style, name))]
    colour = style.color.downgrade(system).get_ansi_codes() if style.color else ()
    ground = style.bgcolor.downgrade(system).get_ansi_codes(False) if style.bgcolor else ()
    return ";".join(effects), ";".join(colour), ";".join(ground)

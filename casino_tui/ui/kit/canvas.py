"""A grid of cells to draw on, which also remembers what can be clicked."""

from __future__ import annotations

import re
from copy import copy
from itertools import zip_longest

from textual.geometry import Offset, Region

from casino_tui.ui.kit.look import Ink, Look, mix
from casino_tui.ui.kit.pixels import CLEAR, HALF, Picture, Pixels, enlarged, lettering, over
from casino_tui.ui.kit.text import RIGHT_HALF, Line, Target, cells_of, cut, spans, width_of

_LIGHT = (CLEAR, "paper", "skin", "blush")

_POINTER = re.compile(r"▸ ?\S")


class Canvas:
    """Cells with (0, 0) at the top left. Whatever falls outside is clipped."""

    def __init__(self, width: int, height: int, look: Look, ground: str = "felt") -> None:
        self.width, self.height, self.look = width, height, look
        self.chars = [[" "] * width for _ in range(height)]
        self.inks = [[Ink("text", ground)] * width for _ in range(height)]
        self._targets: list[tuple[Region, Target]] = []
        self.parts: dict[str, Region] = {}
        """Where the named spans were written."""
        self._left = self._top = 0
        self._clip = Region(0, 0, width, height)

    @classmethod
    def clear(cls, width: int, height: int, look: Look) -> Canvas:
        """A canvas with no ground, to make a `picture` on."""
        return cls(width, height, look, CLEAR)

    @property
    def origin(self) -> Offset:
        """Where this part begins on the whole."""
        return Offset(self._left, self._top)

    def picture(self) -> Picture:
        """All that has been drawn."""
        return Picture(map(zip, self.chars, self.inks))

    def stand_in(self) -> Canvas:
        """A canvas of this size and origin on which nothing shows, to lay things out on."""
        stand_in = copy(self)
        stand_in._clip, stand_in._targets, stand_in.parts = Region(), [], {}
        return stand_in

    def is_bare(self, x: int, y: int) -> bool:
        """Whether a cell is on the canvas, and has no text."""
        x, y = x + self._left, y + self._top
        return self._clip.contains(x, y) and self.chars[y][x] in (" ", HALF)

    def part(self, x: int, y: int, width: int | None = None, height: int | None = None) -> Canvas:
        """A window on this canvas with its own origin. By default it reaches the far edges."""
        part = object.__new__(Canvas)  # Far quicker than `copy`, and a frame makes hundreds.
        part.__dict__.update(self.__dict__)
        part.width = max(self.width - x if width is None else width, 0)
        part.height = max(self.height - y if height is None else height, 0)
        part._left, part._top = self._left + x, self._top + y
        part._clip = self._clip.intersection(Region(part._left, part._top, part.width, part.height))
        return part

    def middle(self, width: int, height: int) -> Canvas:
        """A window of at most this size, in the centre."""
        width, height = min(width, self.width), min(height, self.height)
        return self.part((self.width - width) // 2, (self.height - height) // 2, width, height)

    def write(self, x: int, y: int, line: Line, ink: str = "text") -> int:
        """Write a line from a cell, cut short at the right edge. Returns where it ends."""
        for span in spans(line):
            cells = list(cells_of(self.look.glyphs(cut(span.text, self.width - x))))
            self._put(x, y, cells, span.ink or ink)
            if span.target:
                self.part(x, y, len(cells), 1).on_click(span.target)
            if span.part:
                self.parts[span.part] = self.part(x, y, len(cells), 1)._clip
            if "▸" in span.text and (pointer := _POINTER.search(span.text)):
                self.point_at(x + pointer.start(), y)
            x += len(cells)
        return x

    def point_at(self, x: int, y: int) -> None:
        """Mark a cell as the start of the chosen row, unless one is marked. So does a `▸`."""
        if cell := self.part(x, y, 1, 1)._clip:
            self.parts.setdefault("chosen", cell)

    def centre(self, y: int, line: Line, ink: str = "text") -> None:
        """Write a line in the middle of a row."""
        self.write(max((self.width - width_of(line)) // 2, 0), y, line, ink)

    def right(self, y: int, line: Line, ink: str = "text") -> None:
        """Write a line that ends at the right edge."""
        self.write(max(self.width - width_of(line), 0), y, line, ink)

    def plate(self, y: int, line: Line, ground: str = "shade") -> None:
        """Write a line in the middle of a row, on a ground of its own that art cannot spoil."""
        if width := width_of(line):
            self.part(0, y, self.width, 1).middle(width + 2, 1).fill(f"text on {ground}")
            self.centre(y, line)

    def headline(self, y: int, text: str, colour: str, height: int = 5, times: int = 1) -> None:
        """Large letters in the middle of a row and those below it, or plain ones if need be."""
        letters = enlarged(lettering(text, colour, height), times)
        if self.look.outlines or len(letters[0]) > self.width:
            spaced = " ".join(text) if text[:1].isalpha() else text
            self.centre(y + height * times // 4, spaced, f"{colour} bold")
        else:
            self.pixels((self.width - len(letters[0])) // 2, 2 * y, letters)

    def stamp(self, x: int, y: int, art: str, ink: str) -> None:
        """Write a row of the program's own art, which is one cell to a character. This is quick."""
        self._put(x, y, list(self.look.glyphs(art)), ink)

    def paste(self, x: int, y: int, picture: Picture) -> None:
        """Lay a picture on what is there."""
        for run in picture.runs if self._clip else ():
            place = self._place(x + run.x, y + run.y, run.chars)
            if place is None:
                continue
            row, there, own = place
            chars, inks = run.chars[own], run.inks[own]
            if run.is_sheer:
                beneath = zip(self.chars[row][there], self.inks[row][there], strict=True)
                cells = map(over, zip(chars, inks, strict=True), beneath)
                self.chars[row][there], self.inks[row][there] = zip(*cells, strict=True)
            else:
                self.chars[row][there], self.inks[row][there] = chars, inks

    def pixels(self, x: int, top: int, pixels: Pixels) -> None:
        """Lay pixels on what is there. `top` counts pixels, two to a row."""
        self.paste(x, top // 2, Picture.of(pixels, lowered=top % 2 == 1))

    def silhouette(self, x: int, y: int, pixels: Pixels, ink: str) -> None:
        """Pixels in one ink, for a look that has outlines. Light ones are left out."""
        dark = [[role not in _LIGHT for role in row] for row in pixels]
        for row, (upper, lower) in enumerate(zip_longest(dark[::2], dark[1::2], fillvalue=())):
            halves = zip_longest(upper, lower, fillvalue=False)
            self.stamp(x, y + row, "".join(" ▀▄█"[a + 2 * b] for a, b in halves), ink)

    def block(self, x: int, top: int, width: int, height: int, colour: str) -> None:
        """A rectangle of pixels."""
        self.pixels(x, top, [[colour] * width] * height)

    def fill(self, ink: str, char: str = " ") -> None:
        """Cover the whole canvas."""
        for y in range(self.height):
            self.stamp(0, y, char * self.width, ink)

    def frame(self, title: Line = "", ink: str = "line", *, heavy: bool = False) -> Canvas:
        """Draw a border round the canvas, and return the inside less a margin."""
        across, down, corners = ("━", "┃", "┏┓┗┛") if heavy else ("─", "│", "╭╮╰╯")
        self.stamp(0, 0, corners[0] + across * (self.width - 2) + corners[1], ink)
        for y in range(1, self.height - 1):
            self.stamp(0, y, down, ink)
            self.stamp(self.width - 1, y, down, ink)
        self.stamp(0, self.height - 1, corners[2] + across * (self.width - 2) + corners[3], ink)
        if title:
            self.part(1, 0, self.width - 2, 1).write(1, 0, [" ", *spans(title), " "], "gold bold")
        return self.part(2, 1, self.width - 4, self.height - 2)

    def board(self, title: Line = "", ink: str = "line") -> Canvas:
        """As `frame`, on a ground of its own."""
        self.fill("text on shade")
        return self.frame(title, ink)

    def on_click(self, target: Target) -> None:
        """Make the whole canvas clickable."""
        self._targets.append((self._clip, target))

    def target_at(self, x: int, y: int) -> Target | None:
        """What a click on a cell does."""
        return next((target for area, target in self._targets[::-1] if area.contains(x, y)), None)

    def _put(self, x: int, y: int, cells: list[str], ink: str) -> None:
        if (place := self._place(x, y, cells)) is None:
            return
        row, there, own = place
        chars, inks = self.chars[row], self.inks[row]
        chars[there] = cells[own]
        if chars[there.start] == RIGHT_HALF:
            chars[there.start] = " "
        if cells[own.stop : own.stop + 1] == [RIGHT_HALF]:
            chars[there.stop - 1] = " "
        if " on " in ink:
            inks[there] = [mix(ink, CLEAR)] * (there.stop - there.start)
        else:
            inks[there] = [mix(ink, beneath.ground) for beneath in inks[there]]

    def _place(self, x: int, y: int, cells: list[str]) -> tuple[int, slice, slice] | None:
        """Make room for cells: their row, their columns in it, and those of them that show."""
        left, top, width, height = self._clip
        x, y = x + self._left, y + self._top
        start, end = max(x, left), min(x + len(cells), left + width)
        if start >= end or not top <= y < top + height:
            return None
        chars = self.chars[y]
        # Half a wide character would shift the rest of its row.
        if chars[start] == RIGHT_HALF:
            chars[start - 1] = " "
        if chars[end : end + 1] == [RIGHT_HALF]:
            chars[end] = " "
        return y, slice(start, end), slice(start - x, end - x)

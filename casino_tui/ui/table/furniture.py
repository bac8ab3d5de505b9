"""What stands on a table or is printed on it: the shoe, the discard tray and a betting ring."""

from functools import lru_cache
from math import ceil
from typing import NamedTuple

from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.look import Look
from casino_tui.ui.kit.pixels import CLEAR, Picture
from casino_tui.ui.table.cards import SHOE, TRAY
from casino_tui.ui.table.motion import Layout


class Shoe(NamedTuple):
    """How many cards it holds when full, holds now, and holds behind the cut card."""

    full: int
    left: int
    cut: int


def draw_shoe(layout: Layout, canvas: Canvas, shoe: Shoe) -> None:
    """Fill the canvas with the shoe."""
    room = canvas.width - 5
    cards = ceil(room * min(shoe.left, shoe.full) / shoe.full)
    to_go = max(shoe.left - shoe.cut, 0)
    cut = min(room * to_go // shoe.full, cards - 1) if shoe.cut and to_go else None
    canvas.paste(0, 0, _shoe(canvas.width, canvas.height, cards, cut, canvas.look))
    layout.mark(SHOE, canvas)


def draw_tray(layout: Layout, canvas: Canvas, shoe: Shoe) -> None:
    """Fill the canvas, but for its last row, with the discard tray."""
    box = canvas.part(0, 0, canvas.width, canvas.height - 1)
    layers = ceil((2 * box.height - 4) * max(shoe.full - shoe.left, 0) / shoe.full)
    box.paste(0, 0, _tray(box.width, box.height, layers, canvas.look))
    layout.mark(TRAY, box)


def draw_ring(canvas: Canvas, colour: str) -> None:
    """Fill the canvas with a betting spot."""
    if canvas.look.outlines:
        canvas.frame(ink=colour, heavy=colour != "line")
    else:
        canvas.paste(0, 0, _ring(canvas.width, canvas.height, colour))


@lru_cache(maxsize=64)
def _shoe(width: int, rows: int, cards: int, cut: int | None, look: Look) -> Picture:
    """A wedge with its mouth to the left, and the cards leaning in it."""
    canvas = Canvas.clear(width, rows, look)
    if look.outlines:
        inside = canvas.frame()
        row = "".join("█" if x == cut else "│" for x in range(cards))
        for y in range(inside.height):
            inside.stamp(0, y, row, "text")
        return canvas.picture()
    height = 2 * rows - 1
    for y in range(1, height):
        lean = 2 - 3 * (y - 1) // (height - 1)
        canvas.block(lean + 1, y + 1, width - 1 - lean, 1, "shadow")
    for y in range(1, height):
        lean = 2 - 3 * (y - 1) // (height - 1)
        canvas.block(lean, y, width - 1 - lean, 1, "trim" if y == 1 else "wood")
        if cards and 1 < y < height - 1:
            canvas.pixels(lean, y, [["pattern", "back", "back"][: 3 - lean]])
    for y in range(1, rows - 1):
        canvas.stamp(3, y, " " * (width - 5), "text on floor")
        canvas.stamp(3, y, "▎" * cards, "edge on paper")
        if cut is not None:
            canvas.stamp(3 + cut, y, " ", "text on crown")
    return canvas.picture()


@lru_cache(maxsize=64)
def _tray(width: int, rows: int, layers: int, look: Look) -> Picture:
    """An open holder, in which the pile grows."""
    canvas = Canvas.clear(width, rows, look)
    if look.outlines:
        canvas.frame()
        for y in range(min(ceil(layers / 2), rows - 2)):
            canvas.stamp(1, rows - 2 - y, "━" * (width - 2), "text")
        return canvas.picture()
    height = 2 * rows - 1
    canvas.block(1, 2, width - 1, height - 1, "shadow")
    canvas.block(0, 1, width - 1, height - 1, "wood")
    canvas.block(1, 1, width - 3, height - 2, "shade")
    canvas.pixels(0, 1, [["trim", *[CLEAR] * (width - 3), "trim"]])
    for layer in range(layers):
        colour = "pattern" if layer == layers - 1 else ("paper", "edge")[layer % 2]
        canvas.block(1, height - 2 - layer, width - 3, 1, colour)
    return canvas.picture()


@lru_cache(maxsize=32)
def _ring(width: int, rows: int, colour: str) -> Picture:
    height = 2 * rows

    def is_inside(x: int, y: int) -> bool:
        return ((2 * x + 1) / width - 1) ** 2 + ((2 * y + 1) / height - 1) ** 2 <= 1

    def role(x: int, y: int) -> str:
        around = ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1))
        if not is_inside(x, y):
            return CLEAR
        return "felt_dark" if all(is_inside(*each) for each in around) else colour

    return Picture.of([[role(x, y) for x in range(width)] for y in range(height)])

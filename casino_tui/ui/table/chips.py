"""Chips: a stack for any amount, and the rack that a bet is made from."""

from collections.abc import Callable, Hashable
from functools import lru_cache, partial
from pathlib import Path

from casino_tui.money import Money
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.commands import Command
from casino_tui.ui.kit.look import Look
from casino_tui.ui.kit.pixels import Picture, sprite
from casino_tui.ui.kit.text import Span, joined
from casino_tui.ui.table.motion import Layout, Piece

HOUSE, SEAT = "house", "seat"
"""The places that chips come from and go to."""
FURNITURE = Path(__file__).with_name("furniture.txt")
_COLOURS = {1000: "grand", 500: "purple", 100: "hundred", 25: "quarter", 5: "five", 1: "dollar"}
_IN_THE_RACK = (1, 5, 25, 100, 500)
RACK_ROWS, _LOW_RACK_ROWS, _RACK_STEP = 5, 3, 10


def chips_in(amount: Money, most: int) -> list[int]:
    """The chips that make an amount, largest first, but no more than `most`."""
    left, chips = max(amount.cents // 100, 1), []
    for value in _COLOURS:
        count, left = divmod(left, value)
        chips += [value] * min(count, most)
    if chips[-1] >= 500 and len(chips) < most:  # A large bet should not look like one small chip.
        chips[-1:] = [500] * (chips[-1] // 500 - 1) + [100] * 5
    return chips[:most]


@lru_cache(maxsize=256)
def stack_picture(amount: Money, width: int, rows: int, look: Look) -> Picture:
    """A stack 5, 7 or 11 wide, standing on the last of its rows."""
    canvas = Canvas.clear(width, rows, look)
    if look.outlines:
        for height, _ in enumerate(chips_in(amount, rows)):
            canvas.stamp(0, rows - 1 - height, f"({'=' * (width - 2)})", "gold")
        return canvas.picture()

    top = "top" if len(_part(f"top-{width}", 1)) < 2 * rows else "flat"
    face_rows = len(_part(f"{top}-{width}", 1))
    chips = chips_in(amount, max((2 * rows - face_rows + 1) // 2, 1))
    # The largest chip lies on top, where it tells the most. Each is two pixels thick.
    foot = 2 * rows
    for height, chip in enumerate(reversed(chips), 1):
        for name in (f"edge-{width}", f"{top if height == len(chips) else 'turned'}-{width}"):
            pixels = _part(name, chip)
            canvas.pixels(0, foot - len(pixels), pixels)
            foot -= 1
    return canvas.picture()


def _part(name: str, chip: int) -> list[list[str]]:
    """A chip's sprite in its colours. White stripes would not show on the white chip."""
    colour, stripe = _COLOURS[chip], "blue" if chip == 1 else "white"
    rows = sprite(FURNITURE, name, colour, f"{colour}_side")
    return [[stripe if role == "white" else role for role in row] for row in rows]


def lay_stack(
    layout: Layout, canvas: Canvas, key: Hashable, amount: Money, source: str = SEAT
) -> None:
    """Stand a stack in a canvas as wide as it. A stack that is gone goes to the house."""
    picture = stack_picture(amount, canvas.width, canvas.height, canvas.look)
    layout.pieces[key] = Piece(canvas.origin, picture, None, source, HOUSE)


def mark_places(layout: Layout, felt: Canvas) -> None:
    """The house's chips are at the far edge, and the players' at the near one."""
    layout.mark(HOUSE, felt.part(0, 0, felt.width, 7))
    layout.mark(SEAT, felt.part(0, felt.height - 3))


def draw_rack(canvas: Canvas, add: Callable[[int], object], sign: str = "$") -> None:
    """Chips to click on, in the middle of the canvas: round ones if there is room."""
    clicks = {value: Command.click(partial(add, value)) for value in _IN_THE_RACK}
    if canvas.width < _RACK_STEP * len(clicks) + 4:
        clicks.popitem()
    width = _RACK_STEP * len(clicks) - 1
    if canvas.look.outlines or canvas.height < _LOW_RACK_ROWS or canvas.width < width:
        chips = (_chip_in_text(value, sign, click, canvas.look) for value, click in clicks.items())
        canvas.centre(canvas.height // 2, joined(chips))
        return
    rack = canvas.middle(width, RACK_ROWS if canvas.height >= RACK_ROWS else _LOW_RACK_ROWS)
    for index, (value, click) in enumerate(clicks.items()):
        place = rack.part(index * _RACK_STEP, 0, _RACK_STEP - 1)
        place.paste(0, 0, _chip_picture(value, sign, rack.height, canvas.look))
        place.on_click(click)


def _chip_in_text(value: int, sign: str, click: Command, look: Look) -> list[Span]:
    """A chip's value, between two edges of its colour."""
    if look.outlines:
        return [Span(f"({sign}{value})", "ink bold on paper", click)]
    edge = Span(" ", f"ink on {'blue' if value == 1 else _COLOURS[value]}", click)
    return [edge, Span(f"{sign}{value}", "ink bold on paper", click), edge]


@lru_cache(maxsize=32)
def _chip_picture(value: int, sign: str, rows: int, look: Look) -> Picture:
    canvas = Canvas.clear(_RACK_STEP - 1, rows, look)
    if rows == RACK_ROWS:
        face = _part("face", value)
        canvas.pixels(1, 2, [[role and "shadow" for role in row] for row in face])
        canvas.pixels(0, 1, face)
    else:
        canvas.pixels(0, 0, _part("low-face", value))
    canvas.part(2, rows // 2, 4, 1).centre(0, f"{sign}{value}", "ink bold")
    return canvas.picture()

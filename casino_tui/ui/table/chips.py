"""Chips: a stack for any amount, and the rack of chips and spots that a bettor can click on."""

from collections.abc import Callable, Hashable, Sequence
from functools import lru_cache, partial
from math import ceil
from pathlib import Path
from typing import NamedTuple

from casino_tui.money import ZERO, Money
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.commands import Command
from casino_tui.ui.kit.look import Look
from casino_tui.ui.kit.pixels import Picture, sprite
from casino_tui.ui.kit.text import Line, Span, fitting, joined, key_hint, width_of
from casino_tui.ui.table.bet_entry import BetEntry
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


def lay_piles(layout: Layout, canvas: Canvas, key: Hashable, amount: Money) -> None:
    """A low pile for each kind of chip, where there is no height for one stack."""
    picture = _piles_picture(amount, canvas.width, canvas.height, canvas.look)
    layout.pieces[key] = Piece(canvas.origin, picture, None, SEAT, HOUSE)


@lru_cache(maxsize=256)
def _piles_picture(amount: Money, width: int, rows: int, look: Look) -> Picture:
    canvas, left, piles = Canvas.clear(width, rows, look), amount.cents // 100, []
    for chip in _COLOURS:
        count, left = divmod(left, chip)
        piles += [(chip, count)] * bool(count)
    piles = piles[: (width + 1) // 6]
    for x, (chip, count) in zip(
        range((width + 1) // 2 - 3 * len(piles), width, 6), piles, strict=False
    ):
        if look.outlines:
            canvas.paste(x, 0, stack_picture(Money.dollars(chip * count), 5, rows, look))
            continue
        for height in range(min(count, 2 * rows - 3)):
            canvas.pixels(x, 2 * rows - 2 - height, _part(("edge-5", "turned-5")[height % 2], chip))
        canvas.pixels(x, 2 * rows - 4 - height, _part("flat-5", chip))
    return canvas.picture()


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


SPOT_WIDTH = 25
MORE_BETS: Line = key_hint("tab", "More bets", "dim")


class ExtraSpot(NamedTuple):
    """A spot beside the main bet, as it is shown."""

    title: str
    amount: Money
    edge: float | None
    """It is known only for the spot in focus, and there once it has been worked out."""
    is_chosen: bool
    choose: Command


class Rack(NamedTuple):
    """The bettor's choices."""

    add_chip: Callable[[int], object]
    main: ExtraSpot
    """For a felt that has no ring to click on."""
    extras: Sequence[ExtraSpot]

    @property
    def is_in_use(self) -> bool:
        """Whether the bettor has turned to any extra spot."""
        return any(spot.is_chosen or spot.amount for spot in self.extras)


def rack_of(entry: BetEntry, edge: Callable[[str], float | None]) -> Rack:
    """The rack for the amounts that are being entered."""
    amounts = {stake.spot: stake.amount for stake in entry.wager.extras}

    def choosing(at: int) -> Command:
        return Command.click(partial(entry.move_to, at))

    extras = [
        ExtraSpot(
            spot.title,
            amounts.get(spot.id, ZERO),
            edge(spot.id) if at == entry.at else None,
            at == entry.at,
            choosing(at),
        )
        for at, spot in enumerate(entry.spots, 1)
    ]
    main = ExtraSpot("Main bet", entry.wager.amount, None, False, choosing(0))
    return Rack(entry.add_chip, main, extras)


def edge_words(edge: float | None) -> str:
    """A house edge, or dots until it is known."""
    return "…" if edge is None else f"{edge:.2%}"


def _draw_extra_spots(canvas: Canvas, spots: Sequence[ExtraSpot]) -> None:
    """In two rows across the canvas, with a gap between them if it has three."""
    across = ceil(len(spots) / 2)
    width = min((canvas.width + 1) // across, SPOT_WIDTH + 3)
    for y, some in ((0, spots[:across]), (min(canvas.height - 1, 2), spots[across:])):
        row = canvas.part((canvas.width - width * len(some) + 1) // 2, y)
        for index, spot in enumerate(some):
            draw_extra_spot(row.part(index * width, 0, width - 1, 1), spot)


def draw_extra_spot(canvas: Canvas, spot: ExtraSpot) -> None:
    """Its title and what is on it or, while it is in focus, its house edge."""
    canvas.on_click(spot.choose)
    if not spot.is_chosen:
        canvas.fill("text on shade")
        canvas.write(1, 0, spot.title, "text bold" if spot.amount else "dim")
        canvas.right(0, Span(f"{spot.amount} " if spot.amount else "", "gold bold"))
        return
    canvas.fill("ink on chip")
    edge = edge_words(spot.edge)
    edge_line = fitting(canvas.width - len(spot.title) - 1, f"edge {edge}", edge)
    margin = int(canvas.width >= len(spot.title) + width_of(edge_line) + 3)
    canvas.write(margin, 0, spot.title, "ink bold")
    canvas.part(0, 0, canvas.width - margin).right(0, edge_line, "ink")


def draw_whole_rack(
    canvas: Canvas, rack: Rack, main_edge: str = "", *, with_main: bool = False
) -> None:
    """The chips and, under them, the extra spots or the mark that opens those."""
    spots = (3 if canvas.height >= RACK_ROWS + 4 else 2) if rack.is_in_use else bool(rack.extras)
    chips = RACK_ROWS if canvas.height >= RACK_ROWS + spots else 1
    gap = int(canvas.height > chips + spots > chips)
    canvas = canvas.middle(canvas.width, chips + gap + spots)
    draw_rack(canvas.part(0, 0, canvas.width, chips), rack.add_chip)
    if rack.is_in_use:
        _draw_extra_spots(canvas.part(0, chips + gap), [rack.main] * with_main + [*rack.extras])
    elif rack.extras:
        canvas.centre(chips + gap, joined([Span(main_edge, "dim"), MORE_BETS], "    "))

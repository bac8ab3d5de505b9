"""What a bettor can click on: chips, and the spots beside the main bet."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil
from typing import NamedTuple

from casino_tui.money import ZERO, Money
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.commands import Command
from casino_tui.ui.kit.text import Line, Span, fitting, joined, key_hint, width_of
from casino_tui.ui.table.bet_entry import BetEntry
from casino_tui.ui.table.chips import RACK_ROWS, draw_rack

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


def draw_extra_spots(canvas: Canvas, spots: Sequence[ExtraSpot]) -> None:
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
        draw_extra_spots(canvas.part(0, chips + gap), [rack.main] * with_main + [*rack.extras])
    elif rack.extras:
        canvas.centre(chips + gap, joined([Span(main_edge, "dim"), MORE_BETS], "    "))

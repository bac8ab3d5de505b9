"""What a bettor can click on: chips, and the spots beside the main bet with their prices."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from casino_tui.money import ZERO, Money
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.commands import Command
from casino_tui.ui.kit.text import Line, Span, fitting, joined
from casino_tui.ui.table.bet_entry import BetEntry
from casino_tui.ui.table.chips import RACK_ROWS, draw_rack

SPOT_ROWS = 2


class ExtraSpot(NamedTuple):
    """A spot beside the main bet, as it is shown."""

    title: str
    amount: Money
    edge: float | None
    """None while it is being worked out."""
    is_chosen: bool
    choose: Command


class Rack(NamedTuple):
    """The bettor's choices."""

    add_chip: Callable[[int], object]
    choose_main: Command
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
            spot.title, amounts.get(spot.id, ZERO), edge(spot.id), at == entry.at, choosing(at)
        )
        for at, spot in enumerate(entry.spots, 1)
    ]
    return Rack(entry.add_chip, choosing(0), extras)


def edge_words(edge: float | None) -> str:
    """A house edge, or dots until it is known."""
    return "…" if edge is None else f"{edge:.2%}"


def draw_extra_spots(canvas: Canvas, spots: Sequence[ExtraSpot]) -> None:
    """Side by side, in the middle of the canvas's first rows."""
    width = min((canvas.width + 1) // max(len(spots), 1), 22)
    row = canvas.part((canvas.width - width * len(spots) + 1) // 2, 0)
    for index, spot in enumerate(spots):
        draw_extra_spot(row.part(index * width, 0, width - 1, SPOT_ROWS), spot)


def draw_extra_spot(canvas: Canvas, spot: ExtraSpot) -> None:
    """Its title, and under that what is on it and its house edge."""
    canvas.on_click(spot.choose)
    canvas.fill("text on shade")
    if spot.is_chosen:
        canvas.part(0, 0, canvas.width, 1).fill("ink on chip")
        canvas.centre(0, fitting(canvas.width, f"▸ {spot.title}", f"▸{spot.title}"), "ink bold")
    else:
        canvas.centre(0, spot.title, "text bold" if spot.amount else "dim")
    amount, edge = Span(str(spot.amount) if spot.amount else "", "gold bold"), edge_words(spot.edge)
    wordings: list[Line] = [joined([amount, words], " ") for words in (f"edge {edge}", edge)]
    canvas.centre(1, fitting(canvas.width, *wordings, amount), "dim")


def draw_whole_rack(canvas: Canvas, rack: Rack) -> None:
    """The chips, over the extra spots if those are in use or there is room for both."""
    if rack.extras and (rack.is_in_use or canvas.height >= RACK_ROWS + SPOT_ROWS):
        rows = RACK_ROWS if canvas.height >= RACK_ROWS + SPOT_ROWS else 1
        canvas = canvas.middle(canvas.width, rows + SPOT_ROWS + 1)
        draw_extra_spots(canvas.part(0, canvas.height - SPOT_ROWS), rack.extras)
        canvas = canvas.part(0, 0, canvas.width, rows)
    draw_rack(canvas, rack.add_chip)

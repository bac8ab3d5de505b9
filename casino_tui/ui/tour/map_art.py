"""The map of the Tour."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from casino_tui.tour.stops import STOPS
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.commands import Command


class Marker(NamedTuple):
    """How someone stands at one stop."""

    stars: tuple[bool, ...]
    is_reached: bool
    is_passed: bool


def draw_map(
    canvas: Canvas,
    stops: Sequence[Marker],
    selected: int,
    you_are_at: int | None,
    choose: Callable[[int], object],
) -> None:
    """Fill the canvas with the stops. A click on one chooses it."""
    for index, (stop, marker) in enumerate(zip(STOPS, stops, strict=True)):
        row = canvas.part(0, index, height=1)
        stars = "".join("★" if star else "·" for star in marker.stars)
        ink = "gold bold" if index == selected else "text" if marker.is_reached else "dim"
        row.centre(0, f"{'●' if index == you_are_at else ' '} {stop.name} {stars}", ink)
        row.on_click(Command.click(partial(choose, index)))

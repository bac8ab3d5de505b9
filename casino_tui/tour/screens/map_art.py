"""The map of the Tour: the landscape, and on it each stop's name and stars."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import takewhile
from typing import NamedTuple

from casino_tui.tour.screens.landscape import landscape
from casino_tui.tour.screens.route import Route
from casino_tui.tour.stops import STOPS
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.commands import Command
from casino_tui.ui.kit.look import Look
from casino_tui.ui.kit.text import Span, width_of

_LARGE_FROM = 110, 17
_YOU = " ● You "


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
    """Fill a canvas of at least 76 by 9 with the map. A click on a stop chooses it."""
    has_room = canvas.width >= _LARGE_FROM[0] and canvas.height >= _LARGE_FROM[1]
    route = Route(canvas.width, canvas.height, has_room and not canvas.look.outlines)
    passed = len(list(takewhile(lambda marker: marker.is_passed, stops)))
    reached = tuple(marker.is_reached for marker in stops)
    canvas.paste(0, 0, landscape(route, reached, route.x(passed), canvas.look))
    clicks = [Command.click(partial(choose, index)) for index in range(len(stops))]
    for index, click in enumerate(clicks):
        left, right = route.x(index - 0.5), route.x(index + 0.5)
        canvas.part(left, 0, right - left).on_click(click)
    for index, marker in enumerate(stops):
        parts = _sign(STOPS[index].name, marker, canvas.look, is_selected=index == selected)
        sign = [Span(words, ink, clicks[index]) for words, ink in parts]
        left = min(max(route.x(index) - width_of(sign) // 2, 0), canvas.width - width_of(sign))
        canvas.write(left, _sign_row(route, index), sign)
    if you_are_at is not None and you_are_at < len(stops):
        _draw_token(canvas, route, you_are_at)


def _sign(name: str, marker: Marker, look: Look, *, is_selected: bool) -> list[tuple[str, str]]:
    """A stop's name and stars, as pieces of text and their inks."""
    if is_selected:
        words = star = no_star = "ink bold on chip"
    else:
        words = "chalk bold on board" if marker.is_reached else "fin on board"
        star, no_star = "chip on board", "fin on board"
    before, after = "▸◂" if is_selected else "  "
    gap = "·" if look.ascii else "○"  # In ASCII a ring is a letter, and would read as a word.
    stars = [("★", star) if is_won else (gap, no_star) for is_won in marker.stars]
    return [(f"{before}{name} ", words), *stars, (after, words)]


def _sign_row(route: Route, stop: int) -> int:
    """A far stop's sign is above it and a near one's below, so that each has room for its name."""
    if stop % 2:
        return max((route.far - route.landmark_height) // 2 - 2, 0)
    return min(route.near // 2 + 1, route.rows - 1)


def _draw_token(canvas: Canvas, route: Route, stop: int) -> None:
    """A tag that points at a landmark, from the side that its sign leaves free."""
    x = route.x(stop)
    if stop % 2:
        row = route.far // 2 + 1 + route.is_large
        tip = 2 * row - 1
    else:
        row = (route.near - route.landmark_height) // 2 - 2
        tip = 2 * row + 2
    canvas.write(x - len(_YOU) // 2, row, _YOU, "white bold on red")
    if not canvas.look.outlines:
        canvas.block(x, tip, 1, 1, "red")

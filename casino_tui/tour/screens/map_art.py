"""The map of the Tour: the road, the country that it crosses, and each stop's name and stars."""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache, partial
from itertools import product, takewhile
from math import cos, pi, sin
from pathlib import Path
from typing import NamedTuple

from rich.color import Color

from casino_tui.tour.stops import STOPS
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.commands import Command
from casino_tui.ui.kit.look import Depth, Look, palette
from casino_tui.ui.kit.pixels import Picture, Pixels, line_art, sprite
from casino_tui.ui.kit.text import Span, width_of


class _Route(NamedTuple):
    """The road swings between near stops and far ones. Heights count pixels from the top."""

    width: int
    rows: int
    is_large: bool

    @property
    def landmark_height(self) -> int:
        """Every landmark has the same."""
        return 16 if self.is_large else 8

    @property
    def far(self) -> int:
        """The road's height at the second, fourth and sixth stops."""
        return max(self.landmark_height + 2, 2 * round(0.55 * self.rows))

    @property
    def near(self) -> int:
        """The road's height at the others."""
        return max(2 * (self.rows - max(self.rows // 7, 2)), self.far)

    @property
    def horizon(self) -> int:
        """Where the land begins."""
        return self.far - (6 if self.is_large else 3)

    def x(self, stop: float) -> int:
        """The column of a stop's middle, or of a place between two stops."""
        return round(self._margin + stop * self._spacing)

    def stop_at(self, x: int) -> float:
        """The reverse of `x`."""
        return (x - self._margin) / self._spacing

    def road(self, x: int) -> int:
        """The road's height in a column. It is level in front of each stop."""
        swing = min(max(1.7 * cos(pi * max(self.stop_at(x), 0)) + 0.45, -1), 1)
        return round(self.far + (self.near - self.far) * (swing + 1) / 2)

    @property
    def _margin(self) -> int:
        return max(self.width // 11, 7)

    @property
    def _spacing(self) -> float:
        return max(self.width - 1 - 2 * self._margin, 1) / (len(STOPS) - 1)


_ART = Path(__file__).with_name("landmarks.txt")
_RIVER, _DESERT, _MOUNTAINS = 1, 2, 4
"""Places along the route, counted in stops."""
# Each plant's place along the route, and its share of the way from the horizon to the bottom.
_PLANTS = (
    ("tree", -0.35, 0.1),
    ("tree", 0.2, 0.06),
    ("cactus", 2.25, 0.12),
    ("pine", 3.7, 0.08),
    ("pine", 4.28, 0.05),
    ("pine", 3.0, 0.75),
    ("pine", 2.8, 0.93),
    ("pine", 3.22, 0.97),
    ("tree", 5.3, 0.72),
    ("tree", 4.95, 0.92),
)
_FEW_PLANTS = ("pine", 3.0, 0.8), ("tree", 5.3, 0.8)


@lru_cache(maxsize=8)
def _landscape(route: _Route, reached: tuple[bool, ...], lit_to: int, look: Look) -> Picture:
    """The land, the road and the landmarks. The road is lit up to the column `lit_to`."""
    canvas = Canvas.clear(route.width, route.rows, look)
    (_draw_in_characters if look.outlines else _draw_in_pixels)(canvas, route, reached, lit_to)
    return canvas.picture()


def _draw_in_pixels(canvas: Canvas, route: _Route, reached: Sequence[bool], lit_to: int) -> None:
    size = "large" if route.is_large else "small"

    def stand(pixels: Pixels, stop: float, foot: int) -> None:
        canvas.pixels(route.x(stop) - len(pixels[0]) // 2, foot - len(pixels), pixels)

    columns = [_column(route, x, lit_to) for x in range(route.width)]
    canvas.pixels(0, 0, list(zip(*columns, strict=True)))
    stand(sprite(_ART, f"moon-{size}"), -0.15, route.horizon // 2 + 1 + route.is_large)
    for name, stop, depth in _PLANTS if route.is_large else _FEW_PLANTS:
        stand(sprite(_ART, f"{name}-{size}"), stop, _foot(route, depth))
    for index in (*range(1, len(STOPS), 2), *range(0, len(STOPS), 2)):  # The far ones are behind.
        pixels = sprite(_ART, f"{STOPS[index].id}-{size}")
        if not reached[index]:
            pixels = [[role and _misty(role) for role in row] for row in pixels]
        stand(pixels, index, route.road(route.x(index)))


def _column(route: _Route, x: int, lit_to: int) -> list[str]:
    """One column of sky, hills, land and road, from the top."""
    stop = route.stop_at(x)
    hills, peak = _hills(stop)
    skyline = route.horizon - round(peak * route.horizon * (1 if route.is_large else 0.5))
    column = [_sky(route, x, y) if y < skyline else hills for y in range(route.horizon)]
    column += [_land(route, x, y) for y in range(route.horizon, 2 * route.rows)]
    if x <= route.x(len(STOPS) - 1):
        top, bottom = sorted((route.road(x), route.road(x + 1)))
        for y in range(top, min(bottom + 1 + route.is_large, len(column))):
            column[y] = "path_lit" if x <= lit_to else "path"
    return column


def _sky(route: _Route, x: int, y: int) -> str:
    height = y / route.horizon
    if height < 0.45 and _is_speck(x, y, one_in=47):
        return "starlight"
    return f"sky{int(5 * height**1.15)}"


def _hills(stop: float) -> tuple[str, float]:
    """Their colour, and the share of the sky that they hide. The desert's have flat tops."""
    if abs(stop - _DESERT) < 0.6:
        return "mesa", min(max(0.14 + 0.5 * sin(11 * stop - 0.9), 0.06), 0.36)
    if abs(stop - _MOUNTAINS) < 0.6:
        return "ridge", max(0.6 - abs(stop - _MOUNTAINS + 0.1), 0.4 - abs(stop - _MOUNTAINS - 0.3))
    return "ridge", 0.12 + 0.1 * sin(5 * stop + 1.6)


def _land(route: _Route, x: int, y: int) -> str:
    stop, depth = route.stop_at(x), (y - route.horizon) / (2 * route.rows - route.horizon)
    if _is_river(stop, depth):
        return "ripple" if _is_speck(x // 2, y, one_in=11) else "water"
    if abs(stop - _DESERT + 0.05 * sin(9 * depth)) < 0.56 + 0.1 * depth:
        return "sand"
    return "field_near" if depth > 0.5 + 0.12 * sin(4 * stop) else "field"


def _is_river(stop: float, depth: float) -> bool:
    """It comes from a lake, on which the steamer floats."""
    half_width = max(0.62 - 6 * (depth - 0.15) ** 2, 0.14 + 0.1 * depth)
    return abs(stop - _RIVER - 0.1 * depth * sin(8 * depth)) < half_width


def _is_speck(x: int, y: int, one_in: int) -> bool:
    """A scatter that looks random, and is the same each time."""
    return (x * x * 31 + y * y * 57 + x * y * 13 + x * 7 + y * 3 + 5) % 1009 % one_in == 0


def _foot(route: _Route, depth: float) -> int:
    return route.horizon + 1 + round(depth * (2 * route.rows - route.horizon - 1))


@cache
def _misty(role: str) -> str:
    """The shade of mist that is about as light as a colour."""
    lightness = sum(Color.parse(palette(Look().theme, Depth.TRUE)[role]).get_truecolor()) / 3
    return f"mist{(lightness > 80) + (lightness > 160)}"


def _draw_in_characters(
    canvas: Canvas, route: _Route, reached: Sequence[bool], lit_to: int
) -> None:
    def stand(name: str, stop: float, foot: int, ink: str) -> None:
        rows = line_art(_ART, name)
        left = route.x(stop) - len(rows[0]) // 2
        for y, row in enumerate(rows, foot // 2 - len(rows)):
            canvas.stamp(left + len(row) - len(row.lstrip()), y, row.strip(), ink)

    for x, y in product(range(route.width), range((route.far - route.landmark_height) // 2 - 2)):
        if _is_speck(x, y, one_in=29):
            canvas.stamp(x, y, "·" if x % 3 else "+", "dim")
    for y in range(route.far // 2 + 1, route.rows):
        canvas.stamp(route.x(_RIVER) - 3 + y % 2, y, "~ ~ ~", "player")
    for name, stop, depth in _PLANTS if route.rows > 14 else ():
        stand(name, stop, _foot(route, depth), "dim")
    for x in range(route.x(len(STOPS) - 1) + 1):
        top, bottom = sorted((route.road(x) // 2, route.road(x + 1) // 2))
        for y in range(top, max(bottom, top + 1)):
            canvas.stamp(x, y, *(("=", "gold bold") if x <= lit_to else ("·", "dim")))
    for index, each in enumerate(STOPS):
        stand(each.id, index, route.road(route.x(index)), "text bold" if reached[index] else "dim")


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
    route = _Route(canvas.width, canvas.height, has_room and not canvas.look.outlines)
    passed = len(list(takewhile(lambda marker: marker.is_passed, stops)))
    reached = tuple(marker.is_reached for marker in stops)
    canvas.paste(0, 0, _landscape(route, reached, route.x(passed), canvas.look))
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


def _sign_row(route: _Route, stop: int) -> int:
    """A far stop's sign is above it and a near one's below, so that each has room for its name."""
    if stop % 2:
        return max((route.far - route.landmark_height) // 2 - 2, 0)
    return min(route.near // 2 + 1, route.rows - 1)


def _draw_token(canvas: Canvas, route: _Route, stop: int) -> None:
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

"""The country that the Tour crosses, in pixels or in characters."""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import product
from math import sin
from pathlib import Path

from rich.color import Color

from casino_tui.tour.screens.route import Route
from casino_tui.tour.stops import STOPS
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.look import Depth, Look, palette
from casino_tui.ui.kit.pixels import Picture, Pixels, line_art, sprite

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
def landscape(route: Route, reached: tuple[bool, ...], lit_to: int, look: Look) -> Picture:
    """The land, the road and the landmarks. The road is lit up to the column `lit_to`."""
    canvas = Canvas.clear(route.width, route.rows, look)
    (_draw_in_characters if look.outlines else _draw_in_pixels)(canvas, route, reached, lit_to)
    return canvas.picture()


def _draw_in_pixels(canvas: Canvas, route: Route, reached: Sequence[bool], lit_to: int) -> None:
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


def _column(route: Route, x: int, lit_to: int) -> list[str]:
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


def _sky(route: Route, x: int, y: int) -> str:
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


def _land(route: Route, x: int, y: int) -> str:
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


def _foot(route: Route, depth: float) -> int:
    return route.horizon + 1 + round(depth * (2 * route.rows - route.horizon - 1))


@cache
def _misty(role: str) -> str:
    """The shade of mist that is about as light as a colour."""
    lightness = sum(Color.parse(palette(Look().theme, Depth.TRUE)[role]).get_truecolor()) / 3
    return f"mist{(lightness > 80) + (lightness > 160)}"


def _draw_in_characters(canvas: Canvas, route: Route, reached: Sequence[bool], lit_to: int) -> None:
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

"""The Tour's pictures: a venue's scenery, a favour's icon, and the map with its forking road."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from math import cos, pi, sin
from pathlib import Path
from typing import NamedTuple

from casino_tui.tour.venues import STOPS, VENUES
from casino_tui.tournament.perks import Perk
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.commands import Command
from casino_tui.ui.kit.look import Look
from casino_tui.ui.kit.pixels import Picture, Pixels, enlarged, line_art, sprite
from casino_tui.ui.kit.text import Span

_HERE = Path(__file__).parent
_LANDMARKS = _HERE / "landmarks.txt"
SCENERY_ROWS, ICON_ROWS = 7, 4


def draw_scenery(canvas: Canvas, venue: str) -> None:
    """Fill a canvas. It is enlarged if there is room, and loses its top if there is too little."""
    if not canvas.look.outlines:
        canvas.paste(0, 0, _scenery(venue, canvas.width, canvas.height))
        return
    rows = line_art(_LANDMARKS, venue)
    canvas.stamp(0, canvas.height - 1, "_" * canvas.width, "line")
    for y, row in enumerate(rows, canvas.height - len(rows)):
        canvas.stamp((canvas.width - len(row)) // 2, y, row, "dim")


@lru_cache(maxsize=16)
def _scenery(venue: str, width: int, rows: int) -> Picture:
    pixels = enlarged(sprite(_HERE / "scenery.txt", venue), -(-rows // SCENERY_ROWS))
    left = (len(pixels[0]) - width) // 2
    return Picture.of(
        [[row[(left + x) % len(row)] for x in range(width)] for row in pixels[-2 * rows :]]
    )


def draw_icon(canvas: Canvas, perk: Perk, times: int = 1) -> None:
    """At the top of a canvas, in the middle."""
    if canvas.look.outlines:
        canvas.centre(ICON_ROWS * times // 2, "♠ ♥ ♦ ♣", "gold")
        return
    pixels = enlarged(sprite(_HERE / "icons.txt", perk.replace(" ", "-")), times)
    canvas.pixels((canvas.width - len(pixels[0])) // 2, 0, pixels)


Route = tuple[tuple[int, ...], ...]
_LARGE_FROM = 110, 21
_GROUNDS = {"steamer": "water", "lighthouse": "water", "saloon": "sand", "mine": "sand"}


class _Land(NamedTuple):
    """Where things stand. Heights count pixels from the top."""

    width: int
    rows: int
    route: Route
    is_large: bool

    @property
    def far(self) -> int:
        """The height of the road in front of the first of two venues."""
        return max(18 if self.is_large else 10, 2 * round(0.45 * self.rows))

    @property
    def near(self) -> int:
        """The same for the second."""
        return 2 * (self.rows - 1 - self.is_large)

    @property
    def horizon(self) -> int:
        """Where the land begins."""
        return self.far - (7 if self.is_large else 4)

    def x(self, stop: float) -> int:
        """The column of a stop's middle, or of a place between two stops."""
        return round((stop + 0.5) * self.width / STOPS - 0.5)

    def road(self, stop: int, venue: int, x: int) -> int:
        """The height in a column of the road past a venue. The forks meet between the stops."""
        middle = (self.far + self.near) // 4 * 2
        if len(self.route[stop]) == 1:
            return middle
        end = self.near if self.route[stop].index(venue) else self.far
        swing = min(2.2 * cos(pi * (x - self.x(stop)) * STOPS / self.width), 1)
        return round(middle + (end - middle) * max(swing, 0))

    def places(self) -> list[tuple[int, int, int, int]]:
        """Each stop and venue, with its column and the height of its foot."""
        stops = ((stop, venue) for stop, venues in enumerate(self.route) for venue in venues)
        return [(s, v, self.x(s), self.road(s, v, self.x(s))) for s, v in stops]


def draw_map(
    canvas: Canvas,
    route: Route,
    passed: Sequence[int],
    selected: int,
    choose: Callable[[int], object],
) -> None:
    """Fill a canvas of at least 76 by 11. `passed` has the venue of each stop that is behind."""
    has_room = canvas.width >= _LARGE_FROM[0] and canvas.height >= _LARGE_FROM[1]
    land = _Land(canvas.width, canvas.height, route, has_room and not canvas.look.outlines)
    canvas.paste(0, 0, _landscape(land, tuple(passed), canvas.look))
    # The nearer come first, so that a landmark takes no click from the sign behind it.
    for stop, venue, x, foot in land.places()[::-1]:
        click, sign = Command.click(partial(choose, venue)), VENUES[venue].sign
        if venue == selected:
            words, ink = f"▸{sign}", "ink bold on chip"
        elif stop < len(passed):
            words, ink = (f"✓{sign}", "road_green on board") if venue in passed else ("", "")
        else:
            words, ink = sign, "chalk bold on board" if stop == len(passed) else "fin on board"
        rows = 9 if land.is_large else 4
        canvas.part(x - 6, foot // 2 - rows, 13, rows + 2).on_click(click)
        left = min(max(x - len(words) // 2, 0), canvas.width - len(words))
        canvas.write(left, foot // 2 + land.is_large, Span(words, ink, click))


@lru_cache(maxsize=8)
def _landscape(land: _Land, passed: tuple[int, ...], look: Look) -> Picture:
    """The country, the roads and the landmarks. The road is lit as far as it has been taken."""
    canvas, size = Canvas.clear(land.width, land.rows, look), "large" if land.is_large else "small"

    def stand(pixels: Pixels, x: int, foot: int) -> None:
        canvas.pixels(x - len(pixels[0]) // 2, foot - len(pixels), pixels)

    if not look.outlines:
        columns = (_column(land, x) for x in range(land.width))
        canvas.pixels(0, 0, list(zip(*columns, strict=True)))
        stand(sprite(_LANDMARKS, f"moon-{size}"), land.x(-0.1), 8 if land.is_large else 5)
        for stop in (-0.3, 0.25, 4.75, 5.3) if land.is_large else ():
            stand(sprite(_LANDMARKS, "pine-large"), land.x(stop), land.near + 2 - round(stop) % 2)
    for stop, venue, middle, foot in land.places():
        is_lit = venue in passed[stop : stop + 1]
        for x in range(land.x(stop - 0.5), middle if stop == STOPS - 1 else land.x(stop + 0.5) + 1):
            top, bottom = sorted(land.road(stop, venue, each) for each in (x, x + 1))
            if look.outlines:
                canvas.stamp(x, top // 2, *(("=", "gold bold") if is_lit else ("·", "dim")))
            else:
                height = bottom - top + 1 + land.is_large
                canvas.block(x, top, 1, height, "path_lit" if is_lit else "path")
        if look.outlines:
            rows = line_art(_LANDMARKS, VENUES[venue].id)
            for y, row in enumerate(rows, foot // 2 - len(rows)):
                canvas.stamp(middle - len(row) // 2, y, row, "text bold")
        else:
            stand(sprite(_LANDMARKS, f"{VENUES[venue].id}-{size}"), middle, foot)
    return canvas.picture()


def _column(land: _Land, x: int) -> list[str]:
    """One column of sky, hills and fields, from the top."""
    along, height = x * STOPS / land.width, 2 * land.rows
    peak = 0.22 + 0.14 * sin(5 * along + 1.6) + 0.1 * sin(11 * along)
    skyline = land.horizon - round(peak * land.horizon)
    column = [_sky(x, y, land.horizon) if y < skyline else "ridge" for y in range(land.horizon)]
    nearer = (land.horizon + height) / 2 + 2 * sin(4 * along)
    column += ["field_near" if y > nearer else "field" for y in range(land.horizon, height)]
    for _, venue, middle, foot in land.places():
        reach = 1 - ((x - middle) * STOPS / land.width / 0.48) ** 2
        if (ground := _GROUNDS.get(VENUES[venue].id)) and reach > 0:
            depth = round((6 if land.is_large else 3) * reach**0.5)
            column[foot - depth : foot] = [ground] * depth
    return column


def _sky(x: int, y: int, horizon: int) -> str:
    # The stars are a scatter that looks random, and is the same each time.
    is_a_star = (x * x * 31 + y * y * 57 + x * y * 13 + x * 7 + y * 3 + 5) % 1009 % 47 == 0
    if is_a_star and y < 0.45 * horizon:
        return "starlight"
    return f"sky{int(5 * (y / horizon) ** 1.15)}"

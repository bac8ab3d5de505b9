"""A profile's cabinet, with what was won on the Tour. It loads the Tour, so import it late."""

from pathlib import Path

from casino_tui.tour.record import TourProgress
from casino_tui.tour.venues import LEVELS, VENUES
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.pixels import line_art, sprite
from casino_tui.ui.kit.text import Line, Span, wrapped

_ART = Path(__file__).with_suffix(".txt")
_METALS = ("hair", "umber_shade"), ("silver", "slate"), ("crown", "brass")
"""Bronze, silver and gold: a colour and its shade for each level's cup."""
_ON_THE_TOP_SHELF, _ART_ROWS, _WORD_ROWS = 7, 5, 2


def draw_cabinet(canvas: Canvas, progress: TourProgress) -> None:
    """Two shelves, with a place for each venue's trophy and then one for each Tour's cup."""
    is_roomy = canvas.width >= 110 and canvas.height >= 26
    shelf_rows = 1 + is_roomy + _ART_ROWS + 1 + _WORD_ROWS
    inside = _draw_case(canvas.middle(109 if is_roomy else 80, 2 * shelf_rows + 2))
    upper, lower = (inside.part(0, y, height=shelf_rows) for y in (0, shelf_rows))
    rest, beside = len(VENUES) - _ON_THE_TOP_SHELF, lower.width * 2 // 5
    places = _draw_shelf(upper, _ON_THE_TOP_SHELF) + _draw_shelf(lower.part(0, 0, beside), rest)
    for venue, place in enumerate(places):
        is_won = progress.has_won(venue)
        _draw_prize(place, (VENUES[venue].id, "plinth"), _METALS[-1], is_won=is_won)
        _draw_words(place, list(wrapped(VENUES[venue].sign, 10)), is_won=is_won)
    for level, place in enumerate(_draw_shelf(lower.part(beside, 0), len(LEVELS))):
        finished = progress.times_finished(level)
        stars = [star for venue in range(len(VENUES)) for star in progress.stars(level, venue)]
        title = LEVELS[level].name
        title = f"{title.removesuffix(' Tour')} x{finished:,}" if finished > 1 else title
        count = Span(f"★ {sum(stars)} of {len(stars)}", "chip" if any(stars) else "")
        _draw_prize(place, ("cup",), _METALS[level], is_won=finished > 0)
        _draw_words(place, [title, count], is_won=finished > 0)


def draw_prizes(canvas: Canvas, progress: TourProgress) -> None:
    """One shelf, with the cups and then as many of the trophies as there is room for."""
    canvas.fill("chalk on board")
    cups = [(("cup",), _METALS[n], 16) for n in range(len(LEVELS)) if progress.times_finished(n)]
    won = [venue for at, venue in enumerate(VENUES) if progress.has_won(at)]
    prizes = [*cups[::-1], *(((venue.id, "plinth"), _METALS[-1], 10) for venue in won)]
    while sum(width for *_, width in prizes) > canvas.width:
        prizes.pop()
    [shelf] = _draw_shelf(canvas.part(0, 0, height=canvas.height + _WORD_ROWS), 1)
    x = (canvas.width - sum(width for *_, width in prizes)) // 2
    for parts, metal, width in prizes:
        _draw_prize(shelf.part(x, 0, width), parts, metal, is_won=True)
        x += width
    canvas.centre(2, "" if prizes else "Each venue of the Tour has a trophy for this shelf.", "fin")


def draw_cup(canvas: Canvas, level: int) -> None:
    """It stands on the bottom of the canvas."""
    place = canvas.part(0, 0, height=canvas.height + _WORD_ROWS + 1)
    _draw_prize(place, ("cup",), _METALS[level], is_won=True)


def _draw_case(case: Canvas) -> Canvas:
    case.fill("chalk on board")
    if case.look.outlines:
        return case.frame(ink="tan")
    for inset, wood in enumerate(("umber_shade", "umber", "board")):
        case.block(inset, inset, case.width - 2 * inset, 2 * (case.height - inset), wood)
    return case.part(2, 1, case.width - 4, case.height - 2)


def _draw_shelf(shelf: Canvas, places: int) -> list[Canvas]:
    """Draw its board, and return its places."""
    y, width = shelf.height - _WORD_ROWS - 1, shelf.width // places
    if shelf.look.outlines:
        shelf.stamp(0, y, "=" * shelf.width, "tan")
    else:
        shelf.block(0, 2 * y, shelf.width, 1, "umber")
    return [shelf.part(n * shelf.width // places, 0, width) for n in range(places)]


def _draw_prize(
    place: Canvas, parts: tuple[str, ...], metal: tuple[str, str], *, is_won: bool
) -> None:
    """Its parts stand one on another. Until it is won, there is only its shadow."""
    foot = place.height - _WORD_ROWS - 1
    if place.look.outlines:
        rows = [row for part in parts for row in line_art(_ART, part)] if is_won else ["?", ""]
        left = (place.width - max(map(len, rows))) // 2
        for y, row in enumerate(rows, foot - len(rows)):
            place.stamp(left, y, row, "chip bold on board" if is_won else "fin")
        return
    pixels = [row for part in parts for row in sprite(_ART, part, *metal)]
    if not is_won:
        pixels = [[role and "grid" for role in row] for row in pixels]
    place.pixels((place.width + 1 - len(pixels[0])) // 2, 2 * foot - len(pixels), pixels)


def _draw_words(place: Canvas, rows: list[Line], *, is_won: bool) -> None:
    for y, row in enumerate(rows, place.height - _WORD_ROWS):
        place.centre(y, row, "chalk bold" if is_won else "fin")

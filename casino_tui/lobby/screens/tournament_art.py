"""A profile's page of tournaments."""

from collections.abc import Sequence
from pathlib import Path

from casino_tui import catalogue
from casino_tui.store.history.tournaments import Placing
from casino_tui.tournament.settings import chips_words
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.columns import draw_columns
from casino_tui.ui.kit.scroller import Scroller
from casino_tui.ui.kit.sprites import sprite
from casino_tui.ui.kit.text import Line, Span
from casino_tui.words import counted

_ART = Path(__file__).with_name("cup.txt")
_HEADINGS = "When", "Game", "Hands", "Place", "Chips"
_WIDTH, _SHELF_HEIGHT, _CUP_WIDTH = 76, 7, 10


def draw_tournaments(canvas: Canvas, placings: Sequence[Placing], scroller: Scroller) -> None:
    """A shelf with a cup for each win, over a list with the latest first."""
    if not placings:
        inside = canvas.middle(60, 7).frame("No tournaments yet")
        inside.centre(1, "In a tournament everyone starts with the same chips,")
        inside.centre(2, "and the most chips wins. Press C on the main menu.")
        inside.centre(3, "The Tour has its own page, the Cabinet.", "dim")
        return
    page = canvas.middle(_WIDTH, min(canvas.height, _SHELF_HEIGHT + len(placings) + 3))
    page.fill("text on shade")
    _draw_shelf(page.part(0, 0, page.width, _SHELF_HEIGHT), placings)
    inside = page.part(0, _SHELF_HEIGHT).frame("Tournaments")
    room = inside.height - 1
    first = scroller.first_in_view(len(placings), room)
    rows = [_row(each) for each in placings[::-1][first : first + room]]
    draw_columns(inside, rows, "<*><>", _HEADINGS)
    if first + room < len(placings):
        page.right(page.height - 1, Span(" ↓ more ", "gold bold", "down"))


def _draw_shelf(canvas: Canvas, placings: Sequence[Placing]) -> None:
    canvas.fill("chalk on board")
    wins = sum(each.place == 1 for each in placings)
    cups = min(wins, canvas.width // _CUP_WIDTH)
    shelf = canvas.middle(cups * _CUP_WIDTH - 1, canvas.height)
    for left in range(0, cups * _CUP_WIDTH, _CUP_WIDTH):
        if canvas.look.outlines:
            for y, row in enumerate(("(\\___/)", " \\ 1 /", "  | |", " [___]"), 1):
                shelf.write(left + 1, y, row, "chip bold")
        else:
            shelf.pixels(left, 2, sprite(_ART, "cup"))
    if not wins:
        canvas.centre(2, "Each win puts a cup on this shelf.", "chalk")
    canvas.centre(5, f"Won {wins:,} of {counted(len(placings), 'tournament')}", "chip bold")


def _row(placing: Placing) -> list[Line]:
    has_won = placing.place == 1
    return [
        Span(placing.time.strftime("%Y-%m-%d %H:%M"), "dim"),
        catalogue.title_of(placing.game),
        str(placing.hands),
        Span(f"{placing.place_words} ★", "gold bold") if has_won else placing.place_words,
        chips_words(placing.chips),
    ]

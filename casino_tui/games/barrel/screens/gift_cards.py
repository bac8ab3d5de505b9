"""A gift card as a picture: whole, with its emblem and a large value, or as a slip of text."""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from casino_tui.games.barrel import GiftCard
from casino_tui.player import name_key
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.look import Look
from casino_tui.ui.kit.pixels import Picture, lettering, sprite
from casino_tui.ui.kit.text import Span, width_of
from casino_tui.ui.table.cards import draw_blank

ART = Path(__file__).with_name("sprites.txt")
WHOLE_FROM = 9
"""The rows in which a card has room for its emblem and its large value."""
_HUES = 8
_OWN_EMBLEMS = ("dining", "travel", "tech", "fashion", "home", "books", "sport", "music")
_ALIKE = {"food": "dining", "restaurants": "dining", "electronics": "tech", "clothing": "fashion"}
_OTHER_EMBLEMS = ("star", "heart", "gem", "gift")


class Brand(NamedTuple):
    """How a category's cards look."""

    hue: str
    emblem: str


Brands = dict[str, Brand]


def brands_of(cards: Sequence[GiftCard]) -> Brands:
    """A colour and an emblem for each category, in the order in which a barrel lists them."""
    brands = {}
    for index, category in enumerate(dict.fromkeys(name_key(card.category) for card in cards)):
        emblem = _ALIKE.get(category, category)
        if emblem not in _OWN_EMBLEMS:
            emblem = _OTHER_EMBLEMS[(index + index // _HUES) % len(_OTHER_EMBLEMS)]
        brands[category] = Brand(f"hue{index % _HUES}", emblem)
    return brands


@lru_cache(maxsize=256)
def gift_picture(
    card: GiftCard, brand: Brand, shared: frozenset[str], width: int, rows: int, look: Look
) -> Picture:
    """A card that fills so many cells. What it has `shared` with another is marked."""
    canvas = Canvas.clear(width, rows, look)

    if rows <= 2:
        _draw_slip(canvas, card, brand, shared)
        return canvas.picture()

    def marked(feature: str, text: str, ink: str) -> Span:
        return Span(f"!{text}", "ink bold on chip") if feature in shared else Span(text, ink)

    category = marked("category", card.category, "white")
    company = marked("company", card.company, "white")
    value = marked("value", str(card.value), "white bold")
    face = _draw_blank(canvas, brand.hue)
    if rows >= WHOLE_FROM and not look.ascii and _draw_large(canvas, card, brand, shared):
        face.part(0, 0, face.width - 8).write(0, 0, category)
        if look.outlines:  # Figures in one ink are hard to read, so the value is in text too.
            face.write(0, 1, value)
    else:
        beside = width_of(value) + 1 if face.height < 3 else 0
        face.part(0, 0, face.width - beside).write(0, 0, category)
        face.right((face.height - 1) // 2, value)
    face.write(0, face.height - 1, company)
    return canvas.picture()


@lru_cache(maxsize=16)
def gift_back(width: int, rows: int, look: Look) -> Picture:
    """A card as it comes out of the barrel, in its wrapping."""
    canvas = Canvas.clear(width, rows, look)
    if rows <= 2:
        canvas.part(0, 0, width - 1).fill("text on back")
        return canvas.picture()
    _draw_blank(canvas, "back")
    if not look.outlines:
        canvas.block(width // 3, 1, 2, 2 * rows - 2, "crown")
        canvas.block(0, rows - 1, width - 1, 2, "crown")
    return canvas.picture()


def _draw_slip(canvas: Canvas, card: GiftCard, brand: Brand, shared: frozenset[str]) -> None:
    """A card in one or two rows of text. A match has its mark in place of the coloured edge."""

    def ink(feature: str, plain: str) -> str:
        return "gold bold" if feature in shared else plain

    for y in range(canvas.height):
        canvas.stamp(0, y, "▌", brand.hue)
    if shared:
        canvas.stamp(0, 0, "!", "ink bold on chip")
    face = canvas.part(1, 0, canvas.width - 2 - (canvas.width > 18))
    company = Span(card.company, ink("company", "dim"))
    category = Span(card.category, ink("category", "text"))
    value = Span(str(card.value), ink("value", "text"))
    first = company if face.height == 1 and "company" in shared else category
    face.part(0, 0, face.width - width_of(value) - 1).write(0, 0, first)
    face.right(0, value)
    face.write(0, 1, company)


def _draw_blank(canvas: Canvas, hue: str) -> Canvas:
    """Returns the room for text, which keeps clear of the edges."""
    width, rows = canvas.width - 1, canvas.height
    if canvas.look.outlines:
        canvas.part(0, 0, width).fill(f"white on {hue}")
        return canvas.part(0, 0, width).frame(ink="white")
    draw_blank(canvas, hue)
    return canvas.part(2, 1, width - 4, rows - 2)


def _draw_large(canvas: Canvas, card: GiftCard, brand: Brand, shared: frozenset[str]) -> bool:
    """The emblem and the value in pixels, unless the value is too long for that."""
    rows, is_repeat = canvas.height, "value" in shared
    size = 7 if rows >= 11 else 5
    figures = lettering(card.value.plain(), "chip" if is_repeat else "white", size)
    if len(figures[0]) + 6 > canvas.width:
        return False
    emblem, top = sprite(ART, f"{brand.emblem}-{size}", "emblem"), size + 3
    for x, y, pixels in ((canvas.width - len(emblem[0]) - 3, 2, emblem), (4, top, figures)):
        if canvas.look.outlines:
            canvas.silhouette(x, y // 2, pixels, "white")
        else:
            canvas.pixels(x, y, pixels)
    sign = Span("!$", "ink bold on chip") if is_repeat else Span("$", "white bold")
    canvas.write(3 - len(sign.text), (top + 1) // 2, sign)
    return True

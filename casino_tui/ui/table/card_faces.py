"""A playing card as a picture, in six sizes.

A card begins half a row down, so that its index has a margin, and its shadow fills the last half
row and one more column.
"""

from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from casino_tui.cards import Card, Rank, Suit
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.look import Look, read_sections
from casino_tui.ui.kit.pixels import CLEAR, Picture, Pixels, lettering, sprite
from casino_tui.ui.table.card_outlines import draw_outlined

_ART = Path(__file__).with_name("card_art.txt")
_COURT = (Rank.JACK, Rank.QUEEN, Rank.KING)


class CardSize(NamedTuple):
    """A card's width and height in cells."""

    width: int
    height: int


TINY, SMALL, MEDIUM = CardSize(5, 4), CardSize(7, 6), CardSize(9, 7)
BIG, LARGE, HUGE = CardSize(11, 9), CardSize(15, 11), CardSize(21, 15)
SIZES = (HUGE, LARGE, BIG, MEDIUM, SMALL, TINY)


class _Design(NamedTuple):
    """The sizes of a face's parts, in pixels. At 0 a part is a character."""

    rank: int
    index_pip: int
    pip: int
    ace: int
    inlay: int
    portrait: int


_DESIGNS = {
    SMALL: _Design(0, 0, 5, 5, 1, 5),
    MEDIUM: _Design(0, 0, 7, 7, 3, 7),
    BIG: _Design(5, 0, 7, 7, 3, 7),
    LARGE: _Design(5, 5, 9, 11, 3, 11),
    HUGE: _Design(7, 7, 13, 17, 7, 17),
}


# An outline leaves less room, so it takes its figure from a smaller card.
_OUTLINED = {MEDIUM: SMALL, BIG: MEDIUM, LARGE: LARGE, HUGE: HUGE}


def suit_colour(suit: Suit, look: Look) -> str:
    """The colour of a suit's pips on a card's face."""
    # Even in two colours, clubs have their own shade of black, for where a pip is one character.
    colours = ("green", "blue", "red", "ink") if look.four_colour else ("club", "red", "red", "ink")
    return colours[suit]


def index_width(size: CardSize) -> int:
    """The columns of a covered card that show its rank at full size."""
    return {5: 8, 7: 10}.get(_DESIGNS[size].rank, 3) if size in _DESIGNS else 3


def draw_blank(canvas: Canvas, colour: str = "paper", *, overlaps: bool = False) -> None:
    """Fill the canvas with an empty card and its shadow. One that `overlaps` gets a darker edge."""
    width, height = canvas.width - 1, 2 * canvas.height - 2
    for x, top, role in ((1, 2, "shadow"), (0, 1, colour)):
        end = [CLEAR, *[role] * (width - 2), CLEAR]
        canvas.pixels(x, top, [end, *[[role] * width] * (height - 2), end])
    if overlaps:
        for top in (1, height):
            canvas.block(0, top, 1, 1, "shadow")
        for y in range(1, canvas.height - 1):
            canvas.stamp(0, y, "▎", "seam")


@lru_cache(maxsize=1024)
def card_picture(
    card: Card | None, size: CardSize, look: Look, showing: int = 0, *, overlaps: bool = False
) -> Picture:
    """A card, or with None a back. If only so many columns are `showing`, its index fits those."""
    canvas = Canvas.clear(size.width + 1, size.height, look)
    if look.outlines:
        colour = suit_colour(card.suit, look) if card else "back"
        figure = (
            _figure(card, _DESIGNS[_OUTLINED[size]], "ink") if card and size in _OUTLINED else None
        )
        draw_outlined(canvas.part(0, 0, size.width), card, colour, showing, figure)
        if card is None and look.cloth:
            _draw_back_in_characters(canvas.part(1, 1, size.width - 2, size.height - 2))
        return canvas.picture()
    draw_blank(canvas, overlaps=overlaps)
    face = canvas.part(0, 0, size.width)
    if card is None:
        _draw_back(face)
    elif size is TINY:
        colour = suit_colour(card.suit, look)
        face.stamp(1, 1, card.rank.symbol, f"{colour} bold")
        face.stamp(1 if showing else 3, 2, card.suit.symbol, colour)
    else:
        _draw_face(face, card, _DESIGNS[size], showing)
    return canvas.picture()


def _draw_back(face: Canvas) -> None:
    name = f"{face.look.cloth or 'theme'}-{'large' if face.width > 11 else 'small'}"
    tile = sprite(_ART, name, "pattern", "back")
    face.pixels(1, 2, _tiled(tile, face.width - 2, 2 * face.height - 4))


def _draw_back_in_characters(inside: Canvas) -> None:
    tile = [row[0] for row in read_sections(_ART)[f"{inside.look.cloth}-characters"]]
    for y, row in enumerate(_tiled(tile, inside.width, inside.height)):
        inside.stamp(0, y, "".join(row), "back")


def _tiled(tile: Pixels, width: int, height: int) -> Pixels:
    rows = (tile[(y - height // 2) % len(tile)] for y in range(height))
    return [[row[(x - width // 2) % len(row)] for x in range(width)] for row in rows]


def _draw_face(face: Canvas, card: Card, design: _Design, showing: int) -> None:
    colour, suit = suit_colour(card.suit, face.look), card.suit.name.lower()
    margin, top = 2 if design.rank else 1, 3 if design.rank == 7 else 2
    showing = showing or face.width
    if design.rank and showing >= index_width(CardSize(face.width, face.height)):
        symbol = card.rank.symbol
        rank = sprite(_ART, symbol, colour) if design.rank == 5 else lettering(symbol, colour, 7)
        face.pixels(margin, top, rank)
        end, below, index_pip = margin + len(rank[0]), top + design.rank + 1, design.index_pip
    else:
        face.stamp(1, 1, card.rank.symbol, f"{colour} bold")
        end, below, index_pip = 1 + len(card.rank.symbol), 4, 0

    if index_pip and showing > face.width - margin:
        face.pixels(
            face.width - margin - index_pip, top, sprite(_ART, f"{suit}-{index_pip}", colour)
        )
    elif showing > face.width * 2 // 3 and showing - 2 > end:
        face.stamp(showing - 2, 1, card.suit.symbol, colour)
    else:
        # A narrow strip has its suit under its rank, and no scrap of a picture.
        if below > 4:
            face.pixels(margin, below + 1, sprite(_ART, f"{suit}-{design.rank}", colour))
        else:
            face.stamp(1, 2, card.suit.symbol, colour)
        return
    figure, room = _figure(card, design, colour), 2 * face.height - 2 - below
    inlay = [sprite(_ART, f"inlay-{design.inlay}")] if card.rank is Rank.ACE else []
    for pixels in (figure, *inlay):
        face.pixels(
            (face.width - len(pixels[0])) // 2, below + (room - len(pixels) + 1) // 2, pixels
        )


def _figure(card: Card, design: _Design, colour: str) -> Pixels:
    """The portrait, the ace or the large pip."""
    if card.rank in _COURT:
        robe = ("red", "dark_red") if colour == "red" else ("blue", "dark_blue")
        return sprite(_ART, f"{card.rank.name.lower()}-{design.portrait}", *robe)
    width = design.ace if card.rank is Rank.ACE else design.pip
    return sprite(_ART, f"{card.suit.name.lower()}-{width}", colour)

"""Playing cards: a face in six sizes, a hand on the felt, and cards in a line of text.

A card begins half a row down, so that its index has a margin, and its shadow fills the last half
row and one more column. A terminal without Unicode or colour gets an outline instead.
"""

from collections.abc import Hashable, Sequence
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from textual.geometry import Offset

from casino_tui.cards import Card, Rank, Suit
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.look import Look, read_sections
from casino_tui.ui.kit.pixels import CLEAR, Picture, Pixels, lettering, sprite
from casino_tui.ui.kit.text import Span, joined
from casino_tui.ui.table.motion import Layout, Piece

_ART = Path(__file__).with_name("card_art.txt")
# By the height of the field, for each rank: the rows with two pips, and the rows with one.
_PIPS = {
    5: ("/04", "/024", "04/", "04/2", "024/", "024/1", "024/13", "0134/2", "01234/"),
    7: ("/06", "/036", "06/", "06/3", "036/", "036/1", "036/15", "0246/3", "0246/15"),
}
_COURT = {
    Rank.JACK: (" __/7", "(. .)", "/\\-/\\"),
    Rank.QUEEN: ("o.O.o", "(^ ^)", ")\\-/("),
    Rank.KING: ("WWWWW", "(o o)", "/###\\"),
}


def _draw_outlined(
    canvas: Canvas, card: Card | None, colour: str, showing: int, figure: Pixels | None
) -> None:
    """Fill the canvas with a card or a back. If only some columns are `showing`, just its index."""
    canvas.fill("ink on paper")
    canvas.frame(ink="ink")
    face = canvas.part(1, 1, canvas.width - 2, canvas.height - 2)
    if card is None:
        face.fill(colour, "░")
        return
    rank, pip = card.rank.symbol, card.suit.symbol
    face.stamp(0, 0, rank, f"{colour} bold")
    if showing or face.height < 4:
        face.stamp(0, 1, pip, colour)
        return
    face.stamp(face.width - 1, 0, pip, colour)
    face = face.part(0, 1)
    field = face.middle(min(face.width - 2, 7), 7 if face.height >= 7 else 5)
    if figure and not face.look.ascii:
        face.middle(len(figure[0]), (len(figure) + 1) // 2).silhouette(0, 0, figure, colour)
    elif card.rank in _COURT:
        portrait = face.middle(5, 3)
        for y, row in enumerate(_COURT[card.rank]):
            portrait.stamp(0, y, row, colour)
    elif card.rank is Rank.ACE or field.height not in _PIPS:
        face.stamp(face.width // 2, (face.height - 1) // 2, pip, colour)
    else:
        pairs, singles = _PIPS[field.height][card.rank - 2].split("/")
        for row in pairs:
            field.stamp(0, int(row), pip + " " * (field.width - 2) + pip, colour)
        for row in singles:
            field.stamp(field.width // 2, int(row), pip, colour)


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


def _suit_colour(suit: Suit, look: Look) -> str:
    """The colour of a suit's pips on a card's face."""
    # Even in two colours, clubs have their own shade of black, for where a pip is one character.
    colours = ("green", "blue", "red", "ink") if look.four_colour else ("club", "red", "red", "ink")
    return colours[suit]


def _index_width(size: CardSize) -> int:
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
        colour = _suit_colour(card.suit, look) if card else "back"
        figure = (
            _figure(card, _DESIGNS[_OUTLINED[size]], "ink") if card and size in _OUTLINED else None
        )
        _draw_outlined(canvas.part(0, 0, size.width), card, colour, showing, figure)
        if card is None and look.cloth:
            _draw_back_in_characters(canvas.part(1, 1, size.width - 2, size.height - 2))
        return canvas.picture()
    draw_blank(canvas, overlaps=overlaps)
    face = canvas.part(0, 0, size.width)
    if card is None:
        _draw_back(face)
    elif size is TINY:
        colour = _suit_colour(card.suit, look)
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
    colour, suit = _suit_colour(card.suit, face.look), card.suit.name.lower()
    margin, top = 2 if design.rank else 1, 3 if design.rank == 7 else 2
    showing = showing or face.width
    if design.rank and showing >= _index_width(CardSize(face.width, face.height)):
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


SHOE, TRAY = "shoe", "tray"
"""The places that cards come from and go to."""
Cards = Sequence[Card | None]
"""None is a card face down."""


def card_spans(cards: Cards, look: Look) -> list[Span]:
    """Cards small enough for a line of text."""
    inks = {"ink": "text", "club": "text", "red": "bad", "blue": "player", "green": "good"}
    return joined(
        (Span(str(card), inks[_suit_colour(card.suit, look)]) if card else "▒▒" for card in cards),
        " ",
    )


def paper_spans(cards: Sequence[Card], look: Look) -> list[Span]:
    """Cards as slips of paper, for a line of text."""
    return joined(
        (Span(f"{card!s:3}", f"{_suit_colour(card.suit, look)} bold on paper") for card in cards),
        " ",
    )


def size_within(width: int, height: int) -> CardSize:
    """The largest card that fits with its shadow, or else the smallest."""
    return next((size for size in SIZES if size.width < width and size.height <= height), TINY)


def narrowest(cards: Cards, size: CardSize) -> int:
    """The least width in which every card's rank is at full size, and clear of the next card."""
    steps = (max(_tightest_step(card), _index_width(size)) for card in cards[:-1])
    return sum(steps) + size.width + 1


def fan(cards: Cards, size: CardSize, width: int) -> list[int]:
    """The column of each card in a centred row, which has room for at least two."""
    cards = [*cards, *[None] * (2 - len(cards))]
    for step in range(size.width + 1, 0, -1):
        steps = [max(step, _tightest_step(card)) for card in cards[:-1]]
        # A card that is only just covered would show no edge.
        if step != size.width and sum(steps) + size.width + 1 <= width:
            break
    left = max((width - sum(steps) - size.width) // 2, 0)
    return [left + sum(steps[:index]) for index in range(len(cards))]


def lay_hand(
    layout: Layout, canvas: Canvas, cards: Cards, size: CardSize, keys: Sequence[Hashable]
) -> None:
    """Lay cards in a centred row, overlapped if need be. Each is known by its key as it moves."""
    look, columns = canvas.look, fan(cards, size, canvas.width)
    for index, (card, x) in enumerate(zip(cards, columns, strict=False)):
        step = columns[index + 1] - x if index < len(cards) - 1 else size.width
        overlaps = index > 0 and x - columns[index - 1] < size.width
        face = card_picture(card, size, look, step if step < size.width else 0, overlaps=overlaps)
        back = card_picture(None, size, look, 0, overlaps=overlaps) if card else face
        layout.pieces[keys[index]] = Piece(canvas.origin + Offset(x, 0), face, back, SHOE, TRAY)


def draw_hand(canvas: Canvas, cards: Cards, size: CardSize) -> None:
    """Draw cards that will not move, in a centred row."""
    if len(cards) == 1:
        canvas.paste((canvas.width - size.width) // 2, 0, card_picture(cards[0], size, canvas.look))
        return
    layout = Layout()
    lay_hand(layout, canvas, cards, size, range(len(cards)))
    layout.draw(canvas)


def _tightest_step(card: Card | None) -> int:
    return 4 if card and card.rank is Rank.TEN else 3

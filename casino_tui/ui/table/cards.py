"""Playing cards, in four sizes."""

from collections.abc import Sequence
from typing import NamedTuple

from casino_tui.cards import Card, Rank, Suit
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.look import Look
from casino_tui.ui.kit.text import Span


class CardSize(NamedTuple):
    """A card's width and height in cells."""

    width: int
    height: int


SMALL, MEDIUM, LARGE, HUGE = CardSize(7, 5), CardSize(9, 7), CardSize(13, 9), CardSize(19, 13)
SIZES = (HUGE, LARGE, MEDIUM, SMALL)
TIGHTEST_STEP = 3
"""The columns of an overlapped card that still show its rank and suit."""

# By the height of the field, for each rank: the rows with two pips, and the rows with one.
_PIPS = {
    5: ("/04", "/024", "04/", "04/2", "024/", "024/1", "024/13", "0134/2", "01234/"),
    7: ("/06", "/036", "06/", "06/3", "036/", "036/1", "036/15", "0246/3", "0246/15"),
}
_COURT = {
    Rank.JACK: (" _/^ ", "('_')", "/ * \\"),
    Rank.QUEEN: (".o.o.", "('.')", "/ * \\"),
    Rank.KING: ("\\^^^/", "('v')", "/ * \\"),
}


def suit_colour(suit: Suit, look: Look) -> str:
    """The colour of a suit's pips on a card's face."""
    colours = ("green", "blue", "red", "ink") if look.four_colour else ("ink", "red", "red", "ink")
    return colours[suit]


def card_spans(cards: Sequence[Card | None], look: Look) -> list[Span]:
    """Cards small enough for a line of text. None is a card face down."""
    line = []
    for card in cards:
        ink = f"{suit_colour(card.suit, look)} on paper" if card else "pattern on back"
        line += [Span(str(card) if card else "▒▒", ink), Span(" ")]
    return line[:-1]


def size_within(width: int, height: int) -> CardSize:
    """The largest card that fits, or else the smallest."""
    return next((size for size in SIZES if size.width <= width and size.height <= height), SMALL)


def draw_blank(canvas: Canvas, ground: str = "paper") -> Canvas:
    """Fill the canvas with an empty card, and return its face."""
    inner = canvas.width - 2
    face = canvas.part(1, 1, inner, canvas.height - 2)
    if canvas.look.outlines:
        canvas.fill(f"ink on {ground}")
        canvas.frame(ink="ink")
    else:
        # Half blocks put the card's edge in mid-cell, which leaves a neat gap round it.
        sides = [f"▐{' ' * inner}▌"] * face.height
        for y, row in enumerate([f"▗{'▄' * inner}▖", *sides, f"▝{'▀' * inner}▘"]):
            canvas.stamp(0, y, row, f"{ground} on felt")
    face.fill(f"ink on {ground}")
    return face


def draw_card(canvas: Canvas, card: Card | None, covered: int = 0) -> None:
    """Fill the canvas with a card, or with None a card's back.

    If the next card will hide more of it than its edge, it leaves out what would be cut.
    """
    face = draw_blank(canvas)
    if card is None:
        weave = "░░" if canvas.look.outlines else "♦ "
        for y in range(face.height):
            face.stamp(0, y, (weave * face.width)[y % 2 :][: face.width], "pattern on back")
        return
    ink, rank, pip = suit_colour(card.suit, canvas.look), card.rank.symbol, card.suit.symbol
    right, bottom, is_large = face.width - 1, face.height - 1, face.height >= 7
    face.stamp(0, 0, rank, f"{ink} bold")
    only_corner = covered > max(face.height // 2, 1)
    if only_corner or is_large:
        face.stamp(0, 1, pip, ink)
    if only_corner:
        return
    if covered <= 1:
        face.stamp(face.width - len(rank), bottom, rank, f"{ink} bold")
        face.stamp(right, bottom - 1, pip if is_large else "", ink)
    if face.height == 3 or card.rank is Rank.ACE:
        face.stamp(right // 2, bottom // 2, pip, ink)
    elif card.rank in _COURT:
        if face.height > 7:
            face.middle(11, 7).frame(ink="edge")
        portrait = face.middle(5, 3)
        for y, row in enumerate(_COURT[card.rank]):
            portrait.stamp(0, y, row.replace("*", pip), f"{ink} bold" if y == 0 else ink)
    else:
        field = face.middle(min(face.height - 2, 7), 7)
        pairs, singles = _PIPS[field.height][card.rank - 2].split("/")
        for row in pairs:
            field.stamp(0, int(row), pip + " " * (field.width - 2) + pip, ink)
        for row in singles:
            field.stamp(field.width // 2, int(row), pip, ink)


def narrowest(cards: int, size: CardSize) -> int:
    """The least width in which a hand can be read."""
    return size.width + TIGHTEST_STEP * (cards - 1)


def draw_hand(canvas: Canvas, cards: Sequence[Card | None], size: CardSize, spots: int = 2) -> None:
    """Draw cards in a centred row, overlapped if need be. The first few have marked spots."""
    places = max(len(cards), spots)
    step = min(size.width, (canvas.width - size.width) // max(places - 1, 1))
    left = (canvas.width - size.width - step * (places - 1)) // 2
    for index in range(len(cards), places):
        spot = canvas.part(left + index * step, 0, *size)
        spot.fill("text")
        spot.frame()
    for index, card in enumerate(cards):
        covered = size.width - step if index < len(cards) - 1 else 0
        draw_card(canvas.part(left + index * step, 0, *size), card, covered)

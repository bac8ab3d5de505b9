"""Playing cards on the felt: in a hand, or in a line of text."""

from collections.abc import Hashable, Sequence

from textual.geometry import Offset

from casino_tui.cards import Card, Rank
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.look import Look
from casino_tui.ui.kit.text import Span, joined
from casino_tui.ui.table.card_faces import (
    SIZES,
    TINY,
    CardSize,
    card_picture,
    index_width,
    suit_colour,
)
from casino_tui.ui.table.motion import Layout, Piece

SHOE, TRAY = "shoe", "tray"
"""The places that cards come from and go to."""
Cards = Sequence[Card | None]
"""None is a card face down."""


def card_spans(cards: Cards, look: Look) -> list[Span]:
    """Cards small enough for a line of text."""
    inks = {"ink": "text", "club": "text", "red": "bad", "blue": "player", "green": "good"}
    return joined(
        (Span(str(card), inks[suit_colour(card.suit, look)]) if card else "▒▒" for card in cards),
        " ",
    )


def size_within(width: int, height: int) -> CardSize:
    """The largest card that fits with its shadow, or else the smallest."""
    return next((size for size in SIZES if size.width < width and size.height <= height), TINY)


def narrowest(cards: Cards, size: CardSize) -> int:
    """The least width in which every card's rank is at full size, and clear of the next card."""
    steps = (max(_tightest_step(card), index_width(size)) for card in cards[:-1])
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

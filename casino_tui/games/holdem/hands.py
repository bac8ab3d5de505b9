"""What some cards make, in words, and why one hand beats another. pokerkit does the judging."""

from collections import Counter
from collections.abc import Sequence
from enum import IntEnum
from functools import lru_cache
from typing import Any, NamedTuple, Self

import pokerkit
from inflection import pluralize

from casino_tui.cards import PACK, Card, Rank

TO_POKERKIT = {
    card: next(pokerkit.Card.parse(card.code[0] + card.code[1].lower())) for card in PACK
}
FROM_POKERKIT = {theirs: ours for ours, theirs in TO_POKERKIT.items()}


class JudgedOnce(pokerkit.StandardHighHand):
    """A showdown asks for each hand many times, and that was most of its cost."""

    @classmethod
    def from_game(cls, hole_cards: Any, board_cards: Any = ()) -> Self:
        """The best five of these cards."""
        return _best(tuple(hole_cards), tuple(board_cards))  # type: ignore[return-value]


@lru_cache(maxsize=64)
def _best(hole: tuple[pokerkit.Card, ...], board: tuple[pokerkit.Card, ...]) -> pokerkit.Hand:
    return pokerkit.StandardHighHand.from_game(hole, board)


class Category(IntEnum):
    """The kinds of hand, from the weakest."""

    HIGH_CARD = 0
    ONE_PAIR = 1
    TWO_PAIR = 2
    THREE_OF_A_KIND = 3
    STRAIGHT = 4
    FLUSH = 5
    FULL_HOUSE = 6
    FOUR_OF_A_KIND = 7
    STRAIGHT_FLUSH = 8


_WORDS = {
    Category.HIGH_CARD: ("no pair", "{high} high"),
    Category.ONE_PAIR: ("a pair", "a pair of {first}"),
    Category.TWO_PAIR: ("two pair", "two pair, {first} and {second}"),
    Category.THREE_OF_A_KIND: ("three of a kind", "three {first}"),
    Category.STRAIGHT: ("a straight", "a straight to the {high}"),
    Category.FLUSH: ("a flush", "a flush, {high} high"),
    Category.FULL_HOUSE: ("a full house", "a full house, {first} and {second}"),
    Category.FOUR_OF_A_KIND: ("four of a kind", "four {first}"),
    Category.STRAIGHT_FLUSH: ("a straight flush", "a straight flush to the {high}"),
}


class MadeHand(NamedTuple):
    """The cards that count, with those that count most first."""

    category: Category
    cards: tuple[Card, ...]

    @property
    def kind(self) -> str:
        """Such as `two pair`."""
        return _WORDS[self.category][0]

    def order(self) -> tuple[int, ...]:
        """A key by which a better hand comes later."""
        return self.category, *(height(card.rank) for card in self.cards)

    def __str__(self) -> str:
        first, *rest = dict.fromkeys(card.rank for card in self.cards)
        if self.category is Category.STRAIGHT_FLUSH and first is Rank.ACE:
            return "a royal flush"
        second = pluralize(rest[0].name.lower()) if rest else ""
        return _WORDS[self.category][1].format(
            high=first.name.lower(), first=pluralize(first.name.lower()), second=second
        )


def height(rank: Rank) -> int:
    """From 0 for a two, to 12 for an ace."""
    return (rank - 2) % 13


def made_hand(hole: Sequence[Card], board: Sequence[Card]) -> MadeHand:
    """The best five cards or, before the flop, the two."""
    if board:
        best = JudgedOnce.from_game(map(TO_POKERKIT.get, hole), map(TO_POKERKIT.get, board))
        category = Category[best.entry.label.name]
        cards = [FROM_POKERKIT[card] for card in best.cards]
    else:
        category, cards = Category(hole[0].rank is hole[1].rank), list(hole)
    copies = Counter(card.rank for card in cards)
    cards.sort(key=lambda card: (copies[card.rank], height(card.rank)), reverse=True)
    is_straight = category in (Category.STRAIGHT, Category.STRAIGHT_FLUSH)
    if is_straight and cards[1].rank is Rank.FIVE and cards[0].rank is Rank.ACE:
        cards.append(cards.pop(0))
    return MadeHand(category, tuple(cards))


def why_it_beats(winner: MadeHand, loser: MadeHand) -> str:
    """Such as `a flush beats two pair`."""
    if winner.category is not loser.category:
        beaten = loser.kind if loser.category else loser
        return f"{winner if winner.category < Category.TWO_PAIR else winner.kind} beats {beaten}"
    if str(winner) != str(loser):
        kind, _, detail = str(loser).rpartition(", ")
        detail = f"one that is {detail}" if loser.category is Category.FLUSH else detail
        return f"{winner}{',' * bool(kind)} beats {detail}"
    pairs = zip(winner.cards, loser.cards, strict=True)
    high, low = next((a.rank, b.rank) for a, b in pairs if a.rank is not b.rank)
    return f"both have {winner}, and then {_one(high)} beats {_one(low)}"


def draw_to(hole: Sequence[Card], board: Sequence[Card]) -> str:
    """`a flush` or `a straight`, if one more card would make that of a lesser hand."""
    if len(board) not in (3, 4):
        return ""
    made, cards = made_hand(hole, board).category, [*hole, *board]
    suits = Counter(card.suit for card in cards)
    if made < Category.FLUSH and any(suits[card.suit] == 4 for card in hole):
        return "a flush"
    ranks, shared = {card.rank for card in cards}, {card.rank for card in board}
    runs = ({Rank((low + step) % 13 + 1) for step in range(5)} for low in range(10))
    if made < Category.STRAIGHT and any(len(run & ranks) == 4 > len(run & shared) for run in runs):
        return "a straight"
    return ""


def _one(rank: Rank) -> str:
    return f"{'an' if rank in (Rank.ACE, Rank.EIGHT) else 'a'} {rank.name.lower()}"

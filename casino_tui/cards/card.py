"""The playing card."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import IntEnum

from casino_tui.errors import Refusal

Counts = tuple[int, ...]
"""How many cards there are of each value: aces, 2 to 9, and ten-values."""


class Rank(IntEnum):
    """A card's rank, ace low."""

    ACE = 1
    TWO = 2
    THREE = 3
    FOUR = 4
    FIVE = 5
    SIX = 6
    SEVEN = 7
    EIGHT = 8
    NINE = 9
    TEN = 10
    JACK = 11
    QUEEN = 12
    KING = 13

    @property
    def symbol(self) -> str:
        """As printed in a card's corner: `A`, `7`, `10`, `Q`."""
        return str(self.value) if Rank.TWO <= self <= Rank.TEN else self.name[0]

    @property
    def points(self) -> int:
        """1 for an ace, 10 for a face card, otherwise the number."""
        return min(self.value, 10)

    @classmethod
    def parse(cls, text: str) -> Rank:
        """Read `A`, `2` to `9`, `T` or `10`, `J`, `Q` or `K`, in either case."""
        if text.upper() not in _RANKS:
            raise Refusal(f"'{text}' is not a rank: use A, 2 to 9, T or 10, J, Q or K.")
        return _RANKS[text.upper()]


class Suit(IntEnum):
    """A card's suit, in bridge order."""

    CLUBS = 0
    DIAMONDS = 1
    HEARTS = 2
    SPADES = 3

    @property
    def symbol(self) -> str:
        """The pip, such as `♥`."""
        return "♣♦♥♠"[self]


_RANKS = {rank.symbol: rank for rank in Rank} | {"T": Rank.TEN}
_SUITS = {letter: suit for suit in Suit for letter in (suit.name[0], suit.symbol)}


@dataclass(frozen=True, order=True, slots=True)
class Card:
    """One playing card. Cards sort by rank, then by suit.

    >>> card = Card.parse("qh")
    >>> str(card), card.long_name
    ('Q♥', 'Queen of Hearts')
    """

    rank: Rank
    suit: Suit
    points: int = field(init=False, compare=False, repr=False)
    """The rank's points, kept here because scoring reads them constantly."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "points", self.rank.points)

    @classmethod
    def parse(cls, text: str) -> Card:
        """Read one card, such as `QH`, `10s` or `Q♥`."""
        short = text.strip().upper()
        if short[:-1] not in _RANKS or short[-1] not in _SUITS:
            raise Refusal(
                f"'{text}' is not a card: give a rank (A, 2 to 9, T, J, Q, K) "
                "and a suit (S, H, D, C), as in QH."
            )
        return cls(_RANKS[short[:-1]], _SUITS[short[-1]])

    @classmethod
    def parse_all(cls, text: str) -> list[Card]:
        """Read cards that are separated by spaces or commas."""
        return [cls.parse(word) for word in words(text)]

    @property
    def long_name(self) -> str:
        """The name in full, such as `Queen of Hearts`."""
        return f"{self.rank.name.title()} of {self.suit.name.title()}"

    @property
    def code(self) -> str:
        """Two plain letters, such as `TH`."""
        return ("T" if self.rank is Rank.TEN else self.rank.symbol) + self.suit.name[0]

    def __str__(self) -> str:
        return self.rank.symbol + self.suit.symbol


PACK = tuple(Card(rank, suit) for suit in Suit for rank in Rank)
_POINTS = {str(card): card.points for card in PACK}
_LARGEST_SHOE = 8 * len(PACK)


def points_in(cards: str) -> list[int]:
    """The points of cards as they are printed, such as `K♠ 4♥`. Any other word is passed over."""
    return [_POINTS[word] for word in cards.split() if word in _POINTS]


def words(text: str) -> list[str]:
    """The items of a list typed with spaces or commas."""
    return re.findall(r"[^\s,]+", text)


def count_points(cards: Iterable[Card]) -> Counts:
    """How many of these cards have each value."""
    counts = [0] * 10
    for card in cards:
        counts[card.points - 1] += 1
    return tuple(counts)


def full_shoe(packs: int) -> Counts:
    """The counts of some complete packs."""
    return count_points(PACK * packs)


def parse_shoe(text: str) -> Counts:
    """Read the counts of a shoe: ten numbers, separated by spaces or commas."""
    counts = words(text)
    if len(counts) != 10 or not all(count.isdecimal() and len(count) < 20 for count in counts):
        raise Refusal("--shoe takes ten whole numbers: the aces, 2s to 9s and ten-values left.")
    shoe = tuple(map(int, counts))
    if not 0 < sum(shoe) <= _LARGEST_SHOE:
        raise Refusal(f"A shoe holds 1 to {_LARGEST_SHOE} cards; this one has {sum(shoe):,}.")
    return shoe

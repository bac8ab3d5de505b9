"""The playing card, a pile of any kind of card, and the hand and the deck of playing cards."""

from __future__ import annotations

import re
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from random import Random
from typing import Any, Generic, TypeVar

from casino_tui.errors import Refusal

__all__ = ["Card", "Deck", "Hand", "Pile", "Rank", "Suit"]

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


def codes_of(cards: Iterable[Card]) -> str:
    """Cards as they are stored, such as `TH 4S`. `Card.parse_all` reads them."""
    return " ".join(card.code for card in cards)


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


CardT = TypeVar("CardT", bound=Hashable)
KeyT = TypeVar("KeyT", bound=Hashable)


class Pile(Generic[CardT]):
    """Cards in order, from the top (index 0) to the bottom.

    >>> pile = Pile(Card.parse_all("QH 2S QC"))
    >>> pile.sort()
    >>> print(pile)
    2♠ Q♣ Q♥
    """

    def __init__(self, cards: Iterable[CardT] = ()) -> None:
        self._cards = list(cards)

    def add(self, *cards: CardT) -> None:
        """Put cards at the bottom."""
        self._cards.extend(cards)

    def remove(self, card: CardT) -> None:
        """Take out the topmost copy of a card."""
        if card not in self._cards:
            raise Refusal(f"{card} is not in this pile.")
        self._cards.remove(card)

    def replace(self, index: int, card: CardT) -> CardT:
        """Put a card in another's place, and return the one that was there."""
        old, self._cards[index] = self._cards[index], card
        return old

    def draw(self) -> CardT:
        """Take the top card."""
        if not self._cards:
            raise Refusal("There is no card left to draw.")
        return self._cards.pop(0)

    def shuffle(self, rng: Random) -> None:
        """Put the cards in a random order."""
        rng.shuffle(self._cards)

    def sort(self, key: Callable[[CardT], Any] = lambda card: card, reverse: bool = False) -> None:
        """Put the cards in their natural order, or in that of a key."""
        self._cards.sort(key=key, reverse=reverse)

    def move_to_top(self, cards: Sequence[CardT]) -> None:
        """Arrange for these cards to be drawn next, in this order."""
        held = Counter(self._cards)
        for card, wanted in Counter(cards).items():
            if wanted > held[card]:
                raise Refusal(f"The deck holds {held[card]} of {card}, not {wanted}.")
        for card in cards:
            self._cards.remove(card)
        self._cards[:0] = cards

    def search(self, wanted: Callable[[CardT], bool]) -> Pile[CardT]:
        """The cards that pass a test. This pile is unchanged."""
        return Pile(filter(wanted, self._cards))

    def split(self, at: int | None = None) -> tuple[Pile[CardT], Pile[CardT]]:
        """The top `at` cards (by default half) and the rest. This pile is unchanged."""
        cut = len(self) // 2 if at is None else at
        return Pile(self._cards[:cut]), Pile(self._cards[cut:])

    def group(self, key: Callable[[CardT], KeyT]) -> dict[KeyT, Pile[CardT]]:
        """The cards by rank, suit or any other key. This pile is unchanged."""
        groups: dict[KeyT, Pile[CardT]] = {}
        for card in self._cards:
            groups.setdefault(key(card), Pile()).add(card)
        return groups

    def __iter__(self) -> Iterator[CardT]:
        return iter(self._cards)

    def __len__(self) -> int:
        return len(self._cards)

    def __getitem__(self, index: int) -> CardT:
        return self._cards[index]

    def __str__(self) -> str:
        return " ".join(map(str, self._cards))

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self}>"


class Hand(Pile[Card], ABC):
    """A pile with a score. Each game has its own kind, which says how it counts."""

    @property
    @abstractmethod
    def total(self) -> int:
        """What the hand is worth in its game."""


class Deck(Pile[Card]):
    """One or more shuffled packs. The pile itself is the cards still to be dealt.

    A dealt card lies on the table until `end_round`, and then among the discards.
    """

    def __init__(self, rng: Random, packs: int = 1) -> None:
        if packs < 1:
            raise ValueError("A deck has at least one pack.")
        super().__init__()
        self.packs = packs
        self._rng = rng
        self.reset()

    def reset(self) -> None:
        """Restore every card and shuffle."""
        self._cards = list(PACK * self.packs)
        self.on_table: list[Card] = []
        self.discards: list[Card] = []
        self.ran_out = False
        """Whether the last card was passed during this round."""
        self._missed_shuffle = 0
        self.shuffle(self._rng)

    def deal(self) -> Card:
        """Lay the top card on the table.

        Past the last card, the discards are shuffled to go on with, so that a round never shows
        a card twice. Only if there are none is a new pack opened.
        """
        if not self._cards:
            self._cards, self.discards = self.discards or list(PACK), []
            self.shuffle(self._rng)
            self._missed_shuffle = len(self.on_table)
            self.ran_out = True
        card = self._cards.pop(0)
        self.on_table.append(card)
        return card

    def return_dealt(self) -> None:
        """Put every dealt card back in a random place.

        The other cards are still in random order, so this is as good as a shuffle, and far quicker.
        """
        self.end_round()
        for card in self.discards:
            self._cards.insert(self._rng.randrange(len(self._cards) + 1), card)
        self.discards = []

    def end_round(self) -> None:
        """Clear the table. Cards that lay there during a shuffle are shuffled back in now."""
        if self._missed_shuffle:
            self._cards += self.on_table[: self._missed_shuffle]
            self.shuffle(self._rng)
        self.discards += self.on_table[self._missed_shuffle :]
        self.on_table = []
        self._missed_shuffle = 0
        self.ran_out = False


class FixedRandom(Random):
    """Its shuffles and choices come from `random` alone, whose stream Python promises to keep."""

    def shuffle(self, x: Any) -> None:
        """Fisher and Yates's."""
        for last in range(len(x) - 1, 0, -1):
            other = int(self.random() * (last + 1))
            x[last], x[other] = x[other], x[last]

    def choice(self, seq: Any) -> Any:
        """Any one."""
        return seq[int(self.random() * len(seq))]

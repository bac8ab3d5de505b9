"""An ordered heap of any kind of card, and the hand and the deck that are made of playing cards."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from random import Random
from typing import Any, Generic, TypeVar

from casino_tui.cards.card import PACK, Card
from casino_tui.errors import Refusal

CardT = TypeVar("CardT", bound=Hashable)
KeyT = TypeVar("KeyT", bound=Hashable)


class Pile(Generic[CardT]):
    """Cards in order, from the top (index 0) to the bottom.

    >>> from casino_tui.cards import Card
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

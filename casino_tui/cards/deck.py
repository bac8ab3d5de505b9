"""The deck or shoe that a table deals from."""

from random import Random

from casino_tui.cards.card import PACK, Card
from casino_tui.cards.pile import Pile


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

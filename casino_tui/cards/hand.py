"""The cards in front of one side of a table."""

from abc import ABC, abstractmethod

from casino_tui.cards.card import Card
from casino_tui.cards.pile import Pile


class Hand(Pile[Card], ABC):
    """A pile with a score. Each game has its own kind, which says how it counts."""

    @property
    @abstractmethod
    def total(self) -> int:
        """What the hand is worth in its game."""

"""The Trainer's counting drill: a run of cards, then the Hi-Lo count of the shoe so far."""

from dataclasses import dataclass
from fractions import Fraction
from random import Random

from casino_tui.cards import Card, Deck
from casino_tui.cards.card import count_points
from casino_tui.games.blackjack.coach import Accuracy
from casino_tui.games.blackjack.counting import running_count, true_count
from casino_tui.games.blackjack.rules import cut_card

CARDS_IN_A_RUN = 10


@dataclass(frozen=True)
class CountCheck:
    """An answer beside the truth."""

    answer: int
    running: int
    true: Fraction
    is_right: bool


class CountingDrill:
    """Deals through a shoe in runs. The count carries on from run to run until the shuffle."""

    def __init__(
        self, decks: int, asks_true_count: bool, rng: Random, penetration: int = 75
    ) -> None:
        self._cut = max(cut_card(decks, penetration), CARDS_IN_A_RUN)
        self.asks_true_count = asks_true_count
        self.shoe = Deck(rng, decks)
        self.accuracy = Accuracy()
        self.count_before = 0
        """The running count before the latest run."""

    @property
    def is_fresh(self) -> bool:
        """Whether the latest run was the first since the shuffle."""
        return len(self.shoe.on_table) <= CARDS_IN_A_RUN

    def deal(self) -> list[Card]:
        """The next run of cards, from a new shoe once the cut card is reached."""
        if len(self.shoe) <= self._cut:
            self.shoe.reset()
        self.count_before = running_count(count_points(self.shoe))
        return [self.shoe.deal() for _ in range(CARDS_IN_A_RUN)]

    def check(self, answer: int) -> CountCheck:
        """Judge an answer. A true count may be rounded either way."""
        running = running_count(count_points(self.shoe))
        true = true_count(running, len(self.shoe))
        is_right = abs(answer - true) < 1 if self.asks_true_count else answer == running
        self.accuracy = self.accuracy.after(is_right)
        return CountCheck(answer, running, true, is_right)

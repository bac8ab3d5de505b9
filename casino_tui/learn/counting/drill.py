"""The Trainer's counting drill: a run of cards, then the Hi-Lo count of the shoe so far."""

from fractions import Fraction
from random import Random

from casino_tui.cards import Card, Deck, count_points
from casino_tui.games.blackjack.counting import hi_lo, running_count
from casino_tui.games.blackjack.rules import BlackjackRules, cut_card
from casino_tui.rounds.accuracy import Accuracy

CARDS_IN_A_RUN = 10
_TRUE_COUNTS = -6, 8


class CountingDrill:
    """Deals through a shoe in runs. The count carries on from run to run until the shuffle.

    A real shoe's true count is mostly near 0, so for that question each later run joins a new one.
    """

    def __init__(self, rules: BlackjackRules, asks_true_count: bool, rng: Random) -> None:
        self._cut = max(cut_card(rules.decks, rules.penetration), CARDS_IN_A_RUN)
        self.asks_true_count, self._rng = asks_true_count, rng
        self.shoe = Deck(rng, rules.decks)
        self.accuracy = Accuracy()
        self.count_before = 0
        """The running count before the latest run."""

    @property
    def is_fresh(self) -> bool:
        """Whether the latest run was the first since the shuffle."""
        return len(self.shoe.on_table) <= CARDS_IN_A_RUN

    @property
    def decks_left(self) -> Fraction:
        """To a tenth. This is what the learner is told, so the true count goes by it."""
        return round(Fraction(len(self.shoe), 52), 1)

    @property
    def running(self) -> int:
        """The running count of all that has been dealt."""
        return running_count(count_points(self.shoe))

    def deal(self) -> list[Card]:
        """The next run of cards, from a new shoe once the cut card is reached."""
        if self.asks_true_count and self.shoe.on_table:
            self._join_a_shoe()
        elif len(self.shoe) <= self._cut:
            self.shoe.reset()
        self.count_before = self.running
        return [self.shoe.deal() for _ in range(CARDS_IN_A_RUN)]

    def check(self, answer: int) -> bool:
        """Judge an answer. A true count may be rounded either way."""
        true = self.running / self.decks_left
        is_right = abs(answer - true) < 1 if self.asks_true_count else answer == self.running
        self.accuracy = self.accuracy.after(is_right)
        return is_right

    def _join_a_shoe(self) -> None:
        """Deal part of a fresh one, so as to leave a true count that is picked at random."""
        shoe = self.shoe
        shoe.reset()
        gone = self._rng.randint(len(shoe) // 4, len(shoe) - self._cut - CARDS_IN_A_RUN)
        count = round(self._rng.uniform(*_TRUE_COUNTS) * (len(shoe) - gone) / 52)
        each = (gone - abs(count)) * 5 // 13
        wanted = {1: each + max(count, 0), -1: each + max(-count, 0)}
        wanted[0] = gone - sum(wanted.values())
        by_tag = shoe.group(lambda card: hi_lo(card.points))
        dealt = [card for tag, number in wanted.items() for card in list(by_tag[tag])[:number]]
        shoe.move_to_top(dealt)
        for _ in dealt:
            shoe.deal()
        shoe.shuffle(self._rng)

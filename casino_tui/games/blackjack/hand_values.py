"""What standing, hitting and doubling are worth, for many hands at once.

Where the dealer peeks, a value counts a dealer blackjack as zero. Dividing by the chance of no
blackjack then gives the value after the peek, with its effect on the player's own draws included.
With no hole card, a value counts it as the loss of the whole stake.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from casino_tui.errors import Refusal
from casino_tui.games.blackjack.dealer_odds import STANDING_TOTALS, DealerOdds, Floats, Ints

STAND, HIT, DOUBLE = range(3)
POINTS = np.arange(1, 11)
BUST = -1


class TooFewCards(Refusal):
    """The shoe could run out before the round is over, so no value is exact."""

    def __init__(self) -> None:
        super().__init__("Too few cards are left to finish every way that this round can go.")


class AllHands:
    """Every set of cards that is not bust, numbered from the most points to the fewest."""

    def __init__(self) -> None:
        hands = sorted(_hands_within(21, 10), key=sum, reverse=True)
        self._numbers = {hand: number for number, hand in enumerate(hands)}
        self.counts = np.array([[hand.count(value) for value in range(1, 11)] for hand in hands])
        self.points = self.counts @ POINTS
        self.totals = self.points + 10 * ((self.counts[:, 0] > 0) & (self.points <= 11))
        self.after = np.full((len(hands), 10), BUST)
        """The hand that each further card makes."""
        for number, hand in enumerate(hands):
            for card in range(1, min(10, 21 - sum(hand)) + 1):
                self.after[number, card - 1] = self.number((*hand, card))

    def number(self, cards: Sequence[int]) -> int:
        """The number of the hand with these card values."""
        return self._numbers[tuple(sorted(cards))]

    def holding(self, cards: Sequence[int]) -> NDArray[np.bool_]:
        """Which hands include these cards."""
        return np.asarray((self.counts >= self.counts[self.number(cards)]).all(axis=1))


all_hands = cache(AllHands)


def _hands_within(points: int, highest: int) -> Iterator[tuple[int, ...]]:
    yield ()
    for card in range(1, min(points, highest) + 1):
        for lower in _hands_within(points - card, card):
            yield (*lower, card)


class HandValues:
    """The values of the `wanted` hands, all drawn from one `shoe`.

    After a hit a hand plays on as well as it can, or hits again exactly where `hits` says.
    """

    def __init__(
        self,
        dealer: DealerOdds,
        shoe: Ints,
        wanted: NDArray[np.bool_],
        hits: NDArray[np.bool_] | None = None,
        *,
        hole_card: bool = True,
    ) -> None:
        hands = all_hands()
        self.numbers = np.flatnonzero(wanted & (hands.counts <= shoe).all(axis=1))
        numbers = self.numbers
        left = shoe - hands.counts[numbers]
        after, totals = hands.after[numbers], hands.totals[numbers]
        draws = left / np.maximum(left.sum(axis=1, keepdims=True), 1)

        self.no_blackjack = np.zeros(len(hands.counts))
        self.no_blackjack[numbers] = dealer.no_blackjack(left)
        standing = dealer.standing(left)
        dealer_busts = self.no_blackjack[numbers] - standing.sum(axis=1)
        compared = np.sign(totals[:, None] - STANDING_TOTALS)
        after_draw = dealer.no_blackjack(left[:, None, :] - np.eye(10, dtype=np.int64))
        busting = (draws * (after == BUST) * after_draw).sum(axis=1)
        draws[after == BUST] = 0

        self.values: Floats = np.zeros((3, len(hands.counts)))
        """By move (`STAND`, `HIT`, `DOUBLE`) and hand number."""
        stand, hit, double = self.values
        stand[numbers] = dealer_busts + (standing * compared).sum(axis=1)
        double[numbers] = 2 * ((draws * stand[after]).sum(axis=1) - busting)

        # A card only adds points, so each run of equal points needs just the runs before it.
        played_on = np.zeros_like(stand)
        starts = np.flatnonzero(np.diff(hands.points[numbers], prepend=-1, append=-1))
        for start, end in pairwise(starts):
            rows, run = slice(start, end), numbers[start:end]
            hit[run] = (draws[rows] * played_on[after[rows]]).sum(axis=1) - busting[rows]
            again = (hit[run] > stand[run]) & (totals[rows] < 21) if hits is None else hits[run]
            played_on[run] = np.where(again, hit[run], stand[run])
        if not hole_card:
            self.values[:, numbers] -= np.outer((1, 1, 2), 1 - self.no_blackjack[numbers])

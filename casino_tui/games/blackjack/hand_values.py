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
Bools = NDArray[np.bool_]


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
    """The values of the `wanted` hands, from each of a few shoes. The first shoe holds the others.

    After a hit a hand plays on as well as it can, or hits again exactly where `hits` says. Then
    only the hands that it `stands` on need the dealer's odds, which are most of the work.
    """

    def __init__(
        self,
        dealer: DealerOdds,
        shoes: Ints,
        wanted: Bools,
        *,
        hole_card: bool,
        hits: Bools | None = None,
        stands: Bools | None = None,
    ) -> None:
        hands, numbers = all_hands(), np.flatnonzero(wanted)
        self.numbers = numbers = numbers[(hands.counts[numbers] <= shoes[0]).all(axis=1)]
        # A hand that a later shoe cannot make is never reached, so any value will do for it.
        left = np.maximum(shoes.T[:, None] - hands.counts[numbers].T[:, :, None], 0, order="C")
        """By card, hand and shoe."""
        after, totals, sizes = hands.after[numbers].T, hands.totals[numbers], left.sum(axis=0)
        draws, busts = left / np.maximum(sizes, 1), (after == BUST)[:, :, None]
        no_blackjack = dealer.no_blackjack(left)
        busting = (draws * busts * dealer.no_blackjack_after_a_draw(left)).sum(axis=0)
        draws *= ~busts

        self.no_blackjack = np.zeros((len(hands.counts), len(shoes)))
        self.no_blackjack[numbers] = no_blackjack
        self.values: Floats = np.zeros((3, len(hands.counts), len(shoes)))
        """By move (`STAND`, `HIT`, `DOUBLE`), hand number and shoe."""
        stand, hit, double = self.values
        own = slice(None) if stands is None else stands[numbers]
        # A bust would be a win, so each total that the dealer stands on takes back from that.
        taken_back = 1 - np.sign(totals[own] - STANDING_TOTALS[:, None])
        standing = dealer.standing(left[:, own])
        stand[numbers[own]] = no_blackjack[own] - (standing * taken_back[:, :, None]).sum(axis=0)
        double[numbers] = 2 * (_averaged(draws, stand, after) - busting)

        # A card only adds points, so each run of equal points needs just the runs before it.
        played_on = np.zeros_like(stand)
        starts = np.flatnonzero(np.diff(hands.points[numbers], prepend=-1, append=-1)).tolist()
        for start, end in pairwise(starts):
            rows, run = slice(start, end), numbers[start:end]
            hitting = _averaged(draws[:, rows], played_on, after[:, rows]) - busting[rows]
            hit[run] = hitting
            staying = stand.take(run, axis=0)
            again = (
                (hitting > staying) & (totals[rows, None] < 21) if hits is None else hits[run, None]
            )
            played_on[run] = np.where(again, hitting, staying)
        if not hole_card:
            self.values[:, numbers] -= np.multiply.outer((1, 1, 2), 1 - no_blackjack)


def _averaged(draws: Floats, values: Floats, after: Ints) -> Floats:
    """By hand and shoe: the value after one more card."""
    return np.asarray(np.einsum("chs,chs->hs", draws, values.take(after, axis=0)))

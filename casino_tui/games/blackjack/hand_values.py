"""How the dealer finishes, and so what standing, hitting and doubling are worth, for many hands.

Where the dealer peeks, a value counts a dealer blackjack as zero. Dividing by the chance of no
blackjack then gives the value after the peek, with its effect on the player's own draws included.
With no hole card, a value counts it as the loss of the whole stake.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import groupby, pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from casino_tui.errors import Refusal
from casino_tui.games.blackjack.rules import BlackjackRules, score

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]
Bools = NDArray[np.bool_]
Cards = tuple[int, ...]

STAND, HIT, DOUBLE = range(3)
POINTS = np.arange(1, 11)
BUST = -1
STANDING_TOTALS = np.arange(17, 22)
_KEYS = 32 ** np.arange(10)  # No hand, with its pair cards, has 32 of one value.
_SHOES_AT_ONCE = 1000  # Few enough for the work to stay in the processor's cache.


class _Draw(NamedTuple):
    """All the sets of one size, each being a smaller set and one more card."""

    places: slice
    smaller: Ints
    factor: Ints
    """Which of the falling counts the added card takes."""


class DealerOdds:
    """Every set of cards to which the dealer draws again, from one up card.

    The chance of a set is its number of orders times the chance of one order, which is a product
    of falling counts. Sorted sets share their beginnings, so each costs one multiplication. The
    last card's count is the shoe's, less its copies in the set: two sums over all the sets.

    In any array of shoes, the first axis is the card.
    """

    def __init__(self, up: int, hits_soft_17: bool) -> None:
        self._blackjack_card = {1: 9, 10: 0}.get(up)
        orders, endings = _ways_to_draw(up, BlackjackRules(hits_soft_17=hits_soft_17))
        sets = sorted({cards[:size] for cards in orders for size in range(len(cards) + 1)})
        places = {cards: place for place, cards in enumerate(sorted(sets, key=len))}
        factors = sorted({_last_copy(cards) for cards in sets if cards})
        self._card, self._nth = np.array(factors).T
        self._draws = []
        for _, group in groupby(filter(None, places), len):
            alike = list(group)
            smaller = np.array([places[cards[:-1]] for cards in alike])
            factor = np.array([factors.index(_last_copy(cards)) for cards in alike])
            self._draws.append(
                _Draw(slice(places[alike[0]], places[alike[-1]] + 1), smaller, factor)
            )

        ending, copies = np.zeros((2, len(STANDING_TOTALS), 10, len(sets)))
        for cards, card, total in endings:
            ending[total - 17, card - 1, places[cards]] = orders[cards]
            copies[total - 17, card - 1, places[cards]] = orders[cards] * cards.count(card)
        # Many a total and last card come from the same sets: 17 by a 5, 18 by a 6.
        sums, which = np.unique(ending.reshape(-1, len(sets)), axis=0, return_inverse=True)
        self._sums = np.vstack([sums, copies.sum(axis=1)])
        self._sum_for = which.reshape(len(STANDING_TOTALS), 10)

    def standing(self, shoes: Ints) -> Floats:
        """The chances that the dealer stands on 17 to 21. They take the place of the first axis."""
        flat = shoes.reshape(len(shoes), -1)
        keys = _KEYS @ (flat.max(axis=1, keepdims=True, initial=0) - flat)
        # Hands that differ by a split's pair cards often leave the same shoe.
        _, firsts, places = np.unique(keys, return_index=True, return_inverse=True)
        lots = np.array_split(firsts, len(firsts) // _SHOES_AT_ONCE + 1)
        chances = np.hstack([self._standing(flat.take(lot, axis=1)) for lot in lots])
        return chances.take(places, axis=1).reshape(len(STANDING_TOTALS), *shoes.shape[1:])

    def _standing(self, shoes: Ints) -> Floats:
        counts, sizes = shoes.astype(np.float64), shoes.sum(axis=0)
        falling = counts[self._card - 1] - self._nth[:, None]
        each_card = 1 / np.maximum(sizes - np.arange(len(self._draws) + 1)[:, None], 1)
        ways = np.empty((self._sums.shape[1], len(sizes)))
        ways[0] = each_card[0]
        for draw, share in zip(self._draws, each_card[1:], strict=True):
            longer = falling.take(draw.factor, axis=0)
            longer *= share
            np.multiply(ways.take(draw.smaller, axis=0), longer, out=ways[draw.places])
        sums = self._sums @ ways
        chances: Floats = np.einsum("tcs,cs->ts", sums.take(self._sum_for, axis=0), counts)
        chances -= sums[-len(STANDING_TOTALS) :]
        return chances

    def no_blackjack(self, shoes: Ints) -> Floats:
        """For each shoe, the chance that the hole card makes no blackjack."""
        if self._blackjack_card is None:
            return np.ones(shoes.shape[1:])
        chance: Floats = 1 - shoes[self._blackjack_card] / np.maximum(shoes.sum(axis=0), 1)
        return chance

    def no_blackjack_after_a_draw(self, shoes: Ints) -> Floats | int:
        """The same, once each card in turn has left the shoe."""
        if self._blackjack_card is None:
            return 1
        cards = np.repeat(shoes[None, self._blackjack_card], len(shoes), axis=0)
        cards[self._blackjack_card] -= 1
        chances: Floats = 1 - cards / np.maximum(shoes.sum(axis=0) - 1, 1)
        return chances


dealer_odds = cache(DealerOdds)


def _last_copy(cards: Cards) -> tuple[int, int]:
    """The last card, with how many of its value come before it."""
    return cards[-1], cards.count(cards[-1]) - 1


def _ways_to_draw(
    up: int, rules: BlackjackRules
) -> tuple[Counter[Cards], list[tuple[Cards, int, int]]]:
    """The orders that reach each sorted set, and each set, last card and total that stands."""
    orders, endings, sets = Counter[Cards]({(): 1}), [], list[Cards]([()])
    for cards in sets:  # It grows, smallest sets first.
        for card in range(1, 11):
            drawn = tuple(sorted((*cards, card)))
            total, soft = score(up + sum(drawn), up == 1 or drawn[0] == 1)
            if rules.dealer_draws(total, soft):
                if drawn not in orders:
                    sets.append(drawn)
                orders[drawn] += orders[cards]
            elif total < 21 or (total == 21 and cards):
                endings.append((cards, card, total))
    return orders, endings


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

    def holding(self, cards: Sequence[int]) -> Bools:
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

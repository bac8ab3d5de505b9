"""The chance of each total that the dealer can finish on, for many shoes at once."""

from collections import Counter
from functools import cache
from itertools import groupby
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from casino_tui.games.blackjack.rules import BlackjackRules, score

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]

STANDING_TOTALS = np.arange(17, 22)
_KEYS = 32 ** np.arange(10)  # No hand, with its pair cards, has 32 of one value.
_SHOES_AT_ONCE = 1000  # Few enough for the work to stay in the processor's cache.


Cards = tuple[int, ...]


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

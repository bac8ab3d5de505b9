"""The chance of each total that the dealer can finish on, for many shoes at once."""

from collections import Counter
from functools import cache

import numpy as np
from numpy.typing import NDArray

from casino_tui.games.blackjack.rules import BlackjackRules, score

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]

STANDING_TOTALS = np.arange(17, 22)
_SHOES_AT_ONCE = 64  # Few enough for the work to stay in the processor's cache.
_LOG_OF_ZERO = -100.0  # Finite, so that multiplying it by zero in the matrix product is harmless.


class DealerOdds:
    """Every set of cards on which the dealer stands, short of a blackjack, from one up card.

    The chance of a set is its number of orders, times a falling count for each card in it,
    divided by the falling size of the shoe. In logarithms that is one matrix product.
    """

    def __init__(self, up: int, hits_soft_17: bool) -> None:
        self._blackjack_card = {1: 9, 10: 0}.get(up)
        hands = _standing_hands(up, BlackjackRules(hits_soft_17=hits_soft_17))
        drawn = np.array([[cards.count(value) for value in range(1, 11)] for cards, _ in hands])
        drawn = np.column_stack([drawn, drawn.sum(axis=1)])
        # One factor for the 1st, 2nd ... card of each value; "value" 10 is the shoe's size.
        factors = [(value, nth) for value in range(11) for nth in range(drawn[:, value].max())]
        self._value, self._nth = np.array(factors).T
        self._uses = np.ascontiguousarray((drawn[:, self._value] > self._nth).T, dtype=np.float64)
        self._uses[self._value == 10] *= -1
        totals = np.array([total for _, total in hands])
        orders = np.array([*hands.values()], dtype=np.float64)
        self._orders = (totals[:, None] == STANDING_TOTALS) * orders[:, None]

    def standing(self, shoes: Ints) -> Floats:
        """For each shoe, the chances that the dealer stands on 17 to 21."""
        left = np.column_stack([shoes, shoes.sum(axis=1)])[:, self._value] - self._nth
        logs = np.log(np.maximum(left, 1))
        logs[(left < 1) & (self._value < 10)] = _LOG_OF_ZERO
        chances = np.empty((len(shoes), len(STANDING_TOTALS)))
        for start in range(0, len(shoes), _SHOES_AT_ONCE):
            rows = slice(start, start + _SHOES_AT_ONCE)
            sets = logs[rows] @ self._uses
            chances[rows] = np.exp(sets, out=sets) @ self._orders
        return chances

    def no_blackjack(self, shoes: Ints) -> Floats:
        """For each shoe (the last axis), the chance that the hole card makes no blackjack."""
        if self._blackjack_card is None:
            return np.ones(shoes.shape[:-1])
        chance: Floats = 1 - shoes[..., self._blackjack_card] / np.maximum(shoes.sum(axis=-1), 1)
        return chance


dealer_odds = cache(DealerOdds)


def _standing_hands(up: int, rules: BlackjackRules) -> Counter[tuple[tuple[int, ...], int]]:
    """The number of orders that reach each (sorted cards drawn, final total)."""
    finished: Counter[tuple[tuple[int, ...], int]] = Counter()
    drawing: Counter[tuple[int, ...]] = Counter({(): 1})
    while drawing:
        shorter, drawing = drawing, Counter()
        for cards, orders in shorter.items():
            for card in range(1, 11):
                drawn = tuple(sorted((*cards, card)))
                total, soft = score(up + sum(drawn), up == 1 or drawn[0] == 1)
                if rules.dealer_draws(total, soft):
                    drawing[drawn] += orders
                elif total < 21 or (total == 21 and cards):
                    finished[drawn, total] += orders
    return finished

"""The chance of each total that the dealer can finish on, for many shoes at once."""

from collections import Counter
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from casino_tui.games.blackjack.rules import BlackjackRules, score

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]

STANDING_TOTALS = np.arange(17, 22)
_SHOES_AT_ONCE = 256  # Few enough for the work to stay in the processor's cache.


class _Draw(NamedTuple):
    """All the sets of one size, each being a smaller set and one more card."""

    smaller: Ints
    factor: Ints
    """Which of the falling counts the added card takes."""
    orders: Floats
    """By total and set: in how many orders the dealer draws just these cards and stands."""


class DealerOdds:
    """Every set of cards on which the dealer stands, short of a blackjack, from one up card.

    The chance of a set is its number of orders times the chance of one order, which is a product
    of falling counts. Sorted sets share their beginnings, so each costs one multiplication.
    """

    def __init__(self, up: int, hits_soft_17: bool) -> None:
        self._blackjack_card = {1: 9, 10: 0}.get(up)
        hands = _standing_hands(up, BlackjackRules(hits_soft_17=hits_soft_17))
        factors = sorted({(card, nth) for cards, _ in hands for card, nth in _copies(cards)})
        self._card, self._nth = np.array(factors).T
        self._draws: list[_Draw] = []
        smaller: dict[tuple[int, ...], int] = {(): 0}
        for size in range(1, max(len(cards) for cards, _ in hands) + 1):
            sets = sorted({cards[:size] for cards, _ in hands if len(cards) >= size})
            draw = _Draw(
                np.array([smaller[cards[:-1]] for cards in sets]),
                np.array([factors.index(_copies(cards)[-1]) for cards in sets]),
                np.array([[hands[s, t] for s in sets] for t in range(17, 22)], dtype=np.float64),
            )
            self._draws.append(draw)
            smaller = {cards: index for index, cards in enumerate(sets)}

    def standing(self, shoes: Ints) -> Floats:
        """For each shoe, the chances that the dealer stands on 17 to 21."""
        starts = range(0, len(shoes), _SHOES_AT_ONCE)
        return np.hstack([self._standing(shoes[at : at + _SHOES_AT_ONCE].T) for at in starts]).T

    def _standing(self, shoes: Ints) -> Floats:
        falling = (shoes[self._card - 1] - self._nth[:, None]).astype(np.float64)
        sizes = shoes.sum(axis=0)
        ways, deals = np.ones((1, len(sizes))), np.ones(len(sizes))
        chances = np.zeros((len(STANDING_TOTALS), len(sizes)))
        for drawn, draw in enumerate(self._draws):
            ways = ways.take(draw.smaller, axis=0)
            ways *= falling.take(draw.factor, axis=0)
            deals *= np.maximum(sizes - drawn, 1)
            chances += draw.orders @ ways / deals
        return chances

    def no_blackjack(self, shoes: Ints) -> Floats:
        """For each shoe (the last axis), the chance that the hole card makes no blackjack."""
        if self._blackjack_card is None:
            return np.ones(shoes.shape[:-1])
        chance: Floats = 1 - shoes[..., self._blackjack_card] / np.maximum(shoes.sum(axis=-1), 1)
        return chance


dealer_odds = cache(DealerOdds)


def _copies(cards: tuple[int, ...]) -> list[tuple[int, int]]:
    """Each card, with how many of its value come before it."""
    return [(card, cards[:index].count(card)) for index, card in enumerate(cards)]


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

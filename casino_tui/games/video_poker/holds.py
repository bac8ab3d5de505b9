"""The exact worth of each of a deal's 32 holds.

A hand's pay depends only on its ranks, and on whether it is of one suit. So the draws are counted
by their ranks, once from all the cards that are left and once from each suit's.
"""

from collections.abc import Sequence
from fractions import Fraction
from functools import cache, lru_cache
from itertools import combinations_with_replacement
from math import comb, factorial, prod
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from casino_tui.cards import PACK, Card, Rank, Suit
from casino_tui.errors import Refusal
from casino_tui.games.video_poker.rules import HAND_SIZE, HOLDS, Hold, PayTable

__all__ = ["HoldValue", "hold_values"]

Ints = NDArray[np.int64]

RANK_KEYS = np.array([0, *(6 ** (rank - 1) for rank in Rank)])
"""By rank. Their sum tells any five ranks from any others."""


class HoldValue(NamedTuple):
    """A hold, and what a dollar then returns on average, with the stake included."""

    hold: Hold
    cards: tuple[Card, ...]
    value: Fraction


class _RankSets(NamedTuple):
    """Every choice of some number of ranks, with repeats."""

    keys: Ints
    ranks: Ints
    """By place and choice."""
    earlier: Ints
    """How many of the same rank come before that place."""
    orders: Ints
    """In how many orders its equal ranks could come."""


@lru_cache(maxsize=16)
def hold_values(paytable: PayTable, cards: tuple[Card, ...]) -> list[HoldValue]:
    """All 32, best first. Of equal ones, that which keeps more cards comes first."""
    if len(cards) != HAND_SIZE or len(set(cards)) != HAND_SIZE:
        raise Refusal('A hand is five different cards, as in "AS KS QS JS 9H".')
    keys, mixed_pays, suited_pays = pays_by_ranks(paytable)
    wilds = {card for card in PACK if paytable.is_wild(card.rank)}
    left = np.zeros((len(Suit) + 1, len(RANK_KEYS)), dtype=np.int64)  # Each suit's, and then all.
    for card in set(PACK).difference(cards):
        left[slice(None) if card in wilds else [card.suit, -1], card.rank] += 1
    ways = [_ways(left, _rank_sets(drawn)) for drawn in range(HAND_SIZE + 1)]

    values = []
    for hold in HOLDS:
        kept = hold.of(cards)
        drawn = HAND_SIZE - len(kept)
        hands = keys.searchsorted(_rank_sets(drawn).keys + sum(RANK_KEYS[c.rank] for c in kept))
        total = ways[drawn][-1] @ mixed_pays[hands]
        suits = {card.suit for card in kept if card not in wilds}
        if len(suits) < 2:
            of_one_suit = ways[drawn][list(suits or Suit)].sum(axis=0)
            total += of_one_suit @ (suited_pays[hands] - mixed_pays[hands])
        values.append(HoldValue(hold, kept, Fraction(int(total), draws(len(kept)))))
    return sorted(values, key=lambda each: (-each.value, -len(each.cards)))


def draws(kept: int) -> int:
    """In how many ways a hand with so many cards kept can be filled."""
    return comb(len(PACK) - HAND_SIZE, HAND_SIZE - kept)


@cache
def pays_by_ranks(paytable: PayTable) -> tuple[Ints, Ints, Ints]:
    """The keys of all sets of five ranks in order, with their pays in mixed suits and in one."""

    def pay(ranks: Sequence[Rank], is_suited: bool) -> int:
        if len(set(ranks)) == 1:  # No deck has five of a rank.
            return 0
        return paytable.pays.get(paytable.judge_ranks(ranks, is_suited=is_suited), 0)

    hands, keys = list(combinations_with_replacement(Rank, HAND_SIZE)), _rank_sets(HAND_SIZE).keys
    mixed, suited = (np.array([pay(ranks, each) for ranks in hands]) for each in (False, True))
    order = keys.argsort()
    return keys[order], mixed[order], suited[order]


@cache
def _rank_sets(size: int) -> _RankSets:
    sets = list(combinations_with_replacement(range(1, len(RANK_KEYS)), size))
    ranks = np.array(sets, dtype=np.int64).reshape(len(sets), size).T
    earlier = [[each[:place].count(each[place]) for each in sets] for place in range(size)]
    orders = [prod(factorial(each.count(rank)) for rank in set(each)) for each in sets]
    return _RankSets(RANK_KEYS[ranks].sum(axis=0), ranks, np.array(earlier), np.array(orders))


def _ways(left: Ints, sets: _RankSets) -> Ints:
    """For each row of counts by rank, in how many ways each set can be drawn."""
    ways = np.ones((len(left), len(sets.keys)), dtype=np.int64)
    for ranks, earlier in zip(sets.ranks, sets.earlier, strict=True):
        ways *= left.take(ranks, axis=1) - earlier
    return ways // sets.orders

"""The 169 kinds of starting hand: their equities, their order, and all in or fold.

A kind is a cell of the usual grid of 13 by 13, which has the aces first, the pairs on the diagonal
and the hands of one suit above it.
"""

from functools import cache, lru_cache
from itertools import permutations
from math import comb
from pathlib import Path
from typing import NamedTuple

import numpy as np

from casino_tui.games.holdem.ranking import HOLES, Floats, Ints, is_free_of

TABLE = Path(__file__).with_suffix(".npz")
"""For the first hand of each kind against every hand, the half pots that it wins over all boards.
`scripts/starting_hands.py` writes it."""

_HIGH, _LOW = (12 - HOLES // 4).T
IS_SUITED = HOLES[:, 0] % 4 == HOLES[:, 1] % 4
KIND_OF = np.where(IS_SUITED, 13 * _HIGH + _LOW, 13 * _LOW + _HIGH)
"""The kind of each of `HOLES`."""
_COPIES = np.bincount(KIND_OF)
FIRST_OF_KIND = np.unique(KIND_OF, return_index=True)[1]
_ROUNDS_TO_SOLVE = 400


@cache
def _table() -> Ints:
    with np.load(TABLE) as file:
        return np.asarray(file["half_pots"])


@cache
def _swaps() -> tuple[Ints, Ints]:
    """What each swap of suits makes of each hand, and the swap that makes it its kind's first."""
    cards = HOLES // 4 * 4 + np.array([*permutations(range(4))])[:, HOLES % 4]
    index = np.zeros((52, 52), np.int16)
    index[*HOLES.T] = index[*HOLES.T[::-1]] = np.arange(len(HOLES))
    swapped = index[cards[..., 0], cards[..., 1]]
    return swapped, (swapped == FIRST_OF_KIND[KIND_OF]).argmax(0)


def half_pots_won(hands: Ints, against: Ints) -> Ints:
    """Exactly, by each of some hands against each of others. It is 0 where they share a card."""
    swapped, swap_of = _swaps()
    won = np.empty((len(hands), len(against)), np.int32)
    for swap in np.unique(swap_of[hands]):
        rows = swap_of[hands] == swap
        won[rows] = _table()[KIND_OF[hands[rows]]].take(swapped[swap, against], 1)
    return won


@cache
def _match_ups() -> tuple[Floats, Floats]:
    """For a hand of each kind: how many of each kind can face it, and that times its equity."""
    ways = np.array(
        [np.bincount(KIND_OF, free) for free in is_free_of(HOLES[FIRST_OF_KIND])], float
    )
    return ways, np.array([np.bincount(KIND_OF, won) for won in _table()]) / 2 / comb(48, 5)


def equity_against(weights: Floats) -> Floats:
    """Each starting hand's equity against a range, in which all hands of a kind weigh the same."""
    ways, won = _match_ups()
    by_kind = np.bincount(KIND_OF, weights) / _COPIES
    equity: Floats = (won @ by_kind / (ways @ by_kind))[KIND_OF]
    return equity


PLAYS_WELL: Floats = (
    0.6 * IS_SUITED
    + np.select([gap == _LOW - _HIGH for gap in range(4)], [0.7, 0.4, 0.3, 0.15])
    + 0.35 * (_LOW <= 4)
    - 0.1 * (~IS_SUITED & (_LOW > 5) & (_LOW != _HIGH))
)
"""From about 0 to 1: how readily a hand makes something that can stand a bet after the flop. Cards
of one suit, near in rank or both high do. A low second card pairs into second best."""


@cache
def strengths() -> Floats:
    """A figure by which to rank the hands: how they fare against any hand and against good ones."""
    against_any = equity_against(np.ones(len(HOLES)))
    against_good = equity_against((against_any > 0.56).astype(float))
    return (against_any + against_good) / 2 + 0.085 * PLAYS_WELL


class PushOrFold(NamedTuple):
    """How often each kind goes all in from the small blind, and how often it calls that."""

    pushes: Floats
    calls: Floats
    value: float
    """The small blind's average, in big blinds."""
    push_gains: Floats
    call_gains: Floats
    """What each kind gains by it on folding, in big blinds."""


@lru_cache(maxsize=256)
def push_or_fold(big_blinds: float) -> PushOrFold:
    """The equilibrium of two players with this stack, found by matching regrets (CFR+)."""
    ways, won = _match_ups()
    ways, won = ways / ways.sum(1)[:, None], won / ways.sum(1)[:, None]
    showdown = big_blinds * (2 * won - ways)
    # What going all in gains on folding when it is called, and what a call gains on folding.
    push_gain, call_gain = showdown - ways, showdown + ways
    regrets, sums = np.full((2, 2, 169), 1e-12), np.zeros((2, 169))
    calls = np.full(169, 0.5)
    for step in range(1, _ROUNDS_TO_SOLVE + 1):
        pushes = _matched(regrets[0], 1.5 + push_gain @ calls)
        calls = _matched(regrets[1], call_gain @ pushes)
        sums += step**2 * np.array([pushes, calls])
    pushes, calls = sums / sum(step**2 for step in range(1, _ROUNDS_TO_SOLVE + 1))
    push_gains, call_gains = 1.5 + push_gain @ calls, call_gain @ pushes / (ways @ pushes)
    value = float((pushes * push_gains - 0.5) @ _COPIES / len(HOLES))
    return PushOrFold(pushes.round(3), calls.round(3), value, push_gains, call_gains)


def _matched(regrets: Floats, gain: Floats) -> Floats:
    """Note what playing would have gained on folding, and say how often to play from now on."""
    plays = regrets[0] / regrets.sum(0)
    regrets += (1 - plays) * gain, -plays * gain
    np.maximum(regrets, 1e-12, out=regrets)
    often: Floats = regrets[0] / regrets.sum(0)
    return often

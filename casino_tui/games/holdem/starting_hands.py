"""The 169 kinds of starting hand: their equities, their order, and all in or fold.

A kind is a cell of the usual grid of 13 by 13, which has the aces first, the pairs on the diagonal
and the hands of one suit above it.
"""

from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from casino_tui.games.holdem.ranking import HOLES, Floats, is_free_of

TABLE = Path(__file__).with_suffix(".npy")
"""`scripts/starting_hands.py` writes it."""

_HIGH, _LOW = (12 - HOLES // 4).T
IS_SUITED = HOLES[:, 0] % 4 == HOLES[:, 1] % 4
KIND_OF = np.where(IS_SUITED, 13 * _HIGH + _LOW, 13 * _LOW + _HIGH)
"""The kind of each of `HOLES`."""
_COPIES = np.bincount(KIND_OF)
_ROUNDS_TO_SOLVE = 400


@cache
def _match_ups() -> tuple[Floats, Floats]:
    """For a hand of each kind: how many of each kind can face it, and that times its equity."""
    one_of_each = HOLES[np.unique(KIND_OF, return_index=True)[1]]
    ways = np.array([np.bincount(KIND_OF, free) for free in is_free_of(one_of_each)], float)
    return ways, ways * np.load(TABLE)


def equity_against(weights: Floats) -> Floats:
    """Each starting hand's equity against a range, in which all hands of a kind weigh the same."""
    ways, won = _match_ups()
    by_kind = np.bincount(KIND_OF, weights) / _COPIES
    equity: Floats = (won @ by_kind / (ways @ by_kind))[KIND_OF]
    return equity


PLAYS_WELL: Floats = (
    0.6 * IS_SUITED
    + np.select([gap == _LOW - _HIGH for gap in range(4)], [0.6, 0.4, 0.3, 0.15])
    + 0.25 * (_LOW <= 4)
)
"""From 0 to about 1: how readily a hand makes something that can stand a bet after the flop."""


@cache
def strengths() -> Floats:
    """A figure by which to rank the hands: how they fare against any hand and against good ones."""
    against_any = equity_against(np.ones(len(HOLES)))
    against_good = equity_against((against_any > 0.56).astype(float))
    return (against_any + against_good) / 2 + 0.055 * PLAYS_WELL


class PushOrFold(NamedTuple):
    """How often each kind goes all in from the small blind, and how often it calls that."""

    pushes: Floats
    calls: Floats
    value: float
    """The small blind's average, in big blinds."""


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
    value = (pushes * (1.5 + push_gain @ calls) - 0.5) @ _COPIES / len(HOLES)
    return PushOrFold(pushes.round(2), calls.round(2), float(value))


def _matched(regrets: Floats, gain: Floats) -> Floats:
    """Note what playing would have gained on folding, and say how often to play from now on."""
    plays = regrets[0] / regrets.sum(0)
    regrets += (1 - plays) * gain, -plays * gain
    np.maximum(regrets, 1e-12, out=regrets)
    often: Floats = regrets[0] / regrets.sum(0)
    return often

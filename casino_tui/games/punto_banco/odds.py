"""The exact odds of the next round, by counting every ordered deal of six cards."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cache, lru_cache
from itertools import product

import numpy as np
from numpy.typing import NDArray

from casino_tui.cards.card import Counts, full_shoe
from casino_tui.errors import Refusal
from casino_tui.games.punto_banco.rules import (
    PuntoBancoRules,
    Side,
    banker_draws,
    player_draws,
    winner_of,
)

__all__ = ["Odds", "exact_odds"]

_LONGEST_ROUND = 6
_LARGEST_SHOE = 1000  # Up to here, the number of six-card deals fits a 64-bit integer.


@dataclass(frozen=True)
class Odds:
    """How many of the equally likely six-card deals each side wins."""

    rules: PuntoBancoRules
    deals: dict[Side, int]

    def probability(self, side: Side) -> Fraction:
        """The chance that the round ends this way."""
        return Fraction(self.deals[side], sum(self.deals.values()))

    def house_edge(self, side: Side) -> Fraction:
        """The share of a bet on this side that is lost on average."""
        gains = (self.probability(end) * self.rules.payoff(side, end) for end in Side)
        return -sum(gains, Fraction())


@lru_cache(maxsize=8)
def exact_odds(rules: PuntoBancoRules, shoe: Counts | None = None) -> Odds:
    """The odds of a round dealt from these cards (by default, a full shoe)."""
    sources = _sources(rules, shoe or full_shoe(rules.decks))
    values, drawn = _openings()

    def left_for(position: int) -> NDArray[np.int64]:
        """For every opening, the cards of each value that the fifth or sixth card can be."""
        source = sources[position]
        first = next(at for at in range(_LONGEST_ROUND) if sources[at] is source)
        left: NDArray[np.int64] = source - drawn[min(first, 4)]
        return left

    ways = np.ones(values[0].shape, dtype=np.int64)
    for position, source in enumerate(sources[:4]):
        earlier = (at for at in range(position) if sources[at] is source)
        ways *= source[values[position]] - sum(values[at] == values[position] for at in earlier)
    fifth = ways[:, :, None] * left_for(4)
    deals = fifth.transpose(0, 2, 1) @ left_for(5)
    if sources[4] is sources[5]:  # The fifth card cannot also be the sixth.
        deals -= fifth.sum(axis=1)[:, :, None] * np.eye(10, dtype=np.int64)
    return Odds(rules, {side: int(deals[wins].sum()) for side, wins in _winning_deals().items()})


def _sources(rules: PuntoBancoRules, shoe: Counts) -> list[NDArray[np.int64]]:
    """The counts, by card value 0 to 9, that each of the six cards is drawn from."""
    size = sum(shoe)
    if size > _LARGEST_SHOE:
        raise Refusal(f"A shoe holds at most {_LARGEST_SHOE:,} cards.")
    left = np.roll(np.array(shoe, dtype=np.int64), 1)
    discards = np.roll(np.array(full_shoe(rules.decks), dtype=np.int64), 1) - left
    if size < _LONGEST_ROUND and rules.shuffle_below:
        raise Refusal(f"A round can need {_LONGEST_ROUND} cards, and this shoe has {size}.")
    if size < _LONGEST_ROUND and (discards < 0).any():
        raise Refusal("These cards cannot be the last of one deck.")
    return [left if position < size else discards for position in range(_LONGEST_ROUND)]


@cache
def _openings() -> tuple[NDArray[np.int64], list[NDArray[np.int64]]]:
    """Every first four cards, grouped by the pair of totals that they make.

    Returns their values as [position, totals, opening], and for each position the cards drawn
    from there to the fourth, as [totals, opening, card value].
    """
    player, banker, first, second = np.indices((10, 10, 10, 10)).reshape(4, 100, 100)
    values = np.array([first, second, (player - first) % 10, (banker - second) % 10])
    one_hot = np.eye(10, dtype=np.int64)[values]
    return values, [one_hot[position:].sum(axis=0) for position in range(5)]


@cache
def _winning_deals() -> dict[Side, NDArray[np.bool_]]:
    """Where each side wins, as [pair of totals, fifth card, sixth card]."""
    winners = [_winner(*deal) for deal in product(range(10), repeat=4)]
    return {side: np.array([w is side for w in winners]).reshape(100, 10, 10) for side in Side}


def _winner(player: int, banker: int, fifth: int, sixth: int) -> Side:
    third = fifth if player_draws(player, banker) else None
    if banker_draws(player, banker, third):
        banker += fifth if third is None else sixth
    return winner_of((player + (third or 0)) % 10, banker % 10)

"""The exact odds of the next round, by counting every ordered deal of six cards."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cache, lru_cache
from itertools import product
from typing import Any

import numpy as np
from numpy.typing import NDArray

from casino_tui.cards import Counts, full_shoe
from casino_tui.errors import Refusal
from casino_tui.games.punto_banco.rules import (
    Ending,
    PuntoBancoRules,
    Side,
    banker_draws,
    dragon_payoff,
    is_natural,
    player_draws,
)

__all__ = ["Odds", "exact_odds"]

_LONGEST_ROUND = 6
_LARGEST_SHOE = 1000  # Up to here, the number of six-card deals fits a 64-bit integer.


@dataclass(frozen=True)
class Odds:
    """How many of the equally likely six-card deals each side wins."""

    rules: PuntoBancoRules
    deals: dict[Side, int]
    endings: Mapping[Ending, int] = field(repr=False, compare=False)
    """The same deals, by both totals."""

    def probability(self, side: Side) -> Fraction:
        """The chance that the round ends this way."""
        return Fraction(self.deals[side], sum(self.deals.values()))

    def house_edge(self, side: Side) -> Fraction:
        """The share of a bet on this side that is lost on average."""
        gains = (self.probability(end) * self.rules.payoff(side, end) for end in Side)
        edge = -sum(gains, Fraction())
        if side is Side.BANKER and self.rules.banker_six_pays:
            sixes = sum(n for end, n in self.endings.items() if end.banker == 6 > end.player)
            withheld = self.rules.banker_pays - self.rules.banker_six_pays
            edge += withheld * Fraction(sixes, sum(self.deals.values()))
        return edge

    def dragon_edge(self, side: Side) -> Fraction:
        """The share of a bet on this side's Dragon that is lost on average."""
        gain = sum(dragon_payoff(side, end) * deals for end, deals in self.endings.items())
        return Fraction(-gain, sum(self.deals.values()))


@lru_cache(maxsize=8)
def exact_odds(rules: PuntoBancoRules, shoe: Counts | None = None) -> Odds:
    """The odds of a round dealt from these cards (by default, a full shoe)."""
    sources = _sources(rules, shoe or full_shoe(rules.decks))
    values = _openings()

    firsts = tuple(next(at for at, each in enumerate(sources) if each is s) for s in sources)
    # Floats multiply far faster, and count exactly as long as every count is below 2 ** 53.
    kind = np.float64 if max(int(s.sum()) for s in sources) ** _LONGEST_ROUND < 2**53 else np.int64

    def left_for(position: int) -> NDArray[Any]:
        """For every opening, the cards of each value that the fifth or sixth card can be."""
        left: NDArray[Any] = sources[position].astype(kind) - _drawn(min(firsts[position], 4), kind)
        return left

    ways = np.ones(values[0].shape, dtype=kind)
    for position, source in enumerate(sources[:4]):
        ways *= source[values[position]] - _equal_earlier_cards(firsts[position], position)
    left = left_for(4)
    fifth = ways[:, :, None] * left
    if sources[4] is sources[5]:  # The fifth card cannot also be the sixth.
        deals = fifth.transpose(0, 2, 1) @ left
        deals[:, range(10), range(10)] -= (ways[:, None, :] @ left)[:, 0]
    else:
        deals = fifth.transpose(0, 2, 1) @ left_for(5)
    every_ending, numbers = _endings()
    counts = np.zeros(len(every_ending), dtype=np.int64)
    np.add.at(counts, numbers, deals.ravel().astype(np.int64))
    endings = dict(zip(every_ending, counts.tolist(), strict=True))
    wins = dict.fromkeys(Side, 0)
    for ending, count in endings.items():
        wins[ending.winner] += count
    return Odds(rules, wins, endings)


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
def _openings() -> NDArray[np.int64]:
    """The values of every first four cards, as [position, pair of totals, opening]."""
    player, banker, first, second = np.indices((10, 10, 10, 10)).reshape(4, 100, 100)
    return np.array([first, second, (player - first) % 10, (banker - second) % 10])


@cache
def _drawn(position: int, kind: type) -> NDArray[Any]:
    """The cards drawn from this position to the fourth, as [totals, opening, card value]."""
    drawn: NDArray[Any] = np.eye(10, dtype=kind)[_openings()[position:]].sum(axis=0)
    return drawn


@cache
def _equal_earlier_cards(first: int, position: int) -> NDArray[np.int64]:
    """How many of the cards from `first` on have the value of the one at this position."""
    equal: NDArray[np.int64] = (_openings()[first:position] == _openings()[position]).sum(axis=0)
    return equal


@cache
def _endings() -> tuple[list[Ending], NDArray[np.int64]]:
    """Every ending, and which of them each [pair of totals, fifth card, sixth card] has."""
    numbers: dict[Ending, int] = {}
    endings = (_ending(*deal) for deal in product(range(10), repeat=4))
    of_each_deal = np.array([numbers.setdefault(ending, len(numbers)) for ending in endings])
    return list(numbers), of_each_deal


def _ending(player: int, banker: int, fifth: int, sixth: int) -> Ending:
    natural = is_natural(player) or is_natural(banker)
    third = fifth if player_draws(player, banker) else None
    if banker_draws(player, banker, third):
        banker += fifth if third is None else sixth
    return Ending((player + (third or 0)) % 10, banker % 10, natural)

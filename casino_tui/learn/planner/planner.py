"""What counting wins at a table, and what it risks. This loads NumPy.

A bet changes no card, so rounds are summed by true count at one unit, and the ramp comes after.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import partial
from math import ceil, exp, log, sqrt
from random import Random
from typing import NamedTuple

import numpy as np

from casino_tui.cards import PACK
from casino_tui.games.blackjack import BlackjackRules
from casino_tui.games.blackjack.counting import indices
from casino_tui.games.blackjack.hand_values import Ints
from casino_tui.games.blackjack.shoes import BET, Strategy, play_shoes, shuffled
from casino_tui.learn.planner.figures import USUAL_ROUNDS, Ramp, units_at
from casino_tui.play.simulation import Batches

_BATCH = 1_000_000
SAFE_RISK, _TOO_LONG = 0.05, 200_000
_COUNTS, _NETS = np.arange(-52, 53), np.arange(-128, 128)
_MOST_SHOES = 25_000
_CARDS_IN_A_ROUND = 5.3  # A little under the average, so that one lot of shoes is mostly enough.


class AtCount(NamedTuple):
    """The share of rounds that begin at a true count, and the player's edge on them."""

    true_count: int
    share: float
    edge: float


class Outlook(NamedTuple):
    """In units. What has no meaning for a losing game is None."""

    win_per_100: float
    standard_error: float
    deviation: float
    n0: float | None
    score: float | None
    risk_of_ruin: float


@dataclass(frozen=True, eq=False)
class Sums:
    """For each true count: the rounds, their nets and their squares. All are whole numbers."""

    rows: Ints = field(default_factory=lambda: np.zeros((3, len(_COUNTS)), dtype=np.int64))

    def __add__(self, other: "Sums") -> "Sums":
        return Sums(self.rows + other.rows)

    @property
    def rounds(self) -> int:
        """At all counts."""
        return int(self.rows[0].sum())

    def by_true_count(self, least: int = -52, most: int = 52) -> list[AtCount]:
        """The counts that came up. Any beyond these two are taken with them."""
        counts = _COUNTS.clip(least, most)
        groups = (
            (count, self.rows[:, counts == count].sum(axis=1).tolist())
            for count in range(least, most + 1)
        )
        return [
            AtCount(count, n / self.rounds, net / n / BET) for count, (n, net, _) in groups if n
        ]

    def outlook(self, ramp: Ramp, bankroll: int) -> Outlook:
        """For someone who bets this ramp."""
        bets = np.array([units_at(ramp, count) for count in _COUNTS.tolist()]) / BET
        mean = float(bets @ self.rows[1]) / self.rounds
        variance = max(float(bets**2 @ self.rows[2]) / self.rounds - mean**2, 0)
        figures = 100 * mean, 100 * sqrt(variance / self.rounds), sqrt(variance)
        if mean <= 0 or not variance:
            return Outlook(*figures, None, None, float(mean <= 0))
        n0 = variance / mean**2
        return Outlook(*figures, n0, 1e6 / n0, exp(-2 * mean * bankroll / variance))


def in_batches(strategy: Strategy, rounds: int, seed: int) -> Batches[Sums]:
    """So many rounds of one way of counting."""
    return Batches(partial(_play_batch, strategy), rounds, _BATCH, seed)


def batches(rules: BlackjackRules, dealt: int, has_indices: bool, seed: int) -> Iterator[Sums]:
    """The usual rounds at a table with another cut card, for a caller that takes its time."""
    strategy = Strategy.of(rules, indices(rules) if has_indices else ())
    strategy = replace(strategy, rules=replace(rules, penetration=dealt))  # It changes no play.
    usual = in_batches(strategy, USUAL_ROUNDS, seed)
    yield from map(usual.play_from, usual.starts)


def verdict(sums: Sums, ramp: Ramp, bankroll: int) -> str:
    """Whether the table is worth playing, and with how much."""
    outlook = sums.outlook(ramp, bankroll)
    win, doubt = outlook.win_per_100, 2 * outlook.standard_error
    if win < -doubt:
        return (
            f"Counting cannot beat this table with this ramp. You would lose {-win:.1f} units "
            "in each hundred rounds, and in the end any bankroll that you brought."
        )
    if outlook.n0 is None or win <= doubt:
        if sums.rounds < USUAL_ROUNDS:
            return "It is too close to call so far."
        return "This is not worth playing: any win is too small to tell from a loss."
    needed = ceil(-log(SAFE_RISK) * outlook.deviation**2 / (win / 50))
    beats = "barely beats" if outlook.n0 > _TOO_LONG else "beats"
    bring = f"Bring {round(needed + 5, -1):,} units for a {SAFE_RISK:.0%} risk of losing all"
    return f"Counting {beats} this table. {bring}."


def _play_batch(strategy: Strategy, rounds: int, source: Random) -> Sums:
    """Only its last shoe is cut short."""
    rules, sums = strategy.rules, Sums()
    rng = np.random.default_rng(source.getrandbits(128))
    shoe = np.array([card.points for card in PACK * rules.decks], dtype=np.int8)
    while wanted := rounds - sums.rounds:
        shoes = ceil(1.04 * wanted * _CARDS_IN_A_ROUND / (len(shoe) * rules.penetration / 100))
        counts, nets, is_played = play_shoes(strategy, shuffled(shoe, min(shoes, _MOST_SHOES), rng))
        lengths = is_played.sum(axis=0)
        is_played &= np.arange(len(nets))[:, None] < wanted - (lengths.cumsum() - lengths)
        cells = (counts.astype(np.int16) - int(_COUNTS[0])) * len(_NETS) + nets - int(_NETS[0])
        tally = np.bincount(cells[is_played], minlength=len(_COUNTS) * len(_NETS))
        sums += Sums(_NETS ** np.arange(3)[:, None] @ tally.reshape(len(_COUNTS), -1).T)
    return sums

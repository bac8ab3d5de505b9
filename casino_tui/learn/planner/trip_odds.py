"""How a trip may end, and what that means in plain words. This loads NumPy.

Simulated rounds give the chance of each result of one round. The chance of every bankroll is then
carried forward a round at a time, which leaves far less to luck than playing whole trips would.
"""

from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from casino_tui.games.blackjack.bets import EXTRA_SPOTS, HAND
from casino_tui.games.blackjack.chart_rounds import PURSES, deal_rounds
from casino_tui.games.blackjack.house_edges import full_shoe_edge
from casino_tui.games.blackjack.info import BLACKJACK, TABLES, rules_for
from casino_tui.games.blackjack.rules import BlackjackRules
from casino_tui.learn.planner.figures import Trip
from casino_tui.money import ZERO, Money
from casino_tui.store import History

Chances = NDArray[np.float64]

_SIMULATED_ROUNDS = 200_000
_PLENTY = 4
"""With this many bets in hand, a seat plays as if it could pay for every double and split."""
_NEGLIGIBLE = 1e-13


class RoundOdds(NamedTuple):
    """The chance of each result of one round. Results are whole steps, so many to a bet."""

    steps_in_a_bet: int
    by_purse: Chances
    """A row for each of `PURSES`, from the greatest loss to as great a win."""


@dataclass(frozen=True, eq=False)
class TripEndings:
    """The chance of each closing bankroll. They go up from `lowest`, a `step` at a time."""

    trip: Trip
    lowest: Money
    step: Money
    chances: Chances
    rounds_played: float
    """On average. It is fewer than were planned, since some trips end early."""

    @property
    def broke(self) -> float:
        """The chance of ending with less than one bet."""
        return float(self.chances[self.cents < self.trip.bet.cents].sum())

    @property
    def ahead(self) -> float:
        """The chance of ending with more than was taken."""
        return float(self.chances[self.cents > self.trip.bankroll.cents].sum())

    @property
    def cost(self) -> Money:
        """The average loss, to the nearest cent."""
        return Money(round(float(self.chances @ (self.trip.bankroll.cents - self.cents))))

    @property
    def mean(self) -> Money:
        """The average closing bankroll."""
        return self.trip.bankroll - self.cost

    @property
    def staked(self) -> Money:
        """What the bets come to on average, before any doubling or splitting."""
        return self.trip.bet.estimate(self.rounds_played)

    @property
    def cents(self) -> NDArray[np.int64]:
        """The closing bankroll that each chance belongs to."""
        return self.lowest.cents + self.step.cents * np.arange(len(self.chances), dtype=np.int64)

    def percentile(self, percent: float) -> Money:
        """The least closing bankroll that so many trips in a hundred end at or under."""
        return self.lowest + self.step * int(self.chances.cumsum().searchsorted(percent / 100))

    def spread(self, low: Money, high: Money, parts: int) -> list[float]:
        """The chance of ending in each equal part of a range, leaving out going broke."""
        solvent = self.chances * (self.cents >= self.trip.bet.cents)
        # Each chance is spread over its step, or parts that held one more step would stick out.
        tops = self.cents + self.step.cents / 2
        edges = np.linspace(low.cents, high.cents, parts + 1)
        below = np.interp(edges, np.r_[tops[0] - self.step.cents, tops], np.r_[0, solvent.cumsum()])
        return [float(chance) for chance in np.diff(below)]


def simulate_trip(trip: Trip, rules: BlackjackRules, seed: int) -> TripEndings:
    """For someone who plays by the chart. Another trip with these rules and seed is quick."""
    return carry_forward(trip, round_odds(rules, seed))


@lru_cache(maxsize=8)
def round_odds(rules: BlackjackRules, seed: int) -> RoundOdds:
    """Deal rounds from full shoes, and weight them so that their average is the exact house edge.

    A trip multiplies any error in that average by its rounds. Without the weights, it would take
    some fifteen million rounds to have the chance of ending ahead to within half a point.
    """
    rng = np.random.default_rng(Random(seed).getrandbits(128))
    nets = deal_rounds(rules, 1, _SIMULATED_ROUNDS, rng)[:, 0].astype(np.int64)
    bets = nets[-1] / 100
    error = bets.mean() + full_shoe_edge(rules)
    weights = (1 - error * (bets - bets.mean()) / bets.var()) / len(bets)
    step = int(np.gcd.reduce(nets, axis=None))
    reach = 100 * PURSES[-1] // step
    rows = [np.bincount(row // step + reach, weights, 2 * reach + 1) for row in nets]
    return RoundOdds(100 // step, np.array(rows))


def carry_forward(trip: Trip, odds: RoundOdds) -> TripEndings:
    """Play every round from every bankroll that there can be by then."""
    bet, reach = odds.steps_in_a_bet, odds.by_purse.shape[1] // 2
    step = trip.bet * Fraction(1, bet)
    start = trip.bankroll.cents // step.cents
    short_moves = _short_moves(odds)
    lowest, chances, rounds_played = start, np.ones(1), 0.0
    for _ in range(trip.rounds):
        # `chances[0]` is for a bankroll of `lowest` steps. The first few may be short of money.
        rounds_played += chances[max(bet - lowest, 0) :].sum()
        short = chances[: max(_PLENTY * bet - lowest, 0)].copy()
        chances[: len(short)] = 0
        chances = np.convolve(chances, odds.by_purse[-1])
        if short.size:
            end = lowest + len(short)
            moved = short @ short_moves[lowest:end, lowest : end + 2 * reach]
            chances[: len(moved)] += moved
        lowest -= reach
        if lowest < 0:  # Only a loss of five bets or more can be more than the seat had.
            chances[-lowest] += chances[:-lowest].sum()
            chances, lowest = chances[-lowest:], 0
        first, last = np.flatnonzero(chances > _NEGLIGIBLE)[[0, -1]].tolist()
        chances, lowest = chances[first : last + 1], lowest + first
    least = trip.bankroll + step * (lowest - start)
    return TripEndings(trip, least, step, chances / chances.sum(), float(rounds_played))


def _short_moves(odds: RoundOdds) -> Chances:
    """A row for each bankroll that is under plenty, with its round's chances moved along by it."""
    bet, width = odds.steps_in_a_bet, odds.by_purse.shape[1]
    moves = np.zeros((_PLENTY * bet, _PLENTY * bet + width))
    for steps, row in enumerate(moves):
        if steps < bet:
            row[steps + width // 2] = 1
        else:
            row[steps : steps + width] = odds.by_purse[PURSES.index(steps // bet)]
    return moves


_FEWEST_ROUNDS = 30
_LATEST_ROUNDS = 1000
"""Only these count for a rate, so that a habit that was dropped stops counting."""
BEST_TABLE, WORST_TABLE = "house", "six-five"
_HUNDRED = Money.dollars(100)
_HANDS = HAND, *(spot.id for spot in EXTRA_SPOTS if spot.takes_a_seat)


class MistakeRate(NamedTuple):
    """Some rounds, their bets, and what the mistakes in them cost."""

    rounds: int = 0
    bet: Money = ZERO
    cost: Money = ZERO


def mistake_rate(history: History, name: str) -> MistakeRate:
    """At Blackjack. Side bets are left out, since no decision is made on them."""
    sql = f"""WITH latest AS (SELECT id FROM rounds WHERE player_key = ? AND game = ?
                              ORDER BY id DESC LIMIT {_LATEST_ROUNDS})
              SELECT count(DISTINCT round_id), total(amount_cents),
                     (SELECT total(cost_cents) FROM decisions WHERE round_id IN latest)
              FROM bets WHERE round_id IN latest AND spot IN ({",".join("?" * len(_HANDS))})"""
    rows = history.keys.rows([int, float, float], sql, name, BLACKJACK.id, *_HANDS)
    rounds, bet, cost = rows[0] if rows else (0, 0, 0)
    return MistakeRate(rounds, Money(round(bet)), Money(round(cost)))


def on_the_average(endings: TripEndings, rules: BlackjackRules) -> str:
    """Whether the average is a loss. A few one-deck games favour perfect play."""
    if (edge := full_shoe_edge(rules)) > 0:
        return "Without counting cards the average is a loss, however well you play."
    favour = f"These rules favour perfect play by {-edge:.2%}"
    if endings.cost > ZERO:
        return f"{favour}, but too little money to double and split makes this trip a loss."
    return f"{favour}, so casinos hardly ever offer them."


def on_mistakes(endings: TripEndings, name: str, rate: MistakeRate) -> str:
    """What someone's own mistakes add, at the rate that their record shows."""
    if not name:
        return "Mistakes add to the cost. Play Blackjack here to see what yours would add."
    if rate.rounds < _FEWEST_ROUNDS:
        return (
            f"Too few Blackjack rounds to price {name}'s mistakes: "
            f"{rate.rounds} of the {_FEWEST_ROUNDS} needed."
        )
    if not rate.cost:
        return f"{name}'s last {rate.rounds:,} Blackjack rounds had no costly mistake to add."
    per_dollar = rate.cost.cents / rate.bet.cents if rate.bet else 0.0
    added = endings.staked.estimate(per_dollar)
    return (
        f"{name}'s mistakes add {_about(added)}: they cost {_HUNDRED.estimate(per_dollar)} "
        f"for each $100 bet in {rate.rounds:,} rounds."
    )


def on_other_tables(endings: TripEndings, rules: BlackjackRules) -> str:
    """What a better table would save on the same bets or, at a good one, a bad one adds."""
    edge = full_shoe_edge(rules)
    best, worst = (rules_for(TABLES.by_name[name]) for name in (BEST_TABLE, WORST_TABLE))

    def apart(other: BlackjackRules) -> str:
        return _about(endings.staked.estimate(abs(full_shoe_edge(other) - edge)))

    if full_shoe_edge(best) < edge:
        return f"A better table, with the {BEST_TABLE} rules, would save {apart(best)}."
    warning = f"a {WORST_TABLE} one adds {apart(worst)}."
    if full_shoe_edge(rare := replace(best, decks=2)) < edge:
        return f"A rare 2-deck table saves {apart(rare)}; {warning}"
    return f"No usual table is better; {warning}"


def _about(amount: Money) -> str:
    """Cents would be false precision, unless they are all that there is."""
    return f"about {Money(round(amount.cents, -2)) if amount.cents >= 100 else amount}"

"""Every way in which a last hand can end, played out for many bets at once."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from casino_tui.learn.last_hands.puzzle import Chances
from casino_tui.tournament.estimates.chart_rounds import Array
from casino_tui.tournament.estimates.copies import (
    BANKER,
    SIDES,
    Copies,
    as_steps,
    has_sides,
    payoffs,
)
from casino_tui.tournament.estimates.rollouts import (
    CHOOSING,
    MOST_FUTURES,
    bets_made,
    stock_of_rounds,
)
from casino_tui.tournament.rivals.habits import habits_of
from casino_tui.tournament.view import View


class HandEndings(NamedTuple):
    """How some bets fare. The first three arrays are by seat, bet and ending."""

    pays: Array
    """The cents that each chip of a seat's bet wins or loses."""
    chips: Array
    """The cents that a seat is left with."""
    shares: Array
    """A seat's part of the win."""
    weights: Array
    """The chance of each ending."""


def play_out(view: View, seat: int, side: str | None, amounts: Sequence[int]) -> HandEndings:
    """A seat that has yet to bet follows its habit, which must leave nothing to chance."""
    rounds, weights = _distinct_rounds(view._replace(seats=()), len(view.seats))
    tables = Copies(view, len(weights), len(amounts))
    place = np.array(SIDES.index(side) if side else BANKER, np.int8)
    made = bets_made(view) | {seat: (np.array(amounts, np.int32)[:, None], place)}
    tables.take_bets(habits_of(view), made, np.random.default_rng(0))
    nets = tables.nets(rounds)
    pays, chips = nets // tables.bets, tables.chips + nets
    tables.settle(nets)
    return HandEndings(pays, chips, tables.shares(), weights)


def chances_of(view: View, seat: int, amounts: Sequence[int]) -> Chances:
    """Exact at Punto Banco. Blackjack uses the coach's rounds, in which all play by the chart."""
    chances: dict[str | None, list[float]] = {}
    for side in SIDES if has_sides(view) else [None]:
        endings = play_out(view, seat, side, amounts)
        chances[side] = (endings.shares[seat] * endings.weights).sum(axis=1).round(9).tolist()
    return chances


@cache
def _distinct_rounds(view: View, seats: int) -> tuple[Array, Array]:
    """Rounds that pay everyone alike count as one, so that every bet can be tried quickly."""
    if has_sides(view):
        pays = np.array([each.pays for each in payoffs(view)], np.int16).T[:, None]
        return as_steps(pays), np.array([float(each.chance) for each in payoffs(view)])
    stock = stock_of_rounds(view, CHOOSING)[:, :seats, :MOST_FUTURES]
    counts = Counter(map(tuple, stock.reshape(-1, MOST_FUTURES).T.tolist()))
    rounds = np.array(list(counts), np.int16).T.reshape(len(stock), seats, -1)
    return np.ascontiguousarray(rounds), np.array(list(counts.values())) / MOST_FUTURES

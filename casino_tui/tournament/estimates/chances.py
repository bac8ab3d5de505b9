"""Each seat's chance of winning the tournament."""

from fractions import Fraction

import numpy as np

from casino_tui.tournament.estimates.copies import Copies, as_steps, deal, has_sides, payoffs
from casino_tui.tournament.estimates.rollouts import (
    CHECKING,
    CHOOSING,
    bets_made,
    futures_for,
    rng_for,
    stock_of_rounds,
    win_shares,
)
from casino_tui.tournament.rivals.habits import habits_of
from casino_tui.tournament.view import View

ASSUMPTIONS = (
    "The chances are estimates. The rest of the tournament is played at least 12,000 times with "
    "other cards, and the wins are counted. In those games each rival bets in its own style, and "
    "each person is given one of many ways of betting, from timid to bold. At Blackjack everyone "
    "plays by the chart. A secret bet is guessed in the same way, and a tie for first place is "
    "shared. In trials among many kinds of player, seats won about as often as they were shown: "
    "on average within six in a hundred. Someone who bets well has a better chance than their "
    "seat shows. The coach assumes that you will, so its figures are often higher."
)
_FEWEST_FUTURES = 12_000
_WORK = 600_000


def warm_up(view: View) -> None:
    """Deal the rounds that these rules need, so that the first estimate does not have to."""
    for stock in (CHOOSING, CHECKING):
        stock_of_rounds(view, stock)


def chance_to_go_on(view: View, seat: int) -> float:
    """For a seat that is still in."""
    view = view.aiming_to_go_on()
    rng = rng_for(view, CHOOSING)
    return float(win_shares(view, _FEWEST_FUTURES, rng)[seat])


def chances(view: View) -> tuple[float, ...]:
    """By seat, from between hands or with some bets made. The same view gives the same answer."""
    if len(view.order) == 1:
        return tuple(float(seat.is_in) for seat in view.seats)
    count = max(futures_for(view, _WORK), _FEWEST_FUTURES)
    shares = win_shares(view, count, rng_for(view, CHOOSING))
    return tuple((shares / shares.sum()).tolist())


ROUNDS = 400_000
"""At Blackjack. The standard error is then at most 0.0008."""


def showdown_chances(view: View, seed: int = 0) -> list[float]:
    """Exact at Punto Banco. At Blackjack, everyone plays by the chart. Equal tops share."""
    rng = np.random.default_rng(abs(seed))
    if has_sides(view):
        rounds = as_steps(np.array([each.pays for each in payoffs(view)], np.int16).T[:, None])
    else:
        rounds = deal(view, len(view.seats), ROUNDS, rng)
    tables = Copies(view, rounds.shape[2])
    tables.take_bets(habits_of(view), bets_made(view), rng)
    tables.settle(tables.nets(rounds))
    shares = tables.shares()[:, 0]
    if not has_sides(view):
        return [float(seat.mean(dtype=np.float64)) for seat in shares]
    winners = np.count_nonzero(shares, axis=0).tolist()
    parts = [each.chance / count for each, count in zip(payoffs(view), winners, strict=True)]
    return [float(sum((parts[at] for at in seat.nonzero()[0]), Fraction())) for seat in shares]

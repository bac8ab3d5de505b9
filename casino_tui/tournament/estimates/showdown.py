"""Each seat's chance on a last hand whose bets are all made."""

from fractions import Fraction

import numpy as np

from casino_tui.tournament.estimates.copies import Copies, as_steps, deal
from casino_tui.tournament.estimates.payoffs import has_sides, payoffs
from casino_tui.tournament.estimates.rollouts import bets_made
from casino_tui.tournament.rivals.habits import habits_of
from casino_tui.tournament.view import View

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

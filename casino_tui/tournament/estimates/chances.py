"""Each seat's chance of winning the tournament."""

from fractions import Fraction

import numpy as np

from casino_tui.tournament.estimates.copies import Array, Copies, Rng, as_steps, deal, payoffs
from casino_tui.tournament.estimates.rollouts import (
    CHECKING,
    CHOOSING,
    bets_made,
    candidates,
    futures_for,
    rng_for,
    stock_of_rounds,
    trial,
    win_shares,
)
from casino_tui.tournament.rivals.habits import habits_of
from casino_tui.tournament.settings import GAMES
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
    for stock in () if GAMES[view.game].has_rivals else (CHOOSING, CHECKING):
        stock_of_rounds(view, stock)


def chances(view: View) -> tuple[float, ...]:
    """By seat, from between hands or with some bets made. The same view gives the same answer."""
    if len(view.order) == 1:
        return tuple(float(seat.is_in) for seat in view.seats)
    count = max(futures_for(view, _WORK), _FEWEST_FUTURES)
    shares = chances_from(view, count)
    if view.stop and (seat := view.stop.seat) in view.order and not GAMES[view.game].has_rivals:
        shares[seat] = max(shares[seat], _after_a_good_bet(view, seat))
    return tuple((shares if view.stop else shares / shares.sum()).tolist())


def _after_a_good_bet(view: View, seat: int) -> float:
    """The bet that a stop's player is taken to make can be hopeless where another is not."""
    bets = candidates(view, seat, step=250, rivals=1, grain=10)
    best = bets[trial(view, seat, bets, _WORK, rng_for(view, CHOOSING)).sum(axis=1).argmax()]
    return float(trial(view, seat, [best], _WORK, rng_for(view, CHECKING), CHECKING).mean())


def chances_from(view: View, futures: int) -> Array:
    """At a stop, the player's is that of meeting its goal."""
    rng = rng_for(view, CHOOSING)
    if not GAMES[view.game].has_rivals:
        return win_shares(view, futures, rng)
    tables = Copies(view, futures)
    for _ in range(tables.hands_left):
        tables.settle(tables.with_the_perks(_a_hand_of_poker(tables, rng)))
    shares: Array = tables.shares().mean(axis=(1, 2), dtype=np.float64)
    return shares


def _a_hand_of_poker(tables: Copies, rng: Rng) -> Array:
    """Roughly, among equals: one seat takes the blinds, a small pot or another's stack."""
    chips, big_blind = tables.chips, 100 * tables.least
    order = np.argsort(-rng.random(chips.shape) * (chips > 0), axis=0)[:2]
    stack = np.take_along_axis(chips, order, 0).min(axis=0)
    roll, all_in = rng.random(stack.shape), np.minimum(2 * big_blind / np.maximum(stack, 1), 0.6)
    small = np.where(roll > 0.75, 2 * big_blind, big_blind * 3 // 400 * 100)
    amount = np.where(roll < all_in, stack, np.minimum(small, stack))
    nets = np.zeros_like(chips)
    np.put_along_axis(nets, order, np.stack([amount, -amount]), 0)
    tables.bets[:] = np.abs(nets) // 100
    return nets


ROUNDS = 400_000
"""At Blackjack. The standard error is then at most 0.0008."""


def showdown_chances(view: View, seed: int = 0) -> list[float]:
    """Exact at Punto Banco. At Blackjack, everyone plays by the chart. Equal tops share."""
    rng = np.random.default_rng(abs(seed))
    if view.sides:
        rounds = as_steps(np.array([each.pays for each in payoffs(view)], np.int16).T[:, None])
    else:
        rounds = deal(view, len(view.seats), ROUNDS, rng)
    tables = Copies(view, rounds.shape[2])
    tables.take_bets(habits_of(view), bets_made(view), rng)
    tables.settle(tables.nets(rounds))
    shares = tables.shares()[:, 0]
    if not view.sides:
        return [float(seat.mean(dtype=np.float64)) for seat in shares]
    winners = np.count_nonzero(shares, axis=0).tolist()
    parts = [each.chance / count for each, count in zip(payoffs(view), winners, strict=True)]
    return [float(sum((parts[at] for at in seat.nonzero()[0]), Fraction())) for seat in shares]

"""The chance that each seat has, and that each bet leaves, from playing on thousands of times."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import cache, lru_cache
from threading import Lock

import numpy as np

from casino_tui.money import Money
from casino_tui.play.seats import Wager
from casino_tui.tournament.estimates.copies import (
    BANKER,
    PLAYER,
    TIE,
    Array,
    Bet,
    Copies,
    Rng,
    deal,
    every_ending,
    payoffs,
)
from casino_tui.tournament.estimates.habits import habits_of
from casino_tui.tournament.settings import GAMES, SEATS, Goal, StopRules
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
_FEWEST_FOR_THE_CHANCES = 12_000
_WORK = 600_000


def warm_up(view: View) -> None:
    """Deal the rounds that these rules need, so that the first estimate does not have to."""
    for stock in () if GAMES[view.game].has_rivals else (CHOOSING, CHECKING):
        stock_of_rounds(view, stock)


def chances(view: View) -> tuple[float, ...]:
    """By seat, from between hands or with some bets made. The same view gives the same answer."""
    if len(view.order) == 1:
        return tuple(float(seat.is_in) for seat in view.seats)
    count = max(futures_for(view, _WORK), _FEWEST_FOR_THE_CHANCES)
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
        lots = _play_out(view, bets_made(view), 1, futures, rng, CHOOSING)
        wins: Array = np.sum([lot.sum(axis=(1, 2), dtype=np.float64) for lot in lots], axis=0)
        return wins / futures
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
    rounds = every_ending(view) if view.sides else deal(view, len(view.seats), ROUNDS, rng)
    tables = Copies(view, rounds.shape[2])
    tables.take_bets(habits_of(view), bets_made(view), rng)
    tables.settle(tables.nets(rounds))
    shares = tables.shares()[:, 0]
    if not view.sides:
        return [float(seat.mean(dtype=np.float64)) for seat in shares]
    winners = np.count_nonzero(shares, axis=0).tolist()
    parts = [each.chance / count for each, count in zip(payoffs(view), winners, strict=True)]
    return [float(sum((parts[at] for at in seat.nonzero()[0]), Fraction())) for seat in shares]


# Playing the rest of a tournament, on rounds that were dealt before.

MOST_FUTURES = 2**15
"""The rounds in a stock, so that no two futures begin with the same one."""
CHOOSING, CHECKING = range(2)
"""The two stocks of rounds. A bet that was chosen on one can be judged fairly on the other."""
_ANY_STOP = StopRules("", 0, Goal(), ())
_CELLS_AT_ONCE = 2**16  # So many seats, bets and futures stay in the processor's cache.


def stock_of_rounds(view: View, stock: int) -> Array:
    """The same rounds every time for these rules, twice over so that a run can start anywhere."""
    rules_alone = View(view.game, view.rules, 1, 1, (), stop=view.stop and _ANY_STOP)
    with _lock_for(rules_alone, stock):
        return _stock(rules_alone, stock)


@cache
def _lock_for(view: View, stock: int) -> Lock:
    """A rival and the chances often want a stock at the same moment, and it is slow to deal."""
    return Lock()


@lru_cache(maxsize=12)
def _stock(view: View, stock: int) -> Array:
    return np.tile(deal(view, SEATS[-1], MOST_FUTURES, np.random.default_rng(stock)), 2)


def rng_for(view: View, stock: int) -> Rng:
    """Randomness that depends on nothing but the position."""
    return np.random.default_rng([stock, view.hand, *(seat.chips.cents for seat in view.seats)])


def futures_for(view: View, work: int, tried: int = 1) -> int:
    """How many futures each bet gets, if all together may play so many hands at single seats."""
    return min(work // (tried * view.hands_left * len(view.seats)), MOST_FUTURES)


def as_numbers(view: View, wager: Wager) -> tuple[int, int]:
    """The amount and the side, as arrays hold them."""
    return wager.amount.whole_dollars, view.sides.index(wager.side) if wager.side else BANKER


def as_wager(view: View, amount: int, side: int) -> Wager:
    """The reverse of `as_numbers`."""
    return Wager(Money.dollars(amount), str(view.sides[side]) if view.sides else None)


def bets_made(view: View) -> dict[int, Bet]:
    """Those that can be seen."""
    bets = {at: as_numbers(view, seat.bet) for at, seat in enumerate(view.seats) if seat.bet}
    return {at: (amount, np.array(side, np.int8)) for at, (amount, side) in bets.items()}


def play_on(tables: Copies, rng: Rng) -> Array:
    """Each seat's part of the win, from tables that are between hands."""
    rounds, habits = stock_of_rounds(tables.view, CHOOSING), habits_of(tables.view)
    for first in rng.choice(MOST_FUTURES, tables.hands_left, replace=False).tolist():
        tables.take_bets(habits, {}, rng)
        tables.settle(tables.nets(rounds[:, :, first : first + tables.shape[1]]))
    return tables.shares()


def _play_out(
    view: View,
    made: dict[int, Bet],
    tried: int,
    count: int,
    rng: Rng,
    stock: int,
    advised: int | None = None,
) -> Iterator[Array]:
    rounds, habits = stock_of_rounds(view, stock), habits_of(view, advised)
    firsts = rng.choice(MOST_FUTURES, view.hands_left, replace=False).tolist()
    at_once = max(_CELLS_AT_ONCE // (tried * len(view.seats)), 1)
    for start in range(0, count, at_once):
        copies = min(at_once, count - start)
        tables = Copies(view, copies, tried)
        for first in firsts:
            tables.take_bets(habits, made if tables.hand == view.hand else {}, rng)
            tables.settle(tables.nets(rounds[:, :, first + start : first + start + copies]))
        yield tables.shares()


# Trying bets out.

Candidate = tuple[int, int]
"""An amount and a side."""
_FEWEST_FUTURES = 100


def candidates(view: View, seat: int, step: int, rivals: int, grain: int = 1) -> list[Candidate]:
    """Round amounts `step` apart, and those that just beat one of the few rivals to beat.

    With a `grain` of 10, the second kind are rounded to tens on their safe side.
    """
    me, goal, found = view.seats[seat], view.goal_of(seat), set[Candidate]()
    least, most = me.within_limits(0).whole_dollars, me.most_bet.whole_dollars
    others = [other for other in view.order if other != seat]
    others.sort(key=lambda other: -view.seats[other].chips.cents)
    sides = [BANKER, PLAYER] if view.sides else [BANKER]
    for side in [*sides, TIE] if view.sides and view.hands - view.hand < 2 else sides:
        amounts = [least, most, *(range(step, most, step) if side != TIE else ())]
        for other in others[max(goal.places - rivals, 0) :][:rivals]:
            amounts += _just_enough(view, seat, side, other, grain)
        if goal.chips:  # Just enough to reach them, or the most that leaves them.
            gap = (goal.chips - me.chips).cents
            amounts += -(-gap // 100), -(-gap // 95), -gap // 100
        found |= {(amount, side) for amount in amounts if least <= amount <= most}
    return sorted(found)


def _just_enough(view: View, seat: int, side: int, other: int, grain: int) -> Iterator[int]:
    """The least that wins enough to pass another seat, and the most that can be lost above it."""
    them = view.seats[other]
    lead = view.seats[seat].chips.cents - them.chips.cents
    likely = [(them.least.whole_dollars, BANKER), (them.most_bet.whole_dollars, BANKER)]
    for bet, their_side in [as_numbers(view, them.bet)] if them.bet else likely:
        if view.sides:
            endings = [(each.pays[side], each.pays[their_side]) for each in payoffs(view)]
        elif view.is_last_hand:
            endings = [(100, 100), (100, 0), (100, 200), (200, 100), (-100, -100), (-100, 0)]
            endings += [(100, 150), (-100, 100), (-50, -100)]
        else:
            endings = [(100, 100), (-100, -100)]
        for mine, theirs in endings:
            ahead = lead - bet * theirs
            if mine > 0:
                yield (-ahead // (mine * grain) + 1) * grain
            elif mine < 0:
                yield (ahead - 1) // (-mine * grain) * grain


def trial(
    view: View, seat: int, bets: Sequence[Candidate], work: int, rng: Rng, stock: int = CHOOSING
) -> Array:
    """The seat's part of the win, by bet and future. Every bet meets the same cards."""
    count = max(futures_for(view, work, len(bets)), _FEWEST_FUTURES)
    amounts, sides = np.array(bets, np.int32).T[:, :, None]
    made = bets_made(view) | {seat: (amounts, sides.astype(np.int8))}
    lots = _play_out(view, made, len(bets), count, rng, stock, advised=seat)
    return np.hstack([lot[seat] for lot in lots])


def sampling_error(differences: Array) -> float:
    """The standard error of the average difference between two bets' shares."""
    return float(differences.std(ddof=1, dtype=np.float64) / np.sqrt(len(differences)))

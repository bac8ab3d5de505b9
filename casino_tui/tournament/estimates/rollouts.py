"""Playing the rest of a tournament thousands of times, to try bets out on rounds dealt before."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from threading import Lock

import numpy as np

from casino_tui.money import Money
from casino_tui.option import Choice
from casino_tui.play.seats import Wager
from casino_tui.tournament.estimates.copies import (
    BANKER,
    PLAYER,
    TIE,
    Array,
    Bet,
    BettingRule,
    Copies,
    Rng,
    deal,
    payoffs,
)
from casino_tui.tournament.rivals.habits import habits_of
from casino_tui.tournament.settings import SEATS, Goal, StopRules
from casino_tui.tournament.view import View

MOST_FUTURES = 2**15
"""The rounds in a stock, so that no two futures begin with the same one."""
CHOOSING, CHECKING = range(2)
"""The two stocks of rounds. A bet that was chosen on one can be judged fairly on the other."""
_ANY_STOP = StopRules("", 0, Goal(), ())
_CELLS_AT_ONCE = 2**16  # So many seats, bets and futures stay in the processor's cache.


def stock_of_rounds(view: View, stock: int) -> Array:
    """The same rounds every time for these rules, twice over so that a run can start anywhere."""
    which = view.game, view.rules, view.stop and _ANY_STOP, stock
    with _lock_for(*which):
        return _stock(*which)


@cache
def _lock_for(*which: object) -> Lock:
    """A rival and the chances often want a stock at the same moment, and it is slow to deal."""
    return Lock()


@lru_cache(maxsize=12)
def _stock(
    game: str, rules: tuple[tuple[str, Choice], ...], stop: StopRules | None, stock: int
) -> Array:
    view, rng = View(game, rules, 1, 1, (), stop=stop), np.random.default_rng(stock)
    return np.tile(deal(view, SEATS[-1], MOST_FUTURES, rng), 2)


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


def win_shares(view: View, count: int, rng: Rng) -> Array:
    """The share of so many futures that each seat wins."""
    lots = _play_out(view, bets_made(view), 1, count, rng, CHOOSING)
    wins: Array = np.sum([lot.sum(axis=(1, 2), dtype=np.float64) for lot in lots], axis=0)
    return wins / count


def _try_bets(
    view: View, seat: int, bets: Sequence[tuple[int, int]], count: int, rng: Rng, stock: int
) -> Array:
    """The seat's part of the win, by bet and future. Every bet meets the same cards."""
    amounts, sides = np.array(bets, np.int32).T[:, :, None]
    made = bets_made(view) | {seat: (amounts, sides.astype(np.int8))}
    lots = _play_out(view, made, len(bets), count, rng, stock, advised=seat)
    return np.hstack([lot[seat] for lot in lots])


def play_on(
    tables: Copies, rng: Rng, stock: int = CHOOSING, habits: Sequence[BettingRule] = ()
) -> Array:
    """Each seat's part of the win, from tables that are between hands."""
    rounds, habits = stock_of_rounds(tables.view, stock), habits or habits_of(tables.view)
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
    """The seat's shares of the win, by bet and future, from as many futures as the work allows."""
    count = max(futures_for(view, work, len(bets)), _FEWEST_FUTURES)
    return _try_bets(view, seat, bets, count, rng, stock)


def sampling_error(differences: Array) -> float:
    """The standard error of the average difference between two bets' shares."""
    return float(differences.std(ddof=1, dtype=np.float64) / np.sqrt(len(differences)))

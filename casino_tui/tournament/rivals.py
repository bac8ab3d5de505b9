"""What a rival bets and plays. It is given only what a person in its seat could see."""

from collections.abc import Sequence
from random import Random

import numpy as np

from casino_tui.games.blackjack.computer import by_the_chart
from casino_tui.games.blackjack.info import rules_for
from casino_tui.games.blackjack.rules import Move
from casino_tui.games.blackjack.views import TableView
from casino_tui.play.seats import Wager
from casino_tui.tournament.candidates import Candidate, candidates, race
from casino_tui.tournament.futures import as_numbers, as_wager, hands_left
from casino_tui.tournament.habits import HABITS, RULE_OF_THUMB
from casino_tui.tournament.last_hand import move_chances
from casino_tui.tournament.payoffs import has_sides
from casino_tui.tournament.tables import Habit, Rng, Tables
from casino_tui.tournament.view import View

SHARK = "shark"
_HORIZON = 4
"""With more hands left than this, bets differ by less than a quick look ahead can measure."""
_WORK = 300_000
_FINALISTS = 4
_ROUNDING = 1e-9


def choose_bet(style: str, view: View, seat: int, rng: Random) -> Wager:
    """The bet of a rival whose turn it is."""
    generator = np.random.default_rng(rng.getrandbits(64))
    if style == SHARK and looks_ahead(view):
        return as_wager(view, *best_bet(view, seat, generator))
    habit = RULE_OF_THUMB if style == SHARK else HABITS[style]
    return as_wager(view, *habitual_bet(habit, view, seat, generator))


def choose_move(
    style: str, view: View, seat: int, table: TableView, moves: Sequence[Move], rng: Random
) -> Move:
    """By the chart, but on a last hand a shark plays to win the tournament and not the hand."""
    usual = by_the_chart(rules_for(dict(view.rules)), table, moves)
    if style != SHARK or not view.is_last_hand:
        return usual
    return ranked(move_chances(view, seat, table, moves), usual)[0]


def ranked(chances: dict[Move, float], usual: Move) -> list[Move]:
    """The moves, best first. Among equals, the chart's comes first."""
    return sorted(chances, key=lambda move: -chances[move] - _ROUNDING * (move is usual))


def looks_ahead(view: View) -> bool:
    """Whether a shark tries bets out now, or goes by the rule of thumb."""
    if view.hand > view.hands and has_sides(view):
        return False  # Copying is the best bet there, so two sharks would stay level for ever.
    return hands_left(view) <= _HORIZON


def best_bet(view: View, seat: int, rng: Rng) -> Candidate:
    """The bet that wins the most futures."""
    bets = candidates(view, seat, step=100, rivals=3 if view.is_last_hand else 1)
    finalists, shares = race(view, seat, bets, _WORK, _FINALISTS, rng)
    return finalists[int(shares.sum(axis=1).argmax())]


def habitual_bet(habit: Habit, view: View, seat: int, rng: Rng) -> Candidate:
    """What a habit bets at this one table."""
    tables = Tables(view, copies=1)
    for other in view.order:
        if (bet := view.seats[other].bet) and not view.is_secret:
            tables.bets[other], tables.sides[other] = as_numbers(bet)
            tables.show(other)
    amount, side = (int(np.asarray(each).item()) for each in habit.bet(tables, seat, rng))
    return view.seats[seat].within_limits(amount).whole_dollars, side

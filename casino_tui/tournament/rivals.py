"""What a rival bets. It is given only what a person in its seat could see."""

from random import Random

import numpy as np

from casino_tui.play.seats import Wager
from casino_tui.tournament.estimates.chances import (
    Candidate,
    as_numbers,
    as_wager,
    candidates,
    sampling_error,
    trial,
)
from casino_tui.tournament.estimates.copies import BettingRule, Copies, Rng
from casino_tui.tournament.estimates.habits import HABITS, RULE_OF_THUMB, habits_of
from casino_tui.tournament.view import View

SHARK = "shark"
_HORIZON = 4
"""With more hands left than this, bets differ by less than a quick look ahead can measure."""
_WORK = 120_000
_CHALLENGERS = 3


def choose_bet(style: str, view: View, seat: int, rng: Random) -> Wager:
    """The bet of a rival whose turn it is."""
    generator = np.random.default_rng(rng.getrandbits(64))
    if style == SHARK and looks_ahead(view):
        return as_wager(view, *best_bet(view, seat, generator))
    habit = HABITS.get(style) or habits_of(view, advised=seat)[seat]
    habit = RULE_OF_THUMB if _could_stay_level(view) else habit
    return as_wager(view, *habitual_bet(habit, view, seat, generator))


def _could_stay_level(view: View) -> bool:
    """In a Punto Banco play-off with no person in it, habits that bet alike would never part."""
    are_all_rivals = all(view.seats[seat].style for seat in view.order)
    return view.hand > view.hands and are_all_rivals and bool(view.sides)


def looks_ahead(view: View) -> bool:
    """Whether a shark tries bets out now, or goes by the rule of thumb."""
    if view.hand > view.hands and view.sides:
        return False  # Copying is the best bet there, so two sharks would stay level for ever.
    return view.hands_left <= _HORIZON or view.stop is not None


def best_bet(view: View, seat: int, rng: Rng) -> Candidate:
    """The best bets of a short heat challenge the rule of thumb, which wins a close final."""
    usual, left = habitual_bet(habits_of(view)[seat], view, seat, rng), view.hands_left
    rivals = {1: 2, 2: 2, 3: 1}.get(left, 0)
    bets = [bet for bet in candidates(view, seat, 125, rivals) if bet != usual]
    if len(bets) > _CHALLENGERS:
        wins = trial(view, seat, bets, _WORK, rng).sum(axis=1)
        bets = [bets[at] for at in np.argsort(-wins, kind="stable")[:_CHALLENGERS]]
    bets.insert(0, usual)
    shares = trial(view, seat, bets, _WORK, rng)
    return bets[np.argmax([gain.mean() - sampling_error(gain) / 2 for gain in shares - shares[0]])]


def habitual_bet(habit: BettingRule, view: View, seat: int, rng: Rng) -> Candidate:
    """What a habit bets at this one table."""
    tables = Copies(view, copies=1)
    for other in view.order:
        if (bet := view.seats[other].bet) and not view.is_secret:
            tables.bets[other], tables.sides[other] = as_numbers(view, bet)
            tables.show(other)
    amount, side = (int(np.asarray(each).item()) for each in habit.bet(tables, seat, rng))
    return view.seats[seat].within_limits(amount).whole_dollars, side

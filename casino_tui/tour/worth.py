"""What a favour is worth, measured by playing thousands of futures with it and without."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from casino_tui.tour.favours import Favour
from casino_tui.tour.run import Run, players_seat
from casino_tui.tour.stops import STOPS
from casino_tui.tournament.estimates.copies import Bet, BettingRule, Copies, Rng
from casino_tui.tournament.estimates.places import tables_for
from casino_tui.tournament.estimates.rollouts import CHECKING, CHOOSING, play_on
from casino_tui.tournament.event import view_of
from casino_tui.tournament.rivals.habits import RULE_OF_THUMB, habits_of
from casino_tui.tournament.settings import Settings
from casino_tui.tournament.standing import Standing
from casino_tui.tournament.view import View

_FUTURES, _TRIAL_FUTURES = 20_000, 4000
_LEADS = 100, 300, 600, 900


class Worth(NamedTuple):
    """The chance of winning the favour's stop or, for a ticket, of finishing the run."""

    before: float
    after: float


def chance_at(settings: Settings, places: int) -> float:
    """The player's chance of finishing in the top so many at a stop.

    How to use a favour depends on the favour, so a person is given the best of a few plans. It is
    chosen on other cards than it is then measured on.
    """
    view = view_of(settings, Standing.at_the_start(settings))._replace(aim=places)
    return _chance(view, players_seat(settings), settings.seed)


@lru_cache(maxsize=64)  # The favours on offer are often for the same stop.
def _chance(view: View, seat: int, seed: int) -> float:
    habits, rng = habits_of(view, advised=seat), np.random.default_rng(seed)

    def play(plan: BettingRule, futures: int, stock: int) -> float:
        tables = tables_for(view, futures)
        tables.button[:] = np.arange(futures) % len(habits)  # Each try draws the seats afresh.
        everyone = [*habits[:seat], plan, *habits[seat + 1 :]]
        return float(play_on(tables, rng, stock, everyone)[seat].mean())

    best = habits[seat]
    if view.seats[seat].style is None:
        plans = [best, *map(_aiming_for, _LEADS)]
        best = max(plans, key=lambda plan: play(plan, _TRIAL_FUTURES, CHOOSING))
    return play(best, _FUTURES, CHECKING)


def _aiming_for(lead: int) -> BettingRule:
    """Bet whatever the lead lacks of this, and make the last bet by the rule of thumb."""

    def bet(tables: Copies, seat: int, rng: Rng) -> Bet:
        if tables.hands_left == 1:
            return RULE_OF_THUMB.bet(tables, seat, rng)
        lacking = lead - tables.lead(seat) // 100
        return lacking, (lacking > lead // 4).view(np.int8)

    return BettingRule(bet, RULE_OF_THUMB.watches)


def chance_to_finish(going_on: Sequence[float], tickets: int) -> float:
    """From the chance of going on at each stop that is left. Later favours are not counted."""
    by_failures = [1.0] + [0.0] * (tickets - 1)
    for chance in going_on:
        for failures in range(1, tickets):
            by_failures[failures] += by_failures[failures - 1] * (1 - chance)
        by_failures = [each * chance for each in by_failures]
    return sum(by_failures)


def worth_of(run: Run, favour: Favour, name: str) -> Worth:
    """It takes about half a second."""
    if favour.stop is None:
        left = range(run.stop, len(STOPS))
        going_on = [chance_at(run.settings(name, at), STOPS[at].going_on) for at in left]
        return Worth(*(chance_to_finish(going_on, run.tickets + spare) for spare in (0, 1)))
    both = run, replace(run, favours=(*run.favours, favour))
    return Worth(*(chance_at(each.settings(name, favour.stop), 1) for each in both))

"""What a favour is worth, measured by playing thousands of futures with it and without."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from casino_tui.tour.favours import Favour
from casino_tui.tour.run import Run, players_seat
from casino_tui.tour.stops import STOPS
from casino_tui.tournament.chart_rounds import Array
from casino_tui.tournament.event import view_of
from casino_tui.tournament.futures import CHECKING, CHOOSING, play_on
from casino_tui.tournament.habits import RULE_OF_THUMB, habits_of
from casino_tui.tournament.settings import Settings
from casino_tui.tournament.standing import Standing
from casino_tui.tournament.tables import Bet, Habit, Rng, Tables
from casino_tui.tournament.view import View

_FUTURES, _TRIAL_FUTURES = 20_000, 4000
_LEADS = 100, 300, 600, 900


class Worth(NamedTuple):
    """The chance of winning the favour's stop or, for a ticket, of finishing the run."""

    before: float
    after: float


class PlacedTables(Tables):
    """Tables that also remember who went out when, which decides the lower places."""

    def __init__(self, view: View, copies: int) -> None:
        super().__init__(view, copies)
        self._merit = np.zeros(self.chips.shape, np.int64)

    def settle(self, nets: Array) -> None:
        """A seat's merit is the last hand that it began, and the chips that it began it with."""
        merit = (self.hand << 32) + self.chips.astype(np.int64)
        self._merit = np.where(self.chips > 0, merit, self._merit)
        super().settle(nets)

    def places(self, seat: int) -> Array:
        """A seat's place in each copy, once the last hand is settled."""
        still_in = (self.hand << 32) + self.chips.astype(np.int64)
        merit = np.where(self.chips > 0, still_in, self._merit)
        places: Array = 1 + (merit > merit[seat]).sum(axis=0)
        return places


def chances_at(settings: Settings, going_on: int) -> tuple[float, float]:
    """The player's chances of going on from a stop, and of winning it.

    How to use a favour depends on the favour, so a person is given the best of a few plans. It is
    chosen on other cards than it is then measured on.
    """
    view, seat = view_of(settings, Standing.at_the_start(settings)), players_seat(settings)
    habits, rng = habits_of(view), np.random.default_rng(settings.seed)

    def play(plan: Habit, futures: int, stock: int) -> tuple[float, float]:
        tables = PlacedTables(view, futures)
        tables.button[:] = np.arange(futures) % len(habits)  # Each try draws the seats afresh.
        everyone = [*habits[:seat], plan, *habits[seat + 1 :]]
        wins = float(play_on(tables, rng, stock, everyone)[seat].mean())
        return wins if going_on == 1 else float((tables.places(seat) <= going_on).mean()), wins

    plans = [habits[seat]]
    if seat in settings.people:
        plans += map(_aiming_for, _LEADS)
    best = max(plans, key=lambda plan: play(plan, _TRIAL_FUTURES, CHOOSING)[0])
    return play(best, _FUTURES, CHECKING)


def _aiming_for(lead: int) -> Habit:
    """Bet whatever the lead lacks of this, and make the last bet by the rule of thumb."""

    def bet(tables: Tables, seat: int, rng: Rng) -> Bet:
        if tables.hands_left == 1:
            return RULE_OF_THUMB.bet(tables, seat, rng)
        lacking = lead - tables.lead(seat) // 100
        return lacking, (lacking > lead // 4).view(np.int8)

    return Habit(bet, RULE_OF_THUMB.watches)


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
        going_on = [chances_at(run.settings(name, at), STOPS[at].going_on)[0] for at in left]
        return Worth(*(chance_to_finish(going_on, run.tickets + spare) for spare in (0, 1)))
    both = run, replace(run, favours=(*run.favours, favour))
    return Worth(*(chances_at(each.settings(name, favour.stop), 1)[1] for each in both))

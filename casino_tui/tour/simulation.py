"""The Tour played many times over: whole runs by a style, and what a favour is worth."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from random import Random
from typing import NamedTuple

import numpy as np

from casino_tui.play.simulation import run_batches
from casino_tui.tour.run import SEED_BITS, Favour, FavourKind, Run, played_by, players_seat
from casino_tui.tour.stops import STOPS
from casino_tui.tournament.driving import play_out
from casino_tui.tournament.estimates.copies import Bet, BettingRule, Copies, Rng
from casino_tui.tournament.estimates.rollouts import CHECKING, CHOOSING, play_on
from casino_tui.tournament.event import Standing, Tournament, view_of
from casino_tui.tournament.rivals.habits import RULE_OF_THUMB, habits_of
from casino_tui.tournament.settings import Settings
from casino_tui.tournament.view import View

_LIKED = FavourKind.TICKET, FavourKind.HEAD_START, FavourKind.HIGHER_LIMIT, FavourKind.LAST_WORD
"""The order in which a simulated player prefers the favours."""


class RunCounts(NamedTuple):
    """How many runs got so far. The last figure is those that won the final."""

    got_to: tuple[int, ...] = (0,) * (len(STOPS) + 1)

    @property
    def runs(self) -> int:
        """Every run reaches the first stop."""
        return self.got_to[0]

    @property
    def shares(self) -> list[float]:
        """The same, as shares of the runs."""
        return [count / self.runs for count in self.got_to]


def play_a_run(style: str, run: Run) -> Run:
    """To its end."""
    while not run.is_over:
        if offers := run.offers:
            run = run.picking(min(offers, key=lambda each: _LIKED.index(each.kind)))
        tournament = Tournament(played_by(style, run.settings("Player")))
        play_out(tournament)
        run = run.after(tournament)
    return run


def simulate(
    style: str,
    level: int,
    runs: int,
    seed: int,
    jobs: int = 1,
    progress: Callable[[RunCounts], object] = lambda tally: None,
) -> RunCounts:
    """The same seed gives the same tally, however many jobs share the work."""
    tally = RunCounts()
    for reached in run_batches(partial(_how_far, style, level, seed), range(runs), jobs):
        tally = RunCounts(tuple(count + (at <= reached) for at, count in enumerate(tally.got_to)))
        progress(tally)
    return tally


def _how_far(style: str, level: int, seed: int, number: int) -> int:
    return play_a_run(style, Run(level, Random(f"{seed}/{number}").getrandbits(SEED_BITS))).stop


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
        tables = Copies(view, futures)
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

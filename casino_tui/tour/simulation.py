"""Whole runs of the Tour with a style in the player's seat, by the rules of a real run."""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import NamedTuple

from casino_tui.play.simulation import run_batches
from casino_tui.tour.favours import FavourKind
from casino_tui.tour.run import Run, played_by
from casino_tui.tour.sharing import SEED_BITS
from casino_tui.tour.stops import STOPS
from casino_tui.tournament.driving import play_out
from casino_tui.tournament.event import Tournament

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

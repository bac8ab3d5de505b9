"""Measures each favour of the Tour: `uv run python -m scripts.favours [STOPS]`.

The shark plays the same stops with and without it, beside other favours that are drawn at random.
It takes about a second for each stop, on each core.
"""

import os
import sys
from collections import defaultdict
from dataclasses import replace
from random import Random
from statistics import mean, stdev

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

from casino_tui.play.simulation import run_batches, usable_cores
from casino_tui.tour.favours import FAVOURS
from casino_tui.tour.run import Run, stop_of
from casino_tui.tour.simulation import play_a_stop, played_by
from casino_tui.tour.venues import STOPS, VENUES
from casino_tui.tournament.perks import Perk


def _gains(number: int) -> tuple[str, dict[Perk, int]]:
    """At one stop of one run: its game, and 1 for each favour that turns a failure into a pass."""
    rng = Random(number)
    stop, run = rng.randrange(1, STOPS), Run.new(0, number)
    venue, held = rng.choice(run.route[stop]), tuple(rng.sample([*FAVOURS], stop - 1))

    def passes(*more: Perk) -> bool:
        settings = replace(run, favours=(*held, *more)).settings("Player", venue, stop)
        return play_a_stop(played_by("shark", settings)).standing.meets_the_goal(stop_of(settings))

    game, without = VENUES[venue].game, passes()
    return game, {
        perk: passes(perk) - without if game in favour.games else 0
        for perk, favour in FAVOURS.items()
        if perk not in held
    }


def main(stops: int) -> None:
    """Print the points that each adds to the chance of going on, in all and at each game."""
    gains, games = defaultdict(list), sorted({venue.game for venue in VENUES})
    for game, each in run_batches(_gains, range(stops), usable_cores()):
        for perk, gain in each.items():
            gains[perk, ""].append(100 * gain)
            gains[perk, game].append(100 * gain)
    print(f"{'':14}{'in all':>10}", *(f"{game:>12}" for game in games))
    for perk in sorted(FAVOURS, key=lambda perk: -mean(gains[perk, ""])):
        own = gains[perk, ""]
        figure = f"{mean(own):.0f} ± {stdev(own) / len(own) ** 0.5:.0f}"
        by_game = (f"{mean(gains[perk, game]):12.0f}" for game in games)
        print(f"{FAVOURS[perk].title:14}{figure:>10}", *by_game)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 800)

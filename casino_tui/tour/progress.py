"""What one person's runs add up to."""

from collections.abc import Sequence
from typing import NamedTuple

from casino_tui.tour.run import Run
from casino_tui.tour.stops import LEVELS, STOPS


class TourProgress(NamedTuple):
    """A stop is its place in `STOPS`, and a level its place in `LEVELS`."""

    runs: Sequence[Run]

    @property
    def levels_open(self) -> int:
        """The first, and the one after each that was finished."""
        return min(max((run.level + 2 for run in self.runs if run.is_won), default=1), len(LEVELS))

    def times_finished(self, level: int) -> int:
        """How many runs of a level were won."""
        return sum(run.is_won for run in self.runs if run.level == level)

    def reached(self, level: int) -> int:
        """How many stops have been reached, and so can be practised."""
        stops = (run.stop + 1 for run in self.runs if run.level == level)
        return min(max(stops, default=1), len(STOPS))

    def stars(self, level: int, stop: int) -> tuple[bool, ...]:
        """Each of the three is kept from whichever try earned it."""
        tries = [t for run in self.runs if run.level == level for t in run.tries if t.stop == stop]
        return tuple(any(each.stars[star] for each in tries) for star in range(3))

    def has_won(self, stop: int) -> bool:
        """At any level. That unlocks its felt, and puts its trophy in the cabinet."""
        return any(self.stars(level, stop)[1] for level in range(len(LEVELS)))

    def record_against(self, rival: str) -> tuple[int, int]:
        """How often the player has come ahead of a rival, and how often behind."""
        tries = [each for run in self.runs for each in run.tries]
        return sum(rival in t.beaten for t in tries), sum(rival in t.lost_to for t in tries)

    def last_meetings(self) -> dict[str, bool]:
        """For each rival who was met, whether the player came ahead the last time."""
        met: dict[str, bool] = {}
        for each in (each for run in self.runs for each in run.tries):
            met |= dict.fromkeys(each.beaten, True) | dict.fromkeys(each.lost_to, False)
        return met

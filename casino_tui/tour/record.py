"""What one person's runs add up to, and a run as text and back again."""

import json
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from typing import NamedTuple
from zlib import crc32

from casino_tui.errors import Refusal
from casino_tui.store import History
from casino_tui.tour.history import OVER, PLAYING, StoredRun, Tours
from casino_tui.tour.run import Favour, FavourKind, Run, Try
from casino_tui.tour.stops import LEVELS, STOPS
from casino_tui.tournament.event import Tournament
from casino_tui.tournament.record import Damaged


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


def stored(id: str, time: datetime, run: Run) -> StoredRun:
    """A run's row."""
    log = json.dumps(vars(run), separators=(",", ":"))
    won = " ".join(STOPS[each.stop].id for each in run.tries if each.place == 1)
    state, when = OVER if run.is_over else PLAYING, time.isoformat(timespec="seconds")
    return StoredRun(id, when, state, run.stop + 1, won, log, crc32(log.encode()))


def read(row: StoredRun, name: str) -> tuple[Run, Tournament | None]:
    """The reverse of `stored`. This raises `Damaged`.

    A row of schema 3 also holds any tournament that was under way, as only its decisions.
    """
    if row.checksum != crc32(row.log.encode()):
        raise Damaged
    log = json.loads(row.log)
    favours = tuple(Favour(FavourKind(kind), stop) for kind, stop in log["favours"])
    run = Run(log["level"], log["seed"], (), favours, log["was_given_up"])
    try:
        for stop, place, beaten, lost_to, kept, given_away in log["tries"]:
            if kept and "decisions" in log:
                kept = run.after(Tournament(run.settings(name), kept)).tries[-1].log
            each = Try(
                stop, place, tuple(beaten), tuple(lost_to), tuple(kept or ()) or None, given_away
            )
            run = replace(run, tries=(*run.tries, each))
        decisions = log.get("decisions")
        return run, None if decisions is None else Tournament(run.settings(name), decisions)
    except Refusal as refusal:
        raise Damaged from refusal


def progress_of(history: History, name: str) -> TourProgress:
    """All of someone's runs that can be read."""
    runs = []
    for row in Tours(history).runs(name):
        try:
            runs.append(read(row, name)[0])
        except Damaged:
            continue
    return TourProgress(runs)

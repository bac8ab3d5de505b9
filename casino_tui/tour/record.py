"""A run as text, and back again."""

import json
from collections.abc import Sequence
from datetime import datetime
from zlib import crc32

from casino_tui.store import History
from casino_tui.store.history.tours import OVER, PLAYING, StoredRun
from casino_tui.tour.favours import Favour, Kind
from casino_tui.tour.progress import Progress
from casino_tui.tour.run import Run, Try
from casino_tui.tour.stops import STOPS
from casino_tui.tournament.event import Decision
from casino_tui.tournament.record import Damaged


def stored(id: str, time: datetime, run: Run, decisions: Sequence[Decision] | None) -> StoredRun:
    """A run's row. `decisions` are those of a tournament that is under way."""
    log = json.dumps(vars(run) | {"decisions": decisions}, separators=(",", ":"))
    won = " ".join(STOPS[each.stop].id for each in run.tries if each.place == 1)
    state, when = OVER if run.is_over else PLAYING, time.isoformat(timespec="seconds")
    return StoredRun(id, when, state, run.stop + 1, won, log, crc32(log.encode()))


def read(row: StoredRun) -> tuple[Run, list[Decision] | None]:
    """The reverse of `stored`. This raises `Damaged`."""
    if row.checksum != crc32(str(row.log).encode()):
        raise Damaged
    log = json.loads(row.log)
    tries = tuple(
        Try(stop, place, tuple(beaten), tuple(lost_to), tuple(decisions), given_away)
        for stop, place, beaten, lost_to, decisions, given_away in log["tries"]
    )
    favours = tuple(Favour(Kind(kind), stop) for kind, stop in log["favours"])
    return Run(log["level"], log["seed"], tries, favours, log["was_given_up"]), log["decisions"]


def progress_of(history: History, name: str) -> Progress:
    """All of someone's runs that can be read."""
    runs = []
    for row in history.tours.runs(name):
        try:
            runs.append(read(row)[0])
        except Damaged:
            continue
    return Progress(runs)

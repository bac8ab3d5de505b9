"""A run as text, and back again."""

import json
from dataclasses import replace
from datetime import datetime
from zlib import crc32

from casino_tui.errors import Refusal
from casino_tui.store import History
from casino_tui.store.history.tours import OVER, PLAYING, StoredRun
from casino_tui.tour.favours import Favour, FavourKind
from casino_tui.tour.progress import TourProgress
from casino_tui.tour.run import Run, Try
from casino_tui.tour.stops import STOPS
from casino_tui.tournament.event import Tournament
from casino_tui.tournament.record import Damaged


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
    for row in history.tours.runs(name):
        try:
            runs.append(read(row, name)[0])
        except Damaged:
            continue
    return TourProgress(runs)

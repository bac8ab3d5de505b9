"""What one person's runs add up to, and a run as text and back again, also from version 1.2."""

import json
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import fields, replace
from datetime import date, datetime
from random import Random
from typing import Any, NamedTuple
from zlib import crc32

from casino_tui.cast import Contestant, pick_rivals
from casino_tui.errors import Refusal
from casino_tui.money import Money
from casino_tui.play.cashier import Cashier
from casino_tui.player import ranked
from casino_tui.store import History
from casino_tui.tour.history import OVER, PLAYING, StoredRun, Tours
from casino_tui.tour.run import Run, Try
from casino_tui.tour.venues import LEVELS, STOPS, VENUES
from casino_tui.tournament.event import Tournament
from casino_tui.tournament.perks import Perk
from casino_tui.tournament.record import Damaged
from casino_tui.tournament.settings import MOST_BET, Advantage, Goal, Settings, StopRules


class TourProgress(NamedTuple):
    """A venue is its place in `VENUES`, and a level its place in `LEVELS`."""

    runs: Sequence[Run]

    @property
    def levels_open(self) -> int:
        """The first, and the one after each that was finished."""
        return min(max((run.level + 2 for run in self.runs if run.is_won), default=1), len(LEVELS))

    def times_finished(self, level: int) -> int:
        """How many runs of a level were won."""
        return sum(run.is_won for run in self.runs if run.level == level)

    def has_reached(self, venue: int) -> bool:
        """Whether any run has come to a stop that offers it, so that it can be practised."""
        offered = (each for run in self.runs for pair in run.route[: run.stop + 1] for each in pair)
        return not venue or venue in offered

    def stars(self, level: int, venue: int) -> tuple[bool, ...]:
        """Each of the three is kept from whichever try earned it."""
        tries = [
            t for run in self.runs if run.level == level for t in run.tries if t.venue == venue
        ]
        return tuple(any(each.stars[star] for each in tries) for star in range(3))

    def has_won(self, venue: int) -> bool:
        """At any level. That unlocks its felt, and puts its trophy in the cabinet."""
        return any(self.stars(level, venue)[1] for level in range(len(LEVELS)))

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
    log = json.dumps({f.name: getattr(run, f.name) for f in fields(run)}, separators=(",", ":"))
    won = " ".join(VENUES[each.venue].id for each in run.tries if each.has_won)
    state, when = OVER if run.is_over else PLAYING, time.isoformat(timespec="seconds")
    return StoredRun(id, when, state, run.stop + 1, won, log, crc32(log.encode()))


def read(row: StoredRun, name: str) -> tuple[Run, Tournament | None]:
    """The reverse of `stored`. This raises `Damaged`.

    Only a row of version 1.2 also holds the stop that was under way.
    """
    if row.checksum != crc32(row.log.encode()):
        raise Damaged
    try:
        log = json.loads(row.log)
        if "decisions" in log:
            return _from_1_2(log, name)
        tries = (Try(*(tuple(f) if isinstance(f, list) else f for f in t)) for t in log["tries"])  # type: ignore[arg-type]
        log |= {"tries": tuple(tries), "favours": tuple(map(Perk, log["favours"]))}
        return Run(**log), None
    except (Refusal, TypeError, ValueError) as error:
        raise Damaged from error


def progress_of(history: History, name: str) -> TourProgress:
    """All of someone's runs that can be read."""
    runs = []
    for row in Tours(history).runs(name):
        with suppress(Damaged):
            runs.append(read(row, name)[0])
    return TourProgress(runs)


def ranking_of(cashier: Cashier, day: date) -> list[tuple[int, str, Run]]:
    """The file's players who finished a day's Tour on time.

    They go by the stops that they passed, then by their failures, and then by their chips.
    """
    players, runs = cashier.players.by_key(), {}
    for key, row in Tours(cashier.history).finished_on(day).items():
        with suppress(Damaged):
            runs[key] = read(row, key)[0]

    def merit(key: str) -> tuple[int, int, int]:
        run = runs[key]
        return run.stop, run.stop - len(run.tries), sum(t.chips for t in run.tries if t.went_on)

    places = ranked([key for key in runs if key in players], merit)
    return [(rank, players[key].name, runs[key]) for rank, key in places]


# Version 1.2 kept only a stop's decisions, so it is dealt again from the seed, as it was then.

_HANDS, _PLACES, _TRAIN, _BALL = (6, 12, 8, 15, 5, 20), (2, 2, 1, 4, 2, 1), 3, 4
_RIVALS = (
    ("timid/doubler wild", "lurker/doubler chaser/wild", "tactician chaser/lurker"),
    (
        "timid wild/doubler lurker",
        "timid/copycat lurker/doubler chaser/wild",
        "timid/doubler chaser/lurker shark",
    ),
    ("tactician", "tactician/shark", "shark"),
    (
        "timid steady steady/chaser copycat lurker doubler",
        "timid steady/copycat doubler lurker steady/chaser tactician",
        "timid steady/copycat lurker doubler tactician shark",
    ),
    (
        "timid lurker/copycat doubler",
        "timid/copycat doubler/chaser tactician",
        "lurker/doubler wild/chaser shark",
    ),
    (
        "lurker chaser wild tactician shark",
        "lurker chaser/wild tactician shark shark",
        "chaser/lurker tactician shark shark shark",
    ),
)
"""By the stop, and then the level."""


def _from_1_2(log: dict[str, Any], name: str) -> tuple[Run, Tournament | None]:
    """The run, and any stop that was under way. Its favours now hold for every stop to come."""
    kinds = [kind for kind, _ in log["favours"]]
    favours = tuple(Perk(kind) for kind in kinds if kind != "ticket")
    tickets = 3 + kinds.count("ticket")
    run = Run(log["level"], log["seed"], tickets, (), favours, was_given_up=log["was_given_up"])
    for stop, place, beaten, lost_to, decisions, given_away in log["tries"]:
        each = Try(stop, place, place <= _PLACES[stop], tuple(beaten), tuple(lost_to))
        if decisions:  # Its bets have yet to be judged.
            played = run.after(Tournament(_settings_in_1_2(run, log["favours"], name), decisions))
            each = each._replace(log=played.tries[-1].log)
        run = replace(run, tries=(*run.tries, each._replace(given_away=given_away)))
    decisions, is_owed = log["decisions"], len(kinds) < sum(t.place == 1 for t in run.tries)
    has_begun = decisions is not None or run.is_over or not all(t.went_on for t in run.tries[-1:])
    run = replace(run, picked_at=run.stop - is_owed, stops_of_1_2=min(run.stop + has_begun, STOPS))
    if decisions is None:
        return run, None
    return run, Tournament(_settings_in_1_2(run, log["favours"], name), decisions)


def _settings_in_1_2(run: Run, favours: list[list[Any]], name: str) -> Settings:
    stop, rng = run.stop, Random(f"{run.seed} rivals {run.stop}")
    styles = [rng.choice(seat.split("/")) for seat in _RIVALS[stop][run.level].split()]
    seats = [Contestant(name), *pick_rivals(styles, [name], rng)]
    rng = Random(f"{run.seed} try {stop} {sum(each.venue == stop for each in run.tries)}")
    rng.shuffle(seats)
    kinds = [kind for kind, where in favours if where == stop]
    own = Advantage(
        Money.dollars(150 * kinds.count(Perk.HEAD_START) - 50 * run.level),
        MOST_BET + Money.dollars(300 * kinds.count(Perk.HIGHER_LIMIT)),
    )
    rules = StopRules(
        VENUES[stop].id,
        seats.index(Contestant(name)),
        Goal(_PLACES[stop]),
        tuple(Advantage() if each.style else own for each in seats),
        bets_last_from=_HANDS[stop] if Perk.LAST_WORD in kinds else None,
        is_from_1_2=True,
    )
    at, seed, twists = VENUES[stop], rng.getrandbits(32), (stop == _TRAIN, stop == _BALL)
    return Settings(at.game, tuple(seats), seed, _HANDS[stop], *twists, at.rules, stop=rules)

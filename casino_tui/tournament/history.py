"""The results of the tournaments that are over."""

import sqlite3
from collections import Counter
from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import NamedTuple

from humanize import ordinal

from casino_tui.money import Money
from casino_tui.play.medals import MEDAL_GAME
from casino_tui.store import History
from casino_tui.store.history.damage import checked
from casino_tui.store.history.keys import Directory, Recording, is_removed
from casino_tui.store.history.medals import add_medals
from casino_tui.store.history.unfinished import GameLog

FINISHED, GIVEN_UP = "finished", "given up"


class Finisher(NamedTuple):
    """How one person did."""

    name: str
    place: int
    chips: Money
    medals: tuple[str, ...] = ()


class Placing(NamedTuple):
    """How one person did in one tournament."""

    time: datetime
    game: str
    hands: int
    place: int
    of: int
    chips: Money
    was_given_up: bool

    @property
    def place_words(self) -> str:
        """`2nd of 4`."""
        return f"{ordinal(self.place)} of {self.of}{', given up' if self.was_given_up else ''}"


def recording(
    id: str, state: str, time: datetime, log: GameLog, seats: int, people: Mapping[int, Finisher]
) -> Recording:
    """A tournament's result, with its people by seat, as a part of a transaction."""

    def record(database: sqlite3.Connection, directory: Directory) -> None:
        keys = {seat: directory.key_of(each.name) for seat, each in people.items()}
        keys = {seat: key for seat, key in keys.items() if not is_removed(database, key)}
        if keys:
            when, hands = time.isoformat(timespec="seconds"), log.hands or log.hand
            row = id, state, when, log.game, log.hand, hands, seats
            sql = "REPLACE INTO tournaments VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"
            database.execute(sql, (*row, log.setup, log.moves, log.checksum, len(keys)))
        for seat, key in keys.items():
            name, place, chips, medals = people[seat]
            sql = "REPLACE INTO tournament_seats VALUES (?, ?, ?, ?, ?, ?)"
            database.execute(sql, (id, seat, key, name, place, chips.cents))
            add_medals(database, key, MEDAL_GAME, medals)

    return record


class Tournaments:
    """Each person's placings."""

    def __init__(self, history: History) -> None:
        self._keys = history.keys

    def placings(self, name: str) -> list[Placing]:
        """Someone's tournaments that are over, oldest first."""
        sql = """SELECT time, game, hands, place, seats, chips_cents, state
                 FROM tournament_seats JOIN tournaments ON id = tournament
                 WHERE player_key = ? AND place IS NOT NULL ORDER BY tournaments.rowid"""

        def query(database: sqlite3.Connection, directory: Directory) -> list[Placing]:
            found = database.execute(sql, (directory.key_of(name),))
            rows = checked([str, str, int, int, int, int, str], found)
            placings = []
            for time, game, hands, place, seats, cents, state in rows:
                when, given_up = datetime.fromisoformat(time), state == GIVEN_UP
                placings.append(Placing(when, game, hands, place, seats, Money(cents), given_up))
            return placings

        return self._keys.read(query) or []

    def score(self, names: Sequence[str]) -> dict[str, int]:
        """How many each has won of the tournaments in which exactly these people played."""

        def query(database: sqlite3.Connection, directory: Directory) -> dict[str, int]:
            keys = [directory.key_of(name) for name in names]
            sql = f"""SELECT max(CASE place WHEN 1 THEN player_key END)
                      FROM tournament_seats JOIN tournaments ON id = tournament
                      WHERE player_key IN ({", ".join("?" * len(keys))}) AND people = ?
                      GROUP BY id HAVING count(*) = people"""
            wins = Counter(key for (key,) in database.execute(sql, (*keys, len(keys))))
            return {name: wins[key] for name, key in zip(names, keys, strict=True)}

        return self._keys.read(query) or dict.fromkeys(names, 0)

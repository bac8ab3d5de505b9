"""Tournaments: those that are suspended, and the results of those that are over."""

import sqlite3
from collections import Counter
from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import NamedTuple

from casino_tui.money import Money
from casino_tui.store.history.database import Database
from casino_tui.store.history.directory import OPEN, Directory
from casino_tui.store.history.keys import Keys, stored_directory
from casino_tui.store.history.medals import add_medals
from casino_tui.words import listed

MEDAL_GAME = "tournament"
"""What the `medals` table has for the game of a tournament's medal."""
PLAYING, FINISHED, GIVEN_UP, DAMAGED = "playing", "finished", "given up", "damaged"


class Person(NamedTuple):
    """Someone's seat in a tournament and, once that is over, how they did."""

    key: str
    name: str
    place: int | None = None
    chips_cents: int | None = None
    medals: tuple[str, ...] = ()
    is_owed_a_win: bool = False


class Stored(NamedTuple):
    """A tournament's row."""

    id: str
    state: str
    time: str
    game: str
    hand: int
    hands: int
    seats: int
    settings: str
    decisions: str
    checksum: int


class Suspended(NamedTuple):
    """A tournament that is not over."""

    id: str
    game: str
    hand: int
    hands: int
    names: tuple[str, ...]
    """Its people, as they are called now."""
    is_open_elsewhere: bool = False
    """Whether another terminal has it. That takes a look at its lock, which `Saves` does."""

    @property
    def line(self) -> str:
        """`Blackjack, hand 4 of 10: Ivy and Teo`."""
        title = self.game.replace("-", " ").title()
        return f"{title}, {hand_words(self.hand, self.hands)}: {listed(self.names)}"


class Placing(NamedTuple):
    """How one person did in one tournament."""

    id: str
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
        ending = {1: "st", 2: "nd", 3: "rd"}.get(self.place, "th")
        return f"{self.place}{ending} of {self.of}{', given up' if self.was_given_up else ''}"


def hand_words(hand: int, hands: int) -> str:
    """`hand 4 of 10`."""
    return f"hand {hand} of {hands}" if hand <= hands else "the play-off"


class Tournaments:
    """It keeps settings and decisions as text, so that the menu need not load the rules."""

    def __init__(self, database: Database, keys: Keys) -> None:
        self._database, self._keys = database, keys
        self._reached_the_file: set[str] = set()

    def suspended(self) -> list[Suspended]:
        """Those that are not over and still have a person, the last played first."""

        def query(database: sqlite3.Connection, directory: Directory) -> list[Suspended]:
            sql = f"""SELECT id, CAST(game AS TEXT), CAST(hand AS INTEGER), CAST(hands AS INTEGER)
                      FROM tournaments WHERE state = '{PLAYING}' ORDER BY rowid DESC"""
            found = []
            for id, game, hand, hands in database.execute(sql).fetchall():
                if names := tuple(each.name for each in _people(database, directory, id).values()):
                    found.append(Suspended(id, game, hand, hands, names))
            return found

        return self._keys.read(query) or []

    def line(self) -> str:
        """The line for the suspended tournament that was played last. Empty if there is none."""
        return next((each.line for each in self.suspended()), "")

    def find(self, id: str) -> tuple[Stored, dict[int, Person]] | None:
        """A tournament, and by seat those of its people who still have an account."""

        def query(
            database: sqlite3.Connection, directory: Directory
        ) -> tuple[Stored, dict[int, Person]] | None:
            sql = f"SELECT {', '.join(Stored._fields)} FROM tournaments WHERE id = ?"
            row = database.execute(sql, (id,)).fetchone()
            return (Stored(*row), _people(database, directory, id)) if row else None

        return self._keys.read(query)

    def keep(self, stored: Stored, people: Mapping[int, Person]) -> None:
        """Write a tournament whole, with any results and medals, in one transaction."""

        def keep(database: sqlite3.Connection) -> None:
            self._reached_the_file.add(stored.id)
            _delete(database, stored.id)
            closed = {k for k, v in stored_directory(database).listings.items() if v.state != OPEN}
            staying = {seat: each for seat, each in people.items() if each.key not in closed}
            if staying:
                sql = "INSERT INTO tournaments VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"
                database.execute(sql, (*stored, len(staying)))
            for seat, (key, name, place, cents, medals, is_owed_a_win) in staying.items():
                sql = "INSERT INTO tournament_seats VALUES (?, ?, ?, ?, ?, ?)"
                database.execute(sql, (stored.id, seat, key, name, place, cents))
                add_medals(database, key, MEDAL_GAME, medals)
                if is_owed_a_win:
                    database.execute("INSERT INTO owed_wins VALUES (?, ?, 0)", (stored.id, key))

        self._database.write(keep, to_the_disk=stored.state != PLAYING)

    def may_be_in_the_file(self, id: str) -> bool:
        """False if the history has been out of reach for all of this program's `keep`s of it."""
        return id in self._reached_the_file

    def drop(self, id: str) -> None:
        """Forget a tournament."""
        self._database.write(lambda database: _delete(database, id))

    def set_aside(self, id: str) -> None:
        """Stop offering a damaged tournament, but keep its rows."""
        self._database.execute("UPDATE tournaments SET state = ? WHERE id = ?", DAMAGED, id)

    def placings(self, name: str) -> list[Placing]:
        """Someone's tournaments that are over, oldest first."""
        sql = """SELECT id, time, game, hands, place, seats, chips_cents, state
                 FROM tournament_seats JOIN tournaments ON id = tournament
                 WHERE player_key = ? AND place IS NOT NULL ORDER BY tournaments.rowid"""

        def query(database: sqlite3.Connection, directory: Directory) -> list[Placing]:
            rows = database.execute(sql, (directory.key_of(name),))
            return [
                Placing(
                    id,
                    datetime.fromisoformat(time),
                    str(game),
                    int(hands),
                    int(place),
                    int(seats),
                    Money(int(cents)),
                    was_given_up=state == GIVEN_UP,
                )
                for id, time, game, hands, place, seats, cents, state in rows
            ]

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


def forget_person(database: sqlite3.Connection, key: str) -> None:
    """Delete a removed account's seats, and the tournaments that had nobody else."""
    database.execute("DELETE FROM tournament_seats WHERE player_key = ?", (key,))
    sql = "DELETE FROM tournaments WHERE id NOT IN (SELECT tournament FROM tournament_seats)"
    database.execute(sql)


def _people(database: sqlite3.Connection, directory: Directory, id: str) -> dict[int, Person]:
    sql = """SELECT seat, CAST(player_key AS TEXT), CAST(name AS TEXT) FROM tournament_seats
             WHERE tournament = ? ORDER BY seat"""
    return {
        seat: Person(key, directory.name_of(key) or name)
        for seat, key, name in database.execute(sql, (id,))
        if directory.name_key_of(key)
    }


def _delete(database: sqlite3.Connection, id: str) -> None:
    database.execute("DELETE FROM tournaments WHERE id = ?", (id,))
    database.execute("DELETE FROM tournament_seats WHERE tournament = ?", (id,))

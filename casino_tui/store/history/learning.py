"""The Trainer's record: its drills, its course and its settings."""

import sqlite3
from typing import NamedTuple

from casino_tui.store.history.database import Database
from casino_tui.store.history.keys import Keys


class Tally(NamedTuple):
    """The Trainer's record of one chart cell, or one topic of the course."""

    asked: int = 0
    missed: int = 0
    owed: int = 0
    """How many right answers it takes before the cell stops coming back."""


class Attempt(NamedTuple):
    """One of the course's drills, taken to its end."""

    drill: str
    answers: str
    """A digest of the table's right answers. Tables that share it share their progress."""
    correct: int
    asked: int
    seconds: float
    """On average, for whatever the drill times."""
    passed: bool


class Learning:
    """All who use the player file share this record. Only an attempt is credited to a name."""

    def __init__(self, database: Database, keys: Keys) -> None:
        self._database, self._keys = database, keys

    def tallies(self) -> dict[str, Tally]:
        """The Trainer's record, by chart cell."""
        rows = self._database.rows("SELECT cell, asked, missed, owed FROM trainer")
        return {cell: Tally(*numbers) for cell, *numbers in rows}

    def add_to_tally(self, cell: str, difference: Tally) -> None:
        """Add one answer to the Trainer's record."""
        sql = """INSERT INTO trainer (cell, asked, missed, owed) VALUES (?, ?, ?, ?)
                 ON CONFLICT (cell) DO UPDATE SET asked = asked + excluded.asked,
                 missed = missed + excluded.missed, owed = owed + excluded.owed"""
        self._database.execute(sql, cell, *difference)

    def clear_tallies(self) -> None:
        """Forget the Trainer's record. A player's passes stay for their medals, at no table."""

        def clear(database: sqlite3.Connection) -> None:
            database.execute("DELETE FROM trainer")
            database.execute("DELETE FROM attempts WHERE player_key = '' OR NOT passed")
            database.execute("UPDATE attempts SET answers = ''")

        self._database.write(clear)

    def attempts(self) -> list[Attempt]:
        """Everyone's attempts, oldest first."""
        sql = "SELECT drill, answers, correct, asked, seconds, passed FROM attempts ORDER BY rowid"
        return [Attempt(*row) for row in self._database.rows(sql)]

    def add_attempt(self, attempt: Attempt) -> None:
        """Record an attempt, to nobody's credit yet."""
        self._database.execute("INSERT INTO attempts VALUES ('', ?, ?, ?, ?, ?, ?)", *attempt)

    def credit_attempts(self, name: str) -> None:
        """Give a player the attempts that are nobody's yet."""
        self._keys.execute("UPDATE attempts SET player_key = ? WHERE player_key = ''", name)

    def drills_passed(self, name: str) -> set[str]:
        """The drills that a player has passed, at any table."""
        sql = "SELECT drill FROM attempts WHERE player_key = ? AND passed"
        return {drill for (drill,) in self._keys.rows(sql, name)}

    def settings(self) -> dict[str, str]:
        """What the learner has chosen, such as the pace and the ramp."""
        return dict(self._database.rows("SELECT name, CAST(value AS TEXT) FROM settings"))

    def keep_setting(self, name: str, value: str) -> None:
        """Remember one setting."""
        self._database.execute("REPLACE INTO settings VALUES (?, ?)", name, value)

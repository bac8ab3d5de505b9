"""Everyone's records in the Trainer, and the one record that earlier releases shared."""

import sqlite3
from collections.abc import Callable
from datetime import datetime

from casino_tui.store.history.database import Database
from casino_tui.store.history.keys import Keys
from casino_tui.store.history.learning import ATTEMPT, TALLY, Attempt, Learning, Tally


class Learners:
    """`of` gives one learner's record. The rest is the shared one, which no drill adds to now."""

    def __init__(self, database: Database, keys: Keys) -> None:
        self._database, self._keys = database, keys

    def of(self, name: str, clock: Callable[[], datetime]) -> Learning:
        """A person's record or, with an empty name, the guest's. The clock dates their errors."""
        return Learning(self._keys, name, clock)

    def drills_passed(self, name: str) -> set[str]:
        """The drills that a player has passed in person, at any table."""
        sql = """SELECT drill FROM attempts WHERE player_key = ?1 AND passed
                 UNION SELECT drill FROM own_attempts WHERE player_key = ?1 AND passed"""
        return {drill for (drill,) in self._keys.rows([str], sql, name)}

    def tallies(self) -> dict[str, Tally]:
        """The shared record, by chart cell."""
        rows = self._database.rows(TALLY, "SELECT cell, asked, missed, owed FROM trainer")
        return {cell: Tally(*numbers) for cell, *numbers in rows}

    def add_to_tally(self, cell: str, difference: Tally) -> None:
        """Add one answer to the shared record."""
        sql = """INSERT INTO trainer (cell, asked, missed, owed) VALUES (?, ?, ?, ?)
                 ON CONFLICT (cell) DO UPDATE SET asked = asked + excluded.asked,
                 missed = missed + excluded.missed, owed = owed + excluded.owed"""
        self._database.execute(sql, cell, *difference)

    def clear_tallies(self) -> None:
        """Forget the shared record. A player's passes stay for their medals, at no table."""

        def clear(database: sqlite3.Connection) -> None:
            database.execute("DELETE FROM trainer")
            database.execute("DELETE FROM attempts WHERE player_key = '' OR NOT passed")
            database.execute("UPDATE attempts SET answers = ''")

        self._database.write(clear)

    def attempts(self) -> list[Attempt]:
        """The shared record's attempts, oldest first."""
        sql = "SELECT drill, answers, correct, asked, seconds, passed FROM attempts ORDER BY rowid"
        return [Attempt(*row) for row in self._database.rows(ATTEMPT, sql)]

    def add_attempt(self, attempt: Attempt) -> None:
        """Add an attempt to the shared record, to nobody's credit yet."""
        self._database.execute("INSERT INTO attempts VALUES ('', ?, ?, ?, ?, ?, ?)", *attempt)

    def credit_attempts(self, name: str) -> None:
        """Give a player the medals for the shared attempts that are nobody's yet."""
        self._keys.execute("UPDATE attempts SET player_key = ? WHERE player_key = ''", name)

    def settings(self) -> dict[str, str]:
        """The choices that belong to nobody in particular."""
        return dict(self._database.rows([str, str], "SELECT name, value FROM settings"))

    def keep_setting(self, name: str, value: str) -> None:
        """Remember one such choice."""
        self._database.execute("REPLACE INTO settings VALUES (?, ?)", name, value)

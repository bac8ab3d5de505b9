"""Each learner's record in the Trainer, and the one record that earlier releases shared."""

import sqlite3
from collections.abc import Callable
from datetime import datetime
from functools import partial
from typing import Any, NamedTuple

from casino_tui.learn.mistakes.history import CLEAR_PRACTICE, add_from_practice
from casino_tui.rounds import Ruling
from casino_tui.store import History
from casino_tui.store.history.accounts import ADD_UP_TALLIES, OWN_TABLES, merge_records
from casino_tui.store.history.damage import Shape
from casino_tui.store.history.keys import for_account

_TALLY, _ATTEMPT = [str, int, int, int], [str, str, int, int, float, int]
LATEST_PLAYS = 2000
"""How many of a learner's decisions at a game's table their record looks back over."""

_GUEST = ""  # The key of whoever has given no name. No account has it.
_START, _SHARED, _FRESH = "start", "shared", "fresh"
_CLEARED_AFTER = "cleared after round"
_TOOK_THE_SHARED = f"""EXISTS (SELECT 1 FROM own_settings
    WHERE player_key = ?1 AND name = '{_START}' AND value = '{_SHARED}')"""
_CREDIT_THE_SHARED = f"""UPDATE attempts SET player_key = ?1
    WHERE player_key = '' AND {_TOOK_THE_SHARED}"""
_LAST_ROUND = "(SELECT ifnull(max(id), 0) FROM rounds WHERE player_key = ?1)"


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


class TablePlay(NamedTuple):
    """One decision at a table."""

    round_id: int
    situation: str
    is_right: bool


class Learning:
    """The record of one person or, if `name` is empty, of the guest, who has given no name.

    It keeps to the account that had the name when it was made, whatever is renamed later.
    """

    def __init__(self, history: History, name: str, clock: Callable[[], datetime]) -> None:
        self.name, self._clock = name, clock
        self._keys, self._directory = history.keys, history.keys.directory()

    def tallies(self) -> dict[str, Tally]:
        """The answers in drills, by chart cell or topic."""
        sql = f"""SELECT cell, sum(asked), sum(missed), sum(owed) FROM (
                      SELECT cell, asked, missed, owed FROM own_tallies WHERE player_key = ?1
                      UNION ALL
                      SELECT cell, asked, missed, owed FROM trainer WHERE {_TOOK_THE_SHARED}
                  ) GROUP BY cell"""
        return {cell: Tally(*numbers) for cell, *numbers in self._rows(_TALLY, sql)}

    def add_to_tally(self, cell: str, difference: Tally) -> None:
        """Add one answer."""
        sql = f"INSERT INTO own_tallies VALUES (?1, ?2, ?3, ?4, ?5, {_LAST_ROUND}) {ADD_UP_TALLIES}"
        self._execute(sql, cell, *difference)

    def add_error(self, game: str, rules: str, ruling: Ruling) -> None:
        """Add a wrong answer to the learner's `Mistakes`, beside those made at the tables."""
        day = self._clock().date()
        self._write(partial(add_from_practice, game=game, rules=rules, ruling=ruling, day=day))

    def table_plays(self, game: str) -> list[TablePlay]:
        """The latest decisions at a game since the record was cleared, oldest first."""
        sql = f"""SELECT round_id, situation, habit = '' FROM decisions
                  WHERE player_key = ?1 AND (SELECT game FROM rounds WHERE id = round_id) = ?2
                  AND round_id > (SELECT ifnull(max(CAST(value AS INTEGER)), 0) FROM own_settings
                                  WHERE player_key = ?1 AND name = '{_CLEARED_AFTER}')
                  ORDER BY round_id DESC, place DESC LIMIT {LATEST_PLAYS}"""
        return [TablePlay(*row) for row in reversed(self._rows([int, str, int], sql, game))]

    def last_drilled(self) -> dict[str, int]:
        """For each cell, the id of the last round that was played before its latest answer."""
        sql = "SELECT cell, after_round FROM own_tallies WHERE player_key = ?1"
        return dict(self._rows([str, int], sql))

    def gone_over(self) -> set[str]:
        """The situations that My mistakes has asked again since they last went wrong."""
        sql = """SELECT topic FROM mistakes WHERE player_key = ?1 GROUP BY topic
                 HAVING min(answered_on IS NOT NULL AND NOT has_relapsed)"""
        return {topic for (topic,) in self._rows([str], sql)}

    def attempts(self) -> list[Attempt]:
        """The attempts at the course's drills, oldest first."""
        columns = "drill, answers, correct, asked, seconds, passed"
        shared = f"SELECT {columns} FROM attempts WHERE {_TOOK_THE_SHARED} ORDER BY rowid"
        own = f"SELECT {columns} FROM own_attempts WHERE player_key = ?1 ORDER BY rowid"
        return [Attempt(*row) for row in self._rows(_ATTEMPT, shared) + self._rows(_ATTEMPT, own)]

    def add_attempt(self, attempt: Attempt) -> None:
        """Record an attempt."""
        self._execute("INSERT INTO own_attempts VALUES (?, ?, ?, ?, ?, ?, ?)", *attempt)

    def settings(self) -> dict[str, str]:
        """What the learner has chosen, such as the pace and the ramp."""
        sql = "SELECT name, value FROM own_settings WHERE player_key = ?1"
        return dict(self._rows([str, str], sql))

    def keep_setting(self, name: str, value: str) -> None:
        """Remember one setting."""
        self._execute("REPLACE INTO own_settings VALUES (?, ?, ?)", name, value)

    def has_chosen_a_start(self) -> bool:
        """Whether the offer of the shared record has been answered."""
        return _START in self.settings()

    def start_fresh(self) -> None:
        """Do without the shared record."""
        self.keep_setting(_START, _FRESH)

    def start_from_the_shared(self) -> None:
        """Count the shared record in, and take its settings where the learner has chosen none.

        Its passes that never had a name earn this learner their medals.
        """
        self._execute_all(
            f"REPLACE INTO own_settings VALUES (?1, '{_START}', '{_SHARED}')",
            """INSERT OR IGNORE INTO own_settings SELECT ?1, name, value FROM settings
               WHERE name IN ('pace', 'ramp', 'bankroll')""",
            _CREDIT_THE_SHARED,
        )

    def take_the_guests(self) -> None:
        """Move the guest's record, if there is one, into this person's."""
        queries = (f"SELECT 1 FROM {table} WHERE player_key = ? LIMIT 1" for table in OWN_TABLES)
        if self.name and any(self._keys.rows([int], sql, _GUEST) for sql in queries):
            self._write(lambda database, key: merge_records(database, _GUEST, key))
            self._execute(_CREDIT_THE_SHARED)

    def clear(self) -> None:
        """Forget the answers and the course. Settings stay, and so do passes, for their medals."""
        self._execute_all(
            "DELETE FROM own_tallies WHERE player_key = ?1",
            f"DELETE FROM own_attempts WHERE player_key = ?1 AND (NOT passed OR ?1 = '{_GUEST}')",
            "UPDATE own_attempts SET answers = '' WHERE player_key = ?1",
            f"""UPDATE own_settings SET value = '{_FRESH}'
                WHERE player_key = ?1 AND name = '{_START}'""",
            f"REPLACE INTO own_settings VALUES (?1, '{_CLEARED_AFTER}', {_LAST_ROUND})",
            *CLEAR_PRACTICE,
        )

    def _rows(self, shape: Shape, sql: str, *values: object) -> list[Any]:
        return self._keys.rows(shape, sql, self.name, *values, as_of=self._directory)

    def _write(self, work: Callable[[sqlite3.Connection, str], object]) -> None:
        self._keys.write(for_account(self.name, work), self._directory)

    def _execute(self, sql: str, *values: object) -> None:
        self._write(lambda database, key: database.execute(sql, (key, *values)))

    def _execute_all(self, *statements: str) -> None:
        self._write(lambda database, key: [database.execute(sql, (key,)) for sql in statements])


class SharedRecord:
    """The one record of earlier releases, which no drill adds to now."""

    def __init__(self, history: History) -> None:
        self._database = history.database

    def tallies(self) -> dict[str, Tally]:
        """The shared record, by chart cell."""
        rows = self._database.rows(_TALLY, "SELECT cell, asked, missed, owed FROM trainer")
        return {cell: Tally(*numbers) for cell, *numbers in rows}

    def attempts(self) -> list[Attempt]:
        """The shared record's attempts, oldest first."""
        sql = "SELECT drill, answers, correct, asked, seconds, passed FROM attempts ORDER BY rowid"
        return [Attempt(*row) for row in self._database.rows(_ATTEMPT, sql)]


def drills_passed(history: History, name: str) -> set[str]:
    """The drills that a player has passed in person, at any table."""
    sql = """SELECT drill FROM attempts WHERE player_key = ?1 AND passed
             UNION SELECT drill FROM own_attempts WHERE player_key = ?1 AND passed"""
    return {drill for (drill,) in history.keys.rows([str], sql, name)}

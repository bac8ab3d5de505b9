"""An SQLite file that never holds up play, whatever happens to it."""

import sqlite3
from collections.abc import Callable
from functools import partial
from pathlib import Path
from traceback import clear_frames
from typing import Any, TypeVar

from casino_tui.errors import FileError
from casino_tui.store.history.connection import Connection
from casino_tui.store.history.damage import Shape, checked, is_damage, salvage
from casino_tui.store.history.schema import add_stand_ins, migrate, version_of

# Milliseconds to wait for another program. After a failure, play is not held up again. The wait
# at exit outlasts another program's migration.
_WAIT, _WAIT_AFTER_FAILURE, _WAIT_FOR_COMMAND, _WAIT_AT_EXIT = 250, 10, 2000, 5000
_FAULTS = sqlite3.Error, FileError, OSError, LookupError, ValueError, TypeError, OverflowError

T = TypeVar("T")
Work = Callable[[sqlite3.Connection], T]


class Database:
    """The file that all parts of the history share. A fault goes in `failure`, and play goes on.

    Writes that fail are kept for the next try, and only a write migrates the file. With
    `read_only`, it is never created, written or set aside.
    """

    def __init__(self, path: Path, *, read_only: bool) -> None:
        self.path, self.read_only = path, read_only
        self.failure: str | None = None
        """Why something could not be read or written. Only a write that succeeds clears it."""
        self.notice: str | None = None
        """That a damaged file was set aside."""
        self.times_set_aside = 0
        self.has_written = False
        self.is_patient = False
        """Whether `write_now` waits as a command does. That ends with its first failure."""
        self.unwritten: list[Work[object]] = []
        self._connection = Connection(path)
        self._last_try_failed = False

    def read(self, query: Work[T]) -> T | None:
        """A query's answer, or None if there is no history yet or it cannot be read."""
        self._flush()
        return self._attempt(partial(self._read, query))

    def rows(self, shape: Shape, sql: str, *values: object) -> list[Any]:
        """The rows of one statement, or none if they cannot be read."""
        return self.read(lambda database: checked(shape, database.execute(sql, values))) or []

    def peek(self, query: Work[T], if_empty: T) -> T | None:
        """Read, but write nothing and report nothing. None means that it could not be read."""
        try:
            answer = self._read(query, self._usual_wait())
        except _FAULTS:
            self._give_up()
            return None
        self._last_try_failed = bool(self.unwritten)
        return if_empty if answer is None else answer

    def write(self, work: Work[object]) -> None:
        """Do some work in one transaction, now or else as soon as the file allows."""
        if not self.read_only:
            self.unwritten.append(work)
            self._flush()

    def execute(self, sql: str, *values: object) -> None:
        """Write with one statement."""
        self.write(lambda database: database.execute(sql, values))

    def write_now(self, work: Work[object], *, is_patient: bool = False) -> None:
        """Unlike `write`, this raises `FileError`, and what failed is not tried again."""
        if self.read_only:
            raise FileError("The history is open only for reading.")
        self.unwritten.append(work)
        self._flush(_WAIT_FOR_COMMAND if is_patient or self.is_patient else 0)
        if self.unwritten:
            self.is_patient = False
            self.unwritten.pop()
            raise FileError(str(self.failure))

    def compact(self) -> None:
        """Write the file afresh, so that nothing that was deleted is left in it."""
        self._attempt(lambda wait: self._connection.for_writing(wait).execute("VACUUM"))

    def close(self) -> None:
        """Make a last, patient try at what is unwritten, and let go of the file."""
        self._flush(_WAIT_AT_EXIT)
        self._connection.close()

    def _read(self, query: Work[T], wait: int) -> T | None:
        if not (self.path.exists() and self.path.stat().st_size):
            return None
        with self._connection.for_reading(wait) as database:
            database.execute("BEGIN")
            if not version_of(database):
                return None
            add_stand_ins(database)
            return query(database)

    def _flush(self, wait: int = 0) -> None:
        if self.unwritten:
            self._attempt(self._write_unwritten, wait)

    def _write_unwritten(self, wait: int) -> None:
        with self._connection.for_writing(wait) as database:
            database.execute("BEGIN IMMEDIATE")
            migrate(database)
            for work in self.unwritten:
                work(database)
        self.unwritten.clear()
        self.failure, self.has_written = None, True

    def _attempt(
        self, work: Callable[[int], T], wait: int = 0, *, is_retry: bool = False
    ) -> T | None:
        try:
            result = work(wait or self._usual_wait())
        except _FAULTS as error:
            # A cursor left in a frame keeps the file open, and Windows cannot rename an open file.
            clear_frames(error.__traceback__)
            self._give_up()
            if is_damage(error) and not (self.read_only or is_retry) and self._set_aside():
                return self._attempt(work, wait, is_retry=True)
            state = "damaged" if is_damage(error) else "not available"
            self.failure = f"The history is {state}: {error}."
            return None
        self._last_try_failed = bool(self.unwritten)
        return result

    def _usual_wait(self) -> int:
        return _WAIT_AFTER_FAILURE if self._last_try_failed else _WAIT

    def _give_up(self) -> None:
        self._last_try_failed = True
        self._connection.close()

    def _set_aside(self) -> bool:
        try:
            aside = salvage(self.path)
        except (OSError, sqlite3.Error):
            return False
        self.notice = (
            f"The history was damaged. It is set aside as {aside.name}, "
            "and all that could be read was kept."
        )
        self.times_set_aside += 1
        return True

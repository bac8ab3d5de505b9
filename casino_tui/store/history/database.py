"""An SQLite file that never holds up play, and whose every write outlasts a power cut."""

import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from traceback import clear_frames
from typing import Any, TypeVar

from casino_tui.errors import FileError
from casino_tui.store.history.damage import Shape, checked, error_code, is_damage, salvage
from casino_tui.store.history.schema import add_stand_ins, migrate, version_of

# Milliseconds to wait for another program. After a failure, play is not held up again. The wait
# at exit outlasts another program's migration.
_WAIT, _WAIT_AFTER_FAILURE, _WAIT_FOR_COMMAND, _WAIT_AT_EXIT = 250, 10, 2000, 5000
_FAULTS = sqlite3.Error, FileError, OSError, LookupError, ValueError, TypeError, OverflowError
_FOR_WRITING = (
    "PRAGMA synchronous = FULL",
    "PRAGMA fullfsync = ON",  # On macOS, fsync leaves the data in the drive's own cache.
    "PRAGMA secure_delete = ON",  # A removed name must not linger in the file's free space.
)
_CANNOT_SHARE_A_LOG = (
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_PROTOCOL,
    sqlite3.SQLITE_READONLY,
)
_ALONE = "PRAGMA locking_mode = EXCLUSIVE"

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


class Connection:
    """A connection that opens on first use, and again if the file is deleted or replaced.

    A file from before schema 4 has a write-ahead log, which the first write does away with.
    """

    def __init__(self, path: Path) -> None:
        self._path = path
        self._sql: sqlite3.Connection | None = None
        self._inode = 0
        self._is_for_writing = self._is_frozen = False

    def for_reading(self, wait: int) -> sqlite3.Connection:
        """The connection, which will wait `wait` milliseconds for another program's lock."""
        if self._sql is not None and not self._is_still_ours():
            self.close()
        if self._sql is None:
            self._sql = self._open(wait)
            self._inode = self._path.stat().st_ino
        self._sql.execute(f"PRAGMA busy_timeout = {wait}")
        return self._sql

    def for_writing(self, wait: int) -> sqlite3.Connection:
        """The same, set to wait for the disk. A newer version's file is refused."""
        sql = self.for_reading(wait)
        if self._is_for_writing:
            return sql
        version_of(sql)
        if self._is_frozen or _has_a_log(sql):
            self.close()
            # Alone, a program needs no shared memory. While others have the file, its log stays.
            with (
                suppress(sqlite3.OperationalError),
                closing(_connect(self._path, 0, _ALONE)) as own,
            ):
                own.execute("PRAGMA journal_mode = DELETE")
            sql = self.for_reading(wait)
        if not _has_a_log(sql):
            sql.execute("PRAGMA journal_mode = TRUNCATE")  # It is twice as quick as deleting one.
        for pragma in _FOR_WRITING:
            sql.execute(pragma)
        self._is_for_writing = True
        return sql

    def close(self) -> None:
        """Let go of the file."""
        if self._sql is not None:
            with closing(self._sql) as sql, suppress(sqlite3.Error, OSError):
                if self._is_for_writing and self._is_still_ours():
                    sql.execute("PRAGMA busy_timeout = 0")
                    sql.execute("PRAGMA journal_mode = DELETE")  # It takes the empty one away.
        self._sql, self._is_for_writing, self._is_frozen = None, False, False

    def _is_still_ours(self) -> bool:
        return self._path.exists() and self._path.stat().st_ino == self._inode

    def _open(self, wait: int) -> sqlite3.Connection:
        try:
            return _connect(self._path, wait)
        except sqlite3.Error as error:
            if error_code(error) not in _CANNOT_SHARE_A_LOG or not self._is_whole_alone():
                raise
        # Even a reader must share the log, which a read-only or a network folder does not allow.
        self._is_frozen = True
        return sqlite3.connect(f"{self._path.as_uri()}?immutable=1", uri=True)

    def _is_whole_alone(self) -> bool:
        """Whether nothing waits in a log or a journal, so that the file alone is whole."""
        companions = (Path(f"{self._path}-{end}") for end in ("wal", "journal"))
        waiting = any(each.exists() and each.stat().st_size for each in companions)
        return self._path.exists() and not waiting


def _has_a_log(sql: sqlite3.Connection) -> bool:
    return bool(sql.execute("PRAGMA journal_mode").fetchone()[0] == "wal")


def _connect(path: Path, wait: int, *pragmas: str) -> sqlite3.Connection:
    sql = sqlite3.connect(path, timeout=wait / 1000)
    try:
        for pragma in (*pragmas, "PRAGMA temp_store = MEMORY", "PRAGMA user_version"):
            sql.execute(pragma)
    except sqlite3.Error:
        sql.close()
        raise
    return sql

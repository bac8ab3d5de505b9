"""An SQLite file that never holds up play, whatever happens to it."""

import sqlite3
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from casino_tui.errors import FileError
from casino_tui.store.files import set_aside
from casino_tui.store.schema import migrate, version_of

# Milliseconds to wait for another process. After a failure, play is not held up again.
_WAIT, _WAIT_AFTER_FAILURE, _WAIT_AT_EXIT = 250, 10, 2000

Statement = tuple[str, tuple[object, ...]]
T = TypeVar("T")


class Database:
    """A fault is put in `failure`, and play goes on.

    Writes that fail are kept for the next try, and only a write migrates the file. With
    `read_only`, it is never created, written or set aside.
    """

    def __init__(self, path: Path, *, read_only: bool) -> None:
        self.path = path
        self.failure: str | None = None
        """Why the file could not be used, for as long as that lasts."""
        self.notice: str | None = None
        """That a damaged file was set aside, until someone has told the player."""
        self._read_only = read_only
        self._connection: sqlite3.Connection | None = None
        self._unwritten: list[Statement] = []

    def close(self) -> None:
        """Make a last, patient try at what is unwritten, and let go of the file."""
        self._write([], _WAIT_AT_EXIT)
        self._disconnect()

    def _read(self, query: Callable[[sqlite3.Connection], list[T]]) -> list[T]:
        self._write([])
        if self._connection is None and not self._has_content():
            return []
        return self._attempt(lambda database: query(database) if version_of(database) else []) or []

    def _rows(self, sql: str, *values: object) -> list[Any]:
        return self._read(lambda database: database.execute(sql, values).fetchall())

    def _newer_rows(self, sql: str, *values: object) -> list[Any]:
        """From a table that the first schema lacks."""
        return self._read(
            lambda db: db.execute(sql, values).fetchall() if version_of(db) >= 2 else []
        )

    def _write(self, statements: Iterable[Statement], wait: int = 0) -> None:
        def write(database: sqlite3.Connection) -> None:
            version_of(database)
            # A write-ahead log stays whole through a crash without a disk flush each round.
            database.execute("PRAGMA journal_mode = WAL")
            database.execute("PRAGMA synchronous = NORMAL")
            with database:
                database.execute("BEGIN IMMEDIATE")
                migrate(database)
                for statement in self._unwritten:
                    database.execute(*statement)
            self._unwritten.clear()

        self._unwritten += statements
        if self._unwritten and not self._read_only:
            self._attempt(write, wait)

    def _write_now(self, statements: Iterable[Statement]) -> None:
        """Unlike the rest, this raises `FileError`, and what failed is not tried again."""
        earlier = len(self._unwritten)
        self._write(statements, _WAIT_AT_EXIT)
        if self._unwritten:
            del self._unwritten[earlier:]
            raise FileError(f"{self.failure} Nothing was changed.")

    def _attempt(
        self, work: Callable[[sqlite3.Connection], T], wait: int = 0, *, is_retry: bool = False
    ) -> T | None:
        wait = wait or (_WAIT_AFTER_FAILURE if self.failure else _WAIT)
        try:
            result = work(self._connect(wait))
        except (sqlite3.Error, FileError, OSError, LookupError, ValueError, TypeError) as error:
            self._disconnect()
            self.failure = f"The history is not available: {error}."
            if _is_damage(error) and not (self._read_only or is_retry) and self._set_aside():
                return self._attempt(work, wait, is_retry=True)
            return None
        self.failure = None
        return result

    def _connect(self, wait: int) -> sqlite3.Connection:
        if self._connection is not None and not self._is_still_ours():
            self._disconnect()
        if self._connection is None:
            self._connection = _open(self.path, wait)
            self._inode = self.path.stat().st_ino
        self._connection.execute(f"PRAGMA busy_timeout = {wait}")
        return self._connection

    def _has_content(self) -> bool:
        with suppress(OSError):
            return self.path.stat().st_size > 0
        return False

    def _is_still_ours(self) -> bool:
        """False once the file is deleted or replaced, when writing on would reach nobody."""
        return self.path.exists() and self.path.stat().st_ino == self._inode

    def _disconnect(self) -> None:
        if self._connection is not None:
            with suppress(sqlite3.Error):
                self._connection.close()
            self._connection = None

    def _set_aside(self) -> bool:
        try:
            aside = set_aside(self.path)
            for companion in ("-wal", "-shm"):
                with suppress(FileNotFoundError):
                    Path(f"{self.path}{companion}").rename(f"{aside}{companion}")
        except OSError:
            return False
        self.notice = f"The history was damaged. It is set aside as {aside.name}."
        return True


def _open(path: Path, wait: int) -> sqlite3.Connection:
    database = sqlite3.connect(path, timeout=wait / 1000)
    try:
        database.execute("PRAGMA user_version")
    except sqlite3.Error as error:
        database.close()
        # Even a reader must make the log's files, which a read-only folder does not allow. With
        # no log there, nobody is writing and the file alone is whole.
        is_denied = error.sqlite_errorcode & 0xFF in (
            sqlite3.SQLITE_READONLY,
            sqlite3.SQLITE_CANTOPEN,
        )
        if not is_denied or Path(f"{path}-wal").exists():
            raise
        return sqlite3.connect(f"{path.as_uri()}?immutable=1", uri=True)
    return database


def _is_damage(error: Exception) -> bool:
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    return code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)

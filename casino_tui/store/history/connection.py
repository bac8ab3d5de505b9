"""Opening the history's file, also in a folder that is read-only or has no shared memory."""

import sqlite3
from contextlib import closing
from pathlib import Path

from casino_tui.store.history.schema import version_of

# A program that has the file to itself can read a write-ahead log without shared memory.
_ALONE = "PRAGMA locking_mode = EXCLUSIVE"


def error_code(error: Exception) -> int:
    """SQLite's primary code for an error, or 0 if the error is not SQLite's."""
    code: int = getattr(error, "sqlite_errorcode", 0)
    return code & 0xFF


class Connection:
    """A connection that opens on first use, and again if the file is deleted or replaced."""

    def __init__(self, path: Path, *, read_only: bool) -> None:
        self._path, self._read_only = path, read_only
        self._sql: sqlite3.Connection | None = None
        self._inode = 0
        self._has_shared_memory = True
        self.waits_for_the_disk = False
        """Whether the next transaction must outlast a power cut."""

    def for_reading(self, wait: int) -> sqlite3.Connection:
        """The connection, which will wait `wait` milliseconds for another program's lock."""
        if self._sql is not None and not self._is_still_ours():
            self.close()
        if self._sql is None:
            self._sql = self._open(wait)
            self._inode = self._path.stat().st_ino
        self._sql.execute(f"PRAGMA busy_timeout = {wait}")
        return self._sql

    def begin_writing(self, wait: int) -> sqlite3.Connection:
        """The same connection, in a transaction that holds the lock for writing."""
        try:
            return self._begin(wait)
        except sqlite3.Error as error:
            if not _may_lack_shared_memory(error):
                raise
        self.close()
        self._change_to_a_journal(wait)
        return self._begin(wait)

    def close(self) -> None:
        """Let go of the file."""
        if self._sql is not None:
            self._sql.close()
            self._sql = None

    def _begin(self, wait: int) -> sqlite3.Connection:
        sql = self.for_reading(wait)
        if self._has_shared_memory:
            # A write-ahead log stays whole through a crash without a disk flush each round.
            sql.execute("PRAGMA journal_mode = WAL")
        sql.execute(f"PRAGMA synchronous = {'FULL' if self.waits_for_the_disk else 'NORMAL'}")
        sql.execute("BEGIN IMMEDIATE")
        return sql

    def _is_still_ours(self) -> bool:
        return self._path.exists() and self._path.stat().st_ino == self._inode

    def _open(self, wait: int) -> sqlite3.Connection:
        try:
            return _connect(self._path, wait)
        except sqlite3.Error as error:
            if not _may_lack_shared_memory(error):
                raise
        try:
            if self._read_only:
                return _connect(self._path, wait, _ALONE)
            self._change_to_a_journal(wait)
            return _connect(self._path, wait)
        except sqlite3.Error as error:
            # Even a reader must make the log's files, which a read-only folder does not allow.
            # With no log there, nobody is writing and the file alone is whole.
            if not _may_lack_shared_memory(error) or Path(f"{self._path}-wal").exists():
                raise
        return sqlite3.connect(f"{self._path.as_uri()}?immutable=1", uri=True)

    def _change_to_a_journal(self, wait: int) -> None:
        with closing(_connect(self._path, wait, _ALONE)) as alone:
            version_of(alone)  # A newer file is left as it is.
            alone.execute("PRAGMA journal_mode = DELETE")
        self._has_shared_memory = False


def _connect(path: Path, wait: int, *pragmas: str) -> sqlite3.Connection:
    sql = sqlite3.connect(path, timeout=wait / 1000)
    try:
        for pragma in (*pragmas, "PRAGMA temp_store = MEMORY", "PRAGMA user_version"):
            sql.execute(pragma)
    except sqlite3.Error:
        sql.close()
        raise
    return sql


def _may_lack_shared_memory(error: sqlite3.Error) -> bool:
    """Each kind of file system reports it in its own way."""
    return error_code(error) in (
        sqlite3.SQLITE_CANTOPEN,
        sqlite3.SQLITE_IOERR,
        sqlite3.SQLITE_PROTOCOL,
        sqlite3.SQLITE_READONLY,
    )

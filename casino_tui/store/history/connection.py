"""Opening the history's file, so that every write outlasts a power cut."""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from casino_tui.store.history.schema import version_of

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


def error_code(error: Exception) -> int:
    """SQLite's primary code for an error, or 0 if the error is not SQLite's."""
    code: int = getattr(error, "sqlite_errorcode", 0)
    return code & 0xFF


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

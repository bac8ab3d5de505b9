"""Noticing that the history is damaged, and saving all that can still be read."""

import shutil
import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, suppress
from pathlib import Path
from types import UnionType
from typing import Any

from casino_tui.store.files import name_for_damaged
from casino_tui.store.history.schema import GAME_TOTALS, SCHEMA_VERSION, SKILL_TOTALS, migrate

Shape = Sequence[type | UnionType]
"""The type of each value in a row."""

_TYPES = {"INTEGER": int, "TEXT": str, "REAL": float}
_ROWS_AT_ONCE = 1000
_LEAPS = sorted({round(1.2**power) for power in range(100)})
"""How far past the damage to look for rows, in ids."""


class WrongValue(ValueError):
    """A stored value is not of its column's type, which SQLite itself does not check."""


def checked(shape: Shape, rows: Iterable[Any]) -> list[Any]:
    """The rows, if each has this shape. One flipped bit can turn a name into a null."""
    rows = list(rows)
    types = (set(map(type, column)) for column in zip(*rows, strict=True))
    columns = zip(types, shape, strict=False)
    if not all(issubclass(each, wanted) for found, wanted in columns for each in found):
        raise WrongValue("a stored value is of the wrong kind")
    return rows


def error_code(error: Exception) -> int:
    """SQLite's primary code for an error, or 0 if the error is not SQLite's."""
    code: int = getattr(error, "sqlite_errorcode", 0)
    return code & 0xFF


def is_damage(error: Exception) -> bool:
    """Whether an error shows that the file is damaged, and not merely out of reach."""
    is_not_text = isinstance(error, sqlite3.OperationalError) and "decode to UTF-8" in str(error)
    is_broken = error_code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
    is_broken |= str(error) == "unsupported file format"  # As SQLite 3.26 says of some headers.
    is_broken |= str(error).startswith("NOT NULL constraint")  # A total had turned into a null.
    return is_broken or is_not_text or isinstance(error, WrongValue | UnicodeDecodeError)


def salvage(path: Path) -> Path:
    """Put a sound file, with every row that can be read, in place of a damaged one.

    This returns where the damaged one is kept. It raises `OSError` or `sqlite3.Error`.
    """
    aside, draft = name_for_damaged(path), path.with_name(f".{path.name}.new")
    draft.unlink(missing_ok=True)
    try:
        with closing(sqlite3.connect(path)) as old, closing(sqlite3.connect(draft)) as new, new:
            new.execute("PRAGMA journal_mode = MEMORY")
            new.execute("BEGIN")
            _copy_rows(old, new)
        shutil.copy(path, aside)  # A kill must not leave the history without a file.
        for companion in ("-wal", "-shm", "-journal"):
            with suppress(FileNotFoundError):
                Path(f"{path}{companion}").rename(f"{aside}{companion}")
        shutil.copymode(path, draft)
        draft.replace(path)
    except (OSError, sqlite3.Error):
        for leftover in (draft, aside):
            leftover.unlink(missing_ok=True)
        raise
    return aside


def _copy_rows(old: sqlite3.Connection, new: sqlite3.Connection) -> None:
    old.text_factory = _text
    version = SCHEMA_VERSION
    with suppress(sqlite3.Error):
        old.execute("PRAGMA writable_schema = ON")  # It then reads past a broken table's name.
        version = old.execute("PRAGMA user_version").fetchone()[0]
    migrate(new, version if 0 < version <= SCHEMA_VERSION else SCHEMA_VERSION)
    tables = "SELECT name, sql FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
    for table, made_by in new.execute(tables).fetchall():
        columns = new.execute(f"PRAGMA table_info({table})").fetchall()
        names = [name for _, name, *_ in columns]
        shape = [_TYPES[kind] if must else _TYPES[kind] | None for _, _, kind, must, *_ in columns]
        key = [name for _, name in sorted((at, name) for _, name, *_, at in columns if at)]
        if "WITHOUT ROWID" not in made_by:  # The ids keep the rows in order.
            key, names, shape = ["rowid"], ["rowid", *names], [int, *shape]
        sound = (r for r in _readable(old, table, names, key) if all(map(isinstance, r, shape)))
        into = f"{table} ({', '.join(names)})"
        new.executemany(f"INSERT OR IGNORE INTO {into} VALUES ({_marks(names)})", sound)
    migrate(new)
    for table in ("bets", "decisions"):  # A new round could take a lost one's id.
        new.execute(f"DELETE FROM {table} WHERE round_id NOT IN (SELECT id FROM rounds)")
    new.execute(f"INSERT OR IGNORE INTO game_totals {GAME_TOTALS}")
    new.execute(f"INSERT OR IGNORE INTO skill_totals {SKILL_TOTALS}")


def _text(stored: bytes) -> str | bytes:
    """What is not text stays bytes, so that its row is left out."""
    try:
        return stored.decode()
    except UnicodeDecodeError:
        return stored


def _readable(
    old: sqlite3.Connection, table: str, names: Sequence[str], key: Sequence[str]
) -> Iterator[Sequence[object]]:
    """SQLite stops at damage, so this comes at it from both ends and, by their ids, from beyond."""
    seen: set[Sequence[Any]] = set()

    def walk(way: str, last: Sequence[Any] = ()) -> Iterator[Sequence[Any]]:
        order = ", ".join(f"{column} {way}" for column in key)
        beyond = f"WHERE ({', '.join(key)}) {'>' if way == 'ASC' else '<'} ({_marks(key)})"
        select = f"SELECT {', '.join([*key, *names])} FROM {table}"
        for size in (_ROWS_AT_ONCE, 1):
            with suppress(sqlite3.Error, UnicodeDecodeError, MemoryError):
                while True:
                    sql = f"{select} {beyond if last else ''} ORDER BY {order} LIMIT {size}"
                    rows = [r for r in old.execute(sql, last) if r[: len(key)] not in seen]
                    if not rows:
                        return
                    last = rows[-1][: len(key)]
                    seen.update(row[: len(key)] for row in rows)
                    yield from (row[len(key) :] for row in rows)

    yield from walk("ASC")
    reached = max((id for id, *_ in seen), default=0) if key == ["rowid"] else None
    leaps = [] if reached is None else [reached + leap for leap in _LEAPS]
    yield from walk("DESC")
    for id in leaps:
        yield from walk("ASC", [id - 1])
        yield from walk("DESC", [id])


def _marks(names: Sequence[str]) -> str:
    return ", ".join("?" * len(names))

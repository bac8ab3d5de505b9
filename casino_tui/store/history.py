"""Every settled round, and the Trainer's tally, in an SQLite file beside the player file."""

import sqlite3
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from casino_tui.errors import FileError
from casino_tui.money import ZERO, Money
from casino_tui.player import name_key
from casino_tui.store.bulk import collector_paused
from casino_tui.store.files import set_aside

SCHEMA_VERSION = 1
_SCHEMA = f"""
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS rounds (
    id INTEGER PRIMARY KEY,
    player_key TEXT NOT NULL,
    time TEXT NOT NULL,
    player TEXT NOT NULL,
    game TEXT NOT NULL,
    rules TEXT NOT NULL,
    bet_cents INTEGER NOT NULL,
    bet_on TEXT NOT NULL,
    cards TEXT NOT NULL,
    net_cents INTEGER NOT NULL,
    balance_cents INTEGER NOT NULL,
    won INTEGER NOT NULL,
    house_edge REAL NOT NULL
);
CREATE INDEX IF NOT EXISTS course ON rounds (player_key, id, balance_cents, won);
CREATE INDEX IF NOT EXISTS totals
    ON rounds (player_key, game, won, net_cents, bet_cents, house_edge);
CREATE TABLE IF NOT EXISTS trainer (
    cell TEXT PRIMARY KEY,
    asked INTEGER NOT NULL,
    missed INTEGER NOT NULL,
    owed INTEGER NOT NULL
);
PRAGMA user_version = {SCHEMA_VERSION};
COMMIT;
"""
# Milliseconds to wait for another process. After a failure, play is not held up again.
_WAIT, _WAIT_AFTER_FAILURE, _WAIT_AT_EXIT = 250, 10, 2000
RESTART = "restart"

T = TypeVar("T")


@dataclass(frozen=True)
class Entry:
    """One player's part in one round. With `game` set to `restart`, a restart."""

    time: datetime
    player: str
    game: str
    rules: str = ""
    bet: Money = ZERO
    bet_on: str = ""
    cards: str = ""
    net: Money = ZERO
    balance: Money = ZERO
    won: bool = False
    house_edge: float = 0.0

    @property
    def bet_words(self) -> str:
        """Such as `$25 Banker` or `$10`; nothing if there was no bet."""
        return f"{self.bet} {self.bet_on.title()}".strip() if self.bet else ""


class Tally(NamedTuple):
    """The Trainer's record of one chart cell."""

    asked: int = 0
    missed: int = 0
    owed: int = 0
    """How many right answers it takes before the cell stops coming back."""


class GameTotals(NamedTuple):
    """One player's entries at one game, added up."""

    rounds: int
    won: int
    net: Money
    expected_net: Money
    """What the house edge predicts for the same bets."""
    best_net: Money


class History:
    """The history file. Nothing here raises: a fault is put in `failure`, and play goes on.

    Writes that fail are kept for the next try. With `read_only`, the file is never created,
    written or set aside.
    """

    def __init__(self, player_file: Path, *, read_only: bool = False) -> None:
        target = player_file.resolve()
        self.path = target.with_name(f"{target.name}.history.db")
        self.failure: str | None = None
        """Why the file could not be used, for as long as that lasts."""
        self.notice: str | None = None
        """That a damaged file was set aside, until someone has told the player."""
        self._read_only = read_only
        self._connection: sqlite3.Connection | None = None
        self._unwritten: list[tuple[str, tuple[object, ...]]] = []

    def record(self, entries: Iterable[Entry]) -> None:
        """Add the entries of one round."""
        sql = "INSERT INTO rounds VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"
        self._write([(sql, _row(entry)) for entry in entries])

    def entries(self, name: str, latest: int = -1) -> list[Entry]:
        """A player's entries, or only the latest few, oldest first."""
        sql = "SELECT * FROM rounds WHERE player_key = ? ORDER BY id DESC LIMIT ?"
        return self._read(sql, (name_key(name), latest), lambda rows: [*map(_entry, rows)])[::-1]

    def stream(self, name: str) -> Iterator[Entry]:
        """A player's entries, oldest first, with only a page of them in memory at a time."""
        sql = "SELECT * FROM rounds WHERE player_key = ? AND id > ? ORDER BY id LIMIT 2000"
        last = -1
        while page := self._read(
            sql, (name_key(name), last), lambda rows: [(row[0], _entry(row)) for row in rows]
        ):
            yield from (entry for _, entry in page)
            last = page[-1][0]

    def totals(self, name: str) -> dict[str, GameTotals]:
        """A player's totals, by game."""
        sql = """SELECT game, count(*), sum(won), sum(net_cents), -sum(bet_cents * house_edge),
                 max(net_cents) FROM rounds WHERE player_key = ? GROUP BY game"""

        def convert(rows: sqlite3.Cursor) -> list[tuple[str, GameTotals]]:
            return [
                (game, GameTotals(rounds, won, *(Money(round(cents)) for cents in amounts)))
                for game, rounds, won, *amounts in rows
            ]

        return dict(self._read(sql, (name_key(name),), convert))

    def course(self, name: str) -> list[tuple[int, int]]:
        """After each of a player's entries: the balance in cents, and whether it was a win."""
        sql = """SELECT CAST(balance_cents AS INTEGER), won FROM rounds
                 WHERE player_key = ? ORDER BY id"""
        with collector_paused():
            return self._read(sql, (name_key(name),), sqlite3.Cursor.fetchall)

    def first_balance(self, name: str) -> list[int]:
        """The balance in cents before a player's first entry, if they have one."""
        sql = """SELECT balance_cents - net_cents FROM rounds
                 WHERE player_key = ? ORDER BY id LIMIT 1"""
        return self._read(sql, (name_key(name),), lambda rows: [cents for (cents,) in rows])

    def tallies(self) -> dict[str, Tally]:
        """The Trainer's record, by chart cell."""
        rows: list[Any] = self._read("SELECT cell, asked, missed, owed FROM trainer", (), list)
        return {cell: Tally(*numbers) for cell, *numbers in rows}

    def add_to_tally(self, cell: str, difference: Tally) -> None:
        """Add one answer to the Trainer's record."""
        sql = """UPDATE trainer SET asked = asked + ?, missed = missed + ?, owed = owed + ?
                 WHERE cell = ?"""
        start = "INSERT OR IGNORE INTO trainer VALUES (?, 0, 0, 0)"
        self._write([(start, (cell,)), (sql, (*difference, cell))])

    def clear_tallies(self) -> None:
        """Forget the Trainer's record."""
        self._write([("DELETE FROM trainer", ())])

    def close(self) -> None:
        """Make a last, patient try at what is unwritten, and let go of the file."""
        self._write([], _WAIT_AT_EXIT)
        self._disconnect()

    def _read(
        self, sql: str, values: tuple[object, ...], convert: Callable[[sqlite3.Cursor], list[T]]
    ) -> list[T]:
        self._write([])
        if self._connection is None and not self._has_content():
            return []
        return self._attempt(lambda database: convert(database.execute(sql, values))) or []

    def _write(self, statements: list[tuple[str, tuple[object, ...]]], wait: int = 0) -> None:
        def write(database: sqlite3.Connection) -> None:
            with database:
                for statement in self._unwritten:
                    database.execute(*statement)
            self._unwritten.clear()

        self._unwritten += statements
        if self._unwritten and not self._read_only:
            self._attempt(write, wait)

    def _attempt(self, work: Callable[[sqlite3.Connection], T], wait: int = 0) -> T | None:
        wait = wait or (_WAIT_AFTER_FAILURE if self.failure else _WAIT)
        for may_set_aside in (not self._read_only, False):
            try:
                result = work(self._connect(wait))
            except (sqlite3.Error, FileError, OSError, ValueError, TypeError) as error:
                self._disconnect()
                self.failure = f"The history is not available: {error}."
                if not (may_set_aside and _is_damage(error) and self._set_aside()):
                    break
            else:
                self.failure = None
                return result
        return None

    def _connect(self, wait: int) -> sqlite3.Connection:
        if self._connection is not None and not self._is_still_ours():
            self._disconnect()
        if self._connection is None:
            database = self._connection = _open(self.path, wait)
            self._inode = self.path.stat().st_ino
            [(version,)] = database.execute("PRAGMA user_version")
            if version > SCHEMA_VERSION:
                raise FileError("a newer casino-tui wrote it, so it is left alone")
            if not self._read_only:
                # A write-ahead log stays whole through a crash without a disk flush each round.
                database.execute("PRAGMA journal_mode = WAL")
                database.execute("PRAGMA synchronous = NORMAL")
                if version < SCHEMA_VERSION:
                    database.executescript(_SCHEMA)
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
    # A plain error from these fixed queries means that a table or a column is missing.
    return code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)


def _row(entry: Entry) -> tuple[object, ...]:
    who = name_key(entry.player), entry.time.isoformat(timespec="seconds"), entry.player
    what = entry.game, entry.rules, entry.bet.cents, entry.bet_on, entry.cards
    return *who, *what, entry.net.cents, entry.balance.cents, entry.won, entry.house_edge


def _entry(row: tuple[Any, ...]) -> Entry:
    _, _, time, player, game, rules, bet, bet_on, cards, net, balance, won, edge = row
    what = game, rules, Money(int(bet)), bet_on, cards
    result = Money(int(net)), Money(int(balance)), bool(won), edge
    return Entry(datetime.fromisoformat(time), player, *what, *result)

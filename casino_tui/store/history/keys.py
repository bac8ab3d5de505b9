"""Reading and writing by a player's name, where the tables go by an account's key."""

import sqlite3
from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

from casino_tui.player import name_key
from casino_tui.store.history.database import Database
from casino_tui.store.history.directory import RETIRED, Directory, Listing
from casino_tui.store.player_file import PlayerFile

T = TypeVar("T")


class AccountChange(NamedTuple):
    """A rename or, with no new name, a removal. It is noted before the player file changes."""

    id: int
    old_name: str
    new_name: str | None

    def is_in(self, file: PlayerFile) -> bool:
        """Whether the player file shows that it took place."""
        old = name_key(self.old_name)
        is_gone = old not in file.players and not file.unreadable_row(old)
        if self.new_name is None:
            return is_gone
        new = file.players.get(name_key(self.new_name))
        if name_key(self.new_name) == old:
            return new is not None and new.name == self.new_name
        return is_gone and new is not None


def stored_directory(database: sqlite3.Connection) -> Directory:
    """The directory as the file has it."""
    rows = database.execute("SELECT player_key, state, CAST(name AS TEXT) FROM accounts")
    return Directory({key: Listing(state, name) for key, state, name in rows})


def unfinished_change(database: sqlite3.Connection) -> AccountChange | None:
    """The change that is under way, or that a kill cut short. There is never more than one."""
    row = database.execute("SELECT id, old_name, new_name FROM account_change").fetchone()
    return AccountChange(*row) if row else None


class Keys:
    """Finds the key for a name. It allows for changes that the history has yet to catch up with."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._player_file: PlayerFile | None = None
        self.retiring: set[str] = set()
        """Keys whose retirement may still be waiting to be written."""

    def directory(self, player_file: PlayerFile | None = None) -> Directory | None:
        """The directory that goes with the latest player file, or None if it cannot be read."""
        self._player_file = player_file or self._player_file
        return self._database.peek(self._directory, Directory({}))

    def read(self, query: Callable[[sqlite3.Connection, Directory], T]) -> T | None:
        """Run a query that needs the directory, in one transaction with reading that."""
        return self._database.read(lambda database: query(database, self._directory(database)))

    def rows(self, sql: str, name: str, *values: object) -> list[Any]:
        """The rows of a statement whose first value is the key for this name."""

        def query(database: sqlite3.Connection, directory: Directory) -> list[Any]:
            return database.execute(sql, (directory.key_of(name), *values)).fetchall()

        return self.read(query) or []

    def rows_by_name(self, sql: str, *values: object) -> dict[str, list[Any]]:
        """Rows whose first column is a key, under the `name_key` of each open account's name."""

        def query(database: sqlite3.Connection, directory: Directory) -> dict[str, list[Any]]:
            rows = database.execute(sql, values)
            return {name: rest for key, *rest in rows if (name := directory.name_key_of(key))}

        return self.read(query) or {}

    def write(
        self,
        work: Callable[[sqlite3.Connection, Directory], object],
        directory: Directory | None = None,
    ) -> None:
        """Write by the names as they are now, though a rename may come before the write does."""
        then = directory or self.directory()

        def write(database: sqlite3.Connection) -> None:
            work(database, self._directory(database).as_it_was(then))

        self._database.write(write)

    def execute(self, sql: str, name: str, *values: object) -> None:
        """Write with one statement, whose first value is the key for this name."""
        self.write(lambda database, now: database.execute(sql, (now.key_of(name), *values)))

    def _directory(self, database: sqlite3.Connection) -> Directory:
        directory, change = stored_directory(database), unfinished_change(database)
        if change and self._player_file and change.is_in(self._player_file):
            directory = directory.updated(directory.changes_for(change.old_name, change.new_name))
        if not self._database.unwritten:
            self.retiring.clear()
        return directory.updated(dict.fromkeys(self.retiring, Listing(RETIRED)))

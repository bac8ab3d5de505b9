"""Which account has which name, and reading and writing by a name where the tables go by a key.

An account's key never changes. It is the `name_key` of its first name, with a line break and a
number added if an earlier account has used that key. So an account needs no row in the directory
until it is renamed or closed, and every program works out the same key for it.
A closed key that has nothing left under it is listed by its digest, which spells no name.
"""

from __future__ import annotations

import sqlite3
from collections.abc import Callable, Iterable, Mapping
from itertools import count
from typing import Any, NamedTuple, TypeVar

from casino_tui.player import name_key
from casino_tui.store.history.damage import Shape, checked
from casino_tui.store.history.database import Database, Work
from casino_tui.store.player_file import PlayerFile

OPEN = "open"
RETIRED = "retired"
"""Its row left the player file by hand, and another account took the name. Its rounds are kept."""
MERGED = "merged"
"""Its rounds went to the same player's earlier account."""
REMOVING = "removing"
"""It is removed, and some of its rounds are still to be deleted."""
REMOVED = "removed"


class Listing(NamedTuple):
    """An account's row in the directory. Only an open account has a name."""

    state: str
    name: str = ""


def digest(key: str) -> str:
    """What stands for a key once its name must be gone. No name begins with a line break."""
    from hashlib import blake2b  # It loads OpenSSL, which most launches can do without.

    return f"\n#{blake2b(key.encode(), digest_size=10).hexdigest()}"


class Directory:
    """The names of all accounts at one moment."""

    def __init__(self, listings: Mapping[str, Listing]) -> None:
        self.listings = listings
        self._keys = {name_key(each.name): key for key, each in listings.items() if each.name}

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Directory) and self.listings == other.listings

    def listing(self, key: str) -> Listing | None:
        """An account's row, if it has been renamed or closed."""
        if not self.listings:
            return None
        return self.listings.get(key) or self.listings.get(digest(key))

    def key_of(self, name: str) -> str:
        """The key of the account that has this name, or of the next one to take it."""
        plain = name_key(name)
        if plain in self._keys:
            return self._keys[plain]
        keys = (f"{plain}\n{number}" if number > 1 else plain for number in count(1))
        return next(key for key in keys if not self.listing(key))

    def name_of(self, key: str) -> str | None:
        """The name that a rename gave to an account, if one did."""
        return (self.listings[key].name or None) if key in self.listings else None

    def name_key_of(self, key: str) -> str | None:
        """The `name_key` of an account's name, or None if the account is not open."""
        plain = name_key(self.name_of(key) or key.partition("\n")[0])
        return plain if self.key_of(plain) == key else None

    def changes_for(self, old: str, new: str | None) -> dict[str, Listing]:
        """The rows that change with a rename or, if `new` is None, with a removal."""
        if new is None:
            return {self.key_of(old): Listing(REMOVING)}
        return {self.key_of(new): Listing(RETIRED)} | {self.key_of(old): Listing(OPEN, new)}

    def updated(self, changes: Mapping[str, Listing]) -> Directory:
        """This directory with some rows changed."""
        return Directory({**self.listings, **changes})

    def as_it_was(self, earlier: Directory | None) -> Directory:
        """The earlier directory, if it is of the same history file, and otherwise this one."""
        # No row ever leaves a directory, so one that is missing means a new history file.
        return earlier if earlier and all(map(self.listing, earlier.listings)) else self

    def renames_since(self, earlier: Directory, names: Iterable[str]) -> dict[str, str | None]:
        """For those of some earlier `name_key`s that have changed, the name now. None is closed."""
        if self.as_it_was(earlier) is self:  # Another file's keys mean other accounts.
            return {}
        keys = {name: earlier.key_of(name) for name in names}
        return {
            name: now.name or None
            for name, key in keys.items()
            if (now := self.listing(key)) and now != earlier.listing(key) and now.state != MERGED
        }


T = TypeVar("T")
Recording = Callable[[sqlite3.Connection, Directory], object]
"""A part of a transaction, which finds the key for each name in the directory."""


class AccountChange(NamedTuple):
    """A rename or, with no new name, a removal. It is noted before the player file changes."""

    id: int
    old_name: str
    new_name: str | None

    def is_in(self, file: PlayerFile) -> bool:
        """Whether the player file shows that it took place."""
        old = name_key(self.old_name)
        is_gone = old not in file.players and not file.unreadable_row(self.old_name)
        if self.new_name is None:
            return is_gone
        new = file.players.get(name_key(self.new_name))
        if name_key(self.new_name) == old:
            return new is not None and new.name == self.new_name
        return is_gone and new is not None


def stored_directory(database: sqlite3.Connection) -> Directory:
    """The directory as the file has it."""
    rows = checked([str] * 3, database.execute("SELECT player_key, state, name FROM accounts"))
    return Directory({key: Listing(state, name) for key, state, name in rows})


def unfinished_change(database: sqlite3.Connection) -> AccountChange | None:
    """The change that is under way, or that a kill cut short. There is never more than one."""
    rows = database.execute("SELECT id, old_name, new_name FROM account_change")
    return next(map(AccountChange._make, checked([int, str, str | None], rows)), None)


def is_removed(database: sqlite3.Connection, key: str) -> bool:
    """Whether an account has been removed, so that nothing more may be kept for it."""
    sql = "SELECT 1 FROM accounts WHERE player_key IN (?, ?) AND state IN (?, ?)"
    return database.execute(sql, (key, digest(key), REMOVING, REMOVED)).fetchone() is not None


def for_account(name: str, work: Callable[[sqlite3.Connection, str], object]) -> Recording:
    """Some work with the key for a name. It is not done if a removal has come first."""

    def record(database: sqlite3.Connection, directory: Directory) -> None:
        if not is_removed(database, key := directory.key_of(name)):
            work(database, key)

    return record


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

    def rows(
        self, shape: Shape, sql: str, name: str, *values: object, as_of: Directory | None = None
    ) -> list[Any]:
        """The rows of a statement whose first value is the key for this name, now or `as_of`."""

        def query(database: sqlite3.Connection, now: Directory) -> list[Any]:
            key = now.as_it_was(as_of).key_of(name)
            return checked(shape, database.execute(sql, (key, *values)))

        return self.read(query) or []

    def rows_by_name(self, shape: Shape, sql: str, *values: object) -> dict[str, list[Any]]:
        """Rows whose first column is a key, under the `name_key` of each open account's name."""

        def query(database: sqlite3.Connection, directory: Directory) -> dict[str, list[Any]]:
            rows = checked([str, *shape], database.execute(sql, values))
            return {name: rest for key, *rest in rows if (name := directory.name_key_of(key))}

        return self.read(query) or {}

    def write(self, work: Recording, directory: Directory | None = None) -> None:
        """Write now, or else as soon as the file allows.

        The names are those of `directory`, or of now, though a rename may come before the write.
        """
        self._database.write(self._by_name(work, directory))

    def write_now(self, work: Recording, directory: Directory | None) -> None:
        """As `write`, but this raises `FileError` if it cannot be written at once."""
        self._database.write_now(self._by_name(work, directory))

    def execute(self, sql: str, name: str, *values: object) -> None:
        """Write with one statement, whose first value is the key for this name."""
        self.write(for_account(name, lambda database, key: database.execute(sql, (key, *values))))

    def _by_name(self, work: Recording, directory: Directory | None) -> Work[object]:
        then = directory or self.directory()
        return lambda database: work(database, self._directory(database).as_it_was(then))

    def _directory(self, database: sqlite3.Connection) -> Directory:
        directory, change = stored_directory(database), unfinished_change(database)
        if change and self._player_file and change.is_in(self._player_file):
            directory = directory.updated(directory.changes_for(change.old_name, change.new_name))
        if not self._database.unwritten:
            self.retiring.clear()
        return directory.updated(dict.fromkeys(self.retiring, Listing(RETIRED)))

"""Which account has which name.

An account's key never changes. It is the `name_key` of its first name, with a line break and a
number added if an earlier account has used that key. So an account needs no row in the directory
until it is renamed or closed, and every program works out the same key for it.
A closed key that has nothing left under it is listed by its digest, which spells no name.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from itertools import count
from typing import NamedTuple

from casino_tui.player import name_key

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

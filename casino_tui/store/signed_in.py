"""Following the accounts that this program uses, while other programs rename and remove them."""

from collections.abc import Callable, Container, Iterable, Mapping
from dataclasses import dataclass, replace
from itertools import count

from casino_tui.player import LONGEST_NAME, Player, name_key


@dataclass(eq=False)
class Followed:
    """One account, whatever it is called."""

    player: Player
    """As it was last seen, under the name that it has now."""
    had_a_row: bool = False
    is_removed: bool = False

    @property
    def key(self) -> str:
        """The `name_key` of its present name."""
        return name_key(self.player.name)


class SignedIn:
    """A name that has signed in means the same account until that name signs in again."""

    def __init__(self) -> None:
        self._accounts: list[Followed] = []
        self._by_name: dict[str, Followed] = {}

    def under(self, name: str) -> Followed | None:
        """The account that signed in under this name."""
        return self._by_name.get(name_key(name))

    def now_called(self, name: str) -> Followed | None:
        """The account that has this name now, if it is followed."""
        key = name_key(name)
        return next((each for each in self._accounts if each.key == key), None)

    def names(self) -> list[str]:
        """The `name_key` of each account that is followed."""
        return [account.key for account in self._accounts]

    def follow(self, player: Player) -> Followed:
        """Follow the account that has this player's name now."""
        if (account := self.now_called(player.name)) is None:
            self._accounts.append(account := Followed(player))
        account.player = player
        return account

    def use_present_names(self, accounts: Iterable[Followed]) -> None:
        """From now on, let the present names of these accounts mean them."""
        self._by_name |= {account.key: account for account in accounts}

    def take_in(
        self,
        renames: Mapping[str, str | None],
        rows: Container[str],
        former_names: Callable[[], Mapping[str, str]],
    ) -> dict[str, str]:
        """Apply new names, given by old `name_key`, all at once. None is a removal.

        `rows` holds the keys that the player file has now. This returns the names that changed.
        """
        changed = {}
        for account in self._accounts:
            key, new = account.key, None
            if key in renames and not account.is_removed:
                new = renames[key]
                account.is_removed = new is None
                if new and name_key(new) not in rows:  # An old copy of the history was put back.
                    new = None
            elif account.had_a_row and not account.is_removed and key not in rows:
                new = former_names().get(key)
                new = new if new and name_key(new) in rows else None
            if account.is_removed and key in rows:  # The name is now another account's.
                new = self._free_name(account.player.name, rows)
            if new:
                account.player, changed[key] = replace(account.player, name=new), new
        return changed

    def _free_name(self, name: str, rows: Container[str]) -> str:
        names = (f"{name[: LONGEST_NAME - 4]} {number}" for number in count(2))
        return next(n for n in names if name_key(n) not in rows and not self.now_called(n))

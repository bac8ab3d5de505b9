"""The accounts, kept in the player file."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from casino_tui.errors import FileError
from casino_tui.money import ZERO, Money
from casino_tui.player import Outcome, Player, name_key, visible
from casino_tui.store.files import explained, read_bytes, replace_file
from casino_tui.store.history.directory import Directory
from casino_tui.store.lock import locked
from casino_tui.store.player_file import PlayerFile
from casino_tui.store.roster import Roster
from casino_tui.store.rows import Problem
from casino_tui.store.signed_in import Followed, SignedIn

# Seconds to wait for the lock. Once a save has failed, play is not held up for it again.
_WAIT, _WAIT_AFTER_FAILURE, _WAIT_AT_EXIT = 0.5, 0.02, 3.0


@dataclass(frozen=True)
class Change:
    """A difference to one account. `account` is its start, should the file have no such row."""

    account: Player
    net: Money = ZERO
    wins: int = 0


OnceSaved = Callable[[list[Player]], object]
"""Hears that a round is in the file, with its accounts as it left them."""


class _Round(NamedTuple):
    changes: tuple[Change, ...]
    accounts: tuple[Followed, ...]
    """One for each change."""
    once_saved: OnceSaved | None = None

    @property
    def keys(self) -> set[str]:
        return {account.key for account in self.accounts}


class PlayerRepository(Roster):
    """The only door to the player file.

    A save locks the file, reads what is there now, applies the differences and replaces it. One
    that fails is kept in `unsaved` for the next try, and every lookup already includes it.
    """

    def __init__(self, path: Path) -> None:
        """Load the file; a missing one counts as empty. Raises `FileError` for an unusable one."""
        self.path = path
        self._file = PlayerFile(path, read_bytes(path) or b"")
        self._signed_in = SignedIn()
        self._waiting: list[_Round] = []
        self._read_directory: Callable[[PlayerFile], Directory | None] = lambda _: None
        self._on_renamed: Callable[[Mapping[str, str]], object] = dict
        self.directory: Directory | None = None
        """Which account had which name when the file was last read, if that is known."""
        self.renames: Callable[[], Mapping[str, str]] = dict
        """New names by old key, for a row that is gone though the directory shows no rename."""
        self.restored = False
        """Whether `flush` found the file gone, and wrote the last good copy in its place."""
        self.failure: str | None = None
        """Why the file could not be read or saved, for as long as that lasts."""

    @property
    def unsaved(self) -> list[tuple[Change, ...]]:
        """The rounds that are not in the file yet, oldest first."""
        return [each.changes for each in self._waiting]

    def create(self) -> bool:
        """Make the file if it is missing, and say whether it was."""
        with explained("create", self.path):
            if self.path.exists():
                return False
            target = self.path.resolve()
            target.parent.mkdir(parents=True, exist_ok=True)
            target.touch()
        return True

    def follow(
        self,
        read_directory: Callable[[PlayerFile], Directory | None],
        on_renamed: Callable[[Mapping[str, str]], object] = dict,
    ) -> None:
        """Follow accounts through renames. `on_renamed` hears the new names, by old `name_key`."""
        self._read_directory, self._on_renamed = read_directory, on_renamed
        self.refresh()

    def refresh(self) -> None:
        """Take in what others have written. If that fails, go on with what was last read."""
        try:
            self._read()
        except FileError as error:
            self.failure = str(error)
        else:
            self.failure = self.failure if self._waiting else None

    @property
    def problems(self) -> list[Problem]:
        """The rows that cannot be read, or that repeat a name."""
        return self._file.problems

    @property
    def notices(self) -> list[str]:
        """The headings that were taken for a column without naming it."""
        return self._file.notices

    def obstacle(self, player: Player) -> str | None:
        """Why the file could not hold this account, if it could not."""
        return self._file.obstacle(player)

    def unreadable_row(self, name: str) -> Problem | None:
        """The row that keeps a name from signing in."""
        return self._file.unreadable_row(name_key(name))

    def by_key(self) -> Mapping[str, Player]:
        """Every player in file order, under `name_key`."""
        if not self._waiting:
            return self._file.players
        changed: dict[str, Player] = {}
        for each in self._waiting:
            changed |= self._applied(each, changed)
        return self._file.players | changed

    def find(self, name: str) -> Player | None:
        """The player with this name, however it is spelled."""
        players, key = self.by_key(), name_key(name)
        if key in players:
            return players[key]
        seen = visible(key)
        waiting = (key for each in self._waiting for key in each.keys if visible(key) == seen)
        alike = self._file.disguised.get(seen) or next(waiting, "")
        return players.get(seen) or players.get(alike)

    def sign_in(self, players: Iterable[Player]) -> None:
        """Save the accounts that are new, and remember all, in case their rows are deleted."""
        found = [(player, self.find(player.name)) for player in players]
        accounts = [self._follow(known or player) for player, known in found]
        self._signed_in.use_present_names(accounts)
        new = [each for each, (_, known) in zip(accounts, found, strict=True) if not known]
        for account in new:
            account.had_a_row = account.is_removed = False
        self._save(_Round(tuple(Change(each.player) for each in new), tuple(new)))

    def account(self, name: str) -> Player:
        """The account that signed in under this name, or else the one that has the name now.

        It is as in the file, else as last known here, else new.
        """
        return self._account(name).player

    def take_present_names(self, names: Iterable[str]) -> list[Player]:
        """The accounts that signed in under these names. Their present names mean them from now."""
        accounts = [self._account(name) for name in names]
        self._signed_in.use_present_names(accounts)
        return [each.player for each in accounts]

    def save_round(self, outcomes: Iterable[Outcome], once_saved: OnceSaved | None = None) -> None:
        """Apply one round for all its players together. A failure is kept, not raised."""
        parts = [(self._account(each.name), each) for each in outcomes]
        changes = tuple(Change(account.player, o.net, int(o.won)) for account, o in parts)
        self._save(_Round(changes, tuple(account for account, _ in parts), once_saved))

    def top_up(self, player: Player, amount: Money, once_saved: OnceSaved) -> Player:
        """Add to the account that has this player's name now, and return it."""
        account = self._follow(player)
        self._save(_Round((Change(player, amount),), (account,), once_saved))
        return self.by_key()[account.key]

    def rewrite(self, edit: Callable[[PlayerFile], PlayerFile]) -> None:
        """Under the lock, make a new version of the file as it is now. This raises `FileError`."""
        self._save(_Round((), ()))
        if self._waiting:
            raise FileError(f"{self.failure} Nothing was changed.")
        with explained("save", self.path), locked(self.path, _WAIT_AT_EXIT):
            on_disk = self._read()
            file = edit(self._file)
            if file.data != on_disk:
                replace_file(self.path, file.data, partial(self._check_unedited, on_disk))
            self._file = file
            self._take_in(self._read_directory(file))

    def add_win(
        self, choose: Callable[[], Player | None], draft: Path, once_drafted: Callable[[], object]
    ) -> bool:
        """Under the lock, give a win to whom `choose` names, if anyone. This raises `FileError`."""
        self._save(_Round((), ()))
        if self._waiting:
            raise FileError(str(self.failure))
        with explained("save", self.path), locked(self.path, _WAIT):
            on_disk = self._read()
            if (player := choose()) is None:
                return False
            winner = replace(player, wins=player.wins + 1)
            if fault := self._fault([winner]):
                raise FileError(fault)

            def check() -> None:
                once_drafted()
                self._check_unedited(on_disk)

            with self._file.changed([winner]) as data:
                replace_file(self.path, data, check, own_draft=draft)
        return True

    def flush(self) -> bool:
        """Make a last, patient try at what is unsaved, and say whether all is in the file.

        If the file has vanished or turned empty, the last good copy is written with the rounds.
        """
        self.refresh()
        if self._waiting or self.failure:
            self._try_to_write(_WAIT_AT_EXIT, may_restore=True)
        return not self._waiting

    def _save(self, new: _Round) -> None:
        if new.changes:
            self._waiting.append(new)
        if self._waiting:
            self._try_to_write(_WAIT_AFTER_FAILURE if self.failure else _WAIT)

    def _try_to_write(self, wait: float, *, may_restore: bool = False) -> None:
        saved: list[tuple[_Round, list[Player]]] = []
        try:
            with explained("save", self.path):
                if not (may_restore or self.path.exists()):
                    self._read()  # The lock would make its folder again, in the real one's way.
                with locked(self.path, wait):
                    saved, self.failure = self._write(wait, may_restore)
        except FileError as error:
            self.failure = str(error)
        for each, accounts in saved:
            if each.once_saved:
                each.once_saved(accounts)

    def _write(
        self, wait: float, may_restore: bool
    ) -> tuple[list[tuple[_Round, list[Player]]], str | None]:
        """Save the rounds that can be, and return them with what holds back any others."""
        on_disk = self._read(may_restore)
        changed: dict[str, Player] = {}
        saved, held, trouble = [], [], None
        blocked: set[str] = set()
        for each in self._waiting:
            # A fault in one row holds back the rounds that depend on it, in order, and no others.
            accounts = self._applied(each, changed)
            fault = None if each.keys & blocked else self._fault(accounts.values())
            if fault or each.keys & blocked:
                blocked |= each.keys
                held.append(each)
                trouble = trouble or fault
            else:
                changed |= accounts
                saved.append((each, [accounts[account.key] for account in each.accounts]))

        was_gone = on_disk != self._file.data
        with self._file.changed(changed.values()) as data:
            if data != on_disk:
                replace_file(self.path, data, partial(self._check_unedited, on_disk), wait)
        for account in (account for each, _ in saved for account in each.accounts):
            account.had_a_row, account.is_removed = True, False
        self._waiting, self.restored = held, was_gone
        return saved, trouble

    def _check_unedited(self, as_read: bytes) -> None:
        if (read_bytes(self.path) or b"") != as_read:  # Editors take no lock.
            raise OSError("another program is changing it")

    def _account(self, name: str) -> Followed:
        account = self._signed_in.under(name) or self._signed_in.now_called(name)
        if account is None:
            return self._follow(self.find(name) or Player(name.strip()))
        account.player = self.by_key().get(account.key, account.player)
        return account

    def _follow(self, player: Player) -> Followed:
        account = self._signed_in.follow(player)
        account.had_a_row |= account.key in self._file.players
        return account

    def _fault(self, accounts: Iterable[Player]) -> str | None:
        for account in accounts:
            if obstacle := self._file.obstacle(account):
                return f"Cannot save {account.name}: {obstacle}."
        return None

    def _read(self, may_be_gone: bool = False) -> bytes:
        """Take in the file as it is now, with the renames that led to it, and return its bytes."""
        while True:
            data = self._read_file(may_be_gone)
            directory = self._read_directory(self._file)
            # A rename between those two reads would put the directory ahead of the file.
            if directory == self.directory or data == (read_bytes(self.path) or b""):
                self._take_in(directory)
                return data

    def _take_in(self, directory: Directory | None) -> None:
        renames = directory.renames_since(self.directory) if directory and self.directory else {}
        self.directory = directory or self.directory
        if changed := self._signed_in.take_in(renames, self._file.players, self.renames):
            self._on_renamed(changed)

    def _read_file(self, may_be_gone: bool) -> bytes:
        """A file that is lost leaves the last copy."""
        found = read_bytes(self.path)
        data = found or b""
        if data != self._file.data:
            file = PlayerFile(self.path, data)
            if self._file.is_empty or not file.is_empty:
                self._file = file
            elif not may_be_gone:
                raise FileError(
                    f"{self.path.name} has {'vanished' if found is None else 'turned empty'}. "
                    "Unless it comes back, its last good copy is written at exit."
                )
        return data

    def _applied(self, played: _Round, earlier: Mapping[str, Player]) -> dict[str, Player]:
        """The accounts that a round touches, as it leaves them."""
        changed: dict[str, Player] = {}
        for change, account in zip(played.changes, played.accounts, strict=True):
            key = account.key
            known = changed.get(key) or earlier.get(key) or self._file.players.get(key)
            old = known or replace(change.account, name=account.player.name)
            changed[key] = replace(
                old, balance=old.balance + change.net, wins=old.wins + change.wins
            )
        return changed

"""The accounts, kept in the player file."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from difflib import get_close_matches
from functools import partial
from itertools import islice
from pathlib import Path
from typing import NamedTuple, Protocol

from casino_tui.errors import FileError
from casino_tui.money import ZERO, Money
from casino_tui.player import Player, name_key, visible
from casino_tui.store.files import explained, read_bytes, replace_file
from casino_tui.store.history.keys import Directory
from casino_tui.store.lock import take_lock
from casino_tui.store.player_file import PlayerFile
from casino_tui.store.signed_in import Followed, SignedIn

# Seconds to wait for the lock. Once a save has failed, play is not held up for it again.
_WAIT, _WAIT_AFTER_FAILURE, _WAIT_AT_EXIT = 0.5, 0.02, 3.0


class Change(NamedTuple):
    """A difference to one account. It is made to `start`, should the file have no such row."""

    account: Followed
    start: Player
    net: Money
    wins: int


class Receipt(Protocol):
    """Follows one payment into the file. Each method gets the accounts as it leaves them."""

    @property
    def is_kept(self) -> bool:
        """Whether the payment would outlive this program."""

    def be_patient(self) -> None:
        """The next try is the last."""

    def new_draft(self) -> Path:
        """Where to write the new file."""

    def drafted(self, accounts: Sequence[Player]) -> None:
        """The new file is on disk. If this raises `FileError`, it does not replace the old."""

    def saved(self, accounts: Sequence[Player]) -> None:
        """The payment is in the file."""

    def held(self, accounts: Sequence[Player]) -> None:
        """The payment has to wait."""


class Payment(NamedTuple):
    """The changes that go into the file together."""

    changes: tuple[Change, ...]
    receipt: Receipt | None

    @property
    def keys(self) -> set[str]:
        """The `name_key` of each account."""
        return {change.account.key for change in self.changes}


Parts = Iterable[tuple[Followed, Money, bool]]
"""For each account, what it has won or lost, and whether that counts as a win."""


def _payment(parts: Parts, receipt: Receipt | None = None) -> Payment:
    changes = (Change(account, account.player, net, int(won)) for account, net, won in parts)
    return Payment(tuple(changes), receipt)


class PlayerRepository:
    """The only door to the player file.

    A save locks the file, reads what is there now, applies the differences and replaces it. One
    that fails is kept in `unsaved` for the next try, and every lookup already includes it.
    """

    def __init__(self, path: Path) -> None:
        """Load the file; a missing one counts as empty. Raises `FileError` for an unusable one."""
        self.path = path
        self.file = PlayerFile(path, read_bytes(path) or b"")
        """As it was last read or written, without what is `unsaved`."""
        self._signed_in = SignedIn()
        self.unsaved: list[Payment] = []
        """The payments that are not in the file yet, oldest first."""
        self._is_locked = False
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
            self.failure = self.failure if self.unsaved else None

    def by_key(self) -> Mapping[str, Player]:
        """Every player in file order, under `name_key`."""
        if not self.unsaved:
            return self.file.players
        changed: dict[str, Player] = {}
        for each in self.unsaved:
            changed |= self._applied(each, changed)
        return self.file.players | changed

    def find(self, name: str) -> Player | None:
        """The player with this name, however it is spelled."""
        players, key = self.by_key(), name_key(name)
        if key in players:
            return players[key]
        seen = visible(key)
        waiting = (key for each in self.unsaved for key in each.keys if visible(key) == seen)
        alike = self.file.disguised.get(seen) or next(waiting, "")
        return players.get(seen) or players.get(alike)

    def all(self) -> list[Player]:
        """Every player, in file order."""
        return list(self.by_key().values())

    def top(self) -> list[Player]:
        """All who share the most wins; nobody while nobody has one."""
        players = self.by_key().values()
        most = max((player.wins for player in players), default=0)
        return [player for player in players if player.wins == most > 0]

    def starting_with(self, typed: str) -> Player | None:
        """The first player whose name begins like this."""
        start = name_key(typed) + (" " if typed.endswith(" ") else "")
        return next((p for key, p in self.by_key().items() if key.startswith(start)), None)

    def near(self, name: str) -> list[Player]:
        """A few players whose names are a slip away from this one, or contain it."""
        wanted, players, most = name_key(name), self.by_key(), 5
        # Comparing spellings is slow, so a huge file offers only its likeliest names.
        likely = (k for k in players if k[0] in wanted[:2] or k[-1] == wanted[-1:])
        keys = get_close_matches(wanted, list(islice(likely, 3000)), most)
        keys += islice((key for key in players if wanted in key and key not in keys), most)
        return [players[key] for key in keys[:most]]

    def sign_in(self, players: Iterable[Player]) -> None:
        """Save the accounts that are new, and remember all, in case their rows are deleted."""
        found = [(player, self.find(player.name)) for player in players]
        accounts = [self.track(known or player) for player, known in found]
        self._signed_in.use_present_names(accounts)
        new = [each for each, (_, known) in zip(accounts, found, strict=True) if not known]
        for account in new:
            account.had_a_row = account.is_removed = False
        self.pay((account, ZERO, False) for account in new)

    def account(self, name: str) -> Player:
        """The account that signed in under this name, or else the one that has the name now.

        It is as in the file, else as last known here, else new.
        """
        return self.signed_in(name).player

    def take_present_names(self, names: Iterable[str]) -> list[Player]:
        """The accounts that signed in under these names. Their present names mean them from now."""
        accounts = [self.signed_in(name) for name in names]
        self._signed_in.use_present_names(accounts)
        return [each.player for each in accounts]

    def signed_in(self, name: str) -> Followed:
        """As `account`, but to keep hold of: it follows every later rename."""
        account = self._signed_in.under(name) or self._signed_in.now_called(name)
        if account is None:
            return self.track(self.find(name) or Player(name.strip()))
        account.player = self.by_key().get(account.key, account.player)
        return account

    def track(self, player: Player) -> Followed:
        """Follow the account that has this player's name now."""
        account = self._signed_in.follow(player)
        account.had_a_row |= account.key in self.file.players
        return account

    def pay(self, parts: Parts, receipt: Receipt | None = None) -> None:
        """Apply one result for all its players together. A failure is kept, not raised."""
        if (payment := _payment(parts, receipt)).changes:
            self.unsaved.append(payment)
        self.try_again()

    def as_left_by(self, parts: Parts) -> list[Player]:
        """The accounts as a result would leave them."""
        return list(self._applied(_payment(parts), self.by_key()).values())

    def try_again(self) -> None:
        """Save whatever is unsaved, if the file now allows."""
        if self.unsaved:
            self._try_to_write(self._wait)

    @contextmanager
    def locked(self, wait: float = _WAIT) -> Iterator[None]:
        """Keep other terminals from saving. This raises `OSError` if the lock cannot be had."""
        if self._is_locked:
            yield
            return
        if (lock := take_lock(Path(f"{self.path.resolve()}.lock"), wait)) is None:
            raise OSError("another program holds its lock")
        self._is_locked = True
        try:
            yield
        finally:
            self._is_locked = False
            lock.release()

    @contextmanager
    def held_still(self) -> Iterator[None]:
        """Read the file, and keep it as it is for a moment. Without the lock, play goes on."""
        with ExitStack() as stack:
            try:
                with explained("save", self.path):
                    stack.enter_context(self.locked(self._wait))
                self.refresh()
            except FileError as error:
                self.failure = str(error)
            yield

    def rewrite(self, edit: Callable[[PlayerFile], PlayerFile]) -> None:
        """Under the lock, make a new version of the file as it is now. This raises `FileError`."""
        self.try_again()
        if self.unsaved:
            raise FileError(f"{self.failure} Nothing was changed.")
        with explained("save", self.path), self.locked(_WAIT_AT_EXIT):
            on_disk = self._read()
            file = edit(self.file)
            if file.data != on_disk:
                replace_file(self.path, file.data, partial(self._check_unedited, on_disk))
            self.file = file
            self._take_in(self._read_directory(file))

    def flush(self) -> bool:
        """Make a last, patient try at what is unsaved, and say whether all is in the file.

        If the file has vanished or turned empty, the last good copy is written with the rounds.
        """
        self.refresh()
        for receipt in filter(None, (each.receipt for each in self.unsaved)):
            receipt.be_patient()
        if self.unsaved or self.failure:
            self._try_to_write(_WAIT_AT_EXIT, may_restore=True)
        return not self.unsaved

    @property
    def _wait(self) -> float:
        return _WAIT_AFTER_FAILURE if self.failure else _WAIT

    def _try_to_write(self, wait: float, *, may_restore: bool = False) -> None:
        try:
            with explained("save", self.path):
                if may_restore:
                    self.path.resolve().parent.mkdir(parents=True, exist_ok=True)
                elif not self.path.exists():
                    self._read()  # It says so better than the lock would.
                with self.locked(wait):
                    self.failure = self._write(wait, may_restore)
        except FileError as error:
            self.failure = str(error)
        changed: dict[str, Player] = {}
        for each in self.unsaved:
            changed |= (accounts := self._applied(each, changed))
            if each.receipt:
                each.receipt.held(list(accounts.values()))

    def _write(self, wait: float, may_restore: bool) -> str | None:
        """Save the payments that can be, and say what holds back any others."""
        on_disk, trouble = self._read(may_restore), None
        if on_disk != self.file.data:
            replace_file(self.path, self.file.data, partial(self._check_unedited, on_disk), wait)
            self.restored = True
        blocked: set[str] = set()
        for each in self.unsaved.copy():
            # A fault in one row holds back the payments that depend on it, in order, and no others.
            accounts = list(self._applied(each, {}).values())
            fault = None if each.keys & blocked else self._fault(accounts)
            if fault or each.keys & blocked:
                blocked |= each.keys
                trouble = trouble or fault
                continue
            try:
                self._write_one(each, accounts, wait)
            except FileError as error:  # Its own receipt has held it back.
                trouble = trouble or str(error)
        return trouble

    def _write_one(self, payment: Payment, accounts: list[Player], wait: float) -> None:
        receipt, on_disk = payment.receipt, self.file.data

        def check() -> None:
            if receipt:
                receipt.drafted(accounts)
            self._check_unedited(on_disk)

        with self.file.changed(accounts) as data:
            if data != on_disk:
                draft = receipt.new_draft() if receipt else None
                replace_file(self.path, data, check, wait, own_draft=draft)
        self.unsaved = [each for each in self.unsaved if each is not payment]
        for change in payment.changes:
            change.account.had_a_row, change.account.is_removed = True, False
        if receipt:
            receipt.saved(accounts)

    def _check_unedited(self, as_read: bytes) -> None:
        if (read_bytes(self.path) or b"") != as_read:  # Editors take no lock.
            raise OSError("another program is changing it")

    def _fault(self, accounts: Iterable[Player]) -> str | None:
        for account in accounts:
            if obstacle := self.file.obstacle(account):
                return f"Cannot save {account.name}: {obstacle}."
        return None

    def _read(self, may_be_gone: bool = False) -> bytes:
        """Take in the file as it is now, with the renames that led to it, and return its bytes."""
        while True:
            data = self._read_file(may_be_gone)
            directory = self._read_directory(self.file)
            # A rename between those two reads would put the directory ahead of the file.
            if directory == self.directory or data == (read_bytes(self.path) or b""):
                self._take_in(directory)
                return data

    def _take_in(self, directory: Directory | None) -> None:
        renames = {}
        if directory and self.directory and directory != self.directory:
            renames = directory.renames_since(self.directory, self._signed_in.names())
        self.directory = directory or self.directory
        if changed := self._signed_in.take_in(renames, self.file.players, self.renames):
            self._on_renamed(changed)

    def _read_file(self, may_be_gone: bool) -> bytes:
        """A file that is lost leaves the last copy."""
        found = read_bytes(self.path)
        data = found or b""
        if data != self.file.data:
            file = PlayerFile(self.path, data)
            if self.file.is_empty or not file.is_empty:
                self.file = file
            elif not may_be_gone:
                raise FileError(
                    f"{self.path.name} has {'vanished' if found is None else 'turned empty'}. "
                    "Unless it comes back, its last good copy is written at exit."
                )
        return data

    def _applied(self, played: Payment, earlier: Mapping[str, Player]) -> dict[str, Player]:
        """The accounts that a round touches, as it leaves them."""
        changed: dict[str, Player] = {}
        for account, start, net, wins in played.changes:
            key = account.key
            known = changed.get(key) or earlier.get(key) or self.file.players.get(key)
            old = known or replace(start, name=account.player.name)
            changed[key] = replace(old, balance=old.balance + net, wins=old.wins + wins)
        return changed

"""The accounts, kept in the player file."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace
from difflib import get_close_matches
from itertools import islice
from pathlib import Path

from casino_tui.errors import FileError
from casino_tui.money import ZERO, Money
from casino_tui.player import Outcome, Player, name_key
from casino_tui.store.files import explained, read_bytes, replacing
from casino_tui.store.player_file import PlayerFile
from casino_tui.store.rows import Problem

# Seconds to wait for the lock. Once a save has failed, play is not held up for it again.
_WAIT, _WAIT_AFTER_FAILURE, _WAIT_AT_EXIT = 0.5, 0.02, 3.0


@dataclass(frozen=True)
class Change:
    """A difference to one account. `account` is its start, should the file have no such row."""

    account: Player
    net: Money = ZERO
    wins: int = 0


class PlayerRepository:
    """The only door to the player file.

    A save locks the file, reads what is there now, applies the differences and replaces it. One
    that fails is kept in `unsaved` for the next try, and every lookup already includes it.
    """

    def __init__(self, path: Path) -> None:
        """Load the file; a missing one counts as empty. Raises `FileError` for an unusable one."""
        self.path = path
        self._file = PlayerFile(path, read_bytes(path) or b"")
        self._signed_in: dict[str, Player] = {}
        self.unsaved: list[tuple[Change, ...]] = []
        """The rounds that are not in the file yet, oldest first."""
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

    def refresh(self) -> None:
        """Take in what others have written. If that fails, go on with what was last read."""
        try:
            self._read()
        except FileError as error:
            self.failure = str(error)
        else:
            self.failure = self.failure if self.unsaved else None

    @property
    def problems(self) -> list[Problem]:
        """The rows that cannot be read, or that repeat a name."""
        return self._file.problems

    def unreadable_row(self, name: str) -> Problem | None:
        """The row that keeps a name from signing in."""
        return self._file.unreadable_row(name_key(name))

    def by_key(self) -> Mapping[str, Player]:
        """Every player in file order, under `name_key`."""
        if not self.unsaved:
            return self._file.players
        return self._file.players | self._applied(self.unsaved)

    def all(self) -> list[Player]:
        """Every player, in file order."""
        return list(self.by_key().values())

    def find(self, name: str) -> Player | None:
        """The player with this name, however it is spelled."""
        return self.by_key().get(name_key(name))

    def top(self) -> list[Player]:
        """All who share the most wins; nobody while nobody has one."""
        players = self.by_key().values()
        most = max((player.wins for player in players), default=0)
        return [player for player in players if player.wins == most > 0]

    def starting_with(self, typed: str) -> Player | None:
        """The first player whose name begins like this."""
        start = name_key(typed) + " " * typed.endswith(" ")
        return next((p for key, p in self.by_key().items() if key.startswith(start)), None)

    def near(self, name: str, most: int = 5) -> list[Player]:
        """Players whose names are a slip away from this one, or contain it."""
        wanted, players = name_key(name), self.by_key()
        # Comparing spellings is slow, so a huge file offers only its likeliest names.
        likely = (k for k in players if k[0] in wanted[:2] or k[-1] == wanted[-1:])
        keys = get_close_matches(wanted, list(islice(likely, 3000)), most)
        keys += islice((key for key in players if wanted in key and key not in keys), most)
        return [players[key] for key in keys[:most]]

    def sign_in(self, players: Iterable[Player]) -> None:
        """Save the accounts that are new, and remember all, in case their rows are deleted."""
        players = list(players)
        self._signed_in.update((name_key(player.name), player) for player in players)
        self._save([Change(player) for player in players if not self.find(player.name)])

    def account(self, name: str) -> Player:
        """A player's account: as in the file, else as last known here, else a new one."""
        key = name_key(name)
        self._signed_in[key] = self.find(name) or self._signed_in.get(key) or Player(name)
        return self._signed_in[key]

    def save_round(self, outcomes: Iterable[Outcome]) -> None:
        """Apply one round for all its players together. A failure is kept, not raised."""
        self._save([Change(self.account(o.name), o.net, int(o.won)) for o in outcomes])

    def flush(self) -> bool:
        """Make a last, patient try at what is unsaved, and say whether all is in the file."""
        self._save([], _WAIT_AT_EXIT)
        return not self.unsaved

    def _save(self, changes: list[Change], wait: float = _WAIT) -> None:
        if changes:
            self.unsaved.append(tuple(changes))
        if not self.unsaved:
            return
        if self.failure and wait == _WAIT:
            wait = _WAIT_AFTER_FAILURE
        try:
            with explained("save", self.path), self._locked(wait):
                self._write_unsaved()
        except FileError as error:
            self.failure = str(error)
        else:
            self.failure = None

    def _write_unsaved(self) -> None:
        self._read()
        # A row that an edit has broken holds back the rounds that depend on it, and no others.
        names = {change.account.name for changes in self.unsaved for change in changes}
        broken = {name: row for name in names if (row := self.unreadable_row(name))}
        held, ready, waiting = [], [], set(map(name_key, broken))
        for changes in self.unsaved:
            keys = {name_key(change.account.name) for change in changes}
            if keys & waiting:
                waiting |= keys  # Each player's rounds stay in order.
                held.append(changes)
            else:
                ready.append(changes)
        players = self._applied(ready).values()
        with self._file.changed(players) as data:
            if data != self._file.data:
                with replacing(self.path, data):
                    if (read_bytes(self.path) or b"") != self._file.data:  # Editors take no lock.
                        raise OSError("another program is changing it")
        self.unsaved = held
        for name, row in broken.items():
            raise FileError(f"Cannot save {name}: mend {self.path.name}, {row}.")

    def _read(self) -> None:
        data = read_bytes(self.path) or b""
        if data != self._file.data:
            self._file = PlayerFile(self.path, data)

    def _applied(self, rounds: Iterable[tuple[Change, ...]]) -> dict[str, Player]:
        """The accounts that these rounds touch, as they leave them."""
        changed: dict[str, Player] = {}
        for changes in rounds:
            for change in changes:
                key = name_key(change.account.name)
                old = changed.get(key) or self._file.players.get(key) or change.account
                balance, wins = old.balance + change.net, old.wins + change.wins
                changed[key] = replace(old, balance=balance, wins=wins)
        return changed

    @contextmanager
    def _locked(self, wait: float) -> Iterator[None]:
        from filelock import FileLock, Timeout  # Slow to import, and only a save needs it.

        target = self.path.resolve()
        try:
            # The system drops this lock when its process dies, so none is ever left stale.
            with FileLock(f"{target}.lock", mode=0o666).acquire(timeout=wait, poll_interval=0.002):
                yield
        except Timeout:
            raise OSError("another program holds its lock") from None

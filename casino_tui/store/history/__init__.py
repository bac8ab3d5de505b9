"""All that is remembered beside the balances, in an SQLite file next to the player file."""

from pathlib import Path

from casino_tui.store.history.accounts import Accounts
from casino_tui.store.history.database import Database
from casino_tui.store.history.keys import Keys
from casino_tui.store.history.medals import Medals
from casino_tui.store.history.rounds import RESTART, Entry, GameTotals, Rounds
from casino_tui.store.history.skill import Skill
from casino_tui.store.history.unfinished import Unfinished

__all__ = ["RESTART", "Entry", "GameTotals", "History"]

_SECONDS_TO_DELETE_AT_EXIT = 3


class History:
    """The history of one player file, in parts: `history.rounds.totals("Ann")`, and so on.

    It never raises or holds up play. What cannot be read counts as empty, and `failure` says why.
    """

    def __init__(
        self, player_file: Path, *, read_only: bool = False, name: str = "history"
    ) -> None:
        target = player_file.resolve()
        self.path = target.with_name(f"{target.name}.{name}.db")
        self.database = Database(self.path, read_only=read_only)
        self.keys = Keys(self.database)
        self._notice_seen: str | None = None
        self.accounts = Accounts(self.database, self.keys)
        self.rounds = Rounds(self.keys)
        self.skill = Skill(self.keys)
        self.medals = Medals(self.keys)
        self.unfinished = Unfinished(self.database, self.keys)

    @property
    def failure(self) -> str | None:
        """Why something could not be read or written. It stays until a write succeeds."""
        return self.database.failure

    @property
    def notice(self) -> str | None:
        """That a damaged file was set aside. It can be cleared only once someone has read it."""
        self._notice_seen = self.database.notice
        return self.database.notice

    @notice.setter
    def notice(self, notice: str | None) -> None:
        if notice or self._notice_seen is self.database.notice:
            self.database.notice = notice

    @property
    def times_set_aside(self) -> int:
        """Figures that were read before this last changed came from a file that is gone."""
        return self.database.times_set_aside

    @property
    def is_behind(self) -> bool:
        """Whether any write is waiting for the file."""
        return bool(self.database.unwritten)

    def close(self) -> None:
        """Write what is waiting, and let go of the file. An unread notice becomes a `failure`."""
        if self.database.has_written:
            self.accounts.delete_removed(_SECONDS_TO_DELETE_AT_EXIT)
        self.database.close()
        if self.database.notice is not self._notice_seen:
            self.database.failure = " ".join(filter(None, [self.notice, self.failure])) or None

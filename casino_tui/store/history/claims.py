"""The locks that let one program at a time play a tournament."""

from __future__ import annotations

from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING
from zlib import crc32

from casino_tui.store.history.database import Database

if TYPE_CHECKING:
    from filelock import BaseFileLock

_WAIT = 0.05  # Seconds. Another program takes a lock for a moment, to see whether it is free.


class Claims:
    """Each is a lock on a file beside the history, which the system drops if its process dies."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._held: dict[str, BaseFileLock] = {}
        self._letting_go: dict[str, bool] = {}

    def take(self, id: str) -> bool:
        """Claim a tournament, unless someone has it. This raises `OSError` if it cannot lock."""
        self.tidy()
        if lock := self._lock(id, _WAIT):
            self._held[id] = lock
        return lock is not None

    def is_taken_elsewhere(self, id: str) -> bool:
        """Whether another program has claimed a tournament."""
        self.tidy()
        if id in self._held:
            return False
        try:
            lock = self._lock(id, 0)
        except OSError:
            return False
        if lock:
            lock.release()
        return lock is None

    def let_go(self, id: str, *, for_good: bool = False) -> None:
        """Give up a claim once the history has all that was played, so that none is taken back."""
        self._letting_go[id] = for_good
        self.tidy()

    def tidy(self) -> None:
        """Release the claims that were waiting for the history."""
        while self._letting_go and not self._database.unwritten:
            id, for_good = self._letting_go.popitem()
            if lock := self._held.pop(id, None):
                lock.release()
            if for_good:
                with suppress(OSError):
                    self._path(id).unlink()

    def _lock(self, id: str, wait: float) -> BaseFileLock | None:
        from filelock import FileLock, Timeout  # Slow to import, and the menu has no use for it.

        lock = FileLock(self._path(id), mode=0o666, thread_local=False)
        try:
            lock.acquire(timeout=wait, poll_interval=0.005)
        except Timeout:
            return None
        return lock

    def _path(self, id: str) -> Path:
        history = self._database.path
        return history.with_name(f".{history.name}.{file_tag(id)}.lock")


def file_tag(id: str) -> str:
    """What stands for an id in a file's name. An id comes from a file, so it could be any text."""
    return f"{crc32(str(id).encode()):08x}"

"""Claims, by which a terminal shows the others that a game is in its hands."""

from __future__ import annotations

from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from casino_tui.store.files import file_tag
from casino_tui.store.lock import take_lock

if TYPE_CHECKING:
    from filelock import BaseFileLock

_WAIT = 0.05  # Seconds. Another program takes a lock for a moment, to see whether it is free.


class Claims:
    """Each is a lock on a file beside the history, which the system drops if its process dies."""

    def __init__(self, history: Path) -> None:
        self._history = history
        self._held: dict[str, BaseFileLock] = {}

    def take(self, name: str, wait: float = _WAIT) -> bool:
        """Claim a name, unless another program has. This raises `OSError` if it cannot lock."""
        if name not in self._held and (lock := take_lock(self._path(name), wait)):
            self._held[name] = lock
        return name in self._held

    def is_taken_elsewhere(self, name: str) -> bool:
        """Whether another program has claimed a name."""
        if name in self._held or not self._path(name).exists():
            return False
        with suppress(OSError):
            if not self.take(name, 0):
                return True
        self.let_go(name)
        return False

    def let_go(self, name: str) -> None:
        """Give up a claim. It is safe to call twice."""
        if lock := self._held.pop(name, None):
            with suppress(OSError):  # Windows removes the file as the lock is released.
                self._path(name).unlink()
            lock.release()

    def let_go_of_all(self) -> None:
        """Give up every claim."""
        for name in list(self._held):
            self.let_go(name)

    def _path(self, name: str) -> Path:
        return self._history.with_name(f".{self._history.name}.{file_tag(name)}.lock")

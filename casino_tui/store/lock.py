"""The one way to lock: for the player file, and for a game that is in one terminal's hands."""

from __future__ import annotations

import errno
import os
import sys
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from casino_tui.store.files import file_tag

if TYPE_CHECKING:
    from filelock import BaseFileLock

_NO_LOCKS = errno.ENOSYS, errno.ENOLCK, errno.EOPNOTSUPP, errno.ENOTSUP


def take_lock(path: Path, wait: float) -> BaseFileLock | None:
    """Lock a file of this name, unless another program holds it for `wait` seconds.

    The system drops the lock when its process dies. This raises `OSError` if it cannot lock.
    """
    from filelock import FileLock, Timeout  # Slow to import, and the menu has no use for it.

    path.parent.stat()  # filelock would make a moved folder again, in the real one's way.
    _check_that_locks_work(path)
    lock = FileLock(path, mode=0o666, thread_local=False)
    try:
        lock.acquire(timeout=wait, poll_interval=0.002)
    except Timeout:
        return None
    return lock


def _check_that_locks_work(path: Path) -> None:
    """Without `flock`, filelock crashes, times out or uses a marker file, by its version."""
    if sys.platform == "win32":
        return
    import fcntl

    descriptor = None
    try:
        descriptor = os.open(path, os.O_RDONLY | os.O_CREAT | os.O_NOFOLLOW, 0o666)
        fcntl.flock(descriptor, fcntl.LOCK_SH | fcntl.LOCK_NB)
    except OSError as error:
        if error.errno in _NO_LOCKS:
            raise OSError(
                "its folder cannot lock files. Move it to a local disk, and name it with --players"
            ) from None
    finally:
        if descriptor is not None:
            os.close(descriptor)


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

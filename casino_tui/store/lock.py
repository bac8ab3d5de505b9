"""The one way to lock: for the player file, and for a game that only one terminal may have."""

from __future__ import annotations

import errno
import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING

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

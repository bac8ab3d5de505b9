"""The lock that lets one program at a time change the player file."""

import errno
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

_NO_LOCKS = errno.ENOSYS, errno.ENOLCK, errno.EOPNOTSUPP, errno.ENOTSUP


@contextmanager
def locked(path: Path, wait: float) -> Iterator[None]:
    """Hold a file's lock. The system drops it when its process dies, so none is left stale."""
    from filelock import FileLock, Timeout  # Slow to import, and only a save needs it.

    target = path.resolve()
    _check_that_locks_work(target)
    try:
        with FileLock(f"{target}.lock", mode=0o666).acquire(timeout=wait, poll_interval=0.002):
            yield
    except Timeout:
        raise OSError("another program holds its lock") from None


def _check_that_locks_work(path: Path) -> None:
    """Without `flock`, filelock crashes, times out or uses a marker file, by its version."""
    if sys.platform == "win32":
        return
    import fcntl

    try:
        with path.open("rb") as file:
            fcntl.flock(file, fcntl.LOCK_SH | fcntl.LOCK_NB)
    except OSError as error:
        if error.errno in _NO_LOCKS:
            raise OSError(
                "its folder cannot lock files. Move it to a local disk, and name it with --players"
            ) from None

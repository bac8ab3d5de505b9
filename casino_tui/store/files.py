"""Reading a whole file within limits, and replacing one so that a crash cannot tear it."""

import os
import stat
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import TypeVar
from zlib import crc32

from casino_tui.errors import FileError

LARGEST_FILE = 20 * 1024 * 1024
MOST_LINES = 1_000_000
_READERS_BLOCK_WRITERS = sys.platform == "win32"

T = TypeVar("T")


@contextmanager
def explained(doing: str, path: Path) -> Iterator[None]:
    """Turn the system's errors into one plain line."""
    try:
        yield
    except OSError as error:
        raise FileError(f"Cannot {doing} {path.name}: {error.strerror or error}.") from error


def read_bytes(path: Path) -> bytes | None:
    """A file's contents, or None if there is no such file."""
    with explained("read", path):
        try:
            status = path.stat()
            if not stat.S_ISREG(status.st_mode):
                kind = "a folder" if stat.S_ISDIR(status.st_mode) else "a device or a pipe"
                raise FileError(f"{path} is {kind}, not a file.")
            check_size(path, status.st_size)
            return _patiently(path.read_bytes, 0.1)
        except FileNotFoundError:
            return None


def check_size(path: Path, size: int, lines: int = 0) -> None:
    """Refuse a file that is past a limit."""
    if size > LARGEST_FILE:
        raise FileError(f"{path.name} is above the limit of {LARGEST_FILE >> 20} MB.")
    if lines > MOST_LINES:
        raise FileError(f"{path.name} is above the limit of {MOST_LINES:,} lines.")


def decode(path: Path, data: bytes) -> str:
    """A file's text, less any byte-order mark."""
    check_size(path, len(data), data.count(b"\n") + data.count(b"\r") - data.count(b"\r\n"))
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise FileError(f"{path.name} is not UTF-8 text: save it as UTF-8.") from None


def replace_file(
    path: Path,
    data: bytes,
    check: Callable[[], object] = lambda: None,
    wait: float = 0.5,
    *,
    own_draft: Path | None = None,
) -> None:
    """Write `data` beside a file and swap it in, atomically and durably, unless `check` raises.

    The caller's `own_draft` is never cleared after a fault, so it shows that there was no swap.
    """
    target = path.resolve()  # Replace what a link points to, and not the link.
    # One fixed name, so that what a crash leaves behind is cleared by the next save.
    draft = own_draft or target.with_name(f".{target.name}.new")
    old = target.stat() if target.exists() else None
    if old and not (old.st_mode & 0o222 and os.access(target, os.W_OK)):
        raise PermissionError("it is read-only")

    def swap() -> None:
        check()
        draft.replace(target)

    try:
        draft.unlink(missing_ok=True)
        with draft.open("xb") as file:
            if old:
                _copy_permissions(old, draft)
                _copy_attributes(target, draft)
            file.write(data)
            file.flush()
            _flush_to_disk(file.fileno())
        if own_draft:
            _sync_folder(target.parent)  # Or a power cut could make it look used.
        _patiently(swap, wait)
    except BaseException:
        if not own_draft:
            with suppress(OSError):
                draft.unlink()
        raise
    _sync_folder(target.parent)


def name_for_damaged(path: Path) -> Path:
    """A free name under which to keep a damaged file."""
    names = (path.with_name(f"{path.name}.damaged-{number}") for number in count(1))
    return next(name for name in names if not name.exists())


def file_tag(id: str) -> str:
    """What stands for an id in a file's name. An id comes from a file, so it could be any text."""
    return f"{crc32(str(id).encode()):08x}"


def _patiently(action: Callable[[], T], wait: float) -> T:
    """Windows refuses a file that another program has open, often only for a moment."""
    deadline = time.monotonic() + wait
    while True:
        try:
            return action()
        except PermissionError:
            if not _READERS_BLOCK_WRITERS:
                raise
            if time.monotonic() >= deadline:
                raise OSError("another program, such as Excel, has it open") from None
            time.sleep(0.01)


def _copy_permissions(old: os.stat_result, draft: Path) -> None:
    if hasattr(os, "chown"):
        for owner, group in ((-1, old.st_gid), (old.st_uid, -1)):
            with suppress(OSError):  # Only root can give a file away.
                os.chown(draft, owner, group)
    if draft.stat().st_mode != old.st_mode:  # Some file systems allow no change at all.
        draft.chmod(stat.S_IMODE(old.st_mode))


def _copy_attributes(old: Path, draft: Path) -> None:
    """Linux keeps the access list among these. Python cannot reach them on other systems."""
    if sys.platform != "linux":
        return
    with suppress(OSError):  # Some file systems have none.
        names = os.listxattr(old)
        for name in {*names, *os.listxattr(draft)}:
            with suppress(OSError):  # Some belong to the system.
                if name in names:
                    os.setxattr(draft, name, os.getxattr(old, name))
                else:  # The folder's default access list would let more people in.
                    os.removexattr(draft, name)


def _flush_to_disk(descriptor: int) -> None:
    if sys.platform == "darwin":  # There, fsync leaves the data in the drive's own cache.
        import fcntl

        with suppress(OSError):  # Some file systems, such as network ones, have only fsync.
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
            return
    os.fsync(descriptor)


def _sync_folder(folder: Path) -> None:
    # The file is already replaced: to report a failure now would get the round applied twice.
    # Windows cannot open a folder at all.
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            _flush_to_disk(descriptor)
        finally:
            os.close(descriptor)

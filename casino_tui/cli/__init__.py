"""The command line. Textual and NumPy are loaded only by the commands that need them."""

import errno
import gc
import io
import os
import sys
from collections.abc import Sequence
from pkgutil import resolve_name

from casino_tui.errors import FileError, Refusal

__all__ = ["main"]

INTERRUPTED = 130


def main(arguments: Sequence[str] | None = None) -> int:
    """Run `casino-tui`: 0 is done, 1 not found or an unusable file, and 2 wrong usage."""
    gc.set_threshold(50_000)  # At the usual 700, loading what follows sets off many collections.
    from casino_tui.cli.output import print_answer, warn
    from casino_tui.cli.parser import idle_flags, parse

    # The matrices here are small: more threads only spin, and would fight the simulator's jobs.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    os.environ["TEXTUAL_SMOOTH_SCROLL"] = "0"  # Or the mouse would be reported in pixels.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    try:
        flags = parse(arguments)
        for warning in idle_flags(flags):
            warn(warning)
        status = print_answer(flags, resolve_name(f"casino_tui.{flags.run}")(flags))
        print(end="", flush=True)
    except Refusal as refusal:
        warn(refusal)
        return 2
    except (FileError, ChildProcessError) as error:
        warn(error)
        return 1
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        _discard_output()
        if _is_closed_pipe(error):  # The reader has had enough.
            return 0
        warn(f"{error.strerror or error}.")
        return 1
    return status


def _is_closed_pipe(error: OSError) -> bool:
    as_windows_says_it = sys.platform == "win32" and error.errno == errno.EINVAL
    return isinstance(error, BrokenPipeError) or (as_windows_says_it and not error.filename)


def _discard_output() -> None:
    """Keep Python's own last flush from failing again."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())

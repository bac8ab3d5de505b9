"""From arguments to an exit status."""

import errno
import io
import os
import sys
from collections.abc import Callable, Sequence

from casino_tui.cli.output import warn
from casino_tui.cli.parser import BLACKJACK_TOOLS, Flags, idle_flags, parse
from casino_tui.errors import FileError, Refusal

INTERRUPTED = 130


def main(arguments: Sequence[str] | None = None) -> int:
    """Run `casino-tui`: 0 is done, 1 not found or an unusable file, and 2 wrong usage."""
    # The matrices here are small: more threads only spin, and would fight the simulator's jobs.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    try:
        flags = parse(arguments)
        for warning in idle_flags(flags):
            warn(warning)
        status = _command(flags.game if flags.game in BLACKJACK_TOOLS else flags.command)(flags)
        print(end="", flush=True)
    except Refusal as refusal:
        warn(refusal)
        return 2
    except FileError as error:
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


def _command(name: str) -> Callable[[Flags], int]:
    """Each is loaded only if it is the one, which keeps every start quick."""
    match name:
        case "play":
            from casino_tui.cli.launch import launch

            return launch
        case "odds":
            from casino_tui.cli.odds import odds

            return odds
        case "simulate":
            from casino_tui.cli.simulate import simulate

            return simulate
        case "indices" | "counting":
            from casino_tui.learn.counting.command import odds_indices, simulate_counting

            return odds_indices if name == "indices" else simulate_counting
        case "trip":
            from casino_tui.learn.planner.command import simulate_trip

            return simulate_trip
        case "odds tournament" | "simulate tournament":
            from casino_tui.tournament.command import odds_tournament, simulate_tournament

            return odds_tournament if name == "odds tournament" else simulate_tournament
        case "simulate tour":
            from casino_tui.tour.command import simulate_tour

            return simulate_tour
        case "history":
            from casino_tui.cli.history import history

            return history
        case "mistakes":
            from casino_tui.learn.mistakes.command import mistakes

            return mistakes
        case "trophies":
            from casino_tui.cli.trophies import trophies

            return trophies
        case "daily":
            from casino_tui.learn.daily.command import daily

            return daily
        case "rename" | "remove":
            from casino_tui.cli.accounts import remove, rename

            return rename if name == "rename" else remove
        case "player":
            from casino_tui.cli.profile import player

            return player
    from casino_tui.cli.players import players, top

    return players if name == "players" else top


def _is_closed_pipe(error: OSError) -> bool:
    as_windows_says_it = sys.platform == "win32" and error.errno == errno.EINVAL
    return isinstance(error, BrokenPipeError) or (as_windows_says_it and not error.filename)


def _discard_output() -> None:
    """Keep Python's own last flush from failing again."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())

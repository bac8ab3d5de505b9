"""`odds` and `simulate`, for any game, and the progress bar that every simulation has."""

import secrets
import signal
import sys
from collections.abc import Callable
from concurrent.futures import BrokenExecutor
from typing import TypeVar

from rich.console import Console
from rich.progress import BarColumn, Progress

from casino_tui import catalogue
from casino_tui.cli.output import needs_ascii, warn
from casino_tui.cli.parser import Flags, choices_from
from casino_tui.play import simulation
from casino_tui.rounds import Report

SumsT = TypeVar("SumsT")


def odds(flags: Flags) -> Report:
    """What a game has to say of its odds."""
    command = catalogue.find(flags.game).info.odds
    assert command is not None
    return command.answer(choices_from(flags), vars(flags))


def simulate(flags: Flags) -> Report:
    """Play many rounds, and report the house edge that they show."""
    command = catalogue.find(flags.game).info.simulation
    assert command is not None
    plan = command.answer(choices_from(flags), vars(flags))
    totals = watched(
        flags,
        simulation.in_batches(plan, flags.rounds, seed_of(flags)).add_up,
        lambda totals: f"a house edge of {totals.house_edge:.4%}",
    )
    figures = {name: getattr(totals, name) for name in ("rounds", "house_edge", "standard_error")}
    row = f"{totals.rounds:,}", f"{totals.house_edge:.4%}", f"{totals.standard_error:.4%}"
    return Report(figures, plan.title, [">Rounds", ">House edge", ">Standard error"], [row])


def watched(
    flags: Flags,
    run: Callable[[int, Callable[[SumsT], object]], SumsT],
    told: Callable[[SumsT], str],
    unit: str = "rounds",
) -> SumsT:
    """Run a simulation under a progress bar. If it is stopped, say how far it had come.

    `run` takes the jobs, and whom to tell the sums so far. `unit` is what it counts, and so the
    name of a flag and of a field of its sums.
    """
    so_far: SumsT | None = None
    played = 0
    columns = Progress.get_default_columns()
    if needs_ascii(flags):
        columns = tuple(column for column in columns if not isinstance(column, BarColumn))
    with Progress(
        *columns,
        console=Console(stderr=True),
        transient=True,
        disable=not sys.stderr.isatty(),
        auto_refresh=False,
    ) as bar:
        task = bar.add_task("Playing", total=getattr(flags, unit))

        def advance(totals: SumsT) -> None:
            nonlocal so_far, played
            so_far, played = totals, getattr(totals, unit)
            bar.update(task, completed=played, refresh=True)

        before = signal.signal(signal.SIGTERM, signal.default_int_handler)
        try:
            return run(flags.jobs or simulation.usable_cores(), advance)
        except KeyboardInterrupt:
            bar.stop()
            edge = f", with {told(so_far)}" if so_far else ""
            warn(f"Stopped after {played:,} {unit}{edge}.")
            raise
        except BrokenExecutor:
            what = f"A worker process died after {played:,} {unit}. Try fewer --jobs."
            raise ChildProcessError(what) from None
        finally:
            signal.signal(signal.SIGTERM, before)


def seed_of(flags: Flags) -> int:
    """The seed that was given, or a random one."""
    return int(flags.seed) if "seed" in flags else secrets.randbits(64)

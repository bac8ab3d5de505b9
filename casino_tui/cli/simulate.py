"""`simulate`."""

import os
import secrets
import signal
import sys
from concurrent.futures import BrokenExecutor

from rich.console import Console
from rich.progress import BarColumn, Progress

from casino_tui import catalogue
from casino_tui.cli.output import needs_ascii, print_json, print_table, warn
from casino_tui.cli.parser import Flags, choices_from
from casino_tui.play import simulation
from casino_tui.play.simulation import Totals


def simulate(flags: Flags) -> int:
    """Play many rounds, and report the house edge that they show."""
    command = catalogue.find(flags.game).info.simulation
    assert command is not None
    plan = command.answer(choices_from(flags), vars(flags))
    seed = flags.seed if "seed" in flags else secrets.randbits(64)
    so_far = Totals()
    columns = Progress.get_default_columns()
    with Progress(
        *(
            column
            for column in columns
            if not (needs_ascii(flags) and isinstance(column, BarColumn))
        ),
        console=Console(stderr=True),
        transient=True,
        disable=not sys.stderr.isatty(),
        auto_refresh=False,
    ) as bar:
        task = bar.add_task("Playing", total=flags.rounds)

        def advance(totals: Totals) -> None:
            nonlocal so_far
            so_far = totals
            bar.update(task, completed=totals.rounds, refresh=True)

        before = signal.signal(signal.SIGTERM, signal.default_int_handler)
        try:
            simulation.simulate(plan, flags.rounds, seed, flags.jobs or _cores(), advance)
        except KeyboardInterrupt:
            bar.stop()
            edge = f", with a house edge of {so_far.house_edge:.4%}" if so_far.rounds else ""
            warn(f"Stopped after {so_far.rounds:,} rounds{edge}.")
            raise
        except BrokenExecutor:
            bar.stop()
            warn(f"A worker process died after {so_far.rounds:,} rounds. Try fewer --jobs.")
            return 1
        finally:
            signal.signal(signal.SIGTERM, before)

    if "json" in flags:
        print_json(
            {name: getattr(so_far, name) for name in ("rounds", "house_edge", "standard_error")}
        )
        return 0
    row = f"{so_far.rounds:,}", f"{so_far.house_edge:.4%}", f"{so_far.standard_error:.4%}"
    print_table(flags, plan.title, [">Rounds", ">House edge", ">Standard error"], [row])
    return 0


def _cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1

"""The benchmark's instruments: the bare app, the real program, and timing them."""

import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import pairwise
from pathlib import Path
from random import Random
from statistics import median

from scripts.terminal import Terminal

BARE_APP = """
from textual.app import App
from textual.widgets import Footer, Static

class Bare(App):
    presses = 0

    def compose(self):
        yield Static("first paint")
        yield Footer()

    def on_key(self):
        self.presses += 1
        self.query_one(Static).update(f"key {self.presses}")

Bare().run()
"""
BARE = [sys.executable, "-c", BARE_APP]
QUIET = 0.06
"""Seconds without output after which a redraw counts as finished."""

Row = tuple[str, float, float, str, str]
"""What, the measured figure, its limit, their unit, and the raw measurement."""


def casino(players: Path, *arguments: str) -> list[str]:
    """The command line of the real program."""
    return [
        sys.executable,
        "-m",
        "casino_tui",
        "--players",
        str(players),
        "--no-animation",
        *arguments,
    ]


def player_file(name: str, players: int) -> Path:
    """A file of rich players, P0, P1 and so on, of whom a third have cents."""
    rng = Random(0)
    rows = (
        f"P{n},{rng.randrange(10**6, 10**7)}{'.50' if n % 3 == 1 else ''},{rng.randrange(500)}\n"
        for n in range(players)
    )
    Path(name).write_text("".join(rows), encoding="utf-8")
    return Path(name)


@contextmanager
def running(command: list[str], ready: str, size: tuple[int, int] = (80, 24)) -> Iterator[Terminal]:
    """A program that has drawn these words, and come to rest."""
    with Terminal(command, Path(), os.environ, size) as terminal:
        terminal.wait_until(lambda: terminal.has_sent(ready))
        while terminal.read(0.5):
            pass
        yield terminal


def launch_time(command: list[str], ready: str) -> float:
    """Seconds from starting a program to its drawing these words."""
    start = time.perf_counter()
    with Terminal(command, Path(), os.environ) as terminal:
        terminal.wait_until(lambda: terminal.has_sent(ready))
        return time.perf_counter() - start


def launches(what: str, measure: Callable[[], float], limit: float, turns: int = 7) -> Row:
    """A row in launches. A machine's speed drifts, so the bare app takes turns with it."""
    pairs = [(launch_time(BARE, "first paint"), measure()) for _ in range(turns)]
    launch, seconds = map(median, zip(*pairs, strict=True))
    raw = f"{seconds * 1000:.0f} ms; a launch, {launch * 1000:.0f} ms"
    return what, median(own / bare for bare, own in pairs), limit, "launches", raw


def key_time(
    terminal: Terminal, key: str, until: str = "", *, to_the_last_byte: bool = True
) -> float:
    """Seconds from a key to the last byte of the redraw, which must include `until`.

    Where background work redraws later, the clock can be stopped at those words instead.
    """
    terminal.output.clear()
    start = time.perf_counter()
    terminal.send(key)
    terminal.wait_until(lambda: terminal.output and terminal.has_sent(until))
    end = time.perf_counter()
    while to_the_last_byte and terminal.read(QUIET):
        end = time.perf_counter()
    return end - start


def animated_round(terminal: Terminal, keys: str) -> tuple[list[list[float]], int]:
    """Play a round, standing on any hand. Gives each key's frame times, and the bytes."""
    times, start = [], len(terminal.output)
    while not times or "Play again?" not in terminal.text:
        terminal.send("n" if times and "insurance" in terminal.text else "s" if times else keys)
        arrivals = []
        while terminal.read(0.9):  # Longer than a held key's delay, so that the next one acts.
            arrivals.append(time.perf_counter())
        # A frame may come in pieces.
        times.append([b for a, b in pairwise([0.0, *arrivals]) if b - a > 0.004])
    return times, len(terminal.output) - start


def timed(work: Callable[[], object], times: int = 1) -> float:
    """The median seconds that some work takes."""

    def once() -> float:
        start = time.perf_counter()
        work()
        return time.perf_counter() - start

    return median(once() for _ in range(times))

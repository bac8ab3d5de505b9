"""Playing the tables' own game classes many times, to check them against the exact figures."""

from __future__ import annotations

import math
import multiprocessing
import os
import signal
import sys
import threading
from collections import Counter, deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ProcessPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from itertools import accumulate
from multiprocessing.connection import Connection, wait
from random import Random
from typing import Generic, TypeVar

from casino_tui.rounds import Simulation

__all__ = ["Batches", "Totals", "in_batches"]

T = TypeVar("T")
BatchT = TypeVar("BatchT")

BATCH = 10_000
_MOST_JOBS_ON_WINDOWS = 60  # It can wait on no more processes than that.
_INTERRUPTIONS = signal.SIGINT, signal.SIGTERM


@dataclass(frozen=True)
class Totals:
    """Sums over rounds at a $1 bet. They are whole numbers, so their order cannot matter."""

    rounds: int = 0
    cents: int = 0
    squares: int = 0

    def __add__(self, other: Totals) -> Totals:
        return Totals(
            self.rounds + other.rounds, self.cents + other.cents, self.squares + other.squares
        )

    @property
    def house_edge(self) -> float:
        """The share of the first bet that was lost on average."""
        return -self.cents / (100 * self.rounds)

    @property
    def standard_error(self) -> float:
        """How far `house_edge` is likely to be from the truth; 0 for a single round."""
        spread = self.rounds * self.squares - self.cents**2
        return math.sqrt(spread / max(self.rounds - 1, 1)) / (100 * self.rounds)


@dataclass(frozen=True)
class Batches(Generic[T]):
    """A simulation in parts. Each has its own seed, so the sum does not depend on who plays it."""

    play: Callable[[int, Random], T]
    """From a batch's size and its randomness, to its sums."""
    total: int
    size: int
    seed: int

    @property
    def starts(self) -> range:
        """How much has been played before each batch."""
        return range(0, self.total, self.size)

    def play_from(self, start: int) -> T:
        """Play one batch."""
        return self.play(min(self.size, self.total - start), Random(f"{self.seed}/{start}"))

    def add_up(self, jobs: int = 1, progress: Callable[[T], object] = lambda sums: None) -> T:
        """Play them all on up to `jobs` cores, and report the sums so far after each.

        If a worker dies, this raises `concurrent.futures.BrokenExecutor`.
        """
        for sums in accumulate(run_batches(self.play_from, self.starts, jobs)):
            progress(sums)
        return sums


def in_batches(plan: Simulation, rounds: int, seed: int) -> Batches[Totals]:
    """So many rounds of one way of playing."""
    return Batches(partial(_play_batch, plan), rounds, BATCH, seed)


def _play_batch(plan: Simulation, rounds: int, rng: Random) -> Totals:
    nets = Counter(net.cents for net in plan.nets(rounds, rng))
    cents = sum(net * count for net, count in nets.items())
    return Totals(rounds, cents, sum(net * net * count for net, count in nets.items()))


def usable_cores() -> int:
    """The cores that this process is allowed to run on."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    cores = os.cpu_count() or 1
    return min(cores, _MOST_JOBS_ON_WINDOWS) if sys.platform == "win32" else cores


def run_batches(play: Callable[[BatchT], T], starts: Sequence[BatchT], jobs: int) -> Iterator[T]:
    """Each batch's result in order, from up to `jobs` processes, and at most one for each core."""
    if (jobs := min(jobs, len(starts), usable_cores())) <= 1:
        yield from map(play, starts)
        return
    bell, bell_pull = multiprocessing.Pipe(duplex=False)
    pool = ProcessPoolExecutor(jobs, initializer=_serve_the_parent, initargs=(bell,))
    try:
        queued: deque[Future[T]] = deque()
        for start in starts:
            with _uninterrupted():  # This may start a worker.
                queued.append(pool.submit(play, start))
            if len(queued) > 2 * jobs:  # There may be a million batches.
                yield queued.popleft().result()
        for batch in queued:
            yield batch.result()
    except BaseException:
        bell_pull.send_bytes(b"stop")  # Otherwise the pool would wait for the running batches.
        raise
    finally:
        with _uninterrupted():  # A worker that is still starting needs the pool's queues.
            pool.shutdown()
            bell.close()
            bell_pull.close()


@contextmanager
def _uninterrupted() -> Iterator[None]:
    """Put off Ctrl+C and `kill`. A process that starts meanwhile is born with them put off."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, ())
    try:
        signal.pthread_sigmask(signal.SIG_BLOCK, _INTERRUPTIONS)
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _serve_the_parent(bell: Connection) -> None:
    """The parent takes Ctrl+C. A worker ends at once when the parent rings, or is killed."""

    def end_with_the_parent() -> None:
        if parent := multiprocessing.parent_process():
            wait([bell, parent.sentinel])
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    if sys.platform != "win32":
        signal.pthread_sigmask(signal.SIG_UNBLOCK, _INTERRUPTIONS)
    threading.Thread(target=end_with_the_parent, daemon=True).start()

"""The processes that play a simulation's batches."""

import multiprocessing
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from casino_tui.play import simulation
from tests.support import posix_only

# A new process imports the program's script. This one then waits until the test has signalled.
SLOW_TO_START = """
import multiprocessing, os, signal, sys, time

if __name__ == "__main__":
    from casino_tui.cli import main
    from casino_tui.play import simulation

    signal.signal(signal.SIGINT, signal.default_int_handler)  # A background job ignores it.
    simulation.usable_cores = lambda: 2
    multiprocessing.set_start_method(sys.argv[1])
    sys.exit(main(["simulate", "punto-banco", "--bet", "tie", "--rounds", "1000000000"]))
print("starting", flush=True)
while not os.path.exists("signalled"):
    time.sleep(0.01)
"""


def own_id(start):
    return os.getpid()


def first_or_never(start):
    while start:
        time.sleep(1)
    return start


def test_no_more_workers_start_than_there_are_cores(monkeypatch):
    monkeypatch.setattr(simulation, "usable_cores", lambda: 2)
    batches = simulation.run_batches(abs, range(300), jobs=256)
    assert next(batches) == 0
    assert 1 <= len(multiprocessing.active_children()) <= 2
    assert list(batches) == list(range(1, 300))


@pytest.mark.skipif(not hasattr(os, "sched_setaffinity"), reason="Only Linux can pin a process")
def test_a_process_pinned_to_one_core_starts_no_workers():
    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {min(cores)})
    try:
        assert set(simulation.run_batches(own_id, range(8), jobs=8)) == {os.getpid()}
    finally:
        os.sched_setaffinity(0, cores)


def test_an_interruption_waits_for_no_batch_and_leaves_no_worker(monkeypatch):
    monkeypatch.setattr(simulation, "usable_cores", lambda: 2)
    batches = simulation.run_batches(first_or_never, range(100), jobs=2)
    assert next(batches) == 0
    with pytest.raises(KeyboardInterrupt):
        batches.throw(KeyboardInterrupt)
    assert multiprocessing.active_children() == []


@posix_only
@pytest.mark.parametrize("method", ["spawn", "forkserver"])
def test_ctrl_c_while_the_workers_start_is_quiet(method):
    Path("slow.py").write_text(SLOW_TO_START)
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "slow.py", method], process_group=0, **pipes) as program:
        assert program.stdout.readline().startswith("starting")
        os.killpg(program.pid, signal.SIGINT)
        Path("signalled").touch()
        _, errors = program.communicate()  # The pipes stay open for as long as any worker lives.
    assert (program.returncode, errors) == (130, "casino-tui: Stopped after 0 rounds.\n")

"""What the system can do to the running app: signal it, close its window, or suspend it."""

import asyncio
import os
import signal
import stat
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from textual.app import App, SuspendNotSupported

_console_handlers: list[object] = []  # Windows keeps only a pointer.


def listen_for_the_end(app: App[Any], close_up: Callable[[], None]) -> None:
    """Call `close_up` for whatever would otherwise end the program in mid-round."""
    loop = asyncio.get_running_loop()
    if sys.platform == "win32":
        _listen_to_the_console(lambda: loop.call_soon_threadsafe(close_up))
        return

    def hang_up() -> None:
        close_up()
        # The terminal is gone, and Textual would wait for ever to write its last words to it.
        with suppress(OSError):
            nowhere = os.open(os.devnull, os.O_WRONLY)
            for descriptor in (1, 2):
                if not os.isatty(descriptor) and os.fstat(descriptor).st_rdev:
                    os.dup2(nowhere, descriptor)

    def lose_the_server() -> None:
        loop.remove_reader(1)
        nowhere = os.open(os.devnull, os.O_WRONLY)
        for descriptor in (1, 2):  # Any last words would raise an error.
            os.dup2(nowhere, descriptor)
        close_up()

    loop.add_signal_handler(signal.SIGHUP, hang_up)
    for number in (signal.SIGTERM, signal.SIGINT):
        loop.add_signal_handler(number, close_up)
    if not app.is_web:
        # A terminal that does not control this process closes without sending a signal.
        app.set_interval(1, lambda: None if os.isatty(0) else hang_up())
    elif stat.S_ISFIFO(os.fstat(1).st_mode):
        # A killed `textual serve` sends no signal, but a pipe that has lost its reader says so.
        loop.add_reader(1, lose_the_server)


def _listen_to_the_console(close_up: Callable[[], object]) -> None:
    if sys.platform != "win32":
        return
    import ctypes

    def handle(event: int) -> bool:
        with suppress(RuntimeError):  # The app has closed already.
            close_up()
        if event > signal.CTRL_BREAK_EVENT:
            # The window is closing, and Windows ends the process as soon as this returns.
            time.sleep(5)
        return True

    _console_handlers.append(ctypes.WINFUNCTYPE(ctypes.c_int, ctypes.c_uint)(handle))
    ctypes.windll.kernel32.SetConsoleCtrlHandler(_console_handlers[-1], True)


def suspend(app: App[Any]) -> None:
    """Stop the whole job, as the shell's own Ctrl+Z does: a launcher such as uv is part of it."""
    if sys.platform == "win32":
        return
    with suppress(SuspendNotSupported, _Killed), app.suspend():
        _sleep_until_wanted()


class _Killed(Exception):
    """Keeps Textual from taking the terminal back, for which the job would be stopped again."""


def _sleep_until_wanted() -> None:
    """Stop until `fg`. `kill %1` wakes the job too, and `listen_for_the_end` also hears of that."""
    if sys.platform == "win32":
        return
    heard: list[int] = []
    before = {
        number: signal.signal(number, lambda number, _: heard.append(number))
        for number in (signal.SIGTERM, signal.SIGINT, signal.SIGHUP)
    }
    before[signal.SIGTSTP] = signal.signal(signal.SIGTSTP, signal.SIG_DFL)
    try:
        while True:
            os.killpg(0, signal.SIGTSTP)
            time.sleep(0.05)  # The signal that woke the job may have gone to another thread.
            if heard:
                raise _Killed
            with suppress(OSError):  # A terminal that does not control this process cannot say.
                if os.tcgetpgrp(0) != os.getpgrp():
                    continue  # After `bg`, there is nothing to do without the terminal.
            return
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)

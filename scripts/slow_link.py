"""The real program at the far end of a slow link, for the benchmark. Not for Windows."""

import os
import time
from collections.abc import Sequence
from pathlib import Path
from statistics import median

from scripts.measuring import casino
from scripts.terminal import Terminal

BYTES_A_SECOND = 50_000
_WHERE_IS_THE_CURSOR, _IN_THE_CORNER = b"\x1b[6n", b"\x1b[1;1R"


class SlowTerminal(Terminal):
    """As over ssh, the program's output is taken at once, and arrives at the link's pace."""

    def __init__(self, command: Sequence[str], size: tuple[int, int]) -> None:
        super().__init__(command, Path(), os.environ, size)
        self.on_the_way = bytearray()
        self._answers = 0
        self._last_delivery = time.perf_counter()

    def read(self, wait: float) -> bool:
        """Deliver what the link has carried since the last call, and say whether it is busy."""
        arrived, was_busy = len(self.output), bool(self.on_the_way)
        super().read(min(wait, 0.005) if was_busy else wait)
        self.on_the_way += self.output[arrived:]
        now = time.perf_counter()
        carried = round((now - self._last_delivery) * BYTES_A_SECOND) if was_busy else 0
        self._last_delivery = now
        self.output[arrived:] = self.on_the_way[:carried]
        del self.on_the_way[:carried]
        while self._answers < self.output.count(_WHERE_IS_THE_CURSOR):  # As any terminal does.
            self.send(_IN_THE_CORNER)
            self._answers += 1
        return was_busy or bool(self.on_the_way)

    def watch(self, seconds: float) -> None:
        """Let some time pass."""
        end = time.perf_counter() + seconds
        while time.perf_counter() < end:
            self.read(0.005)

    def rest(self) -> None:
        """Read until nothing more comes."""
        while self.read(0.9):  # Longer than a held key's delay, so that the next one acts.
            pass


def _help_time(terminal: SlowTerminal) -> float:
    """Seconds from the help key to the arrival of the help's last row. It is then closed again."""
    seen, start = len(terminal.output), time.perf_counter()
    terminal.send("?")
    terminal.wait_until(lambda: b" Back" in terminal.output[seen:].partition(b"HELP")[2])
    seconds = time.perf_counter() - start
    terminal.send("\x1b")
    terminal.rest()
    return seconds


def help_over_a_slow_link(players: Path) -> tuple[str, float, float, str, str]:
    """The benchmark's row: the help at rest, and at five moments of a deal, of which the worst."""
    table = casino(players, "play", "punto-banco", "P0", "--seed", "2")
    table.remove("--no-animation")
    at_rest, in_a_deal = [], []
    with SlowTerminal(table, (120, 40)) as terminal:
        terminal.wait_until(lambda: terminal.has_sent("Welcome"))
        terminal.rest()
        terminal.send("b\r")
        terminal.rest()
        for moment in (0.3, 0.6, 0.9, 1.2, 1.5):
            at_rest.append(_help_time(terminal))
            terminal.send(" ")
            terminal.watch(moment)
            in_a_deal.append(_help_time(terminal))
    rest, worst = median(at_rest), max(in_a_deal)
    raw = f"{worst * 1000:.0f} ms; at rest, {rest * 1000:.0f} ms"
    what = "Help opened during a deal, over a link of 50 KB a second"
    return what, worst / rest, 1.5, "times that at rest", raw

"""Time, as the screens see it. Tests and films pass in a clock that they wind by hand."""

import asyncio
import time
from collections.abc import Callable
from typing import Protocol


class Alarm(Protocol):
    """A call that is still to come."""

    def cancel(self) -> None:
        """Call it off."""


class Clock(Protocol):
    """Tells the time in seconds, and calls back later."""

    def now(self) -> float:
        """The seconds since some fixed moment."""

    def after(self, seconds: float, action: Callable[[], object]) -> Alarm:
        """Call something once, after a wait."""


class RealClock:
    """The event loop's time."""

    def now(self) -> float:
        """The seconds since some fixed moment."""
        return time.perf_counter()

    def after(self, seconds: float, action: Callable[[], object]) -> Alarm:
        """Call something once, after a wait."""
        return asyncio.get_running_loop().call_later(seconds, action)

"""Time, as the screens see it. Tests and films pass in a clock that they wind by hand."""

import asyncio
import time
from collections.abc import Callable
from dataclasses import dataclass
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


@dataclass(eq=False)
class _PausableAlarm:
    waiting: "list[_PausableAlarm]"
    due: float
    action: Callable[[], object]
    underlying: Alarm | None = None

    def cancel(self) -> None:
        if self.underlying:
            self.underlying.cancel()
        if self in self.waiting:
            self.waiting.remove(self)

    def ring(self) -> None:
        self.waiting.remove(self)
        self.action()


class PausableClock:
    """A clock that stands still, with its alarms, while the player cannot see what it times."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._alarms: list[_PausableAlarm] = []
        self._paused_at: float | None = None
        self._seconds_paused = 0.0

    def now(self) -> float:
        """The seconds since some fixed moment, less those of every pause."""
        time = self._clock.now() if self._paused_at is None else self._paused_at
        return time - self._seconds_paused

    def after(self, seconds: float, action: Callable[[], object]) -> Alarm:
        """Call something once, after the clock has run for this long."""
        alarm = _PausableAlarm(self._alarms, self.now() + seconds, action)
        self._alarms.append(alarm)
        if self._paused_at is None:
            alarm.underlying = self._clock.after(seconds, alarm.ring)
        return alarm

    def pause(self) -> None:
        """Stand still. It is safe to call twice."""
        if self._paused_at is None:
            self._paused_at = self._clock.now()
            for alarm in self._alarms:
                assert alarm.underlying is not None
                alarm.underlying.cancel()

    def resume(self) -> None:
        """Run on from where the clock stood. It is safe to call twice."""
        if self._paused_at is not None:
            self._seconds_paused += self._clock.now() - self._paused_at
            self._paused_at = None
            for alarm in self._alarms:
                alarm.underlying = self._clock.after(alarm.due - self.now(), alarm.ring)

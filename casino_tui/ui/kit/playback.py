"""Showing what has already been decided, a step at a time."""

from collections import deque
from collections.abc import Callable, Iterable

from casino_tui.ui.kit.clock import Alarm, Clock

Cue = tuple[float, Callable[[], object]]
"""Seconds to wait, and then what to do."""

SECONDS_PER_CARD = {"off": 0.0, "fast": 0.09, "normal": 0.2, "slow": 0.45}
PASSING_THE_TURN = 0.5


class Playback:
    """Runs steps on a timer. A key can run all that are left at once."""

    def __init__(self, clock: Clock, in_turn: Callable[[Callable[[], object]], None]) -> None:
        self._clock, self._in_turn = clock, in_turn
        self._steps: deque[Cue] = deque()
        self._timer: Alarm | None = None

    def add(self, steps: Iterable[Cue]) -> None:
        """Queue steps. Those with no wait before them run now."""
        self._steps.extend(steps)
        self._run_due()

    def finish(self) -> bool:
        """Run every step that is left, and say whether there was any."""
        was_running = bool(self._steps)
        while self._steps:
            self._stop_timer()
            self._steps.popleft()[1]()
        return was_running

    def cancel(self) -> None:
        """Drop the steps that are left."""
        self._steps.clear()
        self._stop_timer()

    def _run_due(self) -> None:
        while self._steps and self._timer is None:
            if wait := self._steps[0][0]:
                self._start_timer(wait)
            else:
                self._steps.popleft()[1]()

    def _start_timer(self, wait: float) -> None:
        def tick() -> None:
            if self._timer is timer:  # A stopped timer's call may already be on its way.
                self._timer = None
                self._steps.popleft()[1]()
                self._run_due()

        self._timer = timer = self._clock.after(wait, lambda: self._in_turn(tick))

    def _stop_timer(self) -> None:
        if self._timer is not None:
            self._timer.cancel()
            self._timer = None

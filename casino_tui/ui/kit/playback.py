"""Showing what has already been decided, a step at a time."""

from asyncio import Future
from collections import deque
from collections.abc import Callable, Iterable
from math import ceil
from typing import Any, NamedTuple

from casino_tui.ui.kit.clock import Alarm, Clock

SECONDS_PER_CARD = {"off": 0.0, "fast": 0.09, "normal": 0.2, "slow": 0.45}
_FRAME = 0.025


class Cue(NamedTuple):
    """Seconds to wait, and then what to do."""

    wait: float
    action: Callable[[], object]
    moves: bool = False
    """Whether something moves during the wait, so that frames must be drawn."""
    needs: Future[Any] | None = None
    """Work off the main thread, which must be done before the action, even if that is hurried."""


class Playback:
    """Runs steps on a timer. A key can run all that are left at once."""

    def __init__(self, clock: Clock, in_turn: Callable[[Callable[[], object]], None]) -> None:
        self._clock, self._in_turn = clock, in_turn
        self._steps: deque[Cue] = deque()
        self._timer: Alarm | None = None
        self._began = clock.now()
        """When the first step's wait began."""
        self._is_hurried = False
        """Whether a key asked for all the steps, and one of them had to wait for its work."""

    @property
    def is_running(self) -> bool:
        """Whether any step is still to come."""
        return bool(self._steps)

    @property
    def awaited(self) -> Future[Any] | None:
        """The work that the next step needs, while it is not done."""
        work = self._steps[0].needs if self._steps else None
        return work if work and not work.done() else None

    @property
    def progress(self) -> float:
        """How much of the present wait has passed, from 0 to 1."""
        if not self._steps or not self._steps[0].wait:
            return 1
        return min((self._clock.now() - self._began) / self._steps[0].wait, 1)

    def add(self, steps: Iterable[Cue]) -> None:
        """Queue steps. Those with no wait before them run now."""
        if not self._steps:
            self._began = self._clock.now()
        self._steps.extend(steps)
        self._run_due()

    def finish(self) -> bool:
        """Run every step that is left, as soon as each can. Say whether that cut a wait short."""
        was_running = not self._is_hurried and any(step.wait for step in self._steps)
        while self._steps and not self.awaited:
            self._stop_timer()
            self._began = self._clock.now()
            self._steps.popleft().action()
        self._is_hurried = bool(self._steps)
        self._stop_timer()
        self._run_due()
        return was_running

    def cancel(self) -> None:
        """Drop the steps that are left."""
        self._steps.clear()
        self._is_hurried = False
        self._stop_timer()

    def _run_due(self) -> None:
        while self._steps and self._timer is None:
            if work := self.awaited:
                work.add_done_callback(lambda _: self._in_turn(self._go_on))
                return
            if self._steps[0].wait:
                self._start_timer(self._steps[0])
            else:
                self._steps.popleft().action()

    def _go_on(self) -> None:
        if self._is_hurried:
            self.finish()
        elif self._timer is None:
            self._began = self._clock.now()
            self._run_due()

    def _start_timer(self, cue: Cue) -> None:
        # Each wait begins when the last was due, so slow frames do not lengthen a round.
        due = self._began + cue.wait
        left = due - self._clock.now()
        frames = max(ceil(left / _FRAME - 0.1), 1) if cue.moves else 1

        def tick() -> None:
            if self._timer is timer:  # A stopped timer's call may already be on its way.
                self._timer = None
                if frames == 1:
                    self._began = due
                    self._steps.popleft().action()
                self._run_due()

        self._timer = timer = self._clock.after(left / frames, lambda: self._in_turn(tick))

    def _stop_timer(self) -> None:
        if self._timer is not None:
            self._timer.cancel()
            self._timer = None

"""How far the terminal is behind what has been sent to it.

A finished write proves little: ssh takes megabytes, and passes them on at the link's pace. So each
frame ends by asking the terminal where its cursor is. The answer means that the frame has arrived.
"""

import math
import time
from collections import deque
from collections.abc import Callable
from threading import Condition
from typing import NamedTuple

QUESTION = "\x1b[6n"
PATIENCE = 2.0
"""Seconds after which an answer counts as lost."""
_QUICK = 200_000
"""Characters a second. A link as quick as this carries every frame of a deal."""
_MOST_ON_A_SLOW_LINK, _MOST_ON_A_QUICK_LINK = 2000, 40_000
"""Characters on their way at once. A quick link may be a long one, which holds several frames."""


class _Frame(NamedTuple):
    size: int
    sent_at: float


class Backlog:
    """The frames that were sent and are not yet answered. Answers come from another thread."""

    def __init__(self, now: Callable[[], float] = time.monotonic) -> None:
        self._now = now
        self._frames: deque[_Frame] = deque()
        self._round_trip = math.inf
        """The soonest that an answer has come, which is the link's length and not its pace."""
        self._most_on_the_way = _MOST_ON_A_SLOW_LINK
        self._changed = Condition()

    def sent(self, size: int) -> None:
        """Note a frame that ended with the question."""
        with self._changed:
            self._forget_the_lost()
            self._frames.append(_Frame(size, self._now()))

    def answered(self) -> None:
        """Note that the oldest frame has arrived."""
        with self._changed:
            if not self._frames:
                return
            frame = self._frames.popleft()
            took = self._now() - frame.sent_at
            if frame.size > _MOST_ON_A_SLOW_LINK and self._has_answered:
                is_quick = took - self._round_trip < frame.size / _QUICK
                self._most_on_the_way = _MOST_ON_A_QUICK_LINK if is_quick else _MOST_ON_A_SLOW_LINK
            self._round_trip = min(self._round_trip, took)
            self._changed.notify()

    @property
    def is_long(self) -> bool:
        """Whether a new frame would have to queue. A terminal that never answers is not judged."""
        with self._changed:
            self._forget_the_lost()
            on_the_way = sum(frame.size for frame in self._frames)
            return self._has_answered and on_the_way > self._most_on_the_way

    @property
    def most_at_once(self) -> float:
        """A slow link gets a large frame in parts, so that a new screen waits for only one."""
        is_slow = self._has_answered and self._most_on_the_way == _MOST_ON_A_SLOW_LINK
        return _MOST_ON_A_SLOW_LINK if is_slow else math.inf

    def wait_for_answers(self) -> None:
        """Take the answers that are still to come, or the shell would get them as typing."""
        with self._changed:
            self._changed.wait_for(lambda: not (self._has_answered and self._frames), PATIENCE)
            self._frames.clear()

    @property
    def _has_answered(self) -> bool:
        return self._round_trip < math.inf

    def _forget_the_lost(self) -> None:
        while self._frames and self._now() - self._frames[0].sent_at > PATIENCE:
            self._frames.popleft()

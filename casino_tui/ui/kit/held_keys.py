"""Telling a key that is held down from one that is pressed again.

A terminal reports no release. A held key comes once, again after the keyboard's delay, and then in
a stream. So the second arrival waits for a moment, to see whether a stream follows it.
"""

from enum import Enum, auto

STREAM_GAP = 0.11
"""Seconds. Keyboards repeat faster than this, and fingers do not."""
_LONGEST_DELAY = 0.8


class Arrival(Enum):
    """What a key's arrival means."""

    PRESS = auto()
    REPEAT = auto()
    UNSURE = auto()
    """A press, unless the same key follows within `STREAM_GAP`."""


class HeldKeys:
    """Watches the last key that staked money or played a hand."""

    def __init__(self) -> None:
        self._key: str | None = None
        self._seen_at = 0.0

    def watch(self, key: str, time: float) -> None:
        """This key has just committed to something."""
        self._key, self._seen_at = key.lower(), time

    def judge(self, key: str, time: float) -> Arrival:
        """Take note of any key's arrival."""
        gap, self._seen_at = time - self._seen_at, time
        if key.lower() != self._key or gap > _LONGEST_DELAY:
            self._key = None
            return Arrival.PRESS
        return Arrival.REPEAT if gap <= STREAM_GAP else Arrival.UNSURE

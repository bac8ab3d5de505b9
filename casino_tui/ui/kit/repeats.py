"""Telling a key that is doubled or held down from one that is pressed again on purpose.

A terminal reports no release. A held key comes once, again after the keyboard's delay, and then in
a stream. So the second arrival waits for a moment, to see whether a stream follows it.
"""

from enum import Enum, auto

STREAM_GAP = 0.22
"""Seconds. The slowest repeat that macOS and Windows offer is a little faster."""
_LONGEST_DELAY = 1.1
_DOUBLE_GAP = 0.4
"""A double click's two halves are closer than this."""
_TIME_TO_SEE = 0.2
CLICK = "click"
"""All clicks count as one key, as the second of two lands on whatever has replaced its target."""


class Arrival(Enum):
    """What a key's arrival means."""

    PRESS = auto()
    DOUBLED = auto()
    """It came before the player could have seen what it would answer."""
    HELD = auto()
    UNSURE = auto()
    """A press, unless a stream follows."""


class Repeats:
    """Watches for a second arrival of the last key, where either one answers a question."""

    def __init__(self) -> None:
        self._key: str | None = None
        self._has_answered = self._has_waited = False
        self._pressed_at = self._arrived_at = 0.0

    def pressed(self, key: str, time: float, *, has_answered: bool) -> None:
        """Take note that a key has acted."""
        self._key, self._has_answered = key.lower(), has_answered
        self._pressed_at = self._arrived_at = time

    def is_in_a_stream(self, key: str, time: float) -> bool:
        """Whether an arrival follows the same key as closely as a held key's would."""
        return key.lower() == self._key and time - self._arrived_at <= STREAM_GAP

    def judge(self, key: str, time: float, *, would_answer: bool, seconds_seen: float) -> Arrival:
        """Say what an arrival means. `seconds_seen` is how long the screen has been still."""
        gap, self._arrived_at = time - self._arrived_at, time
        is_second = key.lower() == self._key and gap <= _LONGEST_DELAY
        if not (is_second and (self._has_answered or would_answer)):
            self._has_waited = False
            return Arrival.PRESS
        if gap <= STREAM_GAP:
            return Arrival.HELD
        # The last press's wait put the screen behind, which must not break a steady rhythm.
        has_seen = seconds_seen > (0 if self._has_waited else _TIME_TO_SEE)
        if time - self._pressed_at < _DOUBLE_GAP or not has_seen:
            return Arrival.DOUBLED
        self._has_waited = key != CLICK
        return Arrival.PRESS if key == CLICK else Arrival.UNSURE

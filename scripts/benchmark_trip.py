"""The benchmark's row for `simulate trip`."""

from collections.abc import Callable, Iterator

from scripts.measuring import Row, launches

TRIP = "simulate", "trip", "--bankroll", "600", "--bet", "15", "--hours", "4"


def trip_rows(whole_command: Callable[..., Callable[[], float]]) -> Iterator[Row]:
    """The whole command, from its start. The tests hold it to within half a point."""
    yield launches("`simulate trip`, to within half a point", whole_command(*TRIP), 3)

"""Ranks, wherever people are compared."""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar

T = TypeVar("T")


def ranked(people: Iterable[T], merit: Callable[[T], Any]) -> list[tuple[int, T]]:
    """Best first, with their ranks. Equals have equal rank, and keep their order."""
    ranks: dict[object, int] = {}
    in_order = enumerate(sorted(people, key=merit, reverse=True), 1)
    return [(ranks.setdefault(merit(each), place), each) for place, each in in_order]

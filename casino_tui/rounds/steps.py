"""What happened in a round, one thing at a time, so that a screen can replay it."""

from collections.abc import Hashable, Iterable
from dataclasses import dataclass
from enum import Enum
from itertools import groupby
from typing import Generic, TypeVar

from casino_tui.money import Money

Holder = int | str
"""A seat's number, or the name of one of the house's hands."""

ViewT = TypeVar("ViewT")


@dataclass(frozen=True)
class Dealt:
    """A card was dealt. None is one face down."""

    to: Holder
    card: Hashable | None


@dataclass(frozen=True)
class Turned:
    """A card was turned face up."""

    holder: Holder
    card: Hashable


@dataclass(frozen=True)
class Moved:
    """A seat made one of its game's moves."""

    seat: int
    move: Enum


@dataclass(frozen=True)
class Judged:
    """The rules said something of a hand, for one of its game's reasons."""

    holder: Holder
    reason: Enum


@dataclass(frozen=True)
class Paid:
    """A stake was paid, returned or, with a negative net, lost."""

    seat: int
    spot: str
    net: Money


@dataclass(frozen=True)
class TurnPassed:
    """The game waits for this seat. None is for nobody."""

    to: int | None


Event = Dealt | Turned | Moved | Judged | Paid | TurnPassed


@dataclass(frozen=True)
class Step(Generic[ViewT]):
    """An event, and the table as everyone could see it afterwards."""

    event: Event
    view: ViewT


def distinct_views(steps: Iterable[Step[ViewT]]) -> list[ViewT]:
    """The table after each step that changed it."""
    return [view for view, _ in groupby(step.view for step in steps)]

"""Something to aim for. None depends on the size of a bet."""

from collections.abc import Callable
from typing import NamedTuple


class Medal(NamedTuple):
    """A title of up to ten characters, and what to do for it."""

    id: str
    title: str
    task: str
    need: int = 1
    """How many of something it takes."""


class Feat(NamedTuple):
    """A medal for one round of a game. It goes by what the history keeps, so old rounds count."""

    medal: Medal
    is_in: Callable[[str], bool]
    """Of a `Result`'s cards. A profile asks it of every round, so it must say no quickly."""
    needs_a_win: bool = False


class Award(NamedTuple):
    """A medal that has just been won."""

    name: str
    medal: Medal

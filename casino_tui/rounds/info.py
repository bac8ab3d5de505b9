"""How a game describes itself to the menu, the options and the command line."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Generic, Protocol, TypeVar

from casino_tui.money import Money
from casino_tui.option import Choices, Option
from casino_tui.rounds.game import Game
from casino_tui.rounds.stakes import Spot

AnswerT = TypeVar("AnswerT")
Given = Mapping[str, Any]
"""A command's arguments by name. One that was left out is None."""


@dataclass(frozen=True)
class Setup:
    """All that a game is opened with."""

    choices: Choices
    rng: Random
    stacked: Sequence[Any] = ()
    """Cards to be dealt first."""
    own_cards: Sequence[Any] = ()
    """For a game that does not use playing cards."""


@dataclass(frozen=True)
class Report:
    """A command's answer, as JSON and as a table. A column that starts with `>` is set right."""

    json: object
    title: str
    columns: Sequence[str]
    rows: Sequence[Sequence[object]]


class Plan(Protocol):
    """A way of playing, to be simulated in other processes."""

    @property
    def title(self) -> str:
        """The game, the way and the rules."""

    def nets(self, rounds: int, rng: Random) -> Iterator[Money]:
        """What each round at a $1 bet wins or loses."""


@dataclass(frozen=True)
class Argument:
    """A flag of one command."""

    flag: str
    help: str
    metavar: str | None = None
    choices: tuple[str, ...] | None = None
    required: bool = False


@dataclass(frozen=True)
class Subcommand(Generic[AnswerT]):
    """A game's part of `odds` or of `simulate`."""

    about: str
    answer: Callable[[Choices, Given], AnswerT]
    arguments: tuple[Argument, ...] = ()


SHOE = Argument(
    "--shoe", "ten numbers: the aces, 2s to 9s and ten-values left before the round", "COUNTS"
)


@dataclass(frozen=True)
class GameInfo:
    """A game's description. Its functions import what is slow to load only when called."""

    id: str
    title: str
    key: str
    """On the main menu."""
    menu_label: str
    tagline: str
    about: str
    """A sentence for the menu's help."""
    seats: range
    new_game: Callable[[Setup], Game[Any, Any]]
    packs: Callable[[Choices], int] | None = None
    """How many packs of playing cards it uses, unless it has its own cards."""
    spots: tuple[Spot, ...] = ()
    """A game with none is free."""
    options: tuple[Option, ...] = ()
    price: Callable[[Choices], str] | None = None
    """The house edge of some choices, in words for the Options page."""
    odds: Subcommand[Report] | None = None
    simulation: Subcommand[Plan] | None = None

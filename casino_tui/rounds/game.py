"""The questions that every game answers, and the steps in which it tells what happened."""

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass
from enum import Enum
from typing import Any, Generic, Protocol, TypeVar

from casino_tui.money import Money
from casino_tui.rounds.stakes import Entrant, Result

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
    move: Any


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


MoveT = TypeVar("MoveT")


class Game(Protocol[MoveT, ViewT]):
    """Round after round from one set of cards. What it refuses, with `Refusal`, changes nothing."""

    @property
    def terms(self) -> str:
        """The rules in a line, for the history."""

    @property
    def actor(self) -> str | None:
        """The name of whoever must decide, while a round is open."""

    @property
    def results(self) -> tuple[Result, ...] | None:
        """One for each entrant's name, once the round is decided."""

    def shuffle_if_due(self) -> bool:
        """Between rounds, shuffle if the rules call for it, and say whether they did."""

    def house_edge(self, spot: str) -> float:
        """The share of a stake on this spot that the next round loses on average."""

    def start(self, entrants: Sequence[Entrant]) -> list[Step[ViewT]]:
        """Open a round, and play it as far as the first decision."""

    def legal_moves(self) -> list[MoveT]:
        """The moves that are allowed now."""

    def refusal(self, move: MoveT) -> str | None:
        """Why a move is not allowed now, or None if it is."""

    def act(self, move: MoveT) -> list[Step[ViewT]]:
        """Make a move, and play on as far as the next decision."""

    def parting_move(self) -> MoveT:
        """The move to make for someone who leaves in mid-round."""

    def view(self) -> ViewT:
        """The table as the players see it now."""

    def every_card(self) -> Iterable[Hashable]:
        """All its cards, wherever they lie."""

"""The questions that every game answers."""

from collections.abc import Hashable, Iterable, Sequence
from typing import Protocol, TypeVar

from casino_tui.rounds.stakes import Entrant, Result
from casino_tui.rounds.steps import Step

MoveT = TypeVar("MoveT")
ViewT = TypeVar("ViewT")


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

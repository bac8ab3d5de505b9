"""Formats: in which order the seats play, and when a sitting is over."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Protocol

from casino_tui.money import Money
from casino_tui.play.seats import Computer, Guest, computer_names
from casino_tui.player import Player

_A_COMPUTERS_MONEY = Money.dollars(1000)


class Format(Protocol):
    """The shape of a sitting. It decides nothing about cards or money."""

    def order(self, guests: Sequence[Guest], rounds_played: int) -> list[Guest]:
        """The seated guests in the order in which they bet and play the next round."""

    def fillers(self, guests: Sequence[Guest], free_seats: int) -> list[Guest]:
        """Computers that take free seats for one round, and have no place in the standings."""

    def is_over(self, rounds_played: int) -> bool:
        """Whether no further round is to be dealt."""


@dataclass(frozen=True)
class OpenTable:
    """Everyone keeps their place, and play goes on until they leave.

    Up to `most_fillers` computers take whatever seats are free, after the people.
    """

    filler: Computer | None = None
    most_fillers: int = 0

    def order(self, guests: Sequence[Guest], rounds_played: int) -> list[Guest]:
        """The order in which they sat down."""
        return list(guests)

    def fillers(self, guests: Sequence[Guest], free_seats: int) -> list[Guest]:
        """Each has a name that nobody here has, and money that never runs short."""
        count = max(min(self.most_fillers, free_seats), 0) if self.filler else 0
        names = islice(computer_names(guest.name for guest in guests), count)
        return [Guest(Player(name, _A_COMPUTERS_MONEY), computer=self.filler) for name in names]

    def is_over(self, rounds_played: int) -> bool:
        """Never."""
        return False


@dataclass(frozen=True)
class FixedRounds:
    """So many rounds. If it `rotates`, the first turn moves on one seat each round."""

    rounds: int
    rotates: bool = False

    def order(self, guests: Sequence[Guest], rounds_played: int) -> list[Guest]:
        """The order in which they sat down, from the seat whose turn it is to be first."""
        first = rounds_played % len(guests) if self.rotates and guests else 0
        return [*guests[first:], *guests[:first]]

    def fillers(self, guests: Sequence[Guest], free_seats: int) -> list[Guest]:
        """Free seats stay empty."""
        return []

    def is_over(self, rounds_played: int) -> bool:
        """Once the last round has been played."""
        return rounds_played >= self.rounds

"""Who is in a seat, a person or a computer, and the format that says in which order they play."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import NamedTuple, Protocol

from casino_tui.money import ZERO, Money
from casino_tui.player import Player, name_key
from casino_tui.rounds import Spot, Stake
from casino_tui.rounds.accuracy import Accuracy
from casino_tui.rounds.stakes import Policy

FIRST_BET = Money.dollars(5)

_DOLLARS = re.compile(r"\$?(\d{1,20}|\d{1,3}(,\d{3}){1,6})(\.0*)?")
_COMPUTER_NAMES = ("Abacus", "Bleep", "Cog", "Dynamo", "Echo", "Fuse", "Gizmo", "Hex")


@dataclass(frozen=True)
class Wager:
    """All that one seat bets on a round: a main bet, and any extra hands and side bets."""

    amount: Money
    side: str | None = None
    """The spot of the main bet, where there is a choice, such as Player or Banker."""
    extras: tuple[Stake, ...] = ()

    @property
    def total(self) -> Money:
        """The main bet and the extras together."""
        return self.amount + Money.sum(stake.amount for stake in self.extras)

    def stakes(self, main_spots: Sequence[Spot]) -> tuple[Stake, ...]:
        """Each amount on its spot, the main bet first."""
        spot = str(self.side) if len(main_spots) > 1 else main_spots[0].id
        return Stake(spot, self.amount), *self.extras


class BettingView(NamedTuple):
    """What a computer knows as it bets, which is what a person in its seat could see."""

    round: int
    """The number of the round that is about to be dealt, from 1."""
    players: Sequence[Player]
    """Everyone's name and balance, in the order in which they bet."""
    earlier_bets: Sequence[Wager | None]
    """The bets of the seats before its own. None is a seat that sits out."""


class Computer(NamedTuple):
    """How a computer player decides. Without `choose_bet` it sits out, except at a free game."""

    choose_move: Policy
    choose_bet: Callable[[BettingView], Wager | None] = lambda view: None


@dataclass(frozen=True)
class Guest:
    """A person or a computer at one sitting, and how they have done there so far."""

    player: Player
    net: Money = ZERO
    rounds: int = 0
    last_wager: Wager = Wager(FIRST_BET)
    accuracy: Accuracy = field(default_factory=Accuracy)
    firsts: int = 0
    """How many rounds they have won, at a game of players against each other."""
    computer: Computer | None = None

    @property
    def name(self) -> str:
        """The player's name."""
        return self.player.name

    @property
    def key(self) -> str:
        """What identifies the player, however an edit respells their name."""
        return name_key(self.player.name)

    @property
    def offered(self) -> Money:
        """The bet to suggest: the last one, or as much of it as is left."""
        return min(self.last_wager.amount, self.player.largest_bet)

    @property
    def offered_extras(self) -> tuple[Stake, ...]:
        """The last round's other bets, if all of them can be made again."""
        wager = self.last_wager
        return wager.extras if wager.total <= self.player.largest_bet else ()


def read_dollars(typed: str) -> Money | None:
    """The whole dollars in what was typed, such as `25` or `$1,250`, or None for anything else."""
    found = _DOLLARS.fullmatch(typed)
    return Money.dollars(int(found[1].replace(",", ""))) if found else None


def computer_names(people: Iterable[str]) -> Iterator[str]:
    """Names for computer players, which none of these people has."""
    taken = set(map(name_key, people))
    return (name for name in _COMPUTER_NAMES if name_key(name) not in taken)


def with_computers(seats: Sequence[Player | None], computer: Computer) -> list[Guest]:
    """A guest for each of these seats, of which None is a computer."""
    names = computer_names(player.name for player in seats if player)
    return [Guest(p) if p else Guest(Player(next(names)), computer=computer) for p in seats]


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

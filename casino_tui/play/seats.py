"""Who is in a seat, a person or a computer, and what they bet."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from casino_tui.money import ZERO, Money
from casino_tui.player import Player, name_key
from casino_tui.rounds import Spot, Stake
from casino_tui.rounds.accuracy import Accuracy
from casino_tui.rounds.game import Policy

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


class Computer(NamedTuple):
    """How a computer player decides, and what it always bets. At a free game that is nothing."""

    choose_move: Policy
    wager: Wager | None = None


class Fillers(NamedTuple):
    """Computers that take up to so many free seats. They have no place in the standings."""

    computer: Computer
    most: int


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

"""The course of betting at a table, as a state machine with no screen.

BETTING -> DEALING -> OVER -> BETTING, or straight to DEALING for the same bets. CLOSED is the end.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import Any

from casino_tui.errors import Refusal
from casino_tui.play.game_table import GameTable
from casino_tui.play.guest import Guest, Wager
from casino_tui.play.party import Party
from casino_tui.player import Player
from casino_tui.rounds import Spot, Stake


class Phase(Enum):
    """What a table waits for."""

    BETTING = auto()
    DEALING = auto()
    """Every bet is in, and the round is to be played."""
    OVER = auto()
    CLOSED = auto()
    """Nobody is left."""


@dataclass(frozen=True)
class News:
    """What a change of state brought with it."""

    shuffled: bool = False
    short: list[Player] = field(default_factory=list)
    """Those whose bet was returned, as they can no longer afford it."""
    unseated: list[Player] = field(default_factory=list)
    """Those who had to leave, with too little to bet."""


class Betting:
    """Each method is one thing that people can do, and refuses if it is not the time for it."""

    def __init__(self, table: GameTable[Any], party: Party) -> None:
        self.table, self._party = table, party
        self.phase = Phase.BETTING
        self.side: str | None = None
        """Where the bettor's main bet would go."""

    @property
    def all_are_broke(self) -> bool:
        """Whether nobody here could bet again."""
        return all(guest.player.is_broke for guest in self.table.seated)

    def open(self) -> News:
        """Take the first bets."""
        return self._advance()

    def join(self, *players: Player) -> str:
        """Seat more after the others, and return their welcome."""
        self._require(Phase.BETTING)
        welcome = self.table.seat(players)
        self._party.gather(guest.player for guest in self.table.seated)
        return welcome

    def place(self, typed: str, extras: Sequence[tuple[Spot, str]] = ()) -> News:
        """Take the bettor's main bet and those on any other spots, as they typed them."""
        self._require(Phase.BETTING)
        self.table.refresh()  # Another terminal may have spent the money meanwhile.
        guest = self.table.bettor
        if guest and not guest.player.is_broke:
            wager = Wager(guest.read_bet(typed), self.side, tuple(_read_extras(guest, extras)))
            self.table.place(wager)
        return self._advance()

    def sit_out(self) -> News:
        """The bettor makes no bet this round."""
        self._require(Phase.BETTING)
        self.table.place(None)
        return self._advance()

    def give_up_seat(self) -> tuple[Guest, News]:
        """The bettor leaves."""
        self._require(Phase.BETTING)
        return self.table.give_up_seat(), self._advance()

    def end_round(self) -> None:
        """The round has been played and shown."""
        self._require(Phase.DEALING)
        self.phase = Phase.OVER

    def again(self) -> News:
        """Clear the bets, and take new ones."""
        self._require(Phase.OVER)
        self.table.open_betting()
        shuffled = self.table.game.shuffle_if_due()
        return replace(self._advance(), shuffled=shuffled)

    def start_over(self) -> News:
        """Between rounds, return any bets that are placed, and take new ones."""
        if self.phase is Phase.BETTING:
            self.phase = Phase.OVER
        return self.again()

    def repeat(self) -> News:
        """Place the same bets, or go back to betting if one of them cannot be afforded."""
        self._require(Phase.OVER)
        if short := self.table.return_unaffordable_bets():
            return replace(self.again(), short=[each for each in short if not each.is_broke])
        self.phase = Phase.DEALING
        return News(shuffled=self.table.game.shuffle_if_due())

    def _advance(self) -> News:
        table = self.table
        short = [each for each in table.return_unaffordable_bets() if not each.is_broke]
        unseated = table.unseat_the_broke()
        self._party.gather(guest.player for guest in table.seated)
        if table.bettor:
            self.phase, self.side = Phase.BETTING, table.bettor.last_wager.side
        else:
            self.phase = Phase.DEALING if table.seated else Phase.CLOSED
        return News(short=short, unseated=unseated)

    def _require(self, phase: Phase) -> None:
        if self.phase is not phase:
            raise Refusal("It is not the time for that.")


def _read_extras(guest: Guest, extras: Sequence[tuple[Spot, str]]) -> Iterator[Stake]:
    for spot, typed in extras:
        try:
            if amount := guest.read_extra(typed):
                yield Stake(spot.id, amount)
        except Refusal as refusal:
            raise Refusal(f"{spot.title}: {refusal} 0 is no bet.") from None

"""The course of betting at a sitting, as a state machine with no screen.

BETTING -> DEALING -> OVER -> BETTING, or straight to DEALING for the same bets. CLOSED is the end.
"""

from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import Any

from casino_tui.errors import Refusal
from casino_tui.play.lineup import Lineup
from casino_tui.play.seats import Guest, Wager
from casino_tui.play.sitting import Sitting
from casino_tui.player import Player


class Phase(Enum):
    """What a table waits for."""

    BETTING = auto()
    DEALING = auto()
    """Every bet is in, and the round is to be played."""
    OVER = auto()
    """The round has been played and shown."""
    CLOSED = auto()
    """Nobody is left."""


@dataclass(frozen=True)
class SideEffects:
    """What else happened on the way to the next bettor, for the screen to tell."""

    shuffled: bool = False
    bets_returned: list[Player] = field(default_factory=list)
    """The players whose bet was returned, as they can no longer afford it."""
    unseated: list[Player] = field(default_factory=list)
    """The players who had to leave, with too little to bet."""


class Betting:
    """Each method is one thing that people can do, and refuses if it is not the time for it.

    The `lineup` is told who is seated.
    """

    def __init__(self, sitting: Sitting[Any], lineup: Lineup) -> None:
        self.sitting, self._lineup = sitting, lineup
        self.phase = Phase.BETTING

    @property
    def all_are_broke(self) -> bool:
        """Whether nobody here could bet again."""
        return all(guest.player.is_broke for guest in self.sitting.seated)

    def open(self) -> SideEffects:
        """Take the first bets."""
        return self._advance()

    def join(self, *players: Player) -> str:
        """Seat more after the others, and return their welcome."""
        self._require(Phase.BETTING)
        welcome = self.sitting.seat(players)
        self._tell_the_lineup()
        return welcome

    def place(self, wager: Wager) -> SideEffects:
        """Take the bettor's bet, unless another terminal has meanwhile left them broke."""
        self._require(Phase.BETTING)
        self.sitting.refresh()
        if (guest := self.sitting.bettor) and not guest.player.is_broke:
            self.sitting.place(wager)
        return self._advance()

    def sit_out(self) -> SideEffects:
        """The bettor makes no bet this round."""
        self._require(Phase.BETTING)
        self.sitting.place(None)
        return self._advance()

    def give_up_seat(self) -> tuple[Guest, SideEffects]:
        """The bettor leaves."""
        self._require(Phase.BETTING)
        return self.sitting.give_up_seat(), self._advance()

    def end_round(self) -> None:
        """The round has been played and shown."""
        self._require(Phase.DEALING)
        self.phase = Phase.OVER

    def again(self) -> SideEffects:
        """Clear the bets, and take new ones."""
        self._require(Phase.OVER)
        self.sitting.open_betting()
        shuffled = self.sitting.game.shuffle_if_due()
        return replace(self._advance(), shuffled=shuffled)

    def start_over(self) -> SideEffects:
        """Between rounds, return any bets that are placed, and take new ones."""
        if self.phase is Phase.BETTING:
            self.phase = Phase.OVER
        return self.again()

    def repeat(self) -> SideEffects:
        """Place the same bets, or go back to betting if one of them cannot be afforded."""
        self._require(Phase.OVER)
        short = self.sitting.return_unaffordable_bets()
        if short or self.sitting.is_over:
            return replace(self.again(), bets_returned=[p for p in short if not p.is_broke])
        self.phase = Phase.DEALING
        return SideEffects(shuffled=self.sitting.game.shuffle_if_due())

    def _advance(self) -> SideEffects:
        sitting = self.sitting
        short = [each for each in sitting.return_unaffordable_bets() if not each.is_broke]
        unseated = sitting.unseat_the_broke()
        self._tell_the_lineup()
        if sitting.is_over:
            self.phase = Phase.CLOSED
        else:
            self.phase = Phase.BETTING if sitting.bettor else Phase.DEALING
        return SideEffects(bets_returned=short, unseated=unseated)

    def _tell_the_lineup(self) -> None:
        self._lineup.gather(g.player for g in self.sitting.seated if not g.computer)

    def _require(self, phase: Phase) -> None:
        if self.phase is not phase:
            raise Refusal("It is not the time for that.")

"""The one place where rounds are settled."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date, datetime

from casino_tui.money import ZERO, Money
from casino_tui.play.door import Broke, Door
from casino_tui.play.tonight import Tonight
from casino_tui.player import STARTING_BALANCE, Outcome, Player
from casino_tui.rounds import BetLine, Ruling
from casino_tui.rounds.medal import Award
from casino_tui.store import Entry, History, PlayerRepository
from casino_tui.store.history import RESTART

__all__ = ["Broke", "Cashier", "Slip"]


@dataclass(frozen=True)
class Slip:
    """One player's outcome, with what the history keeps about it."""

    outcome: Outcome
    cards: str
    bet: Money = ZERO
    bet_on: str = ""
    house_edge: float = 0.0
    bets: tuple[BetLine, ...] = ()
    decisions: tuple[Ruling, ...] = ()


class Cashier(Door):
    """Keeps the player file and the history in step."""

    def __init__(
        self, players: PlayerRepository, history: History, clock: Callable[[], datetime]
    ) -> None:
        super().__init__(players)
        self.history = history
        self.tonight = Tonight()
        self.awards: list[Award] = []
        """Medals that are won, until someone has told the player."""
        self._clock = clock
        players.renames = history.renames

    def today(self) -> date:
        """The date where the player is."""
        return self._clock().date()

    def sit_down(self, players: Sequence[Player]) -> str:
        """As the door does. A new account starts with an empty history, whatever its name."""
        if new := [player for player in players if not self.players.find(player.name)]:
            self.finish_renames()
            for player in new:
                self.history.make_way_for(player.name)
        return super().sit_down(players)

    def finish_renames(self) -> None:
        """Bring along any rounds that a rename left behind, as a killed one does."""
        for old, new in self.history.renames().items():
            if (
                self.players.find(new)
                and not self.players.find(old)
                and self.history.has_record(old)
            ):
                self.history.hand_over(old, new)

    def settle(self, game: str, rules: str, slips: Sequence[Slip]) -> None:
        """Save a decided round for all its players together, and record it once it is saved."""
        time = self._clock()

        def record(accounts: Sequence[Player]) -> None:
            self.history.record(
                Entry(
                    time=time,
                    player=account.name,
                    game=game,
                    rules=rules,
                    bet=slip.bet,
                    bet_on=slip.bet_on,
                    cards=slip.cards,
                    net=slip.outcome.net,
                    balance=account.balance,
                    won=slip.outcome.won,
                    house_edge=slip.house_edge,
                    bets=slip.bets,
                    decisions=slip.decisions,
                )
                for slip, account in zip(slips, accounts, strict=True)
            )

        for slip in slips:
            self.tonight.count_in(game, slip.outcome, is_free=not slip.bet)
        self.players.save_round([slip.outcome for slip in slips], record)
        self.tonight.follow(lambda name: self.players.account(name).name)

    def restart(self, name: str) -> Player:
        """Give a broke player the starting balance again. Their wins and history stay."""
        self.players.refresh()
        player = self.players.account(name)
        if player.is_broke:
            time = self._clock()

            def record(accounts: Sequence[Player]) -> None:
                self.history.record(
                    Entry(time, a.name, RESTART, balance=a.balance) for a in accounts
                )

            top_up = Outcome(name, STARTING_BALANCE - player.balance, won=False)
            self.players.save_round([top_up], record)
            self.tonight.count_restart(player.name)
        return self.players.account(name)

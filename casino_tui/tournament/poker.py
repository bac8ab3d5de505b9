"""A tournament of Hold'em. It has blinds where the others have a bet before each deal."""

from functools import cached_property
from typing import Any

from casino_tui.errors import Refusal
from casino_tui.games.holdem.game import HoldemGame, entrant
from casino_tui.games.holdem.hands import height
from casino_tui.games.holdem.rivals.reads import Notebook
from casino_tui.play.seats import Wager
from casino_tui.rounds import Step
from casino_tui.tournament.event import DEAL, Stage, Tournament
from casino_tui.tournament.settings import tournament_rules


class PokerTournament(Tournament):
    """Where the others wait for bets, it waits for `deal`."""

    game: HoldemGame

    @cached_property
    def _notebook(self) -> Notebook:
        return Notebook()

    def big_blind(self, hand: int) -> int:
        """That of the hand with this number."""
        stop = self.settings.stop
        schedule = stop.least_bets if stop else tournament_rules(self.settings.game).big_blinds
        return schedule[min(hand, len(schedule)) - 1]

    def deal(self) -> list[Step[Any]]:
        """Every seat that is in stakes all its chips, and the cards are dealt."""
        if self.stage is not Stage.BETTING:
            raise Refusal("It is not the time to deal.")
        self.hand.bets = {at: Wager(self.standing.chips[at]) for at in self.standing.order}
        self._dice = self.random_for("rivals").getrandbits(32)
        self.decisions.append(DEAL)
        return self._after(self._deal())

    def move(self, move: Any) -> list[Step[Any]]:
        """At a stop the player's is noted, for the coach to judge."""
        judge, is_legal = self.settings.info.judge, not self.game.refusal(move)
        if self.settings.stop and is_legal and judge and (ruling := judge(self.game, move)):
            self.hand.rulings.append(ruling)
        return super().move(move)

    def _bet_again(self, decision: list[Any]) -> None:
        self.deal()

    def _deal(self) -> list[Step[Any]]:
        order, chips, seats = self.standing.order, self.standing.chips, self.settings.seats
        at_the_table, big_blind = [seats[at] for at in order], self.big_blind(self.hand.number)
        self.game.arrangement = self._notebook.arrange(big_blind, at_the_table, self._dice)
        return self._runner.deal([entrant(seats[at].name, chips[at].whole_dollars) for at in order])

    def _card_to_swap(self, seat: int) -> int:
        return min(self._cards_of(seat), key=lambda at: height(self._order[at].rank))

    def _has_acted(self, seat: int) -> bool:
        return any(each.position.seat == self._place_of(seat) for each in self.game.view().actions)

    def _after(self, steps: list[Step[Any]]) -> list[Step[Any]]:
        if self.game.results:
            self._notebook.note(self.game.view())
        return super()._after(steps)

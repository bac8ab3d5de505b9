"""Showing a tournament's cards, a step at a time, for either game."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from casino_tui.games.blackjack import BlackjackGame, TableView
from casino_tui.games.blackjack.screens.scene import before_the_deal, shots_of
from casino_tui.games.blackjack.screens.wording import verdict
from casino_tui.games.punto_banco import PuntoBancoGame
from casino_tui.games.punto_banco.screens import guide
from casino_tui.games.punto_banco.screens.scene import Felt
from casino_tui.games.punto_banco.screens.scene import PuntoBancoScene as PuntoBancoScene
from casino_tui.rounds import Step
from casino_tui.tournament.event import Tournament
from casino_tui.tournament.screens.scene import BlackjackCards
from casino_tui.tournament.settings import chips_words
from casino_tui.ui.table.motion import Manner
from casino_tui.ui.table.moving import Shot


class Dealing:
    """One hand's cards. They are `shown` only as far as its shots have been played."""

    def __init__(self, tournament: Tournament) -> None:
        self._game, self._seats = tournament.game, tournament.hand.before.order
        people = [seat.name for seat in tournament.settings.seats if seat.style is None]
        self._lone_name = people[0] if len(people) == 1 else None
        self._table: TableView | None = None
        self._felt: Felt | None = None
        if isinstance(self._game, BlackjackGame) and self._game.turn:  # It was suspended here.
            self._table = self._game.view()

    @property
    def shown(self) -> BlackjackCards | PuntoBancoScene | None:
        """What lies on the felt."""
        if self._table and isinstance(self._game, BlackjackGame):
            return BlackjackCards(self._game.rules, self._table, self._seats)
        return self._felt.scene([]) if self._felt and self._felt.hands.player.cards else None

    @property
    def verdict(self) -> str:
        """How the hand ended, in words."""
        if self._table:
            return verdict(self._table, self._lone_name, chips_words)
        return guide.verdict(self._felt.hands) if self._felt else ""

    def shots(self, steps: Sequence[Step[Any]]) -> tuple[list[Shot], Callable[[], object]]:
        """The shots for some steps, and what shows the table as they leave it."""
        if isinstance(self._game, PuntoBancoGame):
            self._felt = Felt(self._game)
            return self._felt.shots(steps), self._felt.result(steps)
        show = partial(setattr, self, "_table")
        opening = (
            []
            if self._table
            else [Shot(partial(show, before_the_deal(steps[0].view)), 0, Manner.MOVE)]
        )
        return [*opening, *shots_of(steps, show)], partial(show, steps[-1].view)

"""The first release's visit to the Barrel: a `Match` that gives views for steps."""

from collections.abc import Sequence
from random import Random

from casino_tui.games.barrel import GameMaster, GiftCard, Move, TableView
from casino_tui.games.barrel.computer import computer_policy
from casino_tui.games.barrel.game import BarrelGame
from casino_tui.games.barrel.info import BARREL
from casino_tui.games.barrel.master import views_after
from casino_tui.play.cashier import Cashier
from casino_tui.play.match import Match, with_computers
from casino_tui.player import Player


class BarrelParty(Match[BarrelGame]):
    """People and computer players round one barrel. In `seats`, None is a computer."""

    def __init__(
        self,
        cashier: Cashier,
        cards: Sequence[GiftCard],
        rng: Random,
        seats: Sequence[Player | None],
        stacked: Sequence[GiftCard] = (),
    ) -> None:
        game, entrants = (
            BarrelGame(cards, rng, stacked, rotates=False),
            with_computers(seats, computer_policy),
        )
        game.prepare(entrants)
        super().__init__(cashier, BARREL, game, entrants)
        self.cards = cards

    @property
    def master(self) -> GameMaster:
        """The game that is on, or the last one."""
        assert self.game.master is not None
        return self.game.master

    def deal(self) -> list[TableView]:
        """Start a game with a full, shuffled barrel, and play on to a person's first turn."""
        return views_after(self.start_round())

    def play(self, move: Move) -> list[TableView]:
        """Make a person's move, and play on to the next person's turn."""
        return views_after(self.act(move))

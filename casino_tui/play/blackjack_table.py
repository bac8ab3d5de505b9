"""The first release's Blackjack table: a `GameTable` with a coach, which gives views for steps."""

from casino_tui.games.blackjack import BlackjackGame, Move, TableView
from casino_tui.games.blackjack.coach import Coach, Decision
from casino_tui.games.blackjack.game import views_after
from casino_tui.games.blackjack.info import BLACKJACK
from casino_tui.play.cashier import Cashier
from casino_tui.play.game_table import GameTable


class BlackjackTable(GameTable[BlackjackGame]):
    """Guests round one game of Blackjack, and their coach."""

    game_name = BLACKJACK.id

    def __init__(self, cashier: Cashier, game: BlackjackGame) -> None:
        super().__init__(cashier, BLACKJACK, game)
        self.coach = Coach()

    def decision(self) -> Decision | None:
        """What the player whose turn it is must decide, from what they can see."""
        return Decision.at(self.game) if self.game.turn else None

    def deal(self) -> list[TableView]:
        """Open a round for the bets that are placed."""
        return views_after(self.start_round())

    def play(self, move: Move) -> list[TableView]:
        """Make a move for the hand in play."""
        decision = self.decision()
        steps = self.act(move)
        assert decision is not None
        self.coach.note(decision, move)
        return views_after(steps)

"""The first release's Punto Banco table: a `GameTable` that gives a `Round` for steps."""

from casino_tui.games.punto_banco import PuntoBancoGame, Round
from casino_tui.games.punto_banco.info import PUNTO_BANCO
from casino_tui.games.punto_banco.odds import Odds
from casino_tui.play.cashier import Cashier
from casino_tui.play.game_table import GameTable


class PuntoBancoTable(GameTable[PuntoBancoGame]):
    """Guests round one game of Punto Banco."""

    game_name = PUNTO_BANCO.id

    def __init__(self, cashier: Cashier, game: PuntoBancoGame) -> None:
        super().__init__(cashier, PUNTO_BANCO, game)

    def odds(self) -> Odds:
        """The exact odds of the next round."""
        return self.game.odds()

    def deal(self) -> Round:
        """Deal to the bets that are placed, and settle the round before anyone sees it."""
        self.start_round()
        assert self.game.round is not None
        return self.game.round

"""A visit to the Punto Banco table."""

from casino_tui.cards import Pile
from casino_tui.errors import Refusal
from casino_tui.games.punto_banco import Bet, PuntoBancoGame, Round
from casino_tui.games.punto_banco.odds import Odds, exact_odds
from casino_tui.play.cashier import Cashier, Slip
from casino_tui.play.table import Table, Wager


class PuntoBancoTable(Table):
    """Guests round one game of Punto Banco."""

    game_name = "punto-banco"

    def __init__(self, cashier: Cashier, game: PuntoBancoGame) -> None:
        super().__init__(cashier)
        self.game = game

    def odds(self) -> Odds:
        """The exact odds of the next round."""
        return exact_odds(self.game.rules, self.game.next_shoe)

    def place(self, wager: Wager | None) -> None:
        """Take a bet, which here needs a side."""
        if wager and not wager.side:
            raise Refusal("Pick a side first: P for Player, B for Banker or T for Tie.")
        super().place(wager)

    def deal(self) -> Round:
        """Deal to the bets that are placed, and settle the round before anyone sees it."""
        odds = self.odds()
        bets = [Bet(player, w.side, w.amount) for player, w in self._bets() if w.side]
        played = self.game.deal(bets)
        cards = f"Player {Pile(played.player)}, Banker {Pile(played.banker)}"
        slips = [
            Slip(outcome, cards, bet.amount, bet.side.value, float(odds.house_edge(bet.side)))
            for bet, outcome in zip(bets, played.outcomes, strict=True)
        ]
        self._settle(str(self.game.rules), slips)
        return played

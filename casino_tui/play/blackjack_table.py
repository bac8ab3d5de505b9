"""A visit to the Blackjack table."""

from casino_tui.games.blackjack import BlackjackGame, Move, TableView
from casino_tui.games.blackjack.house_edges import full_shoe_edge
from casino_tui.play.cashier import Cashier, Slip
from casino_tui.play.coach import Coach, Decision
from casino_tui.play.table import Table


class BlackjackTable(Table):
    """Guests round one game of Blackjack, and their coach."""

    game_name = "blackjack"

    def __init__(self, cashier: Cashier, game: BlackjackGame) -> None:
        super().__init__(cashier)
        self.game = game
        self.coach = Coach()

    def decision(self) -> Decision | None:
        """What the player whose turn it is must decide, from what they can see."""
        return Decision.at(self.game) if self.game.turn else None

    def deal(self) -> list[TableView]:
        """Open a round for the bets that are placed."""
        bets = [(player, wager.amount) for player, wager in self._bets()]
        steps = self.game.deal(bets)
        self.parting_round = ""
        return self._settled(steps)

    def play(self, move: Move) -> list[TableView]:
        """Make a move for the hand in play."""
        decision = self.decision()
        steps = self.game.play(move)
        assert decision is not None
        self.coach.note(decision, move)
        return self._settled(steps)

    def leave(self) -> str:
        """Stand every open hand, settle that round, and say how it and the visit went."""
        if self.game.turn:
            view = self._settled(self.game.stand_all())[-1]
            results = (
                f"{seat.name} {seat.net.signed()} ({', '.join(h.status for h in seat.hands)})"
                for seat in view.seats
                if seat.net is not None
            )
            self.parting_round = f"The open round was played out: {'; '.join(results)}. "
        return super().leave()

    def _settled(self, steps: list[TableView]) -> list[TableView]:
        game = self.game
        if game.result is not None:
            slips = [
                Slip(
                    outcome,
                    f"{' | '.join(map(str, seat.hands))}, Dealer {game.dealer}",
                    seat.bet,
                    house_edge=full_shoe_edge(game.rules),
                )
                for seat, outcome in zip(game.seats, game.result, strict=True)
            ]
            self._settle(str(game.rules), slips)
        return steps

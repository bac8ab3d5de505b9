"""The tables of earlier releases. Each is now a `Sitting` with the ledger of accounts."""

from itertools import islice
from random import Random
from typing import Any, Generic

from casino_tui.games.blackjack import BlackjackGame, BlackjackRules, Move, TableView
from casino_tui.games.blackjack.coach import Coach, Decision
from casino_tui.games.blackjack.game import views_after
from casino_tui.games.blackjack.info import BLACKJACK
from casino_tui.games.punto_banco import PuntoBancoGame, Round
from casino_tui.games.punto_banco.info import PUNTO_BANCO
from casino_tui.games.punto_banco.odds import Odds
from casino_tui.money import ONE_DOLLAR, ZERO, Money
from casino_tui.play.account_ledger import AccountLedger
from casino_tui.play.cashier import Cashier
from casino_tui.play.seats import Guest, Wager, computer_names, read_dollars
from casino_tui.play.sitting import GameT, Sitting
from casino_tui.player import Player, bad_bet, check_bet
from casino_tui.rounds import Entrant, GameInfo, Stake
from casino_tui.rounds.stakes import Policy, check_bets

MOST_SEATS = 7


class Table(Sitting[Any]):
    """Seats and bets, with no game of its own."""

    title, most_seats = "the table", MOST_SEATS

    def __init__(self, cashier: Cashier) -> None:
        info = BLACKJACK._replace(title=self.title, seats=range(1, self.most_seats + 1))
        never_dealt = BlackjackGame(BlackjackRules(), Random(0))
        super().__init__(info, never_dealt, AccountLedger(cashier, info))

    def _check(self, player: Player, wager: Wager) -> None:
        amounts = wager.amount, *(stake.amount for stake in wager.extras)
        check_bets([(player, amount) for amount in amounts])


class GameTable(Table, Generic[GameT]):
    """Guests round one game."""

    game: GameT
    _check = Sitting._check

    def __init__(self, cashier: Cashier, info: GameInfo, game: GameT) -> None:
        Sitting.__init__(self, info, game, AccountLedger(cashier, info))

    def computers(self, most: int, stake: Stake, policy: Policy) -> list[Entrant]:
        """Computer players for the free seats, with money that never runs short."""
        names = computer_names(guest.name for guest in self.seated)
        some = islice(names, min(most, self.free_seats))
        return [Entrant(Player(name, stake.amount * 100), (stake,), policy) for name in some]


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


# These were methods of `Guest`.


def read_bet(self: Guest, typed: str) -> Money:
    """The bet in what was typed, such as `25` or `$1,250`."""
    if (amount := read_dollars(typed)) is None:
        raise bad_bet(self.player)
    check_bet(self.player, amount)
    return amount


def read_extra(self: Guest, typed: str) -> Money:
    """As `read_bet`, for a spot on which nothing or 0 is no bet."""
    return ZERO if read_dollars(typed.removeprefix("$") or "0") == ZERO else read_bet(self, typed)


def stepped(self: Guest, typed: str, dollars: int) -> Money:
    """The bet that was typed, moved up or down but kept within what can be staked."""
    amount = (read_dollars(typed) or ZERO) + Money.dollars(dollars)
    return min(max(amount, ONE_DOLLAR), self.player.largest_bet)

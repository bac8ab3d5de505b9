"""A betting table at which any game is dealt."""

from collections.abc import Sequence
from itertools import islice
from typing import Any, Generic, TypeVar

from casino_tui.errors import Refusal
from casino_tui.play.cashier import Cashier
from casino_tui.play.computers import computer_names
from casino_tui.play.dealer import Dealer
from casino_tui.play.table import Table, Wager
from casino_tui.player import Player, name_key
from casino_tui.rounds import Entrant, Game, GameInfo, Result, Spot, Stake, Step
from casino_tui.rounds.stakes import Policy, check_stakes
from casino_tui.words import listed

GameT = TypeVar("GameT", bound=Game[Any, Any])


class GameTable(Table, Generic[GameT]):
    """Guests round one game."""

    def __init__(self, cashier: Cashier, info: GameInfo, game: GameT) -> None:
        super().__init__(cashier)
        self.info = info
        self.title, self.most_seats = info.title, info.seats[-1]
        self.results: Sequence[Result] = ()
        """The guests' parts in the last round that was settled."""
        self.change_game(game)

    @property
    def extra_spots(self) -> Sequence[Spot]:
        """What can be bet on beside the main bet."""
        return self.info.extra_spots(self.game)

    @property
    def free_seats(self) -> int:
        """Those that no guest has, nor any of the further hands that are bet on."""
        return (
            self.most_seats - len(self.seated) - sum(map(self._further_hands, self.wagers.values()))
        )

    def change_game(self, game: GameT) -> None:
        """Between rounds, deal from now on with another game of the same kind."""
        self.game = game
        self._dealer = Dealer(self._cashier, self.info, game, self._take_results)

    def seat(self, players: Sequence[Player]) -> str:
        """As any table does."""
        welcome = super().seat(players)
        for player in players:
            self._dealer.watch.meet(player.name)
        return welcome

    def check_room(self) -> None:
        """Refuse if every seat is taken, by a guest or by a further hand."""
        super().check_room()
        if self.free_seats < 1:
            raise Refusal(f"All {self.most_seats} seats have a hand this round. Join in the next.")

    def computers(self, most: int, stake: Stake, policy: Policy) -> list[Entrant]:
        """Computer players for the free seats, with money that never runs short."""
        names = islice(
            computer_names(guest.name for guest in self.seated), min(most, self.free_seats)
        )
        return [Entrant(Player(name, stake.amount * 100), (stake,), policy) for name in names]

    def place(self, wager: Wager | None) -> None:
        """Take the bet of the guest whose turn it is, or None to sit out."""
        if wager and self.bettor:
            check_stakes(
                [self._entrant(self.bettor.player, wager)], (*self.info.spots, *self.extra_spots)
            )
            if self._further_hands(wager) > (free := self.free_seats):
                room = "one more" if free else "no more"
                raise Refusal(
                    f"The table holds {self.most_seats} hands, so there is room for {room}."
                )
        super().place(wager)

    def start_round(self, computers: Sequence[Entrant] = ()) -> list[Step[Any]]:
        """Deal to the bets that are placed, and after them to any computers."""
        people = [self._entrant(player, wager) for player, wager in self._bets()]
        steps = self._dealer.deal([*people, *computers])
        self.parting_round = ""
        return steps

    def act(self, move: object) -> list[Step[Any]]:
        """Make a move for the guest whose turn it is."""
        return self._dealer.act(move)

    def leave(self) -> str:
        """Play out a round that is open, and say how it and the visit went."""
        if self.game.actor:
            self._dealer.play_out()
            told = (f"{r.outcome.name} {r.outcome.net.signed()} ({r.remark})" for r in self.results)
            self.parting_round = f"The open round was played out: {'; '.join(told)}. "
        return super().leave()

    def _further_hands(self, wager: Wager | None) -> int:
        hands = {spot.id for spot in self.extra_spots if spot.takes_a_seat}
        return sum(stake.spot in hands for stake in wager.extras) if wager else 0

    def _entrant(self, player: Player, wager: Wager) -> Entrant:
        spots = [spot.id for spot in self.info.spots]
        if wager.side is None and len(spots) > 1:
            keys = [f"{spot[0].upper()} for {spot.title()}" for spot in spots]
            raise Refusal(f"Pick a side first: {listed(keys, 'or')}.")
        main = Stake(str(wager.side) if len(spots) > 1 else spots[0], wager.amount)
        return Entrant(player, (main, *wager.extras))

    def _take_results(self, results: Sequence[Result]) -> None:
        people = {name_key(player.name) for player, _ in self._bets()}
        self.results = [each for each in results if name_key(each.outcome.name) in people]
        for each in self.results:
            self._count_in(each.outcome, self._dealer.rulings[name_key(each.outcome.name)])

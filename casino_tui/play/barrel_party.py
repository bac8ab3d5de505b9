"""A visit to the Gift Card Barrel: the same people, game after game."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from casino_tui.games.barrel import (
    Barrel,
    GameMaster,
    GiftCard,
    Move,
    Participant,
    TableView,
    computer_move,
)
from casino_tui.play.cashier import Cashier, Slip
from casino_tui.player import Player, name_key
from casino_tui.words import counted, listed

_COMPUTER_NAMES = ("Abacus", "Bleep", "Cog", "Dynamo", "Echo", "Fuse", "Gizmo", "Hex")


class BarrelParty:
    """People and computer players round one barrel. In `seats`, None is a computer."""

    def __init__(
        self,
        cashier: Cashier,
        cards: Sequence[GiftCard],
        rng: Random,
        seats: Sequence[Player | None],
        stacked: Sequence[GiftCard] = (),
    ) -> None:
        self._cashier, self.cards, self._rng, self._stacked = cashier, cards, rng, stacked
        taken = {name_key(player.name) for player in seats if player}
        spare = (name for name in _COMPUTER_NAMES if name_key(name) not in taken)
        self._seats = [(player.name, False) if player else (next(spare), True) for player in seats]
        self.games_won: Counter[str] = Counter()
        self.games_played = 0
        self._master = self._new_game()
        self.welcome = cashier.sit_down([player for player in seats if player])

    @property
    def master(self) -> GameMaster:
        """The game that is on, or the last one."""
        return self._master

    def deal(self) -> list[TableView]:
        """Start a game with a full, shuffled barrel, and play on to a person's first turn."""
        if self._master.participants[0].hand:
            self._master = self._new_game()
        return self._play_on(self._master.deal())

    def play(self, move: Move) -> list[TableView]:
        """Make a person's move, and play on to the next person's turn."""
        return self._play_on(self._master.play(move))

    def leave(self) -> str:
        """Say how the visit went. A game that is still on records nothing."""
        if not self.games_won:
            return ""
        most = max(self.games_won.values())
        best = [name for name, wins in self.games_won.items() if wins == most]
        games = counted(self.games_played, "Barrel game")
        return f"{listed(best)} {'each ' * (len(best) > 1)}won {most} of {games}."

    def _new_game(self) -> GameMaster:
        barrel = Barrel(self.cards)
        barrel.shuffle(self._rng)
        barrel.move_to_top(self._stacked)
        self._stacked = ()
        return GameMaster(barrel, [Participant(*seat) for seat in self._seats])

    def _play_on(self, steps: list[TableView]) -> list[TableView]:
        master = self._master
        while master.turn is not None and master.participants[master.turn].is_computer:
            steps = steps + master.play(computer_move(master.view()))
        if master.result is not None:
            self.games_played += 1
            self.games_won.update(winner.name for winner in master.winners)
            hands = {each.name: ", ".join(map(str, each.hand)) for each in master.participants}
            slips = [Slip(outcome, hands[outcome.name]) for outcome in master.result]
            self._cashier.settle("barrel", f"{len(self._seats)} participants", slips)
        return steps

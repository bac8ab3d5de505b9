"""The matches of earlier releases: the same entrants, game after game, for no money."""

from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import Any, Generic

from casino_tui.games.barrel import GameMaster, GiftCard, Move, TableView
from casino_tui.games.barrel.computer import computer_policy
from casino_tui.games.barrel.game import BarrelGame
from casino_tui.games.barrel.info import BARREL
from casino_tui.games.barrel.master import views_after
from casino_tui.play.account_ledger import AccountLedger
from casino_tui.play.cashier import Cashier
from casino_tui.play.ledger import NoLedger
from casino_tui.play.ranking import ranked
from casino_tui.play.runner import Runner
from casino_tui.play.seats import Guest, computer_names
from casino_tui.play.sitting import GameT
from casino_tui.player import Player
from casino_tui.rounds import Entrant, GameInfo, Step
from casino_tui.rounds.stakes import Policy
from casino_tui.words import counted, listed


def with_computers(seats: Sequence[Player | None], policy: Policy) -> list[Entrant]:
    """Entrants for these seats, of which None is a computer with a name that nobody here has."""
    spare = computer_names(player.name for player in seats if player)
    return [Entrant(p) if p else Entrant(Player(next(spare)), policy=policy) for p in seats]


class Match(Generic[GameT]):
    """People and computer players, and how many games each has won."""

    def __init__(
        self, cashier: Cashier, info: GameInfo, game: GameT, entrants: Sequence[Entrant]
    ) -> None:
        self.info, self.game, self.entrants = info, game, entrants
        self.games_won: Counter[str] = Counter()
        self.games_played = 0
        # A match is played for no money, so stakes at a betting game must not reach an account.
        ledger = NoLedger() if info.spots else AccountLedger(cashier, info)
        self.welcome = ledger.sit_down([Guest(each.player) for each in entrants if not each.policy])
        self._runner = Runner(info, game, ledger)

    def start_round(self) -> list[Step[Any]]:
        """Start a game, and play on to a person's first turn."""
        return self._counted(self._runner.deal(self.entrants))

    def act(self, move: object) -> list[Step[Any]]:
        """Make a person's move, and play on to the next person's turn."""
        return self._counted(self._runner.act(move))

    @property
    def people(self) -> list[str]:
        """The names of the people, leaving out the computers."""
        return [each.player.name for each in self.entrants if not each.policy]

    def standings(self) -> list[tuple[int, str, int]]:
        """Everyone's rank, name and games won, best first. Equals have equal rank."""
        names, won = (each.player.name for each in self.entrants), self.games_won
        return [(rank, name, won[name]) for rank, name in ranked(names, won.__getitem__)]

    def leave(self) -> str:
        """Say how the visit went. A game that is still on records nothing."""
        if not self.games_won:
            return ""
        most = max(self.games_won.values())
        best = [name for name, wins in self.games_won.items() if wins == most]
        games = counted(self.games_played, f"{self.info.id.title()} game")
        return f"{listed(best)} {'each won' if len(best) > 1 else 'won'} {most} of {games}."

    def _counted(self, steps: list[Step[Any]]) -> list[Step[Any]]:
        if finished := self._runner.finished:
            self.games_played += 1
            self.games_won.update(r.outcome.name for r in finished.results if r.came_first)
        return steps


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

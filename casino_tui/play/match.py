"""A visit to a game that is played for no money: the same people, game after game."""

from collections import Counter
from collections.abc import Sequence
from typing import Any, Generic

from casino_tui.play.cashier import Cashier
from casino_tui.play.computers import computer_names
from casino_tui.play.dealer import Dealer
from casino_tui.play.game_table import GameT
from casino_tui.play.ranking import ranked
from casino_tui.player import Player
from casino_tui.rounds import Entrant, GameInfo, Result, Step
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
        self.welcome = cashier.sit_down([each.player for each in entrants if not each.policy])
        self._dealer = Dealer(cashier, info, game, self._take_results)

    def start_round(self) -> list[Step[Any]]:
        """Start a game, and play on to a person's first turn."""
        return self._dealer.deal(self.entrants)

    def act(self, move: object) -> list[Step[Any]]:
        """Make a person's move, and play on to the next person's turn."""
        return self._dealer.act(move)

    @property
    def people(self) -> list[str]:
        """Those who are no computers."""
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

    def _take_results(self, results: Sequence[Result]) -> None:
        self.games_played += 1
        self.games_won.update(each.outcome.name for each in results if each.came_first)

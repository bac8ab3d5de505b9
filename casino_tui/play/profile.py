"""A player's story, summed up from the history."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import groupby
from operator import itemgetter

from casino_tui.money import Money
from casino_tui.play.cashier import GAME_TITLES
from casino_tui.player import Player
from casino_tui.store import Entry, History, PlayerRepository
from casino_tui.store.history import RESTART

LATEST_ROUNDS = 40


@dataclass(frozen=True)
class GameRecord:
    """One player's totals at one game."""

    rounds: int
    won: int
    net: Money
    expected_net: Money
    """What the house edge predicts for the same bets."""


@dataclass(frozen=True)
class Profile:
    """An account, and all that its history says."""

    player: Player
    rank: int
    """By wins; equal wins have equal rank."""
    players: int
    games: dict[str, GameRecord]
    biggest_win: Money
    longest_streak: int
    restarts: int
    balances: list[int]
    """In cents: before the first entry, and after each."""
    latest: list[Entry]
    """Newest first."""

    @classmethod
    def of(cls, player: Player, players: PlayerRepository, history: History) -> Profile:
        """Sum up one player."""
        everyone = players.by_key().values()
        entries = history.figures(player.name)
        rounds = [entry for entry in entries if entry[0] != RESTART]
        games = {}
        for game in GAME_TITLES:
            if played := [entry for entry in rounds if entry[0] == game]:
                net, won, edge = (sum(map(itemgetter(column), played)) for column in (1, 3, 4))
                games[game] = GameRecord(len(played), won, Money(net), Money(-round(edge)))
        runs = groupby(map(itemgetter(3), rounds))
        return cls(
            player=player,
            rank=1 + sum([other.wins > player.wins for other in everyone]),
            players=len(everyone),
            games=games,
            biggest_win=Money(max(0, max(map(itemgetter(1), rounds), default=0))),
            longest_streak=max((len(list(run)) for won, run in runs if won), default=0),
            restarts=len(entries) - len(rounds),
            balances=[e[2] - e[1] for e in entries[:1]] + list(map(itemgetter(2), entries)),
            latest=history.entries(player.name, LATEST_ROUNDS)[::-1],
        )

    @property
    def rounds(self) -> int:
        """The rounds played at all games."""
        return sum(record.rounds for record in self.games.values())

    @property
    def net(self) -> Money:
        """All that was won less all that was lost. A restart is neither."""
        return Money.sum(record.net for record in self.games.values())

    @property
    def expected_net(self) -> Money:
        """The net that the house edge predicts for the same bets."""
        return Money.sum(record.expected_net for record in self.games.values())

    @property
    def luck(self) -> Money:
        """How far the actual net is above the predicted one."""
        return self.net - self.expected_net

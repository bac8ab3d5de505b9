"""A player's story, summed up from the history, and their medals from every part of the casino."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from casino_tui import catalogue
from casino_tui.learn.daily.history import Daily, daily_medals, streak
from casino_tui.learn.learner import course_medals
from casino_tui.money import ZERO, Money
from casino_tui.play.medals import MedalProgress, feat_medals, run_medals, tournament_medals
from casino_tui.player import Player
from casino_tui.rounds.accuracy import Accuracy
from casino_tui.store import Entry, History, PlayerRepository
from casino_tui.store.history import RESTART, GameTotals
from casino_tui.store.history.schema import longest_run
from casino_tui.store.history.skill import DayTally, Habit

LATEST_ROUNDS = 40
_WITH_RIVALS = {info.id for info in catalogue.infos() if info.has_rivals}


@dataclass(frozen=True)
class Profile:
    """An account, and all that its history says."""

    player: Player
    rank: int
    """By wins; equal wins have equal rank."""
    players: int
    games: dict[str, GameTotals]
    """The totals for each game, including any that only another version knows."""
    biggest_win: Money
    longest_streak: int
    restarts: int
    balances: list[int]
    """In cents: before the first entry, and after each."""
    latest: list[Entry]
    """Newest first."""
    verdicts: str
    """A character for each decision, oldest first: 1 if it was right, and 0 if not."""
    habits: Sequence[Habit]
    days: Sequence[DayTally]
    """The decisions by date and by kind, oldest first."""
    daily_streak: int
    """The days in a row on which the Daily Ten was finished, up to today or yesterday."""
    all_in_luck: Money
    """The part of the net at poker that came from the cards after an all-in."""

    @classmethod
    def of(
        cls, player: Player, players: PlayerRepository, history: History, today: date
    ) -> Profile:
        """Sum up one player."""
        everyone = players.by_key().values()
        times_set_aside = history.times_set_aside
        totals = history.rounds.totals(player.name)
        games = {game: record for game, record in totals.items() if game != RESTART}
        profile = cls(
            player=player,
            rank=1 + sum([other.wins > player.wins for other in everyone]),
            players=len(everyone),
            games=games,
            biggest_win=max([ZERO, *(game.best_net for game in games.values())]),
            longest_streak=longest_run(history.rounds.wins(player.name)),
            restarts=totals[RESTART].rounds if RESTART in totals else 0,
            balances=history.rounds.balances(player.name),
            latest=history.rounds.entries(player.name, LATEST_ROUNDS)[::-1],
            verdicts=history.skill.verdicts(player.name),
            habits=history.skill.habits(player.name),
            days=history.skill.days(player.name),
            daily_streak=streak(Daily(history).scores_of(player.name), today),
            all_in_luck=Money.sum(
                history.skill.all_in_luck(player.name, game) for game in _WITH_RIVALS & {*games}
            ),
        )
        if history.times_set_aside != times_set_aside:  # Its figures would be from two files.
            return cls.of(player, players, history, today)
        return profile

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
    def mistakes(self) -> Money:
        """What they cost on average, which is never below zero."""
        return Money.sum(habit.cost for habit in self.habits)

    @property
    def house_mistakes(self) -> Money:
        """Those at the games against the house, whose cost is exact."""
        return Money.sum(habit.cost for habit in self.habits if habit.game not in _WITH_RIVALS)

    @property
    def parts(self) -> dict[str, Money]:
        """What the net is made of, by name."""
        house = {"The edge": self.expected_net, "Mistakes": -self.house_mistakes, "Luck": self.luck}
        if self.against_rivals is None:
            return house
        poker = {"Poker": self.against_rivals - self.all_in_luck, "All-in luck": self.all_in_luck}
        return house | poker if self.games.keys() - _WITH_RIVALS else poker

    @property
    def against_rivals(self) -> Money | None:
        """The net at poker, if any was played. It has no edge, and is skill and luck together."""
        games = _WITH_RIVALS & {*self.games}
        return Money.sum(self.games[game].net for game in games) if games else None

    @property
    def luck(self) -> Money:
        """How far the net against the house is above what its edge and the mistakes predict."""
        return self.net - (self.against_rivals or ZERO) - self.expected_net + self.house_mistakes

    @property
    def accuracy(self) -> Accuracy:
        """Over every decision at every game. `days` keeps them apart."""
        return Accuracy(self.verdicts.count("1"), len(self.verdicts))


class KindRecord(NamedTuple):
    """How someone has done at one kind of decision."""

    title: str
    days: dict[date, Accuracy]
    """Oldest first, and never empty."""

    @property
    def accuracy(self) -> Accuracy:
        """Over all its days."""
        return sum(self.days.values(), Accuracy())


def by_kind(tallies: Iterable[DayTally]) -> list[KindRecord]:
    """The kinds that have been played, in the order of the games."""
    days: dict[tuple[str, str], dict[date, Accuracy]] = {}
    for each in tallies:
        days.setdefault((each.game, each.kind), {})[each.day] = each.accuracy
    return [
        KindRecord(title, days[info.id, kind])
        for info in catalogue.infos()
        for kind, title in (*info.decision_kinds.items(), ("", info.title))
        if (info.id, kind) in days
    ]


def medals_of(history: History, name: str, today: date) -> list[MedalProgress]:
    """Every medal, by group, with a group's easiest first."""
    return [
        *daily_medals(history, name, today),
        *run_medals(history, name),
        *course_medals(history, name),
        *(each for info in catalogue.infos() for each in feat_medals(history, name, info)),
        *tournament_medals(history, name),
    ]


def in_reach(medals: Iterable[MedalProgress]) -> list[MedalProgress]:
    """The nearest that is not won of each group, the nearest of all first."""
    nearest: dict[str, MedalProgress] = {}
    for each in sorted(medals, key=lambda each: -each.have / each.medal.need):
        if not each.is_won:
            nearest.setdefault(each.group, each)
    return list(nearest.values())

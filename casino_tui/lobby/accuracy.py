"""Accuracy by kind and by date. Games are never blended, since skill at one is none at another."""

from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from casino_tui.rounds import GameInfo
from casino_tui.rounds.accuracy import Accuracy
from casino_tui.store.history.skill import DayTally

_TITLES = {"hard": "Hard hands", "soft": "Soft hands", "pairs": "Pairs", "insurance": "Insurance"}


class KindRecord(NamedTuple):
    """How someone has done at one kind of decision."""

    title: str
    days: dict[date, Accuracy]
    """Oldest first, and never empty."""

    @property
    def accuracy(self) -> Accuracy:
        """Over all its days."""
        return sum(self.days.values(), Accuracy())


def by_kind(tallies: Iterable[DayTally], games: Iterable[GameInfo]) -> list[KindRecord]:
    """The kinds that have been played, in the order of the games."""
    days: dict[tuple[str, str], dict[date, Accuracy]] = {}
    for each in tallies:
        days.setdefault((each.game, each.kind), {})[each.day] = each.accuracy
    return [
        KindRecord(_TITLES.get(kind, info.title), days[info.id, kind])
        for info in games
        for kind in (*_TITLES, "")
        if (info.id, kind) in days
    ]

"""All of a player's medals, from every part of the casino."""

from collections.abc import Iterable
from datetime import date

from casino_tui.learn.daily.history import daily_medals
from casino_tui.learn.learner import course_medals
from casino_tui.play.medals import MedalProgress, feat_medals, run_medals, tournament_medals
from casino_tui.rounds import GameInfo
from casino_tui.store import History


def medals_of(
    history: History, name: str, games: Iterable[GameInfo], today: date
) -> list[MedalProgress]:
    """Every medal, by group, with a group's easiest first."""
    return [
        *daily_medals(history, name, today),
        *run_medals(history, name),
        *course_medals(history, name),
        *(each for info in games for each in feat_medals(history, name, info)),
        *tournament_medals(history, name),
    ]


def in_reach(medals: Iterable[MedalProgress]) -> list[MedalProgress]:
    """The nearest that is not won of each group, the nearest of all first."""
    nearest: dict[str, MedalProgress] = {}
    for each in sorted(medals, key=lambda each: -each.have / each.medal.need):
        if not each.is_won:
            nearest.setdefault(each.group, each)
    return list(nearest.values())

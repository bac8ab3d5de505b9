"""The answers to the Daily Ten, and the streaks and medals that follow from them."""

import sqlite3
from collections.abc import Iterable, Mapping
from datetime import date, timedelta
from typing import NamedTuple

from casino_tui.learn.mistakes.history import DAILY, add_from_practice
from casino_tui.money import Money
from casino_tui.play.medals import MedalProgress
from casino_tui.rounds import Medal, Ruling
from casino_tui.rounds.accuracy import Mark
from casino_tui.store import History
from casino_tui.store.history.keys import for_account
from casino_tui.store.history.schema import DAILY_QUESTIONS

_STREAKS = (
    Medal("day-one", "Day One", "Finish today's Daily Ten"),
    Medal("full-week", "Full Week", "Finish it 7 days running", 7),
    Medal("full-month", "Full Moon", "Finish it 30 days running", 30),
)
_PERFECT_TEN = Medal("perfect-ten", "Top Marks", "Get all ten right", DAILY_QUESTIONS)

_SCORE = "CAST(total(is_right) AS INTEGER), CAST(total(cost_cents) AS INTEGER)"
_IS_LATE = """EXISTS (SELECT 1 FROM late_days AS late
              WHERE late.player_key = daily.player_key AND late.day = daily.day)"""


class Score(NamedTuple):
    """A Daily Ten that was finished."""

    right: int
    given_up: Money


class PlayedDay(NamedTuple):
    """A day of which at least one question is answered."""

    answered: int
    score: Score
    is_late: bool

    @property
    def is_finished(self) -> bool:
        """Whether all ten are answered."""
        return self.answered >= DAILY_QUESTIONS


class Daily:
    """Each player's marks and scores, day by day.

    A day is *late* once any of its answers is given after that day.
    """

    def __init__(self, history: History) -> None:
        self._keys = history.keys

    def marks(self, name: str, day: date) -> list[Mark]:
        """A player's answers on one day, as far as they got."""
        sql = """SELECT is_right, cost_cents FROM daily
                 WHERE player_key = ? AND day = ? ORDER BY place LIMIT ?"""
        rows = self._keys.rows([int, int], sql, name, day.isoformat(), DAILY_QUESTIONS)
        return [Mark(bool(is_right), Money(cents)) for is_right, cents in rows]

    def add_mark(
        self, name: str, day: date, place: int, mark: Mark, *, is_late: bool = False
    ) -> None:
        """Keep an answer, unless that question already has one."""

        def add(database: sqlite3.Connection, key: str) -> None:
            whose = key, day.isoformat()
            sql = "INSERT OR IGNORE INTO daily VALUES (?, ?, ?, ?, ?)"
            added = database.execute(sql, (*whose, place, mark.is_right, mark.cost.cents)).rowcount
            if added and is_late:
                database.execute("INSERT OR IGNORE INTO late_days VALUES (?, ?)", whose)
            if added and not mark.is_right:  # Its day and its place are all that name its hand.
                unknown = Ruling("", "", "", mark.cost, topic=str(place))
                add_from_practice(database, key, DAILY, day.isoformat(), unknown, day)

        self._keys.write(for_account(name, add))

    def forgive(self, name: str, day: date) -> None:
        """Take a day to have been on time."""
        sql = "DELETE FROM late_days WHERE player_key = ? AND day = ?"
        self._keys.execute(sql, name, day.isoformat())

    def days_of(self, name: str) -> dict[str, PlayedDay]:
        """Every day that a player has begun, on time or late, by ISO date."""
        sql = f"""SELECT day, count(*), {_SCORE}, {_IS_LATE} FROM daily
                  WHERE player_key = ? AND day = date(day) GROUP BY day"""
        rows = self._keys.rows([str, int, int, int, int], sql, name)
        return {
            day: PlayedDay(answered, Score(right, Money(cents)), bool(is_late))
            for day, answered, right, cents, is_late in rows
        }

    def scores_of(self, name: str) -> dict[str, Score]:
        """A player's scores on the days that they finished on time, by ISO date."""
        days = self.days_of(name).items()
        return {day: each.score for day, each in days if each.is_finished and not each.is_late}

    def scores_on(self, day: date) -> dict[str, Score]:
        """The scores of all who finished one day on time, by `name_key`."""
        sql = f"""SELECT player_key, {_SCORE} FROM daily WHERE day = ? AND NOT {_IS_LATE}
                  GROUP BY player_key HAVING count(*) = {DAILY_QUESTIONS}"""
        rows = self._keys.rows_by_name([int, int], sql, day.isoformat())
        return {name: Score(right, Money(cents)) for name, (right, cents) in rows.items()}


def daily_medals(history: History, name: str, today: date) -> list[MedalProgress]:
    """Where a player stands with the Daily Ten's medals."""
    scores, group = Daily(history).scores_of(name), "The Daily Ten"
    days = Daily(history).days_of(name).values()  # Ten right is ten right, also on a late day.
    best = max((day.score.right for day in days if day.is_finished), default=0)
    longest, now = max(streaks(scores).values(), default=0), streak(scores, today)
    first, *others = (MedalProgress(each, group, longest >= each.need, now) for each in _STREAKS)
    return [first, MedalProgress(_PERFECT_TEN, group, best == DAILY_QUESTIONS, best), *others]


def streaks(days: Iterable[str]) -> Mapping[date, int]:
    """For each of some ISO dates, how many of them in a row end there."""
    lengths: dict[date, int] = {}
    for day in sorted(map(date.fromisoformat, days)):
        lengths[day] = lengths.get(day - timedelta(1), 0) + 1
    return lengths


def streak(days: Iterable[str], today: date) -> int:
    """The run of days that ends today or, while today's is still to play, yesterday."""
    lengths = streaks(days)
    return lengths.get(today) or lengths.get(today - timedelta(1), 0)

"""How well each player decides: at the tables, and in the Daily Ten."""

from datetime import date
from typing import NamedTuple

from casino_tui.money import Money
from casino_tui.player import name_key
from casino_tui.rounds.accuracy import Accuracy
from casino_tui.store.database import Database

DAILY_QUESTIONS = 10


class Habit(NamedTuple):
    """One kind of mistake, added up."""

    words: str
    better: str
    times: int
    cost: Money


class Mark(NamedTuple):
    """One answer in the Daily Ten."""

    is_right: bool
    cost: Money


class Score(NamedTuple):
    """A Daily Ten that was finished."""

    right: int
    given_up: Money


_SCORE = "CAST(total(is_right) AS INTEGER), CAST(total(cost_cents) AS INTEGER)"
_FINISHED = f"HAVING count(*) = {DAILY_QUESTIONS}"


class SkillRecord(Database):
    """The part of the history that tells skill from luck."""

    def verdicts(self, name: str) -> str:
        """A character for each of a player's decisions, oldest first: 1 if right, and 0 if not."""
        sql = """SELECT group_concat(habit = '', '') FROM
                 (SELECT habit FROM decisions WHERE player_key = ? ORDER BY round_id, place)"""
        return "".join(text or "" for (text,) in self._newer_rows(sql, name_key(name)))

    def habits(self, name: str) -> list[Habit]:
        """All of a player's mistakes, the costliest kind first."""
        sql = """SELECT habit, best, count(*), total(cost_cents) FROM decisions
                 WHERE player_key = ? AND habit != ''
                 GROUP BY habit, best ORDER BY 4 DESC, 3 DESC"""
        rows = self._newer_rows(sql, name_key(name))
        return [
            Habit(str(words), str(best), n, Money(round(cents))) for words, best, n, cents in rows
        ]

    def accuracies(self) -> dict[str, Accuracy]:
        """Everyone's, by the key of their name."""
        sql = "SELECT player_key, sum(habit = ''), count(*) FROM decisions GROUP BY player_key"
        return {key: Accuracy(right, made) for key, right, made in self._newer_rows(sql)}

    def daily_marks(self, name: str, day: date) -> list[Mark]:
        """A player's answers on one day, as far as they got."""
        sql = """SELECT is_right, CAST(cost_cents AS INTEGER) FROM daily
                 WHERE player_key = ? AND day = ? ORDER BY place LIMIT ?"""
        rows = self._newer_rows(sql, name_key(name), day.isoformat(), DAILY_QUESTIONS)
        return [Mark(bool(is_right), Money(cents)) for is_right, cents in rows]

    def add_daily_mark(self, name: str, day: date, place: int, mark: Mark) -> None:
        """Keep an answer, unless that question already has one."""
        values = name_key(name), day.isoformat(), place, mark.is_right, mark.cost.cents
        self._write([("INSERT OR IGNORE INTO daily VALUES (?, ?, ?, ?, ?)", values)])

    def daily_scores_of(self, name: str) -> dict[str, Score]:
        """A player's, by ISO date."""
        sql = f"""SELECT day, {_SCORE} FROM daily WHERE player_key = ? AND day = date(day)
                  GROUP BY day {_FINISHED}"""
        return self._scores(sql, name_key(name))

    def daily_scores_on(self, day: date) -> dict[str, Score]:
        """Everyone's, by the key of their name."""
        sql = (
            f"SELECT player_key, {_SCORE} FROM daily WHERE day = ? GROUP BY player_key {_FINISHED}"
        )
        return self._scores(sql, day.isoformat())

    def _scores(self, sql: str, value: str) -> dict[str, Score]:
        return {
            key: Score(right, Money(cents)) for key, right, cents in self._newer_rows(sql, value)
        }

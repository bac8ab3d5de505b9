"""The answers to the Daily Ten."""

from datetime import date
from typing import NamedTuple

from casino_tui.money import Money
from casino_tui.store.history.keys import Keys

DAILY_QUESTIONS = 10

_SCORE = "CAST(total(is_right) AS INTEGER), CAST(total(cost_cents) AS INTEGER)"
_FINISHED = f"HAVING count(*) = {DAILY_QUESTIONS}"


class Mark(NamedTuple):
    """One answer in the Daily Ten."""

    is_right: bool
    cost: Money


class Score(NamedTuple):
    """A Daily Ten that was finished."""

    right: int
    given_up: Money


class Daily:
    """Each player's marks and scores, day by day."""

    def __init__(self, keys: Keys) -> None:
        self._keys = keys

    def marks(self, name: str, day: date) -> list[Mark]:
        """A player's answers on one day, as far as they got."""
        sql = """SELECT is_right, CAST(cost_cents AS INTEGER) FROM daily
                 WHERE player_key = ? AND day = ? ORDER BY place LIMIT ?"""
        rows = self._keys.rows(sql, name, day.isoformat(), DAILY_QUESTIONS)
        return [Mark(bool(is_right), Money(cents)) for is_right, cents in rows]

    def add_mark(self, name: str, day: date, place: int, mark: Mark) -> None:
        """Keep an answer, unless that question already has one."""
        sql = "INSERT OR IGNORE INTO daily VALUES (?, ?, ?, ?, ?)"
        self._keys.execute(sql, name, day.isoformat(), place, mark.is_right, mark.cost.cents)

    def scores_of(self, name: str) -> dict[str, Score]:
        """A player's scores, by ISO date."""
        sql = f"""SELECT day, {_SCORE} FROM daily WHERE player_key = ? AND day = date(day)
                  GROUP BY day {_FINISHED}"""
        return {day: Score(right, Money(cents)) for day, right, cents in self._keys.rows(sql, name)}

    def scores_on(self, day: date) -> dict[str, Score]:
        """Everyone's score on one day, by `name_key`."""
        sql = f"""SELECT player_key, {_SCORE} FROM daily WHERE day = ?
                  GROUP BY player_key {_FINISHED}"""
        rows = self._keys.rows_by_name(sql, day.isoformat())
        return {name: Score(right, Money(cents)) for name, (right, cents) in rows.items()}

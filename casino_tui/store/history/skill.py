"""How well each player decides at the tables."""

from datetime import date
from typing import NamedTuple

from casino_tui.money import Money
from casino_tui.rounds.accuracy import Accuracy
from casino_tui.rounds.stakes import ALL_IN_LUCK
from casino_tui.store.history.entries import VERDICTS
from casino_tui.store.history.keys import Keys

_ADDS_UP = "made > 0 AND correct BETWEEN 0 AND made"  # A damaged count may not.


class Habit(NamedTuple):
    """One kind of mistake, added up."""

    words: str
    better: str
    times: int
    cost: Money
    game: str


class DayTally(NamedTuple):
    """One day's decisions of one kind."""

    day: date
    game: str
    kind: str
    """One of the game's `decision_kinds`, or empty if it has none."""
    accuracy: Accuracy


class Skill:
    """The part of the history that tells skill from luck."""

    def __init__(self, keys: Keys) -> None:
        self._keys = keys

    def verdicts(self, name: str) -> str:
        """A character for each of a player's decisions, oldest first: 1 if right, and 0 if not."""
        return "".join(text for (text,) in self._keys.rows([str], VERDICTS, name))

    def runs(self, name: str) -> tuple[int, int]:
        """A player's right decisions in a row: up to now, and at their best."""
        sql = "SELECT run, best_run FROM skill_totals WHERE player_key = ?"
        rows = self._keys.rows([int, int], sql, name)
        return rows[0] if rows else (0, 0)

    def habits(self, name: str) -> list[Habit]:
        """All of a player's mistakes, the costliest kind first."""
        sql = """SELECT habit, best, count(*), total(cost_cents),
                 ifnull((SELECT game FROM rounds WHERE id = round_id), '') FROM decisions
                 WHERE player_key = ? AND habit != ''
                 GROUP BY habit, best ORDER BY 4 DESC, 3 DESC"""
        rows = self._keys.rows([str, str, int, float, str], sql, name)
        return [Habit(a, b, times, Money(round(cents)), game) for a, b, times, cents, game in rows]

    def all_in_luck(self, name: str, game: str) -> Money:
        """What a player won in a game's all-ins, beyond their share by the chances."""
        sql = """SELECT total(bets.net_cents) FROM rounds JOIN bets ON round_id = id
                 WHERE player_key = ? AND game = ? AND place = 1 AND spot = ?"""
        rows = self._keys.rows([float], sql, name, game, ALL_IN_LUCK)
        return Money.sum(Money(round(cents)) for (cents,) in rows)

    def days(self, name: str) -> list[DayTally]:
        """A player's accuracy by date and by kind, oldest first."""
        sql = f"""SELECT day, game, kind, sum(correct), sum(made) FROM skill_days
                 WHERE player_key = ? AND day = date(day) AND {_ADDS_UP}
                 GROUP BY day, game, kind ORDER BY day"""
        return [
            DayTally(date.fromisoformat(day), game, kind, Accuracy(*counts))
            for day, game, kind, *counts in self._keys.rows([str, str, str, int, int], sql, name)
        ]

    def accuracies_at(self, game: str) -> dict[str, Accuracy]:
        """Everyone's accuracy at one game, by `name_key`."""
        sql = f"""SELECT player_key, sum(correct), sum(made) FROM skill_days
                 WHERE game = ? AND {_ADDS_UP} GROUP BY player_key"""
        rows = self._keys.rows_by_name([int, int], sql, game)
        return {name: Accuracy(*counts) for name, counts in rows.items()}

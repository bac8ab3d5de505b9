"""How well each player decides: the totals that change with each round, and reading them."""

import sqlite3
from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from casino_tui.money import Money
from casino_tui.rounds import Ruling
from casino_tui.rounds.accuracy import Accuracy
from casino_tui.rounds.game import ALL_IN_LUCK
from casino_tui.store.history.damage import checked
from casino_tui.store.history.keys import Keys
from casino_tui.store.history.schema import ADD_TO_DAY, KIND_OF_SITUATION, longest_run

_ADDS_UP = "made > 0 AND correct BETWEEN 0 AND made"  # A damaged count may not.
_VERDICTS = """SELECT coalesce(group_concat(habit = '', ''), '') FROM
              (SELECT habit FROM decisions WHERE player_key = ? ORDER BY round_id, place)"""
"""A character for each of an account's decisions, oldest first: 1 if right, and 0 if not."""
# Without a `WHERE`, SQLite would take the `ON` for a join's.
_ADD_DECISION = f"""INSERT INTO skill_days SELECT ?, ?, ?, {KIND_OF_SITUATION}, 1, ?
                    FROM (SELECT ? AS situation) WHERE true {ADD_TO_DAY}"""
_COLUMNS = """game, rules, topic, best, situation, habit, times, cost_cents,
              practice_times, practice_cents, made_on, due_on"""
ADD_MISTAKE = f"""
    INSERT INTO mistakes (player_key, {_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
    ON CONFLICT (player_key, game, rules, topic, best) DO UPDATE SET
        situation = excluded.situation,
        habit = excluded.habit,
        times = times + excluded.times,
        cost_cents = cost_cents + excluded.cost_cents,
        practice_times = practice_times + excluded.practice_times,
        practice_cents = practice_cents + excluded.practice_cents,
        made_on = max(made_on, excluded.made_on),
        due_on = coalesce(min(due_on, excluded.due_on), due_on, excluded.due_on),
        has_relapsed = stability IS NOT NULL"""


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


class MistakeKind(NamedTuple):
    """What mistakes share if they are to be learned as one."""

    game: str
    rules: str
    topic: str
    best: str

    @classmethod
    def of(cls, game: str, rules: str, ruling: Ruling) -> "MistakeKind":
        """Under the ruling's topic, if it has one, or else its situation."""
        return cls(game, rules, ruling.topic or ruling.situation, ruling.best)


class Skill:
    """The part of the history that tells skill from luck."""

    def __init__(self, keys: Keys) -> None:
        self._keys = keys

    def verdicts(self, name: str) -> str:
        """A character for each of a player's decisions, oldest first: 1 if right, and 0 if not."""
        return "".join(text for (text,) in self._keys.rows([str], _VERDICTS, name))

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


def add_decisions(
    database: sqlite3.Connection,
    key: str,
    game: str,
    rules: str,
    rulings: Sequence[Ruling],
    day: date,
) -> None:
    """Count in the decisions of one round. A mistake is due at once, even if it was learned."""
    _add_verdicts(database, key, "".join(str(int(each.is_right)) for each in rulings))
    when = day.isoformat()
    for ruling in rulings:
        database.execute(_ADD_DECISION, (key, when, game, ruling.is_right, ruling.situation))
        if not ruling.is_right:
            kind, example = MistakeKind.of(game, rules, ruling), (ruling.situation, ruling.habit)
            row = key, *kind, *example, 1, ruling.cost.cents, 0, 0, when, when
            database.execute(ADD_MISTAKE, row)


def move_skill(database: sqlite3.Connection, source: str, target: str) -> None:
    """Add one account's totals of decisions to another's, as if they came last."""
    _add_verdicts(database, target, database.execute(_VERDICTS, (source,)).fetchone()[0])
    sql = f"""INSERT INTO skill_days SELECT ?, day, game, kind, made, correct
              FROM skill_days WHERE player_key = ? {ADD_TO_DAY}"""
    database.execute(sql, (target, source))
    for table in ("skill_totals", "skill_days"):
        database.execute(f"DELETE FROM {table} WHERE player_key = ?", (source,))


def move_mistakes(database: sqlite3.Connection, source: str, target: str) -> None:
    """Add one account's mistakes to another's. Those that only one has keep their schedule."""
    sql = "UPDATE OR IGNORE mistakes SET player_key = ? WHERE player_key = ?"
    database.execute(sql, (target, source))
    shared = f"SELECT ?, {_COLUMNS} FROM mistakes WHERE player_key = ?"
    database.executemany(ADD_MISTAKE, database.execute(shared, (target, source)).fetchall())
    database.execute("DELETE FROM mistakes WHERE player_key = ?", (source,))


def _add_verdicts(database: sqlite3.Connection, key: str, verdicts: str) -> None:
    if not verdicts:
        return
    sql = "SELECT made, correct, run, best_run FROM skill_totals WHERE player_key = ?"
    rows = checked([int] * 4, database.execute(sql, (key,)))
    made, correct, run, best_run = rows[0] if rows else (0, 0, 0, 0)
    first, mistake, _ = verdicts.partition("0")
    best_run = max(best_run, run + len(first), longest_run(verdicts))
    run = len(verdicts.rpartition("0")[2]) if mistake else run + len(verdicts)
    row = key, made + len(verdicts), correct + verdicts.count("1"), run, best_run
    database.execute("REPLACE INTO skill_totals VALUES (?, ?, ?, ?, ?)", row)

"""Adding up each player's mistakes by kind, as rounds are recorded and accounts are merged."""

import sqlite3
from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from casino_tui.rounds import Ruling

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


def add_mistakes(
    database: sqlite3.Connection,
    key: str,
    game: str,
    rules: str,
    rulings: Sequence[Ruling],
    day: date,
) -> None:
    """Count in the mistakes of one round. Each is due at once, even if it had been learned."""
    for ruling in rulings:
        if not ruling.is_right:
            example, days = (ruling.situation, ruling.habit), [day.isoformat()] * 2
            kind = MistakeKind.of(game, rules, ruling)
            database.execute(ADD_MISTAKE, (key, *kind, *example, 1, ruling.cost.cents, 0, 0, *days))


def move_mistakes(database: sqlite3.Connection, source: str, target: str) -> None:
    """Add one account's mistakes to another's. Those that only one has keep their schedule."""
    sql = "UPDATE OR IGNORE mistakes SET player_key = ? WHERE player_key = ?"
    database.execute(sql, (target, source))
    shared = f"SELECT ?, {_COLUMNS} FROM mistakes WHERE player_key = ?"
    database.executemany(ADD_MISTAKE, database.execute(shared, (target, source)).fetchall())
    database.execute("DELETE FROM mistakes WHERE player_key = ?", (source,))

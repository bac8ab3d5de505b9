"""The running totals. Each changes in the same transaction as the rounds that it sums up."""

import sqlite3

from casino_tui.store.history.damage import checked
from casino_tui.store.history.derived import ADD_TO_DAY, KIND_OF_SITUATION
from casino_tui.store.history.entries import Entry
from casino_tui.store.history.mistakes import add_mistakes, move_mistakes
from casino_tui.store.history.schema import longest_run

VERDICTS = """SELECT coalesce(group_concat(habit = '', ''), '') FROM
              (SELECT habit FROM decisions WHERE player_key = ? ORDER BY round_id, place)"""
"""A character for each of an account's decisions, oldest first: 1 if right, and 0 if not."""

# SQLite's `min` and `max` of two values are null if either is.
_ADD_TO_GAME = """
    INSERT INTO game_totals VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)
    ON CONFLICT (player_key, game) DO UPDATE SET
        rounds = rounds + excluded.rounds,
        won = won + excluded.won,
        net_cents = net_cents + excluded.net_cents,
        expected_cents = expected_cents + excluded.expected_cents,
        best_net_cents = max(best_net_cents, excluded.best_net_cents),
        first_unjudged = coalesce(
            min(first_unjudged, excluded.first_unjudged), first_unjudged, excluded.first_unjudged
        ),
        last_unjudged = coalesce(
            max(last_unjudged, excluded.last_unjudged), last_unjudged, excluded.last_unjudged
        )"""
# Without a `WHERE`, SQLite would take the `ON` for a join's.
_ADD_DECISION = f"""INSERT INTO skill_days SELECT ?, ?, ?, {KIND_OF_SITUATION}, 1, ?
                    FROM (SELECT ? AS situation) WHERE true {ADD_TO_DAY}"""


def add_round(database: sqlite3.Connection, key: str, entry: Entry, unjudged: int | None) -> None:
    """Count in one entry. `unjudged` is its id, if nobody has judged it for medals."""
    net, expected = entry.net.cents, -entry.bet.cents * entry.house_edge
    row = key, entry.game, 1, entry.won, net, expected, net, unjudged, unjudged
    database.execute(_ADD_TO_GAME, row)
    _add_verdicts(database, key, "".join(str(int(each.is_right)) for each in entry.decisions))
    day = entry.time.date().isoformat()
    decisions = ((key, day, entry.game, d.is_right, d.situation) for d in entry.decisions)
    database.executemany(_ADD_DECISION, decisions)
    add_mistakes(database, key, entry.game, entry.rules, entry.decisions, entry.time.date())


def move_totals(database: sqlite3.Connection, source: str, target: str) -> None:
    """Add one account's totals to another's, as if its rounds came last. Its rounds move next."""
    sql = """SELECT ?, game, rounds, won, net_cents, expected_cents, best_net_cents,
             first_unjudged, last_unjudged FROM game_totals WHERE player_key = ?"""
    database.executemany(_ADD_TO_GAME, database.execute(sql, (target, source)).fetchall())
    _add_verdicts(database, target, database.execute(VERDICTS, (source,)).fetchone()[0])
    move_mistakes(database, source, target)
    sql = f"""INSERT INTO skill_days SELECT ?, day, game, kind, made, correct
              FROM skill_days WHERE player_key = ? {ADD_TO_DAY}"""
    database.execute(sql, (target, source))
    for table in ("game_totals", "skill_totals", "skill_days"):
        database.execute(f"DELETE FROM {table} WHERE player_key = ?", (source,))


def _add_verdicts(database: sqlite3.Connection, key: str, verdicts: str) -> None:
    if not verdicts:
        return
    sql = "SELECT made, correct, run, best_run FROM skill_totals WHERE player_key = ?"
    [(made, correct, run, best_run)] = checked([int] * 4, database.execute(sql, (key,))) or [
        [0] * 4
    ]
    first, mistake, _ = verdicts.partition("0")
    best_run = max(best_run, run + len(first), longest_run(verdicts))
    run = len(verdicts.rpartition("0")[2]) if mistake else run + len(verdicts)
    row = key, made + len(verdicts), correct + verdicts.count("1"), run, best_run
    database.execute("REPLACE INTO skill_totals VALUES (?, ?, ?, ?, ?)", row)

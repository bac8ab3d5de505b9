"""The history's tables, and the way to them from every earlier version."""

import sqlite3

from casino_tui.errors import FileError

# Each list takes a file from one version to the next. A released one never changes.
_MIGRATIONS = [
    [
        """CREATE TABLE rounds (
            id INTEGER PRIMARY KEY,
            player_key TEXT NOT NULL,
            time TEXT NOT NULL,
            player TEXT NOT NULL,
            game TEXT NOT NULL,
            rules TEXT NOT NULL,
            bet_cents INTEGER NOT NULL,
            bet_on TEXT NOT NULL,
            cards TEXT NOT NULL,
            net_cents INTEGER NOT NULL,
            balance_cents INTEGER NOT NULL,
            won INTEGER NOT NULL,
            house_edge REAL NOT NULL
        )""",
        "CREATE INDEX course ON rounds (player_key, id, balance_cents, won)",
        "CREATE INDEX totals ON rounds (player_key, game, won, net_cents, bet_cents, house_edge)",
        """CREATE TABLE trainer (
            cell TEXT PRIMARY KEY,
            asked INTEGER NOT NULL,
            missed INTEGER NOT NULL,
            owed INTEGER NOT NULL
        )""",
    ],
    # `rounds` keeps its columns, so a terminal that still runs version 1 can go on writing.
    # Without row ids, a row of these tables leaves `last_insert_rowid()` at its round.
    [
        """CREATE TABLE bets (
            round_id INTEGER NOT NULL REFERENCES rounds,
            place INTEGER NOT NULL,
            spot TEXT NOT NULL,
            amount_cents INTEGER NOT NULL,
            net_cents INTEGER NOT NULL,
            house_edge REAL NOT NULL,
            PRIMARY KEY (round_id, place)
        ) WITHOUT ROWID""",
        """CREATE TABLE decisions (
            round_id INTEGER NOT NULL REFERENCES rounds,
            place INTEGER NOT NULL,
            player_key TEXT NOT NULL,
            situation TEXT NOT NULL,
            chosen TEXT NOT NULL,
            best TEXT NOT NULL,
            cost_cents INTEGER NOT NULL,
            habit TEXT NOT NULL,
            PRIMARY KEY (round_id, place)
        ) WITHOUT ROWID""",
        "CREATE INDEX skill ON decisions (player_key, round_id, place, habit)",
        """CREATE INDEX habits ON decisions (player_key, habit, best, cost_cents)
            WHERE habit != '' """,
        """CREATE TABLE daily (
            player_key TEXT NOT NULL,
            day TEXT NOT NULL,
            place INTEGER NOT NULL,
            is_right INTEGER NOT NULL,
            cost_cents INTEGER NOT NULL,
            PRIMARY KEY (player_key, day, place)
        ) WITHOUT ROWID""",
        "CREATE TABLE party (place INTEGER PRIMARY KEY, name TEXT NOT NULL)",
        """CREATE TABLE renames (
            old_key TEXT PRIMARY KEY,
            new_key TEXT NOT NULL,
            new_name TEXT NOT NULL
        )""",
        """CREATE TABLE attempts (
            player_key TEXT NOT NULL,
            drill TEXT NOT NULL,
            answers TEXT NOT NULL,
            correct INTEGER NOT NULL,
            asked INTEGER NOT NULL,
            seconds REAL NOT NULL,
            passed INTEGER NOT NULL
        )""",
        "CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL)",
    ],
]
SCHEMA_VERSION = len(_MIGRATIONS)


def version_of(database: sqlite3.Connection) -> int:
    """The file's version; 0 is a file with no tables yet. A newer one is refused."""
    version: int = database.execute("PRAGMA user_version").fetchone()[0]
    if version > SCHEMA_VERSION:
        raise FileError("a newer casino-tui wrote it, so it is left alone")
    return version


def migrate(database: sqlite3.Connection) -> None:
    """Bring the file up to date. The caller's transaction makes that all or nothing."""
    version = version_of(database)
    for number, statements in enumerate(_MIGRATIONS[version:], version + 1):
        for statement in statements:
            database.execute(statement)
        database.execute(f"PRAGMA user_version = {number}")

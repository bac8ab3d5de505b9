"""Turning a history back into one of schema 2, to test and to time its migration."""

import sqlite3

_TABLES = "rounds trainer bets decisions daily party renames attempts settings sqlite_sequence"


def take_back(file: sqlite3.Connection) -> None:
    """Take out all that later schemas added."""
    tables = {name for (name,) in file.execute("SELECT name FROM sqlite_master WHERE type='table'")}
    for table in tables - set(_TABLES.split()):
        file.execute(f"DROP TABLE {table}")
    file.executescript("ALTER TABLE rounds DROP COLUMN deal; PRAGMA user_version = 2")

"""Turning a history back into one of schema 2, to test and to time its migration."""

import sqlite3

_TABLES = "rounds trainer bets decisions daily party renames attempts settings sqlite_sequence"


def take_back(file: sqlite3.Connection) -> None:
    """Take out all that later schemas added."""
    tables = {name for (name,) in file.execute("SELECT name FROM sqlite_master WHERE type='table'")}
    for table in tables - set(_TABLES.split()):
        file.execute(f"DROP TABLE {table}")
    # SQLite 3.26 cannot drop a column, so the table is made again without it.
    made_by = file.execute("SELECT sql FROM sqlite_master WHERE tbl_name = 'rounds' ORDER BY rowid")
    again = ";".join(sql for (sql,) in made_by).replace(", deal TEXT NOT NULL DEFAULT ''", "")
    kept = [name for _, name, *_ in file.execute("PRAGMA table_info(rounds)") if name != "deal"]
    file.executescript(
        f"""CREATE TEMP TABLE kept AS SELECT {", ".join(kept)} FROM rounds;
        DROP TABLE rounds; {again}; INSERT INTO rounds SELECT * FROM kept; DROP TABLE kept;
        PRAGMA user_version = 2"""
    )

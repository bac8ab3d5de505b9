"""Runs of the Tour. They are kept as text, so that the menu need not load the rules."""

import sqlite3
from typing import NamedTuple

from casino_tui.store.history.database import Database
from casino_tui.store.history.keys import Keys

PLAYING, OVER, DAMAGED = "playing", "over", "damaged"


class StoredRun(NamedTuple):
    """A run's row, but for whose it is."""

    id: str
    time: str
    state: str
    stop: int
    """The stop that is next, from 1."""
    stops_won: str
    """Their ids, with spaces between."""
    log: str
    checksum: int


_COLUMNS = ", ".join(StoredRun._fields)


class Tours:
    """Each person's runs."""

    def __init__(self, database: Database, keys: Keys) -> None:
        self._database, self._keys = database, keys

    def runs(self, name: str) -> list[StoredRun]:
        """Oldest first, without those that were set aside."""
        sql = f"SELECT {_COLUMNS} FROM tour_runs WHERE player_key = ? AND state != ? ORDER BY rowid"
        return [StoredRun(*row) for row in self._keys.rows(sql, name, DAMAGED)]

    def next_stop(self, name: str) -> int | None:
        """Where someone's unfinished run stands, if they have one."""
        sql = "SELECT CAST(stop AS INTEGER) FROM tour_runs WHERE player_key = ? AND state = ?"
        return next((stop for (stop,) in self._keys.rows(sql, name, PLAYING)), None)

    def stops_won(self, name: str) -> set[str]:
        """The ids of the stops that someone has ever won."""
        sql = "SELECT CAST(stops_won AS TEXT) FROM tour_runs WHERE player_key = ?"
        return {id for (ids,) in self._keys.rows(sql, name) for id in ids.split()}

    def keep(self, key: str, run: StoredRun, *, is_precious: bool) -> None:
        """Write a run for an account's key. If it `is_precious`, a power cut cannot undo it."""

        def keep(database: sqlite3.Connection) -> None:
            changes = ", ".join(f"{column} = excluded.{column}" for column in StoredRun._fields[1:])
            database.execute(
                f"""INSERT INTO tour_runs (player_key, {_COLUMNS}) SELECT ?, ?, ?, ?, ?, ?, ?, ?
                    WHERE NOT EXISTS (
                        SELECT 1 FROM accounts WHERE player_key = ? AND state LIKE 'remov%')
                    ON CONFLICT (id) DO UPDATE SET {changes}""",
                (key, *run, key),
            )

        self._database.write(keep, to_the_disk=is_precious)

    def set_aside(self, id: str) -> None:
        """Stop reading a damaged run, but keep its row."""
        self._database.execute("UPDATE tour_runs SET state = ? WHERE id = ?", DAMAGED, id)

"""Runs of the Tour. They are kept as text, so that the menu need not load the rules."""

from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from casino_tui.catalogue import FELT
from casino_tui.option import Choice
from casino_tui.store import History
from casino_tui.store.history.keys import Recording, for_account

PLAYING, OVER, DAMAGED = "playing", "over", "damaged"
TITLES = "Local Champion", "National Champion", "Grand Champion"
_PAST_THE_FINAL = 7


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


_COLUMNS, _SHAPE = ", ".join(StoredRun._fields), [str, str, str, int, str, str, int]


def recording(name: str, run: StoredRun) -> Recording:
    """Someone's run, as a part of a transaction."""
    changes = ", ".join(f"{column} = excluded.{column}" for column in StoredRun._fields[1:])
    sql = f"""INSERT INTO tour_runs (player_key, {_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?, ?)
              ON CONFLICT (id) DO UPDATE SET {changes}"""
    return for_account(name, lambda database, key: database.execute(sql, (key, *run)))


class Tours:
    """Each person's runs."""

    def __init__(self, history: History) -> None:
        self._database, self._keys = history.database, history.keys

    def runs(self, name: str) -> list[StoredRun]:
        """Oldest first, without those that were set aside."""
        sql = f"SELECT {_COLUMNS} FROM tour_runs WHERE player_key = ? AND state != ? ORDER BY rowid"
        return [StoredRun(*row) for row in self._keys.rows(_SHAPE, sql, name, DAMAGED)]

    def next_stop(self, name: str) -> int | None:
        """Where someone's unfinished run stands, if they have one."""
        sql = "SELECT stop FROM tour_runs WHERE player_key = ? AND state = ?"
        return next((stop for (stop,) in self._keys.rows([int], sql, name, PLAYING)), None)

    def felts(self, names: Iterable[str]) -> tuple[Choice, ...]:
        """The felts to choose from: the theme's own, and those that any of these people has won."""
        sql = "SELECT stops_won FROM tour_runs WHERE player_key = ?"
        rows = (row for name in names for row in self._keys.rows([str], sql, name))
        won = {id for (ids,) in rows for id in ids.split()}
        return FELT.default, *(each for each in FELT.choices if each in won)

    def title(self, name: str) -> str:
        """For the hardest Tour that someone has won, if they have won any."""
        sql = "SELECT log FROM tour_runs WHERE player_key = ? AND state = ? AND stop = ?"
        logs = [log for (log,) in self._keys.rows([str], sql, name, OVER, _PAST_THE_FINAL)]
        for level, title in reversed([*enumerate(TITLES)]):
            if any(log.startswith(f'{{"level":{level},') for log in logs):
                return title
        return ""

    def finished_on(self, day: date) -> dict[str, StoredRun]:
        """Everyone's run of a day's Tour that is over, by the key of their name."""
        sql = f"SELECT player_key, {_COLUMNS} FROM tour_runs WHERE state = ? AND instr(log, ?)"
        rows = self._keys.rows_by_name(_SHAPE, sql, OVER, f'"day":"{day}"')
        return {name: StoredRun(*row) for name, row in rows.items()}

    def keep(self, name: str, run: StoredRun) -> None:
        """Write someone's run. This raises `FileError` if it cannot be written at once."""
        self._keys.write_now(recording(name, run), None)

    def set_aside(self, id: str) -> None:
        """Stop reading a damaged run, but keep its row."""
        self._database.execute("UPDATE tour_runs SET state = ? WHERE id = ?", DAMAGED, id)

"""The wins of tournaments that are yet to reach the player file."""

from typing import NamedTuple

from casino_tui.store.history.database import Database


class OwedWin(NamedTuple):
    """One win, for the account with this key."""

    key: str
    is_drafted: bool
    """Whether a player file that has it was written, ready to take the real one's place."""


class OwedWins:
    """A win is owed from the transaction that records its tournament's result."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def all(self) -> dict[str, OwedWin]:
        """By the tournament's id."""
        sql = "SELECT tournament, CAST(player_key AS TEXT), is_drafted FROM owed_wins"
        return {id: OwedWin(key, bool(drafted)) for id, key, drafted in self._database.rows(sql)}

    def note_draft(self, id: str, *, is_drafted: bool) -> None:
        """This raises `FileError` if it cannot be written at once."""
        sql = "UPDATE owed_wins SET is_drafted = ? WHERE tournament = ?"
        self._database.write_now(lambda database: database.execute(sql, (is_drafted, id)))

    def strike_off(self, id: str) -> None:
        """Note that a win is no longer owed."""
        self._database.execute("DELETE FROM owed_wins WHERE tournament = ?", id)

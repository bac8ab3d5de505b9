"""The Trainer's part of the history file."""

from typing import NamedTuple

from casino_tui.player import name_key
from casino_tui.store.database import Database


class Tally(NamedTuple):
    """The Trainer's record of one chart cell, or one topic of the course."""

    asked: int = 0
    missed: int = 0
    owed: int = 0
    """How many right answers it takes before the cell stops coming back."""


class Attempt(NamedTuple):
    """One of the course's drills, taken to its end."""

    drill: str
    answers: str
    """A digest of the table's right answers. Tables that share it share their progress."""
    correct: int
    asked: int
    seconds: float
    """On average, for whatever the drill times."""
    passed: bool


class TrainerRecord(Database):
    """It is shared by all who use the player file. Only an attempt is credited to a name."""

    def tallies(self) -> dict[str, Tally]:
        """The Trainer's record, by chart cell."""
        rows = self._rows("SELECT cell, asked, missed, owed FROM trainer")
        return {cell: Tally(*numbers) for cell, *numbers in rows}

    def add_to_tally(self, cell: str, difference: Tally) -> None:
        """Add one answer to the Trainer's record."""
        sql = """UPDATE trainer SET asked = asked + ?, missed = missed + ?, owed = owed + ?
                 WHERE cell = ?"""
        start = "INSERT OR IGNORE INTO trainer (cell, asked, missed, owed) VALUES (?, 0, 0, 0)"
        self._write([(start, (cell,)), (sql, (*difference, cell))])

    def clear_tallies(self) -> None:
        """Forget the Trainer's record. A player's passes stay for their medals, at no table."""
        statements = (
            "DELETE FROM trainer",
            "DELETE FROM attempts WHERE player_key = '' OR NOT passed",
            "UPDATE attempts SET answers = ''",
        )
        self._write([(sql, ()) for sql in statements])

    def attempts(self) -> list[Attempt]:
        """Everyone's, oldest first."""
        sql = "SELECT drill, answers, correct, asked, seconds, passed FROM attempts ORDER BY rowid"
        return [Attempt(*row) for row in self._newer_rows(sql)]

    def add_attempt(self, attempt: Attempt) -> None:
        """Record one, to nobody's credit yet."""
        self._write([("INSERT INTO attempts VALUES ('', ?, ?, ?, ?, ?, ?)", attempt)])

    def credit_attempts(self, name: str) -> None:
        """Give a player those that are nobody's."""
        sql = "UPDATE attempts SET player_key = ? WHERE player_key = ''"
        self._write([(sql, (name_key(name),))])

    def drills_passed(self, name: str) -> set[str]:
        """By one player, at any table."""
        sql = "SELECT drill FROM attempts WHERE player_key = ? AND passed"
        return {drill for (drill,) in self._newer_rows(sql, name_key(name))}

    def settings(self) -> dict[str, str]:
        """What the learner has chosen, such as the pace and the ramp."""
        return dict(self._newer_rows("SELECT name, CAST(value AS TEXT) FROM settings"))

    def keep_setting(self, name: str, value: str) -> None:
        """Remember one of those."""
        self._write([("REPLACE INTO settings VALUES (?, ?)", (name, value))])

"""The methods that `History` had before it was in parts. Each `self` is a `History`."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from functools import partial

from casino_tui.player import name_key
from casino_tui.rounds.accuracy import Accuracy
from casino_tui.store.history import Entry, GameTotals, History
from casino_tui.store.history.accounts import note_former_name
from casino_tui.store.history.daily import Mark, Score
from casino_tui.store.history.learning import Attempt, Tally
from casino_tui.store.history.skill import Habit


def record(self: History, entries: Iterable[Entry]) -> None:
    """Use `rounds.record`."""
    self.rounds.record(entries)


def entries(self: History, name: str, latest: int = -1) -> list[Entry]:
    """Use `rounds.entries`."""
    return self.rounds.entries(name, latest)


def stream(self: History, name: str) -> Iterator[Entry]:
    """Use `rounds.stream`."""
    return self.rounds.stream(name)


def totals(self: History, name: str) -> dict[str, GameTotals]:
    """Use `rounds.totals`."""
    return self.rounds.totals(name)


def has_played(self: History, name: str, game: str | None = None) -> bool:
    """Use `rounds.has_played`."""
    return self.rounds.has_played(name, game)


def played_meanwhile(self: History, name: str, other: str) -> bool:
    """Use `rounds.played_meanwhile`."""
    return self.rounds.played_meanwhile(name, other)


def has_record(self: History, name: str) -> bool:
    """Use `accounts.has_record`."""
    return self.accounts.has_record(name)


def party(self: History) -> list[str]:
    """Use `accounts.party`."""
    return self.accounts.party()


def keep_party(self: History, names: Sequence[str]) -> None:
    """Use `accounts.keep_party`."""
    self.accounts.keep_party(names)


def renames(self: History) -> dict[str, str]:
    """Use `accounts.former_names`."""
    return self.accounts.former_names()


def hand_over(self: History, old: str, new: str) -> None:
    """Use `accounts.hand_over`."""
    self.accounts.hand_over(old, new)


def make_way_for(self: History, name: str) -> None:
    """Use `accounts.make_way_for`."""
    self.accounts.make_way_for(name)


def verdicts(self: History, name: str) -> str:
    """Use `skill.verdicts`."""
    return self.skill.verdicts(name)


def habits(self: History, name: str) -> list[Habit]:
    """Use `skill.habits`."""
    return self.skill.habits(name)


def accuracies(self: History) -> dict[str, Accuracy]:
    """Use `skill.accuracies`."""
    return self.skill.accuracies()


def daily_marks(self: History, name: str, day: date) -> list[Mark]:
    """Use `daily.marks`."""
    return self.daily.marks(name, day)


def add_daily_mark(self: History, name: str, day: date, place: int, mark: Mark) -> None:
    """Use `daily.add_mark`."""
    self.daily.add_mark(name, day, place, mark)


def daily_scores_of(self: History, name: str) -> dict[str, Score]:
    """Use `daily.scores_of`."""
    return self.daily.scores_of(name)


def daily_scores_on(self: History, day: date) -> dict[str, Score]:
    """Use `daily.scores_on`."""
    return self.daily.scores_on(day)


def tallies(self: History) -> dict[str, Tally]:
    """Use `learning.tallies`."""
    return self.learning.tallies()


def add_to_tally(self: History, cell: str, difference: Tally) -> None:
    """Use `learning.add_to_tally`."""
    self.learning.add_to_tally(cell, difference)


def clear_tallies(self: History) -> None:
    """Use `learning.clear_tallies`."""
    self.learning.clear_tallies()


def attempts(self: History) -> list[Attempt]:
    """Use `learning.attempts`."""
    return self.learning.attempts()


def add_attempt(self: History, attempt: Attempt) -> None:
    """Use `learning.add_attempt`."""
    self.learning.add_attempt(attempt)


def credit_attempts(self: History, name: str) -> None:
    """Use `learning.credit_attempts`."""
    self.learning.credit_attempts(name)


def drills_passed(self: History, name: str) -> set[str]:
    """Use `learning.drills_passed`."""
    return self.learning.drills_passed(name)


def settings(self: History) -> dict[str, str]:
    """Use `learning.settings`."""
    return self.learning.settings()


def keep_setting(self: History, name: str, value: str) -> None:
    """Use `learning.keep_setting`."""
    self.learning.keep_setting(name, value)


def course(self: History, name: str) -> list[tuple[int, int]]:
    """After each of a player's entries: the balance in cents, and whether it was a win."""
    sql = "SELECT CAST(balance_cents AS INTEGER), won FROM rounds WHERE player_key = ? ORDER BY id"
    return self._keys.rows([], sql, name)


def first_balance(self: History, name: str) -> list[int]:
    """The balance in cents before a player's first entry, if they have one."""
    sql = "SELECT balance_cents - net_cents FROM rounds WHERE player_key = ? ORDER BY id LIMIT 1"
    return [cents for (cents,) in self._keys.rows([], sql, name)]


def cards_of(self: History, name: str, game: str, *, won: bool) -> set[str]:
    """The cards of the rounds of one game that a player won, or of those that they did not."""
    sql = "SELECT DISTINCT cards FROM rounds WHERE player_key = ? AND game = ? AND won = ?"
    return {cards for (cards,) in self._keys.rows([], sql, name, game, won) if cards}


def announce_rename(self: History, old: str, new: str, *, is_new_name: bool) -> None:
    """Note a rename before the player file changes, for `hand_over` or a later run to finish."""
    if name_key(old) != name_key(new):
        if is_new_name:
            self.accounts.make_way_for(new)
        self._database.write_now(partial(note_former_name, old=old, new=new))


def forget(self: History, name: str) -> None:
    """Delete all of a name's entries."""
    self.accounts.remove(name)
    self.accounts.delete_removed()

"""The accounts' part of the history: renames, removals, faces, and who last sat down together."""

import sqlite3
import time
from collections.abc import Mapping, Sequence
from functools import partial
from itertools import count

from casino_tui.errors import FileError
from casino_tui.player import name_key
from casino_tui.store.history.damage import checked
from casino_tui.store.history.database import Database, Work
from casino_tui.store.history.keys import (
    MERGED,
    OPEN,
    REMOVED,
    REMOVING,
    RETIRED,
    Directory,
    Keys,
    Listing,
    digest,
    stored_directory,
    unfinished_change,
)
from casino_tui.store.history.rounds import move_totals
from casino_tui.store.history.schema import DAILY_QUESTIONS
from casino_tui.store.history.skill import move_mistakes
from casino_tui.store.history.unfinished import unseat
from casino_tui.store.player_file import PlayerFile

OWN_TABLES = "own_tallies", "own_attempts", "own_settings"
ADD_UP_TALLIES = """ON CONFLICT (player_key, cell) DO UPDATE SET asked = asked + excluded.asked,
    missed = missed + excluded.missed, owed = owed + excluded.owed,
    after_round = max(after_round, excluded.after_round)"""
_NOBODY = "\n"  # The owner of a removed account's attempts. No name has this key.
_PLAYED = "rounds", "daily", "attempts", "tournament_seats", "unfinished_seats", "tour_runs"
_RECORDS = *_PLAYED, "mistakes", *OWN_TABLES
"""An account with no row in any of these has nothing at all."""
_TOTALS = "game_totals", "skill_totals", "skill_days", "mistakes"
_ROUNDS_IN_A_BATCH = 5000
_MOST_SEATS = 8
_QUICK_TO_COMPACT = 20 * 1024 * 1024  # Bytes.
_PAUSE = 0.03  # Seconds between batches, in which another program can take the lock.


class Accounts:
    """A rename or a removal takes three steps: `begin`, the player file's change, and `finish`.

    The player file alone decides whether it took place, so a kill at any point is safe.
    """

    def __init__(self, database: Database, keys: Keys) -> None:
        self._database, self._keys = database, keys

    def has_record(self, name: str) -> bool:
        """Whether anything at all is kept under this name."""
        return bool(self._keys.read(lambda database, now: _has_record(database, now.key_of(name))))

    def former_names(self) -> dict[str, str]:
        """The present name for the `name_key` of each name that was given up and is still free."""
        return dict(self._database.rows([str, str], "SELECT old_key, new_name FROM renames"))

    def party(self) -> list[str]:
        """Those who last sat down together."""
        sql = "SELECT name FROM party ORDER BY place"
        return [name for (name,) in self._database.rows([str], sql)]

    def keep_party(self, names: Sequence[str]) -> None:
        """Remember those who sit together now."""
        rows = list(enumerate(names))

        def keep(database: sqlite3.Connection) -> None:
            database.execute("DELETE FROM party")
            database.executemany("INSERT INTO party VALUES (?, ?)", rows)

        self._database.write(keep)

    def settings(self) -> dict[str, str]:
        """What belongs to nobody in particular, such as who is at the keyboard."""
        return dict(self._database.rows([str, str], "SELECT name, value FROM settings"))

    def keep_setting(self, name: str, value: str) -> None:
        """Remember one such thing."""
        self._database.execute("REPLACE INTO settings VALUES (?, ?)", name, value)

    def faces(self) -> frozenset[tuple[str, str]]:
        """Those that were chosen: the owner's `name_key`, and digits that the portraits read."""
        sql = "SELECT player_key, value FROM own_settings WHERE name = 'face'"
        rows = self._keys.rows_by_name([str], sql)
        return frozenset((name, face) for name, [face] in rows.items())

    def keep_face(self, name: str, face: str) -> None:
        """In place of any that they had."""
        self._keys.execute("REPLACE INTO own_settings VALUES (?, 'face', ?)", name, face)

    def make_way_for(self, name: str) -> None:
        """Set aside whatever a former holder of a new account's name has left."""

        def retire(database: sqlite3.Connection, directory: Directory) -> None:
            _store(database, {directory.key_of(name): Listing(RETIRED)})

        if self.has_record(name) and (directory := self._keys.directory()):
            self._keys.retiring.add(directory.key_of(name))
            self._keys.write(retire, directory)
        if name_key(name) in self.former_names():
            self._database.write(partial(_forget_former_name, name=name))

    def begin(self, file: PlayerFile, old: str, new: str | None) -> None:
        """Note a rename or, with None, a removal. This needs the player file's lock.

        It raises `FileError` if the history could not follow.
        """

        def note(database: sqlite3.Connection) -> None:
            if earlier := unfinished_change(database):
                _end_change(database, earlier.id, took_place=earlier.is_in(file))
            sql = "INSERT INTO account_change (old_name, new_name) VALUES (?, ?)"
            database.execute(sql, (old, new))

        self._write_now(note)

    def is_unfinished(self) -> bool:
        """Whether a change was begun and not finished."""
        return self._database.read(unfinished_change) is not None

    def finish(self, file: PlayerFile) -> None:
        """Complete the change that was begun, or drop it. This needs the player file's lock."""
        if change := self._database.read(unfinished_change):
            self._database.write(
                partial(_end_change, change_id=change.id, took_place=change.is_in(file))
            )

    def hand_over(self, old: str, new: str) -> None:
        """Follow a rename that was made by hand. What `new` has played since is kept too."""
        self._database.write(partial(_hand_over, old=old, new=new))

    def hand_over_now(self, old: str, new: str) -> None:
        """As `hand_over`, but this raises `FileError` if it cannot be written at once."""
        self._write_now(partial(_hand_over, old=old, new=new))

    def delete_removed(self, seconds: float = float("inf")) -> None:
        """Delete removed accounts' rounds, a batch at a time, until the time is up."""
        deadline = time.monotonic() + seconds
        sql = "SELECT player_key FROM accounts WHERE state = ? LIMIT 1"
        database = self._database
        keys = [] if database.read_only else database.rows([str], sql, REMOVING)
        while keys and not database.unwritten:
            database.write(partial(_delete_batch, key=keys[0][0]))
            if not (keys := database.rows([str], sql, REMOVING)) and not database.failure:
                if seconds == float("inf") or database.path.stat().st_size < _QUICK_TO_COMPACT:
                    database.compact()
            elif time.monotonic() >= deadline:
                return
            else:
                time.sleep(_PAUSE)

    def _write_now(self, work: Work[object]) -> None:
        try:
            self._database.write_now(work, is_patient=True)
        except FileError as error:
            raise FileError(f"{error} Nothing was changed.") from None


def _note_former_name(database: sqlite3.Connection, old: str, new: str) -> None:
    """Let `old`, and every name that led to it, lead to `new`."""
    was, now = name_key(old), name_key(new)
    sql = "UPDATE renames SET new_key = ?, new_name = ? WHERE new_key = ?"
    database.execute(sql, (now, new, was))
    database.execute("REPLACE INTO renames VALUES (?, ?, ?)", (was, now, new))
    database.execute("DELETE FROM renames WHERE old_key = ?", (now,))


def _forget_former_name(database: sqlite3.Connection, name: str) -> None:
    key = name_key(name)
    database.execute("DELETE FROM renames WHERE old_key = ? OR new_key = ?", (key, key))


def _end_change(database: sqlite3.Connection, change_id: int, *, took_place: bool) -> None:
    change = unfinished_change(database)
    if change is None or change.id != change_id:  # Another program has ended it.
        return
    database.execute("DELETE FROM account_change")
    if took_place and change.new_name is None:
        _remove(database, change.old_name)
    elif took_place and change.new_name:
        if name_key(change.old_name) != name_key(change.new_name):
            _forget_former_name(database, change.new_name)
        _rename(database, change.old_name, change.new_name)


def _rename(database: sqlite3.Connection, old: str, new: str) -> None:
    _store(database, stored_directory(database).changes_for(old, new))
    _note_former_name(database, old, new)
    _replace_mentions(database, old, new)


def _hand_over(database: sqlite3.Connection, old: str, new: str) -> None:
    directory = stored_directory(database)
    earlier, later = directory.key_of(old), directory.key_of(new)
    _rename(database, old, new)
    if earlier != later:
        move_totals(database, later, earlier)
        _move_late_days(database, later, earlier)
        merge_records(database, later, earlier)
        for table in (*_PLAYED, "decisions", "medals"):
            sql = f"UPDATE OR REPLACE {table} SET player_key = ? WHERE player_key = ?"
            database.execute(sql, (earlier, later))
        _store(database, {later: Listing(MERGED)})


def _remove(database: sqlite3.Connection, name: str) -> None:
    _store(database, stored_directory(database).changes_for(name, None))
    _forget_former_name(database, name)
    _replace_mentions(database, name, None)


def _store(database: sqlite3.Connection, listings: Mapping[str, Listing]) -> None:
    rows = ((key, each.name, each.state) for key, each in listings.items())
    database.executemany("REPLACE INTO accounts VALUES (?, ?, ?)", rows)


def _replace_mentions(database: sqlite3.Connection, old: str, new: str | None) -> None:
    """The party and who is here are kept by name, as the learner of the shared record was."""
    named = "name IN ('learner', 'at the keyboard')"
    for table, column, which in (("party", "name", "1"), ("settings", "value", named)):
        rows = database.execute(f"SELECT rowid, {column} FROM {table} WHERE {which}").fetchall()
        for row in (row for row, name in rows if name_key(str(name)) == name_key(old)):
            if new is None:
                database.execute(f"DELETE FROM {table} WHERE rowid = ?", (row,))
            else:
                database.execute(f"UPDATE {table} SET {column} = ? WHERE rowid = ?", (new, row))


def _delete_batch(database: sqlite3.Connection, key: str) -> None:
    batch = f"SELECT id FROM rounds WHERE player_key = ? ORDER BY id LIMIT {_ROUNDS_IN_A_BATCH}"
    _take_out_of_deals(database, key, batch)
    for table in ("bets", "decisions"):
        database.execute(f"DELETE FROM {table} WHERE round_id IN ({batch})", (key,))
    deleted = database.execute(f"DELETE FROM rounds WHERE id IN ({batch})", (key,)).rowcount
    if deleted < _ROUNDS_IN_A_BATCH:
        # The record that earlier releases shared is everyone's, so its attempts stay.
        database.execute("UPDATE attempts SET player_key = ? WHERE player_key = ?", (_NOBODY, key))
        _delete_from(database, (*_TOTALS, *OWN_TABLES, "daily", "late_days", "medals"), key)
        _delete_from(database, ("tour_runs", "tournament_seats"), key)
        sql = "DELETE FROM tournaments WHERE id NOT IN (SELECT tournament FROM tournament_seats)"
        database.execute(sql)
        unseat(database, key)
        _store(database, {key: Listing(REMOVED)})
        _hide_closed_keys(database)


def _take_out_of_deals(database: sqlite3.Connection, key: str, batch: str) -> None:
    """Each friend's row of a round has the same deal, and was written next to this account's."""
    sql = f"""SELECT friend.id, friend.deal, own.player FROM rounds AS own
              CROSS JOIN rounds AS friend NOT INDEXED
              WHERE own.id IN ({batch}) AND own.deal != '' AND friend.player_key != own.player_key
              AND friend.id BETWEEN own.id - {_MOST_SEATS} AND own.id + {_MOST_SEATS}
              AND friend.deal = own.deal"""
    rows = checked([int, str, str], database.execute(sql, (key,)))
    deals = ((_without_name(deal, name), id) for id, deal, name in rows)
    database.executemany("UPDATE rounds SET deal = ? WHERE id = ?", deals)


def _without_name(deal: str, name: str) -> str:
    import json  # Nothing else that the main menu loads needs it.

    try:
        seats, *rest = json.loads(deal)
        taken = {name_key(seat[0]) for seat in seats}
    except (ValueError, TypeError, LookupError, AttributeError):
        return ""  # It is damaged, and would not play again anyway.
    others = (f"Someone {number}" if number > 1 else "Someone" for number in count(1))
    other = next(each for each in others if name_key(each) not in taken)
    seats = [[other, *seat[1:]] if name_key(seat[0]) == name_key(name) else seat for seat in seats]
    return json.dumps([seats, *rest], separators=(",", ":"), ensure_ascii=False)


def _hide_closed_keys(database: sqlite3.Connection) -> None:
    """A key spells a name that its account had, and a rename closes the new name's key."""
    for key, listing in stored_directory(database).listings.items():
        is_in_use = listing.state in (OPEN, REMOVING) or key.startswith("\n#")
        if not is_in_use and not _has_record(database, key):
            sql = "UPDATE OR REPLACE accounts SET player_key = ? WHERE player_key = ?"
            database.execute(sql, (digest(key), key))


def _has_record(database: sqlite3.Connection, key: str) -> bool:
    queries = (f"SELECT 1 FROM {table} WHERE player_key = ? LIMIT 1" for table in _RECORDS)
    return any(database.execute(sql, (key,)).fetchone() for sql in queries)


def _move_late_days(database: sqlite3.Connection, source: str, target: str) -> None:
    """Hand one account's late days to another. Its answers move next.

    A day that the other has finished stays as it is, so that a streak is not broken.
    """
    sql = f"""SELECT player_key, day FROM late_days WHERE player_key = ? AND day IN
              (SELECT day FROM daily WHERE player_key = ? GROUP BY day
               HAVING count(*) = {DAILY_QUESTIONS})"""
    repeats = database.execute(sql, (source, target)).fetchall()
    for table in ("daily", "late_days"):
        database.executemany(f"DELETE FROM {table} WHERE player_key = ? AND day = ?", repeats)
    sql = "UPDATE OR REPLACE late_days SET player_key = ? WHERE player_key = ?"
    database.execute(sql, (target, source))


def merge_records(database: sqlite3.Connection, source: str, target: str) -> None:
    """Move the record under one key into another's. The target keeps its own settings."""
    for sql in (
        f"""INSERT INTO own_tallies SELECT ?2, cell, asked, missed, owed, after_round
            FROM own_tallies WHERE player_key = ?1 {ADD_UP_TALLIES}""",
        "UPDATE own_attempts SET player_key = ?2 WHERE player_key = ?1",
        "UPDATE OR IGNORE own_settings SET player_key = ?2 WHERE player_key = ?1",
    ):
        database.execute(sql, (source, target))
    move_mistakes(database, source, target)
    _delete_from(database, OWN_TABLES, source)


def _delete_from(database: sqlite3.Connection, tables: Sequence[str], key: str) -> None:
    for table in tables:
        database.execute(f"DELETE FROM {table} WHERE player_key = ?", (key,))

"""Whose rounds are whose, as accounts come, go and change their names; and the last party."""

from collections.abc import Iterable, Sequence

from casino_tui.player import name_key
from casino_tui.store.database import Database, Statement

_FORMER = "\n"  # Before the key of an account that is gone. No name can hold it.
_BESIDE_ROUNDS = "decisions", "daily", "attempts"


class Owners(Database):
    """The part of the history that is about people, and not about rounds."""

    def has_played(self, name: str, game: str | None = None) -> bool:
        """Whether there is any entry under this name, or any of one game."""
        sql = "SELECT 1 FROM rounds WHERE player_key = ?" + (" AND game = ?" if game else "")
        return bool(self._rows(f"{sql} LIMIT 1", name_key(name), *filter(None, [game])))

    def has_record(self, name: str) -> bool:
        """Whether anything at all is kept under this name."""
        queries = (f"SELECT 1 FROM {t} WHERE player_key = ? LIMIT 1" for t in _BESIDE_ROUNDS)
        return self.has_played(name) or any(self._newer_rows(q, name_key(name)) for q in queries)

    def played_meanwhile(self, name: str, other: str) -> bool:
        """Whether one name has entries from before the other's last, as two people would."""
        sql = """SELECT (SELECT min(id) FROM rounds WHERE player_key = ?)
                      < (SELECT max(id) FROM rounds WHERE player_key = ?)"""
        return any(answer for (answer,) in self._rows(sql, name_key(name), name_key(other)))

    def party(self) -> list[str]:
        """Those who last sat down together."""
        return [name for (name,) in self._newer_rows("SELECT name FROM party ORDER BY place")]

    def keep_party(self, names: Sequence[str]) -> None:
        """Remember those who sit together now."""
        rows = (("INSERT INTO party VALUES (?, ?)", row) for row in enumerate(names))
        self._write([("DELETE FROM party", ()), *rows])

    def renames(self) -> dict[str, str]:
        """The new name for each old key. The player file says whether a rename took place."""
        return dict(self._newer_rows("SELECT old_key, new_name FROM renames"))

    def announce_rename(self, old: str, new: str, *, is_new_name: bool) -> None:
        """Before the player file changes, so that other terminals and a later run can follow."""
        was, now = name_key(old), name_key(new)
        if was == now:
            return
        self._write_now(
            [
                *(_making_way(now) if is_new_name else ()),
                ("UPDATE renames SET new_key = ?, new_name = ? WHERE new_key = ?", (now, new, was)),
                ("REPLACE INTO renames VALUES (?, ?, ?)", (was, now, new)),
            ]
        )

    def hand_over(self, old: str, new: str) -> None:
        """Give all of one name's entries to another."""
        sql = "UPDATE rounds SET player_key = ?, player = ? WHERE player_key = ?"
        was, now = name_key(old), name_key(new)
        self._write([(sql, (now, new, was)), *_moving(_BESIDE_ROUNDS, was, now)])

    def make_way_for(self, name: str) -> None:
        """Set aside whatever a former holder of a new account's name has left."""
        if self.has_record(name) or name_key(name) in self.renames():
            self._write(_making_way(name_key(name)))

    def forget(self, name: str) -> None:
        """Delete all of a name's entries. The course's progress is everyone's, so it stays."""
        key, theirs = (name_key(name),), "(SELECT id FROM rounds WHERE player_key = ?)"
        self._write(
            [
                (f"DELETE FROM bets WHERE round_id IN {theirs}", key),
                *_moving(["attempts"], name_key(name), _FORMER),
                *((f"DELETE FROM {t} WHERE player_key = ?", key) for t in _BESIDE_ROUNDS),
                ("DELETE FROM rounds WHERE player_key = ?", key),
                ("DELETE FROM renames WHERE new_key = ?", key),
            ]
        )


def _making_way(key: str) -> Iterable[Statement]:
    yield from _moving(("rounds", *_BESIDE_ROUNDS), key, _FORMER + key)
    yield "DELETE FROM renames WHERE old_key = ? OR new_key = ?", (key, key)


def _moving(tables: Iterable[str], was: str, now: str) -> Iterable[Statement]:
    for table in tables:
        yield f"UPDATE OR REPLACE {table} SET player_key = ? WHERE player_key = ?", (now, was)

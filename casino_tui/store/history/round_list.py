"""A player's rounds as a list to scroll through, of which only a few pages are in memory."""

import sqlite3
from enum import Enum, auto
from functools import lru_cache

from casino_tui.store.history.directory import Directory
from casino_tui.store.history.entries import Entry, select
from casino_tui.store.history.keys import Keys

_PAGE = 64
_WITH_MISTAKES = "id IN (SELECT round_id FROM decisions WHERE player_key = :key AND habit != '')"


class RoundFilter(Enum):
    """Which rounds are listed. Wins come biggest first, and the others newest first."""

    ALL = auto()
    MISTAKES = auto()
    WINS = auto()


class RoundList:
    """The rounds that there were when it was made. Each has the name that it was played under."""

    def __init__(self, keys: Keys, name: str, kind: RoundFilter, game: str | None) -> None:
        self._keys, self._source = keys, _source(kind, of_one_game=game is not None)
        self._order = ("net_cents", "id") if kind is RoundFilter.WINS else ("id",)
        self._values: dict[str, object] = {"game": game}
        self._page = lru_cache(4)(self._read_page)

        def count(database: sqlite3.Connection, directory: Directory) -> int:
            [newest] = database.execute("SELECT max(id) FROM rounds").fetchone()
            self._values |= {"key": directory.key_of(name), "newest": newest}
            return int(
                database.execute(f"SELECT count(*) {self._source}", self._values).fetchone()[0]
            )

        self._count = keys.read(count) or 0

    def __len__(self) -> int:
        return self._count

    def rows(self, first: int, count: int) -> list[Entry]:
        """So many from this place on. There are fewer at the end, or if the file cannot be read."""
        end = min(first + count, self._count)
        pages = range(first // _PAGE, (end + _PAGE - 1) // _PAGE)
        entries = [entry for page in pages for entry in self._page(page)]
        if len(entries) < end - pages.start * _PAGE:
            self._page.cache_clear()  # The next look tries again.
        return entries[first % _PAGE :][:count]

    def _read_page(self, page: int) -> list[Entry]:
        """SQLite steps over every row that it skips, so this counts from the nearer end."""
        before = page * _PAGE
        size = min(_PAGE, self._count - before)
        after = self._count - before - size
        way = "DESC" if before <= after else "ASC"
        order = ", ".join(f"{column} {way}" for column in self._order)
        sql = f"SELECT id {self._source} ORDER BY {order} LIMIT {size} OFFSET {min(before, after)}"

        def read(database: sqlite3.Connection, _: Directory) -> list[Entry]:
            ids = [number for (number,) in database.execute(sql, self._values)]
            entries = dict(select(database, None, f"id IN ({', '.join('?' * len(ids))})", *ids))
            return [entries[number] for number in (ids if way == "DESC" else ids[::-1])]

        return self._keys.read(read) or []


def _source(kind: RoundFilter, *, of_one_game: bool) -> str:
    """The FROM and WHERE clauses. Each is answered from an index, without reading every round."""
    game = " AND game = :game" if of_one_game else ""
    if kind is RoundFilter.MISTAKES:
        return f"FROM rounds NOT INDEXED WHERE {_WITH_MISTAKES} AND id <= :newest{game}"
    wins = " AND net_cents > 0" if kind is RoundFilter.WINS else ""
    index = "totals" if game or wins else "course"
    return f"FROM rounds INDEXED BY {index} WHERE player_key = :key AND id <= :newest{game}{wins}"

"""Every settled round, with its deal, and the totals that change in the same transaction."""

import sqlite3
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from enum import Enum, auto
from functools import lru_cache, partial
from typing import NamedTuple, TypeVar

from casino_tui.money import ZERO, Money
from casino_tui.rounds import BetLine, Ruling
from casino_tui.rounds.accuracy import in_words
from casino_tui.store.history.damage import checked
from casino_tui.store.history.keys import Directory, Keys, Recording, is_removed
from casino_tui.store.history.medals import add_medals
from casino_tui.store.history.skill import add_decisions, move_skill

RESTART = "restart"
_ROUND = [int, *[str] * 5, int, str, str, int, int, int, float, str]
_BET, _DECISION = [int, int, str, int, int, float], [int, int, str, str, str, str, int, str]


@dataclass(frozen=True)
class Entry:
    """One player's part in one round. With `game` set to `restart`, a restart."""

    time: datetime
    player: str
    game: str
    rules: str = ""
    bet: Money = ZERO
    bet_on: str = ""
    cards: str = ""
    net: Money = ZERO
    balance: Money = ZERO
    won: bool = False
    house_edge: float = 0.0
    """Of all that was bet, so an average if there were several bets."""
    bets: tuple[BetLine, ...] = ()
    """Empty in a round that the first schema recorded."""
    decisions: tuple[Ruling, ...] = ()
    deal: str = ""
    """What it takes to play the round again. Empty in a round from before deals were kept."""

    @property
    def bet_words(self) -> str:
        """Such as `$25 Banker`, `$30 on 2 spots` or `$10`; nothing if there was no bet."""
        if self.bet_on and len(self.bets) > 1:
            return f"{self.bet} on {len(self.bets)} spots"
        return f"{self.bet} {self.bet_on.title()}".strip() if self.bet else ""


def _insert_entry(database: sqlite3.Connection, key: str, entry: Entry) -> int:
    """Add an entry's rows under an account's key, and return the round's id."""
    round_id = _insert(
        database,
        "rounds",
        player_key=key,
        time=entry.time.isoformat(timespec="seconds"),
        player=entry.player,
        game=entry.game,
        rules=entry.rules,
        bet_cents=entry.bet.cents,
        bet_on=entry.bet_on,
        cards=entry.cards,
        net_cents=entry.net.cents,
        balance_cents=entry.balance.cents,
        won=entry.won,
        house_edge=entry.house_edge,
        deal=entry.deal,
    )
    for place, bet in enumerate(entry.bets):
        _insert(
            database,
            "bets",
            round_id=round_id,
            place=place,
            spot=bet.spot,
            amount_cents=bet.amount.cents,
            net_cents=bet.net.cents,
            house_edge=bet.house_edge,
        )
    for place, ruling in enumerate(entry.decisions):
        _insert(
            database,
            "decisions",
            round_id=round_id,
            place=place,
            player_key=key,
            situation=ruling.situation,
            chosen=ruling.chosen,
            best=ruling.best,
            cost_cents=ruling.cost.cents,
            habit=ruling.habit,
        )
    return round_id


def _insert(database: sqlite3.Connection, table: str, **row: object) -> int:
    sql = f"INSERT INTO {table} ({', '.join(row)}) VALUES ({', '.join('?' * len(row))})"
    return database.execute(sql, tuple(row.values())).lastrowid or 0


def select(
    database: sqlite3.Connection, name: str | None, which: str, *values: object
) -> list[tuple[int, Entry]]:
    """The entries that a WHERE clause picks, each with its id. A `name` replaces the stored one."""
    cursor = database.cursor()
    cursor.row_factory = sqlite3.Row
    rounds = checked(_ROUND, cursor.execute(f"SELECT * FROM rounds WHERE {which}", values))
    has_deals = any(column[0] == "deal" for column in cursor.description)
    bets: dict[int, list[BetLine]] = {}
    rulings: dict[int, list[Ruling]] = {}
    theirs = f"round_id IN (SELECT id FROM rounds WHERE {which}) ORDER BY round_id, place"
    for row in checked(_BET, cursor.execute(f"SELECT * FROM bets WHERE {theirs}", values)):
        amounts = Money(row["amount_cents"]), Money(row["net_cents"])
        bet = BetLine(row["spot"], *amounts, row["house_edge"])
        bets.setdefault(row["round_id"], []).append(bet)
    for row in checked(
        _DECISION, cursor.execute(f"SELECT * FROM decisions WHERE {theirs}", values)
    ):
        cost = Money(row["cost_cents"])
        ruling = Ruling(row["situation"], row["chosen"], row["best"], cost, row["habit"])
        rulings.setdefault(row["round_id"], []).append(ruling)
    return [
        (
            row["id"],
            Entry(
                time=datetime.fromisoformat(row["time"]),
                player=name or row["player"],
                game=row["game"],
                rules=row["rules"],
                bet=Money(row["bet_cents"]),
                bet_on=row["bet_on"],
                cards=row["cards"],
                net=Money(row["net_cents"]),
                balance=Money(row["balance_cents"]),
                won=bool(row["won"]),
                house_edge=row["house_edge"],
                bets=tuple(bets.get(row["id"], ())),
                decisions=tuple(rulings.get(row["id"], ())),
                deal=row["deal"] if has_deals else "",
            ),
        )
        for row in rounds
    ]


# SQLite's `min` and `max` of two values are null if either is.
_ADD_TO_GAME = """
    INSERT INTO game_totals VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)
    ON CONFLICT (player_key, game) DO UPDATE SET
        rounds = rounds + excluded.rounds,
        won = won + excluded.won,
        net_cents = net_cents + excluded.net_cents,
        expected_cents = expected_cents + excluded.expected_cents,
        best_net_cents = max(best_net_cents, excluded.best_net_cents),
        first_unjudged = coalesce(
            min(first_unjudged, excluded.first_unjudged), first_unjudged, excluded.first_unjudged
        ),
        last_unjudged = coalesce(
            max(last_unjudged, excluded.last_unjudged), last_unjudged, excluded.last_unjudged
        )"""


def move_totals(database: sqlite3.Connection, source: str, target: str) -> None:
    """Add one account's totals to another's, as if its rounds came last. Its rounds move next."""
    sql = """SELECT ?, game, rounds, won, net_cents, expected_cents, best_net_cents,
             first_unjudged, last_unjudged FROM game_totals WHERE player_key = ?"""
    database.executemany(_ADD_TO_GAME, database.execute(sql, (target, source)).fetchall())
    database.execute("DELETE FROM game_totals WHERE player_key = ?", (source,))
    move_skill(database, source, target)


T = TypeVar("T")
_PAGE = "player_key = ? AND id > ? ORDER BY id LIMIT 2000"
_LISTED_AT_ONCE = 64
_WITH_MISTAKES = "id IN (SELECT round_id FROM decisions WHERE player_key = :key AND habit != '')"

PlainBet = tuple[str, int, int, float]
"""The spot, the amount and the net in cents, and the house edge."""
PlainRound = tuple[str, str, str, str, int, str, str, int, int, int]
"""The time, player, game, rules, bet, bet_on, cards, net, balance and won. Money is in cents."""


class PlainMistake(NamedTuple):
    """A decision that was a mistake, with its round's time and game. The cost is in cents."""

    time: str
    game: str
    situation: str
    chosen: str
    best: str
    cost: int


class GameTotals(NamedTuple):
    """One player's entries at one game, added up."""

    rounds: int
    won: int
    net: Money
    expected_net: Money
    """What the house edge predicts for the same bets."""
    best_net: Money


class Slip(NamedTuple):
    """One player's entry, on its way to the history."""

    entry: Entry
    medals: Collection[str] | None = None
    """The ids of the medals for this round's feats, or None if it was not judged."""


def recording(slips: Sequence[Slip]) -> Recording:
    """One round's entries, and all that they add to the totals."""

    def add(database: sqlite3.Connection, directory: Directory) -> None:
        for entry, medals in slips:
            key = directory.key_of(entry.player)
            if is_removed(database, key):  # The round waited, and the removal came first.
                continue
            round_id = _insert_entry(database, key, entry)
            unjudged = round_id if medals is None else None
            net, expected = entry.net.cents, -entry.bet.cents * entry.house_edge
            row = key, entry.game, 1, entry.won, net, expected, net, unjudged, unjudged
            database.execute(_ADD_TO_GAME, row)
            day = entry.time.date()
            add_decisions(database, key, entry.game, entry.rules, entry.decisions, day)
            add_medals(database, key, entry.game, medals or ())

    return add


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
        pages = range(first // _LISTED_AT_ONCE, (end + _LISTED_AT_ONCE - 1) // _LISTED_AT_ONCE)
        entries = [entry for page in pages for entry in self._page(page)]
        if len(entries) < end - pages.start * _LISTED_AT_ONCE:
            self._page.cache_clear()  # The next look tries again.
        return entries[first % _LISTED_AT_ONCE :][:count]

    def _read_page(self, page: int) -> list[Entry]:
        """SQLite steps over every row that it skips, so this counts from the nearer end."""
        before = page * _LISTED_AT_ONCE
        size = min(_LISTED_AT_ONCE, self._count - before)
        after = self._count - before - size
        way = "DESC" if before <= after else "ASC"
        order = ", ".join(f"{column} {way}" for column in self._order)
        sql = f"SELECT id {self._source} ORDER BY {order} LIMIT {size} OFFSET {min(before, after)}"

        def read(database: sqlite3.Connection, _: Directory) -> list[Entry]:
            ids = [number for (number,) in database.execute(sql, self._values)]
            entries = dict(select(database, None, f"id IN ({', '.join('?' * len(ids))})", *ids))
            return [entries[number] for number in (ids if way == "DESC" else ids[::-1])]

        return self._keys.read(read) or []


class Rounds:
    """Each player's entries, and their totals."""

    def __init__(self, keys: Keys) -> None:
        self._keys = keys

    def record(self, entries: Iterable[Entry]) -> None:
        """Add entries that nobody has judged for medals."""
        if slips := list(map(Slip, entries)):
            self._keys.write(recording(slips))

    def entries(self, name: str, latest: int = -1) -> list[Entry]:
        """A player's entries, or only the latest few, oldest first."""

        def query(database: sqlite3.Connection, directory: Directory) -> list[tuple[int, Entry]]:
            key, which = directory.key_of(name), "player_key = ? ORDER BY id DESC LIMIT ?"
            return select(database, directory.name_of(key), which, key, latest)

        return [entry for _, entry in reversed(self._keys.read(query) or [])]

    def stream(self, name: str) -> Iterator[Entry]:
        """A player's entries, oldest first, with only a page of them in memory at a time."""
        return self._pages(name, lambda database, now, *page: select(database, now, _PAGE, *page))

    def export(self, name: str, *, with_bets: bool) -> Iterator[tuple[PlainRound, list[PlainBet]]]:
        """As `stream`, but as plain values, which is several times quicker."""
        return self._pages(name, partial(_plain_page, with_bets=with_bets))

    def mistakes(self, name: str) -> Iterator[PlainMistake]:
        """A player's mistakes, oldest first, with only a page of them in memory at a time."""
        return self._pages(name, _page_of_mistakes)

    def listed(
        self, name: str, kind: RoundFilter = RoundFilter.ALL, game: str | None = None
    ) -> RoundList:
        """Some of a player's entries, at one game or at all, to scroll through."""
        return RoundList(self._keys, name, kind, game)

    def totals(self, name: str) -> dict[str, GameTotals]:
        """A player's totals, by game."""
        sql = """SELECT game, rounds, won, net_cents,
                 max(min(expected_cents, 1e18), -1e18), best_net_cents
                 FROM game_totals WHERE player_key = ? ORDER BY game"""
        shape = [str, int, int, int, float, int]
        return {
            game: GameTotals(rounds, won, *(Money(round(cents)) for cents in amounts))
            for game, rounds, won, *amounts in self._keys.rows(shape, sql, name)
        }

    def balances(self, name: str) -> list[int]:
        """A player's balance in cents: before their first entry, and after each."""

        def query(database: sqlite3.Connection, directory: Directory) -> list[int]:
            key, theirs = (directory.key_of(name),), "FROM rounds WHERE player_key = ? ORDER BY id"
            first = f"SELECT CAST(ifnull(balance_cents - net_cents, 0) AS INTEGER) {theirs} LIMIT 1"
            each = f"SELECT CAST(ifnull(balance_cents, 0) AS INTEGER) {theirs}"
            return [cents for sql in (first, each) for (cents,) in database.execute(sql, key)]

        return self._keys.read(query) or []

    def wins(self, name: str) -> str:
        """A character for each of a player's entries, oldest first: 1 for a win, and 0 if not."""
        sql = """SELECT group_concat(won != 0, '') FROM
                 (SELECT won FROM rounds WHERE player_key = ? ORDER BY id)"""
        return "".join(text or "" for (text,) in self._keys.rows([str | None], sql, name))

    def has_played(self, name: str, game: str | None = None) -> bool:
        """Whether there is any entry under this name, or any of one game."""
        sql = "SELECT 1 FROM rounds WHERE player_key = ?" + (" AND game = ?" if game else "")
        return bool(self._keys.rows([int], f"{sql} LIMIT 1", name, *filter(None, [game])))

    def played_meanwhile(self, name: str, other: str) -> bool:
        """Whether one name has entries from before the other's last, as two people would."""
        sql = """SELECT (SELECT min(id) FROM rounds WHERE player_key = ?)
                      < (SELECT max(id) FROM rounds WHERE player_key = ?)"""

        def query(database: sqlite3.Connection, directory: Directory) -> object:
            keys = directory.key_of(name), directory.key_of(other)
            return database.execute(sql, keys).fetchone()[0]

        return bool(self._keys.read(query))

    def _pages(
        self,
        name: str,
        read: Callable[[sqlite3.Connection, str | None, str, int], list[tuple[int, T]]],
    ) -> Iterator[T]:
        """The key is found once, so that a rename cannot change whose pages these are."""
        directory = self._keys.read(lambda _, directory: directory)
        if directory is None:
            return
        key, last = directory.key_of(name), -1

        def next_page(database: sqlite3.Connection, _: Directory) -> list[tuple[int, T]]:
            return read(database, directory.name_of(key), key, last)

        while page := self._keys.read(next_page):
            yield from (item for _, item in page)
            last = page[-1][0]


def _page_of_mistakes(
    database: sqlite3.Connection, _: str | None, key: str, after: int
) -> list[tuple[int, PlainMistake]]:
    """A page is of whole rounds, as the next one begins after a round's id."""
    sql = """SELECT id, time, game, situation, chosen, best, CAST(cost_cents AS INTEGER)
             FROM decisions JOIN rounds ON id = round_id WHERE habit != '' AND round_id IN (
                 SELECT round_id FROM decisions WHERE player_key = ? AND round_id > ?
                 AND habit != '' ORDER BY round_id LIMIT 2000)
             ORDER BY round_id, place"""
    rows = checked([int, *[str] * 5, int], database.execute(sql, (key, after)))
    return [
        (number, PlainMistake(time, game, in_words(situation), *rest))
        for number, time, game, situation, *rest in rows
    ]


def _plain_page(
    database: sqlite3.Connection, name: str | None, key: str, after: int, *, with_bets: bool
) -> list[tuple[int, tuple[PlainRound, list[PlainBet]]]]:
    bets: dict[int, list[PlainBet]] = {}
    if with_bets:
        sql = f"""SELECT round_id, spot, amount_cents, net_cents, house_edge FROM bets
                  WHERE round_id IN (SELECT id FROM rounds WHERE {_PAGE})
                  ORDER BY round_id, place"""
        for round_id, spot, amount, net, edge in checked(
            [int, str, int, int, float], database.execute(sql, (key, after))
        ):
            bets.setdefault(round_id, []).append((spot, amount, net, edge))
    sql = f"""SELECT id, time, coalesce(?, player), game, rules, bet_cents, bet_on, cards,
              net_cents, balance_cents, won FROM rounds WHERE {_PAGE}"""
    shape = [int, str, str, str, str, int, str, str, int, int, int]
    rows = checked(shape, database.execute(sql, (name, key, after)))
    return [(row[0], (row[1:], bets.get(row[0], []))) for row in rows]


def _source(kind: RoundFilter, *, of_one_game: bool) -> str:
    """The FROM and WHERE clauses. Each is answered from an index, without reading every round."""
    game = " AND game = :game" if of_one_game else ""
    if kind is RoundFilter.MISTAKES:
        return f"FROM rounds NOT INDEXED WHERE {_WITH_MISTAKES} AND id <= :newest{game}"
    wins = " AND net_cents > 0" if kind is RoundFilter.WINS else ""
    index = "totals" if game or wins else "course"
    return f"FROM rounds INDEXED BY {index} WHERE player_key = :key AND id <= :newest{game}{wins}"

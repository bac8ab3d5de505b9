"""The games that are not yet over, paid and told, as the keeper has the history store them."""

import sqlite3
from collections.abc import Mapping, Sequence
from typing import NamedTuple
from zlib import crc32

from casino_tui.money import ZERO, Money
from casino_tui.player import Player
from casino_tui.store.files import file_tag
from casino_tui.store.history.damage import checked
from casino_tui.store.history.database import Database
from casino_tui.store.history.keys import Directory, Keys, Recording, is_removed

ROUND, TOURNAMENT, STOP = "round", "tournament", "stop"
"""The kinds that are being played: for money, for chips, and as part of the Tour."""
ENDED, DAMAGED = "ended", "damaged"


class GameLog(NamedTuple):
    """All that it takes to play a game again as far as it got. The keeper reads none of it."""

    game: str = ""
    setup: str = ""
    """The rules, the seats and the cards, as JSON. It names no person."""
    moves: str = ""
    hand: int = 0
    """The hand that it has reached, of so many `hands`, for the menu to tell."""
    hands: int = 0

    @property
    def progress(self) -> str:
        """`hand 4 of 10`."""
        if not self.hands:
            return f"hand {self.hand}"
        return f"hand {self.hand} of {self.hands}" if self.hand <= self.hands else "the play-off"

    @property
    def checksum(self) -> int:
        """A changed digit would often play again without a fault, as another game."""
        return crc32(f"{self.setup}\n{self.moves}".encode())


class Share(NamedTuple):
    """One person's part in a game."""

    player: Player
    """Their account as it was last seen."""
    net: Money = ZERO
    """While it is played, the loss of all that they have staked. Once it has ended, the result."""
    won: bool = False


class StoredGame(NamedTuple):
    """A game's row, with the shares of those who still have an account, by seat."""

    id: str
    kind: str
    claim: str
    """The name of the claim that a terminal holds while the game is in its hands."""
    shares: Mapping[int, Share]
    log: GameLog = GameLog()
    news: str = ""
    """How it ended, for whoever did not see that."""
    draft: str = ""
    """The tag of the player file's draft that pays it, if there is one. Once that is gone, it is
    paid."""
    is_sound: bool = True


class Unfinished:
    """Every write here is made at once or raises `FileError`, except for `forget`."""

    def __init__(self, database: Database, keys: Keys) -> None:
        self._database, self._keys = database, keys

    def all(self, *kinds: str) -> list[StoredGame]:
        """Those of some kinds, the last played first."""

        def query(database: sqlite3.Connection, directory: Directory) -> list[StoredGame]:
            sql = f"""SELECT id, kind, claim, news, draft, checksum, game, setup, moves, hand, hands
                      FROM unfinished WHERE kind IN ({", ".join("?" * len(kinds))})
                      ORDER BY place DESC"""
            shape, games = [*[str] * 5, int, str, str, str, int, int], []
            for id, kind, claim, news, draft, checksum, *parts in checked(
                shape, database.execute(sql, kinds)
            ):
                log, (shares, are_sound) = GameLog(*parts), _shares(database, directory, id)
                is_sound = are_sound and checksum == log.checksum
                games.append(StoredGame(id, kind, claim, shares, log, news, draft, is_sound))
            return games

        return self._keys.read(query) or []

    def keep(self, game: StoredGame, directory: Directory | None, *also: Recording) -> None:
        """Write a game whole, in one transaction with whatever else goes with it."""

        def keep(database: sqlite3.Connection, directory: Directory) -> None:
            _delete(database, [game.id])
            seats = []
            for seat, (player, net, won) in game.shares.items():
                values = player.name, player.balance.cents, player.wins, net.cents, int(won)
                if not is_removed(database, key := directory.key_of(player.name)):
                    seats.append((game.id, seat, key, *values, _checksum(game.id, seat, *values)))
            if seats:
                row = game.id, game.kind, game.claim, *game.log, game.log.checksum
                sql = "INSERT INTO unfinished VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"
                database.execute(sql, (*row, game.news, game.draft))
                sql = "INSERT INTO unfinished_seats VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)"
                database.executemany(sql, seats)
            for record in also:
                record(database, directory)

        self._keys.write_now(keep, directory)

    def note_draft(self, id: str, draft: str) -> None:
        """Note that a game's draft is there or, with an empty tag, that it has none."""
        sql = "UPDATE unfinished SET draft = ? WHERE id = ?"
        self._database.write_now(lambda database: database.execute(sql, (draft, id)))

    def set_aside(self, id: str) -> None:
        """Stop offering a damaged game, but keep its rows."""
        self._database.execute("UPDATE unfinished SET kind = ? WHERE id = ?", DAMAGED, id)

    def forget(self, ids: Sequence[str]) -> None:
        """Delete some games, now or as soon as the file allows."""
        self._database.write(lambda database: _delete(database, ids))


def unseat(database: sqlite3.Connection, key: str) -> None:
    """Delete a removed account's seats, the news that names it, and games with nobody else."""
    theirs = "SELECT id FROM unfinished_seats WHERE player_key = ?"
    database.execute(f"UPDATE unfinished SET news = '' WHERE id IN ({theirs})", (key,))
    database.execute("DELETE FROM unfinished_seats WHERE player_key = ?", (key,))
    database.execute("DELETE FROM unfinished WHERE id NOT IN (SELECT id FROM unfinished_seats)")


def _shares(
    database: sqlite3.Connection, directory: Directory, id: str
) -> tuple[dict[int, Share], bool]:
    """A game's shares, and whether they are as they were written."""
    sql = """SELECT player_key, checksum, seat, name, balance_cents, wins, net_cents, won
             FROM unfinished_seats WHERE id = ? ORDER BY seat"""
    rows = checked([str, str, int, str, int, int, int, int], database.execute(sql, (id,)))
    shares = {
        seat: Share(Player(directory.name_of(key) or name, Money(had), wins), Money(net), bool(won))
        for key, _, seat, name, had, wins, net, won in rows
        if directory.name_key_of(key)
    }
    return shares, all(checksum == _checksum(id, *values) for _, checksum, *values in rows)


def _checksum(*values: object) -> str:
    return file_tag(" ".join(map(str, values)))


def _delete(database: sqlite3.Connection, ids: Sequence[str]) -> None:
    for table in ("unfinished", "unfinished_seats"):
        database.executemany(f"DELETE FROM {table} WHERE id = ?", ((id,) for id in ids))

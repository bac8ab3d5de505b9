"""Every settled round, and the Trainer's tally, in an SQLite file beside the player file."""

from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple

from casino_tui.money import Money
from casino_tui.player import name_key
from casino_tui.store.bulk import collector_paused
from casino_tui.store.entries import RESTART, Entry, inserts, select
from casino_tui.store.owners import Owners
from casino_tui.store.skill_record import SkillRecord
from casino_tui.store.trainer_record import Tally, TrainerRecord

__all__ = ["RESTART", "Entry", "GameTotals", "History", "Tally"]


class GameTotals(NamedTuple):
    """One player's entries at one game, added up."""

    rounds: int
    won: int
    net: Money
    expected_net: Money
    """What the house edge predicts for the same bets."""
    best_net: Money


class History(Owners, SkillRecord, TrainerRecord):
    """What is asked of the history file, and what is added to it."""

    def __init__(self, player_file: Path, *, read_only: bool = False) -> None:
        target = player_file.resolve()
        super().__init__(target.with_name(f"{target.name}.history.db"), read_only=read_only)

    def record(self, entries: Iterable[Entry]) -> None:
        """Add the entries of one round."""
        self._write([statement for entry in entries for statement in inserts(entry)])

    def entries(self, name: str, latest: int = -1) -> list[Entry]:
        """A player's entries, or only the latest few, oldest first."""
        newest = self._entries("player_key = ? ORDER BY id DESC LIMIT ?", name_key(name), latest)
        return [entry for _, entry in reversed(newest)]

    def stream(self, name: str) -> Iterator[Entry]:
        """A player's entries, oldest first, with only a page of them in memory at a time."""
        which, last = "player_key = ? AND id > ? ORDER BY id LIMIT 2000", -1
        while page := self._entries(which, name_key(name), last):
            yield from (entry for _, entry in page)
            last = page[-1][0]

    def totals(self, name: str) -> dict[str, GameTotals]:
        """A player's totals, by game."""
        sql = """SELECT game, count(*), sum(won), sum(net_cents), -total(bet_cents * house_edge),
                 max(CAST(net_cents AS INTEGER)) FROM rounds WHERE player_key = ? GROUP BY game"""
        return {
            game: GameTotals(rounds, won, *(Money(round(cents)) for cents in amounts))
            for game, rounds, won, *amounts in self._rows(sql, name_key(name))
        }

    def course(self, name: str) -> list[tuple[int, int]]:
        """After each of a player's entries: the balance in cents, and whether it was a win."""
        sql = """SELECT CAST(balance_cents AS INTEGER), won FROM rounds
                 WHERE player_key = ? ORDER BY id"""
        with collector_paused():
            return self._rows(sql, name_key(name))

    def first_balance(self, name: str) -> list[int]:
        """The balance in cents before a player's first entry, if they have one."""
        sql = """SELECT balance_cents - net_cents FROM rounds
                 WHERE player_key = ? ORDER BY id LIMIT 1"""
        return [cents for (cents,) in self._rows(sql, name_key(name))]

    def cards_of(self, name: str, game: str, *, won: bool) -> set[str]:
        """The cards of the rounds of one game that a player won, or of those that they did not."""
        # One long text comes out of SQLite far sooner than as many rows do.
        sql = """SELECT group_concat(cards, char(30)) FROM rounds
                 WHERE player_key = ? AND game = ? AND won = ?"""
        texts = (text for (text,) in self._rows(sql, name_key(name), game, won) if text)
        return set().union(*(text.split("\x1e") for text in texts))

    def _entries(self, which: str, *values: object) -> list[tuple[int, Entry]]:
        return self._read(partial(select, which=which, values=values))

"""The player file's contents, and how to change some rows while every other byte stays."""

import codecs
import re
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path

from casino_tui.errors import FileError, Refusal
from casino_tui.money import LARGEST_AMOUNT
from casino_tui.player import Player, name_key
from casino_tui.store.bulk import collector_paused
from casino_tui.store.files import check_size, decode
from casino_tui.store.numbers import LARGEST_COUNT, decimal_mark, parse_amount, parse_count
from casino_tui.store.rows import Columns, Problem, Sheet


def _parse_player(name: str, balance: str, wins: str, separator: str) -> Player:
    if not name:
        raise Refusal("the name is empty")
    column = "the balance"
    try:
        amount = parse_amount(balance, separator)
        column = "the number of wins"
        return Player(name, amount, parse_count(wins, separator))
    except Refusal as cause:
        raise Refusal(f"{column} {cause}") from None


_COLUMNS = Columns(
    {
        "name": ("playername", "player", "username", "names"),
        "balance": ("balanceusd", "money", "cash", "amount"),
        "wins": ("numberofwins", "numofwins", "win", "won"),
    },
    _parse_player,
)


class PlayerFile:
    """One version of the file: its bytes, and the players and problems in them."""

    def __init__(self, path: Path, data: bytes) -> None:
        self._path = path
        self.data = data
        self._sheet = Sheet(decode(path, data), _COLUMNS)
        self.players: dict[str, Player] = {}
        """By name key, in file order."""
        self.problems: list[Problem] = []
        self._unreadable: list[Problem] = []
        self._line_of: dict[str, int] = {}
        with collector_paused():
            self._read_rows()

    def _read_rows(self) -> None:
        for index, row in self._sheet.rows():
            if isinstance(row, Problem):
                self.problems.append(row)
                self._unreadable.append(row)
            elif (key := name_key(row.name)) in self.players:
                cause = f"{row.name} is already on line {self._line_of[key] + 1}"
                self.problems.append(Problem(index + 1, cause))
            else:
                self.players[key] = row
                self._line_of[key] = index

    def unreadable_row(self, key: str) -> Problem | None:
        """The unreadable row that seems to belong to a name that has no readable one."""
        if key in self.players:
            return None
        lines = self._sheet.lines
        return next((p for p in self._unreadable if _mentions(lines[p.line - 1], key)), None)

    @contextmanager
    def changed(self, players: Collection[Player]) -> Iterator[bytes]:
        """The file's bytes with these players saved.

        If the block that writes them succeeds, this becomes that version without reading it.
        """
        lines, added = self._sheet.lines.copy(), {}
        for player in players:
            if abs(player.balance) > LARGEST_AMOUNT or player.wins > LARGEST_COUNT:
                raise FileError(f"{player.name}'s account is too large for the player file.")
            key = name_key(player.name)
            if key not in self.players:
                line_end = next(filter(None, map(_line_end, lines)), "\n")
                if lines and not _line_end(lines[-1]):
                    lines[-1] += line_end
                added[key] = len(lines)
                lines.append(self._row(player) + line_end)
            elif player != self.players[key]:
                old = lines[self._line_of[key]]
                lines[self._line_of[key]] = self._row(player, old) + _line_end(old)
        encoding = "utf-8-sig" if self.data.startswith(codecs.BOM_UTF8) else "utf-8"
        data = "".join(lines).encode(encoding)
        check_size(self._path, len(data))
        yield data
        self._sheet.lines, self.data = lines, data
        self._line_of.update(added)
        self.players.update((name_key(player.name), player) for player in players)

    def _row(self, player: Player, old_line: str = "") -> str:
        layout = self._sheet.layout
        cells = layout.cells(old_line) if old_line else [""] * layout.width
        values = player.name, player.balance.plain().replace(".", self._mark), str(player.wins)
        for position, value in zip(layout.positions, values, strict=True):
            cells[position] = value
        return layout.line(cells)

    @cached_property
    def _mark(self) -> str:
        """The decimal mark of the first balance that has one."""
        layout, lines = self._sheet.layout, self._sheet.lines
        if layout.separator == ",":
            return "."
        rows = (lines[index] for index in self._line_of.values())
        marked = (layout.cells(row) for row in rows if "." in row or "," in row)
        marks = (decimal_mark(cells[layout.positions[1]], layout.separator) for cells in marked)
        return next(filter(None, marks), ".")


def _mentions(line: str, key: str) -> bool:
    """Whether a broken line has this name as a value, under any separator or none."""
    text = name_key(line.replace('"', "").replace("\t", ";"))
    name = re.escape(name_key(key.replace('"', "")))
    # A bare number is far more likely to be somebody's balance, unless it comes first.
    start = "^" if key.isdecimal() else "(^|[,;] ?)"
    return re.search(rf"{start}{name}( ?[,;]|$|\W+\d)", text) is not None


def _line_end(line: str) -> str:
    return line[len(line.rstrip("\r\n")) :]

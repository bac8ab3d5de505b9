"""The player file's contents, and how to change some rows while every other byte stays."""

import codecs
import gc
import re
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from casino_tui.errors import FileError, Refusal
from casino_tui.money import LARGEST_AMOUNT
from casino_tui.player import Player, name_key, visible
from casino_tui.store.files import check_size, decode
from casino_tui.store.numbers import LARGEST_COUNT, decimal_mark, parse_amount, parse_count
from casino_tui.store.rows import LONGEST_LINE, Heading, Problem, Sheet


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


_HEADINGS = (
    Heading("name", ("playername", "player", "username", "names")),
    Heading(
        "balance",
        ("currentbalance", "balanceusd", "money", "cash", "amount"),
        never="victor",
    ),
    Heading(
        "wins",
        ("numberofwins", "numofwins", "win", "won"),
        never=r"winnings|amount|money|cash|chips|dollars|profit|\$",
    ),
)


class PlayerFile:
    """One version of the file: its bytes, and the players and problems in them."""

    def __init__(self, path: Path, data: bytes) -> None:
        self._path = path
        self.data = data
        self._sheet = Sheet(decode(path, data), _HEADINGS, _parse_player)
        self.players: dict[str, Player] = {}
        """By name key, in file order."""
        self.problems: list[Problem] = []
        """The rows that cannot be read, or that repeat a name."""
        self.notices = [f"In {path.name}, {notice}." for notice in self._sheet.layout.notices]
        """The headings that were taken for a column without naming it."""
        self.disguised: dict[str, str] = {}
        """The keys that hold invisible characters, under what can be seen of them."""
        self._unreadable: list[Problem] = []
        self._line_of: dict[str, int] = {}
        with collector_paused():
            self._read_rows()

    @property
    def is_empty(self) -> bool:
        """Whether there is no row at all, good or bad."""
        return not self.players and not self.problems

    def _read_rows(self) -> None:
        for index, row in self._sheet.rows():
            if isinstance(row, Problem):
                self.problems.append(row)
                if row.needs_mending:
                    self._unreadable.append(row)
            elif self._sheet.means_totals(key := name_key(row.name)):
                self.problems.append(Problem.totals(index + 1, row.name))
            elif key in self.players:
                cause = f"{row.name} is already on line {self._line_of[key] + 1}"
                self.problems.append(Problem(index + 1, cause))
            else:
                self._note(key, row, index)

    def _note(self, key: str, player: Player, index: int) -> None:
        self.players[key], self._line_of[key] = player, index
        if not key.isascii() and (seen := visible(key)) != key:
            self.disguised.setdefault(seen, key)

    def unreadable_row(self, name: str) -> Problem | None:
        """The unreadable row that seems to belong to a name that has no readable one."""
        if (key := name_key(name)) in self.players:
            return None
        lines = self._sheet.lines
        mine = (p for p in self._unreadable if _mentions(lines[p.line - 1][:LONGEST_LINE], key))
        return next(mine, None)

    def obstacle(self, player: Player) -> str | None:
        """Why this account cannot be saved, if it cannot."""
        key = name_key(player.name)
        if row := self.unreadable_row(player.name):
            return f"mend {self._path.name}, {row}"
        if self._sheet.means_totals(key):
            return "under a header, that name marks a row of totals"
        if abs(player.balance) > LARGEST_AMOUNT or player.wins > LARGEST_COUNT:
            return "the account is too large for the player file"
        if (row_text := self._row(player)) is None:
            return "the row could not be read back"
        if key not in self.players:
            try:
                size = len(self.data) + len(row_text.encode())
                check_size(self._path, size, len(self._sheet.lines) + 1)
            except FileError:
                return f"{self._path.name} is full"
        return None

    @contextmanager
    def changed(self, players: Collection[Player]) -> Iterator[bytes]:
        """The file's bytes with these players saved, none of whom has an `obstacle`.

        If the block that writes them succeeds, this becomes that version without reading it.
        """
        lines, places = self._sheet.lines.copy(), []
        for player in players:
            key = name_key(player.name)
            index = self._line_of.get(key, len(lines))
            if key not in self.players:
                line_end = next(filter(None, map(_line_end, lines)), "\n")
                if not _line_end(next(filter(None, reversed(lines)), "\n")):
                    lines[-1] += line_end
                lines.append(f"{self._row(player)}{line_end}")
            elif player != self.players[key]:
                lines[index] = f"{self._row(player)}{_line_end(lines[index])}"
            places.append((key, player, index))
        data = self._encoded(lines)
        check_size(self._path, len(data), len(lines))
        yield data
        self._sheet.lines, self.data = lines, data
        for place in places:
            self._note(*place)

    def renamed(self, player: Player, name: str) -> "PlayerFile":
        """This file with only the characters of one name changed."""
        wanted = replace(player, name=name)
        line = self._sheet.lines[self._line_of[name_key(player.name)]]
        swaps = (
            (player.name, name),
            (_quoted(player.name), _quoted(name)),
            (player.name, _quoted(name)),
        )
        for old, new in swaps:
            for found in re.finditer(re.escape(old), line):
                edited = line[: found.start()] + new + line[found.end() :]
                if self._sheet.reads_back(edited, wanted):
                    return self._with_line(player, edited, wanted)
        raise Refusal(f"{player.name}'s row could not be read back with that name.")

    def without(self, player: Player) -> "PlayerFile":
        """This file less one row."""
        return self._with_line(player, "", None)

    def _with_line(self, player: Player, line: str, becomes: Player | None) -> "PlayerFile":
        lines = self._sheet.lines.copy()
        lines[self._line_of[name_key(player.name)]] = line
        file = PlayerFile(self._path, self._encoded(lines))
        expected = (becomes if each == player else each for each in self.players.values())
        if list(file.players.values()) != list(filter(None, expected)):
            raise Refusal(
                f"That would change how other rows of {self._path.name} are read. "
                f"If {player.name} is there twice, mend that first."
            )
        return file

    def _encoded(self, lines: list[str]) -> bytes:
        return "".join(lines).encode(
            "utf-8-sig" if self.data.startswith(codecs.BOM_UTF8) else "utf-8"
        )

    def _row(self, player: Player) -> str | None:
        """A player's line, quoted if it would otherwise be misread, or None if even that fails."""
        layout, index = self._sheet.layout, self._line_of.get(name_key(player.name))
        cells = [""] * layout.width if index is None else layout.cells(self._sheet.lines[index])
        values = player.name, player.balance.plain().replace(".", self._mark), str(player.wins)
        for position, value in zip(layout.positions, values, strict=True):
            cells[position] = value
        lines = (layout.line(cells, all_quoted=quoted) for quoted in (False, True))
        return next((line for line in lines if self._sheet.reads_back(line, player)), None)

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


def _quoted(cell: str) -> str:
    return '"' + cell.replace('"', '""') + '"'


@contextmanager
def collector_paused() -> Iterator[None]:
    """Stop Python's cycle collector from searching, again and again, objects that all stay."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()

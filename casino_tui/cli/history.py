"""`history`."""

import csv
import io
import sys
from collections.abc import Iterable
from contextlib import closing

from casino_tui import catalogue
from casino_tui.cli.output import print_json_list, print_table
from casino_tui.cli.parser import Flags
from casino_tui.cli.players import load_players
from casino_tui.errors import FileError, Refusal
from casino_tui.money import Money
from casino_tui.play.accounts import no_such_player
from casino_tui.player import printable
from casino_tui.store import Entry, History

_FIELDS = "time", "player", "game", "rules", "bet", "bet_on", "cards", "net", "balance", "won"


def history(flags: Flags) -> int:
    """One player's rounds, oldest first."""
    if flags.csv and "json" in flags:
        raise Refusal("Choose one of --json and --csv.")
    repository = load_players(flags)
    player = repository.find(flags.name)
    name = player.name if player else flags.name
    with closing(History(repository.path, read_only=True)) as file:
        latest = file.entries(name, latest=1)
        if file.failure:
            raise FileError(file.failure)
        if player is None and not latest:
            raise no_such_player(repository, name)
        name = name if player else latest[0].player
        if "json" in flags:
            print_json_list(map(_with_bets, file.stream(name)))
        elif flags.csv:
            _print_csv(file.stream(name))
        elif latest:
            columns = ["Time", "Game", "Bet", "Cards", ">Net", ">Balance"]
            print_table(flags, f"History of {name}", columns, map(_table_row, file.stream(name)))
        else:
            print(f"{printable(name)} has no recorded rounds yet.")
    if file.failure:
        raise FileError(file.failure)
    return 0


def _print_csv(entries: Iterable[Entry]) -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    writer = csv.writer(sys.stdout, lineterminator="\n")
    writer.writerow(_FIELDS)
    writer.writerows(map(_csv_cell, _record(entry).values()) for entry in entries)


def _record(entry: Entry) -> dict[str, object]:
    return {name: getattr(entry, name) for name in _FIELDS} | {"time": entry.time.isoformat()}


def _with_bets(entry: Entry) -> dict[str, object]:
    return _record(entry) | {"bets": [vars(bet) for bet in entry.bets]}


def _csv_cell(value: object) -> str:
    if isinstance(value, Money):
        return value.plain()
    text = str(value).lower() if isinstance(value, bool) else printable(str(value))
    # A spreadsheet runs a cell that starts like a formula, unless an apostrophe makes it text.
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text


def _table_row(entry: Entry) -> list[object]:
    each_bet = ", ".join(f"{bet.spot} {bet.amount} {bet.net.signed()}" for bet in entry.bets)
    return [
        f"{entry.time:%Y-%m-%d %H:%M}",
        catalogue.title_of(entry.game),
        each_bet if len(entry.bets) > 1 else entry.bet_words,
        entry.cards,
        entry.net.signed(),
        entry.balance,
    ]

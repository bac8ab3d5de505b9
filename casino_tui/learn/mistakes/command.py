"""`mistakes`."""

import json
from datetime import datetime
from itertools import chain

from casino_tui import catalogue
from casino_tui.cli.history import recorded_rounds
from casino_tui.cli.output import json_dollars, print_json_list, print_table
from casino_tui.cli.parser import Flags
from casino_tui.money import Money
from casino_tui.player import printable
from casino_tui.store.history.rounds import PlainMistake


def mistakes(flags: Flags) -> int:
    """One player's mistakes at the tables, oldest first."""
    with recorded_rounds(flags) as (rounds, name):
        rows = rounds.mistakes(name)
        if "json" in flags:
            print_json_list(map(_json, rows))
        elif first := next(rows, None):
            columns = ["Time", "Game", "Situation", "Chosen", "Best", ">Cost"]
            cells = map(_table_row, chain([first], rows))
            print_table(flags, f"Mistakes of {name}", columns, cells, streams=True)
        else:
            print(f"{printable(name)} has no recorded mistakes.")
    return 0


def _json(row: PlainMistake) -> str:
    return json.dumps(row._asdict() | {"cost": json_dollars(row.cost)})


def _table_row(row: PlainMistake) -> list[object]:
    time, title = f"{datetime.fromisoformat(row.time):%Y-%m-%d %H:%M}", catalogue.title_of(row.game)
    return [time, title, row.situation, row.chosen, row.best, Money(row.cost)]

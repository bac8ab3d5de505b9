"""Printing: tables, JSON and warnings."""

import json
import sys
from collections.abc import Iterable, Sequence

from casino_tui.cli.parser import Flags
from casino_tui.money import Money
from casino_tui.player import printable

_ASCII_SUITS = str.maketrans("♠♥♦♣", "SHDC")
_ROWS_FOR_RICH = 2000


def warn(message: object) -> None:
    """One line on standard error."""
    print(f"casino-tui: {printable(str(message))}", file=sys.stderr)


def print_json(value: object) -> None:
    """One JSON value, with money as a number of dollars."""
    print(json.dumps(value, default=_dollars))


def _dollars(amount: Money) -> int | float:
    # JSON has no decimals, but up to fifteen digits a float prints as exactly these cents.
    return amount.cents / 100 if amount.cents % 100 else amount.whole_dollars


def print_table(
    flags: Flags, title: str, columns: Sequence[str], rows: Iterable[Sequence[object]]
) -> None:
    """A table in the terminal's own colours. A column whose name starts with `>` is set right."""
    from rich import box
    from rich.console import Console
    from rich.table import Column, Table
    from rich.text import Text

    console = Console(highlight=False)
    plain = "ascii" in flags or console.options.ascii_only
    cells = [
        [printable(str(cell)).translate(_ASCII_SUITS if plain else {}) for cell in row]
        for row in rows
    ]
    if len(cells) > _ROWS_FOR_RICH:  # Rich would take a minute over 100,000 rows.
        _print_long_table(title, columns, cells)
        return
    table = Table(
        *(
            Column(
                name.lstrip(">"), justify="right" if name[:1] == ">" else "left", overflow="fold"
            )
            for name in columns
        ),
        box=box.ASCII2 if plain else box.ROUNDED,
        show_header=any(name.lstrip(">") for name in columns),
    )
    for row in cells:
        table.add_row(*map(Text, row))
    if not console.is_terminal:
        console.width = 1000  # A pipe has no edge to wrap at.
    with console.capture() as capture:
        console.print(Text(printable(title), "bold"), table)
    print(capture.get(), end="")


def _print_long_table(title: str, columns: Sequence[str], rows: list[list[str]]) -> None:
    from rich.cells import cell_len

    rows = [[name.lstrip(">") for name in columns], *rows]
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
    print(printable(title))
    for row in rows:
        padded = (
            cell.rjust(size) if name[:1] == ">" else cell + " " * (size - cell_len(cell))
            for cell, name, size in zip(row, columns, widths, strict=True)
        )
        print("  ".join(padded))

"""Printing: tables, JSON and warnings."""

import locale
import os
import sys
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from casino_tui.cli.parser import Flags
from casino_tui.player import printable
from casino_tui.rounds import Report

_ASCII_SUITS = str.maketrans("♠♥♦♣", "SHDC")
_ROWS_FOR_RICH = 2000


def warn(message: object) -> None:
    """One line on standard error."""
    print(f"casino-tui: {printable(str(message))}", file=sys.stderr)


def has_a_terminal() -> bool:
    """Whether there is a keyboard and a screen, and no pipe."""
    return bool(sys.stdin and sys.stdin.isatty() and sys.stdout.isatty())


def needs_ascii(flags: Flags) -> bool:
    """Whether to draw in ASCII: on request, or because the terminal lacks the other glyphs."""
    encodings = [getattr(sys.stdout, "encoding", None) or "utf-8"]
    if sys.platform != "win32" and sys.stdout.isatty():
        encodings.append(locale.getencoding())  # Python itself writes UTF-8 in the C locale.
    is_console = os.environ.get("TERM", "").startswith(("linux", "vt1", "vt2"))
    is_unicode = all(encoding.lower().startswith("utf") for encoding in encodings)
    return "ascii" in flags or is_console or not is_unicode


def print_answer(flags: Flags, answer: Report | int) -> int:
    """A command returns a report to print or, if it has printed for itself, its exit status."""
    if isinstance(answer, int):
        return answer
    if "json" in flags:
        print_json(answer.json)
    else:
        print_table(flags, answer.title, answer.columns, answer.rows)
        for note in answer.notes:
            print(note)
    return 0


def print_json(value: object) -> None:
    """One JSON value, with money as a number of dollars."""
    import json

    print(json.dumps(value, default=lambda amount: json_dollars(amount.cents)))


def print_json_list(items: Iterator[str]) -> None:
    """A list of values that are encoded already, printed as they come."""
    sys.stdout.write("[")
    comma = ""
    while batch := ", ".join(islice(items, 200)):
        sys.stdout.write(comma + batch)
        comma = ", "
    print("]")


def json_dollars(cents: int) -> int | float:
    """JSON has no decimals, but up to fifteen digits a float prints as exactly these cents."""
    return cents / 100 if cents % 100 else cents // 100


def print_table(
    flags: Flags,
    title: str,
    columns: Sequence[str],
    rows: Iterable[Sequence[object]],
    *,
    streams: bool = False,
) -> None:
    """A table in the terminal's own colours. A column whose name starts with `>` is set right.

    A long one that `streams` is printed as it comes, so a column may widen on the way down.
    """
    from rich import box
    from rich.console import Console
    from rich.table import Column, Table
    from rich.text import Text

    console = Console(highlight=False)
    plain = needs_ascii(flags)
    texts = ([printable(str(cell)) for cell in row] for row in rows)
    if plain:
        texts = ([cell.translate(_ASCII_SUITS) for cell in row] for row in texts)
    cells = list(islice(texts, _ROWS_FOR_RICH + 1) if streams else texts)
    if len(cells) > _ROWS_FOR_RICH:  # Rich would take a minute over 100,000 rows.
        _print_long_table(title, columns, cells, texts)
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
    heading = Text(printable(title), "bold")
    if console.is_terminal:  # Only Rich knows how to style an old Windows console.
        console.print(heading, table)
        return
    console.width = 1000  # A pipe has no edge to wrap at.
    with console.capture() as capture:  # Rich would take a closed pipe for an error.
        console.print(heading, table)
    print(capture.get(), end="")


def _print_long_table(
    title: str, columns: Sequence[str], first: list[list[str]], rest: Iterator[list[str]]
) -> None:
    from rich.cells import cell_len

    print(printable(title))
    widths = [0] * len(columns)
    page = [[name.lstrip(">") for name in columns], *first]
    while page:
        needed = (max(map(cell_len, column)) for column in zip(*page, strict=True))
        widths = list(map(max, widths, needed))
        for row in page:
            padded = (
                cell.rjust(size) if name[:1] == ">" else cell + " " * (size - cell_len(cell))
                for cell, name, size in zip(row, columns, widths, strict=True)
            )
            print("  ".join(padded))
        page = list(islice(rest, _ROWS_FOR_RICH))

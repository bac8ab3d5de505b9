"""Rows that run over several lines, because a quoted value has a line break in it."""

import re
from collections.abc import Iterator, Sequence

_VALUE = r'(?: *+"(?:[^"]|"")*+" *+|[^",;\t\r\n]*+)'
_WELL_QUOTED_ROW = re.compile(rf"{_VALUE}(?:[,;\t]{_VALUE})*+[\r\n]*")


def quoted_runs(lines: Sequence[str], longest: int) -> Iterator[slice]:
    """The runs of lines in which a quote opens a value on the first and closes it on the last.

    A stray quote makes no run, and nor does a pair of them more than `longest` characters apart.
    """
    opening = None
    for index, line in enumerate(lines):
        if line.count('"') % 2 == 0:
            continue
        row = "" if opening is None else "".join(lines[opening : index + 1])
        if 0 < len(row) <= longest and _WELL_QUOTED_ROW.fullmatch(row):
            yield slice(opening, index + 1)
            opening = None
        else:
            opening = index


def joined(lines: Sequence[str], runs: Sequence[slice]) -> list[str]:
    """The lines with each run moved into its first. The rest stay, empty, to keep the numbering."""
    rows = list(lines)
    for run in runs:
        rows[run] = ["".join(lines[run]), *[""] * (run.stop - run.start - 1)]
    return rows

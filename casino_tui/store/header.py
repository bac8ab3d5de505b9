"""Telling from a header which column is which. Nothing is guessed without a word."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from casino_tui.errors import FileError

# Headings that no column of ours can be.
_SOMETHING_ELSE = (
    r"loss|lost|\blose|defeat|played|percent|%|streak|\b(draws?|ties?|push(es)?|rank|place|level"
    r"|age|date|time|year|id|no|e.?mail|phone|notes?|comments?|bets?|stakes?|buy.?ins?|debts?|owe[ds]"
    r"|rate|ratio|average)\b|^(games|rounds|hands)$"
)
_AN_EARLIER_FIGURE = r"start|opening|initial|previous|\bold\b"


class Heading(NamedTuple):
    """One column, as a header may name it."""

    name: str
    synonyms: tuple[str, ...]
    """In lower case, with letters only."""
    never: str = "$^"
    """A pattern for headings that plainly mean another column."""

    def is_spelt(self, cell: str) -> bool:
        """Whether a cell is one of the usual words for this column."""
        return _word(cell) in (self.name, *self.synonyms)

    def fits(self, cell: str) -> bool:
        """Whether a cell is such a word, or has the column's name in it, as `Total wins` has."""
        return self.is_spelt(cell) or (self.name in _word(cell) and not self.rules_out(cell))

    def rules_out(self, cell: str) -> bool:
        """Whether a cell plainly means something else."""
        text = cell.lower().replace("_", " ")
        return bool(re.search(_SOMETHING_ELSE, text) or re.search(self.never, text))


@dataclass
class Header:
    """Where each column stands, and what the reader should be told about that."""

    positions: tuple[int, ...]
    notices: list[str] = field(default_factory=list)


def read_header(cells: Sequence[str], headings: Sequence[Heading], line: int) -> Header | None:
    """What a line says as a header, if it is one. One that leaves a doubt raises `FileError`."""
    fitting = {heading: _fitting(cells, heading) for heading in headings}
    known = {at for places in fitting.values() for at in places}
    unknown = [at for at, cell in enumerate(cells) if _word(cell) and at not in known]
    named = [heading for heading in headings if fitting[heading]]
    has_numbers = any(_word(cells[at]).isdecimal() for at in unknown)
    if len(cells) < len(headings) or (has_numbers and len(named) < len(headings)):
        return None
    if len(named) < 2 or len(known) < 2:
        _check_usual_order(cells, headings, line)
        return None

    for heading, places in fitting.items():
        if len(places) > 1:
            both = " and ".join(f"'{cells[at]}'" for at in places[:4])
            raise FileError(
                f"The header on line {line} has {both}, and either could be the '{heading.name}' "
                "column: rename the one that is not."
            )
    if len(known) < len(named):
        return None
    positions, notices = [], []
    for heading, places in fitting.items():
        if not places and (len(unknown) != 1 or heading.rules_out(cells[unknown[0]])):
            raise _no_column(heading, line)
        [at] = places or unknown
        positions.append(at)
        if not places or re.search(_AN_EARLIER_FIGURE, cells[at].lower()):
            notices.append(f"'{cells[at]}' is taken as the {heading.name} column")
    return Header(tuple(positions), notices)


def _fitting(cells: Sequence[str], heading: Heading) -> list[int]:
    """Beside a plain `Name`, a `Nickname` is no rival. Another word for the same thing is."""
    is_named = heading.name in map(_word, cells)
    test = heading.is_spelt if is_named else heading.fits
    return [at for at, cell in enumerate(cells) if test(cell)]


def _check_usual_order(cells: Sequence[str], headings: Sequence[Heading], line: int) -> None:
    """Under a header that is mostly unknown, rows are read in the usual order, if it allows."""
    if not any(heading.is_spelt(cell) for heading in headings for cell in cells):
        return
    for heading, cell in zip(headings, cells, strict=False):
        is_another = any(other.is_spelt(cell) for other in headings)
        if not heading.is_spelt(cell) and (is_another or heading.rules_out(cell)):
            raise _no_column(heading, line)


def _no_column(heading: Heading, line: int) -> FileError:
    return FileError(f"The header on line {line} names no '{heading.name}' column.")


def _word(cell: str) -> str:
    return re.sub(r"[\W_]", "", cell.replace("%", "percent")).lower()

"""Three-column text files as people really keep them, in any common dialect.

A header tells which column is which, and nothing is guessed from it without a word.
"""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from typing import Generic, NamedTuple, TypeVar

from casino_tui.errors import FileError, Refusal

SEPARATORS = ",;\t"
LONGEST_LINE = 10_000
_BLANK = SEPARATORS + ' "\r\n\xa0\x1a\x00'  # All that an empty row may hold.
_LINES_SAMPLED = 200
_TOTALS = re.compile(r"((grand|sub)[ -]?)?(totals?|sum)( ?:)?", re.IGNORECASE)
_SEPARATOR_LINE = re.compile(r'[\ufeff" ]*sep ?="?([,;\t|])[,;\t|" ]*', re.IGNORECASE)
# What Excel, PowerShell and Numbers put above the rows.
_OTHER_MARKS = re.compile(
    r"#TYPE [\w.]+|(Sheet ?\d+: )?Table ?\d+|Column ?1\W+Column ?2(\W+Column ?\d+)+"
)
_KEPT_AS_TEXT = re.compile(r'="([^"]*)"')
_VALUE = r'(?: *+"(?:[^"]|"")*+" *+|[^",;\t\r\n]*+)'
_WELL_QUOTED_ROW = re.compile(rf"{_VALUE}(?:[,;\t]{_VALUE})*+[\r\n]*")
# Headings that no column of ours can be.
_SOMETHING_ELSE = (
    r"loss|lost|\blose|defeat|played|percent|%|streak|\b(draws?|ties?|push(es)?|rank|place|level"
    r"|age|date|time|year|id|no|e.?mail|phone|notes?|comments?|bets?|stakes?|buy.?ins?|debts?|owe[ds]"
    r"|rate|ratio|average)\b|^(games|rounds|hands)$"
)
_AN_EARLIER_FIGURE = r"start|opening|initial|previous|\bold\b"

T = TypeVar("T")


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


@dataclass(frozen=True, slots=True)
class Problem:
    """A line that was not used, and why."""

    line: int
    cause: str
    needs_mending: bool = True
    """False for a line that is allowed, though it is no row of data."""

    @classmethod
    def totals(cls, line: int, label: str) -> Problem:
        """A row of totals, as a spreadsheet often has."""
        return cls(line, f"'{label}' is a row of totals", needs_mending=False)

    def __str__(self) -> str:
        return f"line {self.line}: {self.cause}"


class Dialect(NamedTuple):
    """How one file arranges its rows."""

    separator: str
    positions: tuple[int, ...] = (0, 1, 2)
    """Where each column stands."""
    width: int = 3
    first_row: int = 0
    """The index of the line after the header."""
    notices: tuple[str, ...] = ()
    """The headings that were taken for a column without naming it."""

    @property
    def has_header(self) -> bool:
        """Whether a line names the columns."""
        return self.first_row > 0

    def cells(self, line: str) -> list[str]:
        """A line's values, each stripped of outer spaces."""
        if len(line.rstrip("\r\n")) > LONGEST_LINE:
            raise Refusal(f"it is longer than the limit of {LONGEST_LINE:,} characters")
        if '"' in line:
            reader = csv.reader([line, ""], delimiter=self.separator, skipinitialspace=True)
            try:
                cells = next(reader)
            except csv.Error as error:
                raise Refusal(str(error)) from None
            if reader.line_num > 1:
                raise Refusal("a quote is not closed")
        else:
            cells = line.split(self.separator)
        fills_header = self.has_header and len(cells) == self.width
        has_bare_dollar = "$" in line and not re.search(r'"-?\$', line)
        if has_bare_dollar and self.separator == "," and not fills_header:
            mended = _rejoin_thousands(cells)
            if mended != cells and not any(map(str.strip, cells[self.width :])):
                amount = next(cell for cell in mended if cell not in cells).strip()
                raise Refusal(f"'{amount}' could be one value or two: quote it, or drop the $")
            cells = mended
        if '="' in line:
            cells = [
                (found[1] if (found := _KEPT_AS_TEXT.fullmatch(c.strip())) else c) for c in cells
            ]
        return list(map(str.strip, cells))

    def line(self, cells: Sequence[str], *, all_quoted: bool = False) -> str:
        """These values as a line, without its end."""
        output = io.StringIO()
        csv.writer(
            output,
            delimiter=self.separator,
            quoting=csv.QUOTE_ALL if all_quoted else csv.QUOTE_MINIMAL,
        ).writerow(cells)
        return output.getvalue().removesuffix("\r\n")


class Sheet(Generic[T]):
    """A file's lines, exactly as they are, and what they mean.

    The `headings` are in their usual order. `parse` makes a row of its three values and the file's
    separator, or raises `Refusal`.
    """

    def __init__(
        self, text: str, headings: Sequence[Heading], parse: Callable[[str, str, str, str], T]
    ) -> None:
        lines = io.StringIO(text, newline="").readlines()
        runs = list(_quoted_runs(lines)) if '"' in text else []
        self.lines = _joined(lines, runs)
        """A row of several lines is whole in the place of its first, and the others are empty."""
        self._headings, self._make_row = headings, parse
        self.layout = self._find_layout()
        if runs:
            self.lines = _joined(lines, [run for run in runs if not self._hides_a_row(lines[run])])

    def rows(self) -> Iterator[tuple[int, T | Problem]]:
        """Each row that is not empty, with its line's index."""
        layout, parse = self.layout, self._make_row
        separator, width, (first, second, third) = layout.separator, layout.width, layout.positions
        for index, line in enumerate(islice(self.lines, layout.first_row, None), layout.first_row):
            try:
                is_plain = len(line) <= LONGEST_LINE and '"' not in line and "$" not in line
                if is_plain and len(cells := line.split(separator)) == width:  # The usual row.
                    a, b, c = cells[first].strip(), cells[second].strip(), cells[third].strip()
                    yield index, parse(a, b, c, separator)
                else:
                    yield index, self._parse(line, layout)
            except Refusal as cause:
                if line.strip(_BLANK) and not _is_a_mark(line):
                    yield index, self._problem(index, str(cause))

    def means_totals(self, label: str) -> bool:
        """Whether this marks a row of totals. Its sums cannot tell, as a save leaves them stale."""
        return self.layout.has_header and _TOTALS.fullmatch(label) is not None

    def reads_back(self, line: str, row: T) -> bool:
        """Whether a line would be read as this row, and could not change how the rest is read."""
        try:
            if self._parse(line, self.layout) != row:
                return False
        except Refusal:
            return False
        rivals = (each for each in SEPARATORS if each != self.layout.separator and each in line)
        return self.layout.has_header or not any(self._could_mean(line, each) for each in rivals)

    def _problem(self, index: int, cause: str) -> Problem:
        """A row of totals may leave some cells empty, and is then no more a fault than with all."""
        with suppress(Refusal):
            label = next(filter(None, self.layout.cells(self.lines[index])), "")
            if self.means_totals(label):
                return Problem.totals(index + 1, label)
        return Problem(index + 1, cause)

    def _hides_a_row(self, lines: list[str]) -> bool:
        """Whether lines that are quoted as one row are really several, between two stray quotes."""
        if any(map(self._row_in, lines[1:-1])):
            return True
        last = self._row_in(lines[-1])
        if last is None:
            return False
        with suppress(Refusal):
            values = self._values("".join(lines), self.layout)
            return not _has_line_break(values) and self._row_in("".join(lines)) != last
        return True

    def _row_in(self, line: str) -> T | None:
        with suppress(Refusal):
            return self._parse(line, self.layout)
        return None

    def _could_mean(self, line: str, separator: str) -> bool:
        """Whether a line is a header or a row under another separator."""
        try:
            header = _read_header(line, separator, self._headings, 1)
            return bool(header or self._parse(line, Dialect(separator)))
        except Refusal:
            return False
        except FileError:
            return True

    def _parse(self, line: str, layout: Dialect) -> T:
        values = self._values(line, layout)
        if _has_line_break(values):
            headings = zip(self._headings, values, strict=True)
            name = next(heading.name for heading, value in headings if _has_line_break([value]))
            raise Refusal(f"the {name} has a line break in it")
        return self._make_row(*values, layout.separator)

    def _values(self, line: str, layout: Dialect) -> tuple[str, str, str]:
        cells = layout.cells(line)
        first, second, third = layout.positions
        if len(cells) != layout.width and (
            len(cells) <= max(layout.positions) or any(cells[layout.width :])
        ):
            found = len(_without_trailing_blanks(cells))
            wanted = ", ".join(heading.name for heading in self._headings)
            raise Refusal(f"expected {layout.width} values ({wanted}) but found {found}")
        return cells[first], cells[second], cells[third]

    def _find_layout(self) -> Dialect:
        """The header's, if one comes before any readable row; else the one that reads the most."""
        filled = ((index, line) for index, line in enumerate(self.lines) if line.strip())
        sample = list(islice(filled, _LINES_SAMPLED))
        named = _SEPARATOR_LINE.fullmatch(sample[0][1].rstrip("\r\n")) if sample else None
        # Saving in a spreadsheet can change the separator and keep that line, so it only wins ties.
        separators = dict.fromkeys((named[1] if named else "") + SEPARATORS)
        sample = [(index, line) for index, line in sample if not _is_a_mark(line)]
        layouts = {each: _without_header(each, [line for _, line in sample]) for each in separators}
        readable: dict[str, list[int]] = {separator: [] for separator in separators}
        for index, line in sample:
            for separator in separators:
                with suppress(Refusal):
                    if not any(readable.values()):
                        header = _read_header(line, separator, self._headings, index + 1)
                        if header is not None:
                            return header
                    self._parse(line, layouts[separator])
                    readable[separator].append(index)

        def merit(separator: str) -> tuple[int, int, int]:
            # A save never changes which row comes first, so a tie is always broken the same way.
            rows = readable[separator]
            occurrences = sum(line.count(separator) for _, line in sample)
            return len(rows), -min(rows, default=0), occurrences

        return layouts[max(separators, key=merit)]


def _read_header(
    text: str, separator: str, headings: Sequence[Heading], line: int
) -> Dialect | None:
    """What a line says as a header, if it is one. One that leaves a doubt raises `FileError`."""
    cells = _without_trailing_blanks(Dialect(separator).cells(text))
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
    return Dialect(separator, tuple(positions), len(cells), line, tuple(notices))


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


def _is_a_mark(line: str) -> bool:
    """Whether a line is one that a spreadsheet adds, and that holds no data."""
    if len(line) > LONGEST_LINE:
        return False
    return bool(
        _SEPARATOR_LINE.fullmatch(line.rstrip("\r\n")) or _OTHER_MARKS.fullmatch(line.strip(_BLANK))
    )


def _without_header(separator: str, lines: Sequence[str]) -> Dialect:
    """The usual columns, after any that a spreadsheet has left empty in every row."""
    rows = [line for line in lines if line.strip(_BLANK)]
    empty = min((len(row) - len(row.lstrip(separator)) for row in rows), default=0)
    empty = empty if any(row.count(separator) >= empty + 2 for row in rows) else 0
    return Dialect(separator, (empty, empty + 1, empty + 2), empty + 3)


def _has_line_break(values: Sequence[str]) -> bool:
    return any("\n" in value or "\r" in value for value in values)


def _without_trailing_blanks(cells: list[str]) -> list[str]:
    return cells[: max((index + 1 for index, cell in enumerate(cells) if cell), default=0)]


def _rejoin_thousands(cells: list[str]) -> list[str]:
    """Mend a `$1,250` that was typed without quotes between commas."""
    mended = cells[:1]
    for cell in cells[1:]:
        if re.fullmatch(r"\s*-?\$\d{1,3}(,\d{3}){1,5}(\.\d*)?\s*", f"{mended[-1]},{cell}"):
            mended[-1] += f",{cell}"
        else:
            mended.append(cell)
    return mended


def _quoted_runs(lines: Sequence[str]) -> Iterator[slice]:
    """The runs of lines in which a quote opens a value on the first and closes it on the last.

    A stray quote makes no run, and nor does a pair of them that are more than `LONGEST_LINE` apart.
    """
    opening = None
    for index, line in enumerate(lines):
        if line.count('"') % 2 == 0:
            continue
        row = "" if opening is None else "".join(lines[opening : index + 1])
        if 0 < len(row) <= LONGEST_LINE and _WELL_QUOTED_ROW.fullmatch(row):
            yield slice(opening, index + 1)
            opening = None
        else:
            opening = index


def _joined(lines: Sequence[str], runs: Sequence[slice]) -> list[str]:
    """The lines with each run moved into its first. The rest stay, empty, to keep the numbering."""
    rows = list(lines)
    for run in runs:
        rows[run] = ["".join(lines[run]), *[""] * (run.stop - run.start - 1)]
    return rows

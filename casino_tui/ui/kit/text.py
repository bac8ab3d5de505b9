"""Lines of text in several inks, and how they lie in a terminal's cells.

Nothing here parses markup, so a name is only ever text.
"""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from unicodedata import category

from rich.cells import split_graphemes

from casino_tui.money import ZERO, Money
from casino_tui.player import printable
from casino_tui.ui.kit.commands import Command, key_name

RIGHT_HALF = ""
"""The second cell of a wide character."""

# Terminals agree on Latin, Greek and Cyrillic letters, on punctuation, and on the art's symbols.
_DISPUTED = re.compile(
    "[^ -\xac\xae-\u02ff\u0370-\u0482\u2010-\u2027\u2190-\u22ff\u2500-\u25fc★✓♠♥♦♣]"
)


def is_disputed(text: str) -> bool:
    """Whether some terminal may give this text more or fewer cells than `cells_of` does."""
    return _DISPUTED.search(text) is not None


@lru_cache(maxsize=2048)
def cells_of(text: str) -> tuple[str, ...]:
    """What goes in each cell that printable text takes."""
    if not is_disputed(text):
        return tuple(text)
    cells: list[str] = []
    for start, end, width in split_graphemes(text)[0]:
        letter = text[start:end]
        # Many terminals give a cell to a vowel sign that stands beside its letter, as in या.
        if width > 1 or (width and "Mc" in map(category, letter)):
            cells += [letter, RIGHT_HALF]
        elif width:
            cells.append(letter)
    return tuple(cells)


def _chopped(text: str, width: int) -> list[str]:
    """Text in pieces of at most this width, which is two or more. No letter is split."""
    cells, pieces, start = cells_of(text), [], 0
    while start < len(cells):
        end = start + width
        if cells[end : end + 1] == (RIGHT_HALF,):
            end -= 1
        pieces.append("".join(cells[start:end]))
        start = end
    return pieces


Target = str | Command
"""What a click does: press a key, or run a command."""


@dataclass(slots=True)
class Span:
    """A run of text in one ink. Without an ink it takes its line's."""

    text: str
    ink: str = ""
    target: Target | None = None
    part: str = ""
    """A name by which to find it on the screen, such as `cursor`."""


Line = str | Span | Sequence[str | Span]


def spans(line: Line) -> list[Span]:
    """Any line as a list of spans."""
    parts = [line] if isinstance(line, str | Span) else line
    return [Span(part) if isinstance(part, str) else part for part in parts]


def width_of(line: Line) -> int:
    """How many cells a line takes."""
    return sum(len(cells_of(printable(span.text))) for span in spans(line))


def cut(text: str, width: int) -> str:
    """Text that is no wider than this, ending in an ellipsis if it was."""
    text = printable(text)
    cells = cells_of(text)
    if len(cells) <= width:
        return text
    if width <= 0:
        return ""
    kept = width - 2 if cells[width - 1] == RIGHT_HALF else width - 1
    return "".join(cells[:kept]).rstrip() + "…"


def cut_name(name: str, width: int) -> str:
    """As `cut`, but keeping the end, which may be all that tells two names apart."""
    cells = cells_of(printable(name))
    if len(cells) <= width or width < 3:
        return cut(name, width)
    end = "".join(cells[-((width - 1) // 2) :]).lstrip()
    return cut(name, width - width_of(end)) + end


def fitting(width: int, *wordings: Line) -> Line:
    """The first wording that fits, or else the last."""
    return next((line for line in wordings if width_of(line) <= width), wordings[-1])


def joined(lines: Iterable[Line], gap: str | Span = "  ") -> list[Span]:
    """Lines end to end, with a gap between them. Empty ones are left out."""
    parts = [[*spans(gap), *spans(line)] for line in lines if width_of(line)]
    return [span for part in parts for span in part][1:]


def wrapped(line: Line, width: int) -> list[list[Span]]:
    """A line broken between words. No-break spaces hold, and are then drawn as plain ones."""
    rows: list[list[Span]] = [[]]
    used = 0
    for span in spans(line):
        for index, word in enumerate(printable(span.text).split(" ")):
            gap = " " if index else ""
            for piece in _chopped(word.replace("\xa0", " "), max(width, 2)) or [""]:
                if piece and used + len(gap) + len(cells_of(piece)) > width:
                    # A stop in another ink takes its word along.
                    is_a_stop = not gap and piece in ".,:?" and len(rows[-1]) > 1
                    last = [rows[-1].pop()] if is_a_stop else []
                    rows.append([replace(each, text=each.text.lstrip()) for each in last])
                    used, gap = width_of(rows[-1]), ""
                rows[-1].append(Span(gap + piece, span.ink, span.target, span.part))
                used += len(gap) + len(cells_of(piece))
    return rows


def net_span(net: Money) -> Span:
    """A gain or a loss, with its sign."""
    return Span(net.signed(), "good bold" if net > ZERO else "bad bold" if net else "text")


def key_hint(key: str, label: str, ink: str = "text") -> list[Span]:
    """A key and what it does, which can also be clicked."""
    return [Span(key_name(key), "gold bold", key), Span(f" {label}", ink, key)]

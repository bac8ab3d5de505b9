"""How text lies in a terminal's cells, and which text terminals disagree about."""

import re
from functools import lru_cache
from unicodedata import category

from rich.cells import split_graphemes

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


def chopped(text: str, width: int) -> list[str]:
    """Text in pieces of at most this width, which is two or more. No letter is split."""
    cells, pieces, start = cells_of(text), [], 0
    while start < len(cells):
        end = start + width
        if cells[end : end + 1] == (RIGHT_HALF,):
            end -= 1
        pieces.append("".join(cells[start:end]))
        start = end
    return pieces

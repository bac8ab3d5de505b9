"""Help is text files beside the screens. `# ` starts a heading, and `key | meaning` is a row."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from casino_tui.ui.kit.text import Line, Span, wrapped

COLUMN_WIDTH = 74
_KEY_WIDTH = 14


def read_help(pages: Iterable[Path]) -> str:
    """Some pages, and after them the keys that work everywhere."""
    everywhere = Path(__file__).with_name("everywhere.txt")
    return "\n".join(page.read_text(encoding="utf-8") for page in (*pages, everywhere))


def lay_out(text: str) -> Iterator[Line]:
    """Help as the rows of a column."""
    for line in text.splitlines():
        key, is_row, meaning = line.partition(" | ")
        if line.startswith("# "):
            yield Span(line[2:], "gold bold")
        elif is_row:
            for index, row in enumerate(wrapped(meaning, COLUMN_WIDTH - _KEY_WIDTH)):
                yield [Span(("" if index else key).ljust(_KEY_WIDTH), "text bold"), *row]
        else:
            yield from wrapped(line, COLUMN_WIDTH)

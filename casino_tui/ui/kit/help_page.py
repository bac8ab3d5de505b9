"""Help is text files beside the screens. `# ` starts a heading, and `key | meaning` is a row."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, partial
from pathlib import Path

from casino_tui.ui.kit.commands import Command, key_name
from casino_tui.ui.kit.text import Line, Span, width_of, wrapped

COLUMN_WIDTH = 74
_KEY_WIDTH = 14


def read_help(pages: Iterable[Path]) -> str:
    """Some pages, and after them the keys that work everywhere."""
    everywhere = Path(__file__).with_name("everywhere.txt")
    return "\n".join(page.read_text(encoding="utf-8") for page in (*pages, everywhere))


@cache
def read_rows(page: Path) -> dict[str, str]:
    """The meaning of each term that a page has as `term | meaning`."""
    rows = (line.partition(" | ") for line in page.read_text(encoding="utf-8").splitlines())
    return {term: meaning for term, is_row, meaning in rows if is_row}


def keys_now(commands: Sequence[Command], press: Callable[[Command], object]) -> list[Line]:
    """Every key that a screen takes at this moment, in columns. A click on one presses it."""
    hints = []
    for command in commands:
        click = Command.click(partial(press, command))
        hint = Span(key_name(command.key), "gold bold", click), Span(f" {command.label}", "", click)
        hints.append(hint)
    step = max((width_of(hint) for hint in hints), default=0) + 3
    across = max((COLUMN_WIDTH + 3) // step, 1)
    rows: list[Line] = [
        [
            span
            for hint in hints[at : at + across]
            for span in (*hint, Span(" " * (step - width_of(hint))))
        ][:-1]
        for at in range(0, len(hints), across)
    ]
    title = [Span("Keys now", "gold bold"), Span("  A click on one presses it.", "dim")]
    return [title, *rows, ""] if rows else []


def lay_out(text: str) -> Iterator[Line]:
    """Help as the rows of a column. The meanings stand clear of the longest key."""
    lines = text.splitlines()
    keys = (line.partition(" | ")[0] for line in lines if " | " in line)
    indent = max([_KEY_WIDTH, *(len(key) + 1 for key in keys)])
    for line in lines:
        key, is_row, meaning = line.partition(" | ")
        if line.startswith("# "):
            yield Span(line[2:], "gold bold")
        elif is_row:
            for index, row in enumerate(wrapped(meaning, COLUMN_WIDTH - indent)):
                yield [Span(("" if index else key).ljust(indent), "text bold"), *row]
        else:
            yield from wrapped(line, COLUMN_WIDTH)

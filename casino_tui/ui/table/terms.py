"""Explaining each word of a game to a newcomer, once, when it first comes up."""

from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path


@cache
def _glossary(page: Path) -> dict[str, str]:
    rows = (line.partition(" | ") for line in page.read_text(encoding="utf-8").splitlines())
    return {term: meaning for term, is_row, meaning in rows if is_row}


class Explainer:
    """The words come from the help's glossary, so that the two cannot disagree."""

    def __init__(self, help_pages: Sequence[Path]) -> None:
        self._pages = [page for page in help_pages if page.name == "glossary.txt"]
        self.is_on = False
        self._explained: set[str] = set()
        self._showing: str | None = None

    def explain(self, terms: Iterable[str]) -> list[str]:
        """The meaning of the first of these terms that is new. It stays until `move_on`."""
        wanted = list(terms) if self.is_on else []
        if self._showing not in wanted:
            self._showing = next((term for term in wanted if term not in self._explained), None)
        if self._showing is None:
            return []
        self._explained.add(term := self._showing)
        meaning = next(_glossary(page)[term] for page in self._pages if term in _glossary(page))
        names_itself = term.split()[0].lower() in meaning.lower().split()
        return [meaning if names_itself else f"{term}: {meaning[0].lower()}{meaning[1:]}"]

    def move_on(self) -> None:
        """The game has gone on, so the next term may have its turn."""
        self._showing = None

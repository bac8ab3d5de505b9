"""The shape of a basic strategy chart, and how to read one. `engine` fills it in."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import combinations_with_replacement
from typing import NamedTuple

from casino_tui.games.blackjack.rules import Move, score

UP_CARDS = (*range(2, 11), 1)


class Row(NamedTuple):
    """A `hard` or `soft` total, or a `pair` of one card value."""

    kind: str
    number: int

    def __str__(self) -> str:
        if self.kind == "pair":
            return f"a pair of {'aces' if self.number == 1 else f'{self.number}s'}"
        return f"{self.kind} {self.number}"


ROWS = (
    *(Row("hard", total) for total in range(5, 21)),
    *(Row("soft", total) for total in range(13, 21)),
    *(Row("pair", card) for card in UP_CARDS),
)


@dataclass(frozen=True)
class Cell:
    """What each move is worth on average in one cell of the chart."""

    values: Mapping[Move, float]

    @cached_property
    def ranking(self) -> list[Move]:
        """The moves, best first."""
        return sorted(self.values, key=self.values.__getitem__, reverse=True)

    @property
    def code(self) -> str:
        """As charts print it: `H`, `S`, `P`, or `D` or `R` and what to do if that is barred."""
        letters = {Move.HIT: "H", Move.STAND: "S", Move.SPLIT: "P"}
        fallback = next(letters[move] for move in self.ranking if move in letters)
        first = {Move.DOUBLE: "D", Move.SURRENDER: "R"}.get(self.ranking[0])
        return first + fallback.lower() if first else fallback


Column = Mapping[Row, Cell]
"""The cells under one up card."""
Place = tuple[Row, int]
"""A cell's row, and the dealer's up card."""
PLACES = {f"{row} v {up}": (row, up) for row in ROWS for up in UP_CARDS}
"""By the words in which a ruling gives its situation."""


@lru_cache(maxsize=4096)
def row_of(hand: tuple[int, ...], may_split: bool = True) -> Row:
    """The row for a hand of these card values, under 21."""
    total, soft = score(sum(hand), 1 in hand)
    # Two aces and two twos have no row by total, even when they cannot be split.
    if len(hand) == 2 and hand[0] == hand[1] and (may_split or hand[0] <= 2):
        return Row("pair", hand[0])
    return Row("soft" if soft else "hard", total)


def hands_in(row: Row) -> list[tuple[int, int]]:
    """The two-card hands that a row stands for. Pairs count only where there is no other."""
    hands = list(combinations_with_replacement(range(1, 11), 2))
    return [hand for hand in hands if row_of(hand) == row] or [(10, 10)]

"""Tabulates the exact equity of each of the 169 kinds of starting hand against each other.

It takes a few minutes: `uv run python -m scripts.starting_hands`.
"""

from functools import cache
from itertools import permutations

import numpy as np

from casino_tui.games.holdem.equity import before_the_flop
from casino_tui.games.holdem.ranking import HOLES
from casino_tui.games.holdem.starting_hands import KIND_OF, TABLE

_SWAPS = list(permutations(range(4)))


@cache
def _equity(cards: tuple[int, ...]) -> float:
    return float(before_the_flop(np.array(cards, np.int32).reshape(2, 2))[0])


def _plainest(own: list[int], other: list[int]) -> tuple[int, ...]:
    """The one match-up that stands for all that differ from it only by a swap of suits."""
    return min(
        tuple(
            card for hole in (own, other) for card in sorted(n - n % 4 + swap[n % 4] for n in hole)
        )
        for swap in _SWAPS
    )


def equity_of(kind: int, against: int) -> float:
    """The mean over every way to deal the two kinds of hand."""
    own = HOLES[kind == KIND_OF][0].tolist()
    others = [hole for hole in HOLES[against == KIND_OF].tolist() if not set(hole) & set(own)]
    return sum(_equity(_plainest(own, other)) for other in others) / len(others)


def main() -> None:
    """Write the table."""
    table = np.full((169, 169), 0.5, np.float32)
    for kind in range(169):
        for against in range(kind):
            table[kind, against] = equity = equity_of(kind, against)
            table[against, kind] = 1 - equity
    np.save(TABLE, table)


if __name__ == "__main__":
    main()

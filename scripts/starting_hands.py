"""Tabulates exactly how each of the 169 kinds of starting hand fares against every other hand.

Only 47,008 match-ups differ beyond a swap of suits. It takes a few minutes:
`uv run python -m scripts.starting_hands`.
"""

from functools import cache
from itertools import permutations
from math import comb

import numpy as np

from casino_tui.games.holdem.equity import before_the_flop
from casino_tui.games.holdem.ranking import HOLES
from casino_tui.games.holdem.starting_hands import FIRST_OF_KIND, TABLE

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


def half_pots(own: list[int], other: list[int]) -> int:
    """Two for each board that the first hand wins, and one for each that it ties."""
    if set(own) & set(other):
        return 0
    boards, there, back = 2 * comb(48, 5), _plainest(own, other), _plainest(other, own)
    return round(boards * (_equity(there) if there <= back else 1 - _equity(back)))


def main() -> None:
    """Write the table."""
    holes = HOLES.tolist()
    table = [[half_pots(holes[first], other) for other in holes] for first in FIRST_OF_KIND]
    np.savez_compressed(TABLE, half_pots=np.array(table, np.int32))


if __name__ == "__main__":
    main()

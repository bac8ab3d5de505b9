"""The five score boards of a baccarat table. They record the past and predict nothing."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from casino_tui.games.punto_banco.rules import Side

ROWS = 6


@dataclass(frozen=True)
class Mark:
    """One cell of a road."""

    column: int
    row: int
    kind: str
    """A `Side`; in the three derived roads, `red` or `blue`."""
    ties: int = 0


Road = tuple[Mark, ...]


class Roads:
    """The roads that a run of results draws, each a tuple of marks in order of play."""

    def __init__(self, winners: Sequence[Side]) -> None:
        self.winners = tuple(winners)
        self._wins = [side for side in winners if side is not Side.TIE]
        self.streaks = [(side, len(list(run))) for side, run in groupby(self._wins)]
        """Each run of wins by one side, and its length. Ties break none."""

    def bead_plate(self) -> Road:
        """One cell for each round, down each column and on to the next."""
        return tuple(Mark(*divmod(index, ROWS), side) for index, side in enumerate(self.winners))

    def big_road(self) -> Road:
        """One cell for each win and one column for each streak, with ties counted on the cells."""
        ties = [0] * max(len(self._wins), 1)
        wins = 0
        for side in self.winners:
            if side is Side.TIE:
                ties[max(wins - 1, 0)] += 1
            else:
                wins += 1
        cells = zip(_lay_out(self._wins), self._wins, ties, strict=False)
        return tuple(Mark(*cell, side, count) for cell, side, count in cells)

    def big_eye_boy(self) -> Road:
        """Red where the Big Road repeats the streak before, blue where it does not."""
        return self._derived(1)

    def small_road(self) -> Road:
        """As Big Eye Boy, looking two streaks back."""
        return self._derived(2)

    def cockroach_pig(self) -> Road:
        """As Big Eye Boy, looking three streaks back."""
        return self._derived(3)

    def longest_streak(self, side: Side) -> int:
        """The most wins in a row for one side."""
        return max((length for winner, length in self.streaks if winner is side), default=0)

    def _derived(self, back: int) -> Road:
        lengths = [length for _, length in self.streaks]
        colours = []
        for streak, length in enumerate(lengths):
            if streak > back:
                repeats = lengths[streak - 1] == lengths[streak - 1 - back]
                colours.append("red" if repeats else "blue")
            if streak >= back:
                ended = lengths[streak - back]
                colours += ["blue" if entry == ended else "red" for entry in range(1, length)]
        cells = zip(_lay_out(colours), colours, strict=True)
        return tuple(Mark(*cell, colour) for cell, colour in cells)


def _lay_out(kinds: Sequence[str]) -> Iterator[tuple[int, int]]:
    """The column and row of each mark: a streak runs down, and turns right when it is blocked."""
    taken: set[tuple[int, int]] = set()
    start = 0
    for _, streak in groupby(kinds):
        while (start, 0) in taken:
            start += 1
        column, row, turned = start, 0, False
        for _ in streak:
            yield column, row
            taken.add((column, row))
            turned = turned or row + 1 == ROWS or (column, row + 1) in taken
            column, row = (column + 1, row) if turned else (column, row + 1)

"""The five score boards of a baccarat table. They record the past and predict nothing."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from casino_tui.games.punto_banco.game import Round
from casino_tui.games.punto_banco.rules import Side

ROWS = 6


class RoadMark(NamedTuple):
    """One cell of a road."""

    column: int
    row: int
    kind: str
    """A `Side`; in the three derived roads, `red` or `blue`."""
    ties: int = 0
    pairs: frozenset[Side] = frozenset()
    """The hands whose first two cards were a pair."""
    natural: bool = False


Road = tuple[RoadMark, ...]


class Roads:
    """The roads that a run of results draws, each a tuple of marks in order of play."""

    def __init__(self, winners: Sequence[Side], rounds: Sequence[Round] = ()) -> None:
        """With the `rounds` that gave the winners, pairs and naturals are marked too."""
        self.winners = tuple(winners)
        self._rounds = tuple(rounds)
        self._wins = [side for side in winners if side is not Side.TIE]
        self.streaks = [(side, len(list(run))) for side, run in groupby(self._wins)]
        """Each run of wins by one side, and its length. Ties break none."""

    def bead_plate(self) -> Road:
        """One cell for each round, down each column and on to the next."""
        marks = (RoadMark(*divmod(index, ROWS), side) for index, side in enumerate(self.winners))
        return _with_features(marks, self._rounds)

    def big_road(self, columns: int | None = None) -> Road:
        """One cell for each win and one column for each streak, with ties counted on the cells.

        A Classic road grows all evening, so a board can ask for only its last `columns`.
        """
        ties = [0] * max(len(self._wins), 1)
        wins = 0
        for side in self.winners:
            if side is Side.TIE:
                ties[max(wins - 1, 0)] += 1
            else:
                wins += 1
        cells = list(_lay_out(self._wins))
        first = 0 if columns is None else max(cells, default=(0, 0))[0] + 1 - columns
        kept = [win for win, (column, _) in enumerate(cells) if column >= first]
        rounds = [each for each in self._rounds if each.winner is not Side.TIE]
        marks = (RoadMark(*cells[win], self._wins[win], ties[win]) for win in kept)
        return _with_features(marks, [rounds[win] for win in kept] if rounds else ())

    def derived(self, back: int) -> Road:
        """Red where the Big Road repeats the streak that is so many back, blue where it does not.

        Big Eye Boy looks one back, the Small Road two, and Cockroach Pig three.
        """
        colours = self._colours(back)
        cells = zip(_lay_out(colours), colours, strict=True)
        return tuple(RoadMark(*cell, colour) for cell, colour in cells)

    def next_marks(self, winner: Side) -> tuple[str | None, ...]:
        """The colour that each derived road would add if this side won next, if it has begun."""
        then = Roads([*self._wins, winner])
        return tuple(next(reversed(then._colours(back)), None) for back in (1, 2, 3))

    def longest_streak(self, side: Side) -> int:
        """The most wins in a row for one side."""
        return max((length for winner, length in self.streaks if winner is side), default=0)

    def _colours(self, back: int) -> list[str]:
        lengths = [length for _, length in self.streaks]
        colours = []
        for streak, length in enumerate(lengths):
            if streak > back:
                repeats = lengths[streak - 1] == lengths[streak - 1 - back]
                colours.append("red" if repeats else "blue")
            if streak >= back:
                ended = lengths[streak - back]
                colours += ["blue" if entry == ended else "red" for entry in range(1, length)]
        return colours


def _with_features(marks: Iterable[RoadMark], rounds: Sequence[Round]) -> Road:
    if not rounds:
        return tuple(marks)
    return tuple(
        mark._replace(pairs=played.pairs, natural=played.ending.is_natural)
        for mark, played in zip(marks, rounds, strict=True)
    )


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

"""Styles against each other, on the table's own game, with full stacks for every hand."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from operator import add
from random import Random

from casino_tui.cast import Contestant
from casino_tui.games.holdem.game import HoldemGame, entrant
from casino_tui.games.holdem.rivals.reads import Notebook
from casino_tui.games.holdem.rivals.strategy import rivals_move
from casino_tui.games.holdem.view import HoldemView
from casino_tui.play.simulation import Batches

EVENING = 300
"""Hands in a batch. The players begin each as strangers, so no result depends on who plays it."""
BIG_BLIND = 10


@dataclass(frozen=True)
class Winnings:
    """Each seat's sums over some hands. They are whole numbers, so their order cannot matter."""

    hands: int
    nets: tuple[int, ...]
    squares: tuple[int, ...]

    def __add__(self, other: "Winnings") -> "Winnings":
        nets, squares = map(add, self.nets, other.nets), map(add, self.squares, other.squares)
        return Winnings(self.hands + other.hands, tuple(nets), tuple(squares))

    @property
    def big_blinds_per_100(self) -> list[float]:
        """What each won in a hundred hands, on average."""
        return [100 * net / BIG_BLIND / self.hands for net in self.nets]

    @property
    def standard_error(self) -> list[float]:
        """How far each of those is likely to be from the truth; 0 for a single hand."""
        spreads = (self.hands * s - n * n for n, s in zip(self.nets, self.squares, strict=True))
        scale = 100 / BIG_BLIND / self.hands
        return [scale * math.sqrt(spread / max(self.hands - 1, 1)) for spread in spreads]


def in_batches(styles: Sequence[str], hands: int, seed: int) -> Batches[Winnings]:
    """So many hands, with one style in each seat."""
    return Batches(partial(_play_batch, styles), hands, EVENING, seed)


def hands_between(styles: Sequence[str], hands: int, rng: Random) -> Iterator[HoldemView]:
    """Each hand as it ends. A seat's name is its place among the styles."""
    seats = [Contestant(str(at), style) for at, style in enumerate(styles)]
    game, notebook = HoldemGame(rng), Notebook()
    rng.shuffle(seats)  # It matters who sits after whom.
    for _ in range(hands):
        game.arrangement = notebook.arrange(BIG_BLIND, seats, rng.getrandbits(32))
        game.start([entrant(seat.name, 100 * BIG_BLIND) for seat in seats])
        while decide := rivals_move(game):
            game.act(decide())
        notebook.note(game.view())
        yield game.view()
        seats.append(seats.pop(0))


def _play_batch(styles: Sequence[str], hands: int, rng: Random) -> Winnings:
    nets, squares = [0] * len(styles), [0] * len(styles)
    for view in hands_between(styles, hands, rng):
        for seat in view.seats:
            nets[int(seat.name)] += seat.won - seat.put_in
            squares[int(seat.name)] += (seat.won - seat.put_in) ** 2
    return Winnings(hands, tuple(nets), tuple(squares))

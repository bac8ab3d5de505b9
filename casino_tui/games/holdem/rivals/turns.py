"""A rival's turn at a game, and what is remembered of everyone from hand to hand."""

from collections.abc import Callable, Sequence
from functools import partial
from random import Random

from casino_tui.cast.characters import Contestant
from casino_tui.games.holdem.game import Arrangement, HoldemGame
from casino_tui.games.holdem.rivals.reads import after_the_hand
from casino_tui.games.holdem.rivals.strategy import choose
from casino_tui.games.holdem.view import HoldemMove, HoldemView, Read


def rivals_move(game: HoldemGame) -> Callable[[], HoldemMove] | None:
    """If it is a rival's turn, the work of deciding. It is given only what its seat can see."""
    view = game.view()
    if view.position is None or not (style := view.seats[view.position.seat].style):
        return None
    roll = Random(f"{game.arrangement.dice} {len(view.actions)}").random()
    return partial(choose, view, style, game.hole(view.position.seat), roll)


class Notebook:
    """What the table has noticed of each player, by name."""

    def __init__(self, reads: dict[str, Read] | None = None) -> None:
        self.reads = {} if reads is None else reads

    def arrange(self, big_blind: int, seats: Sequence[Contestant], dice: int) -> Arrangement:
        """For a hand among these, in order from the seat after the button."""
        rivals = [seat if seat.style else None for seat in seats]
        return Arrangement(big_blind, rivals, [self.reads.get(s.name, Read()) for s in seats], dice)

    def note(self, view: HoldemView) -> None:
        """Take in a hand that is over."""
        self.reads.update(
            zip((seat.name for seat in view.seats), after_the_hand(view), strict=True)
        )

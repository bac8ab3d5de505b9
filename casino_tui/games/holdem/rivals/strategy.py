"""A rival's way of playing: from what everybody can see, to each move's chance for every hand.

It is never told its own cards. It acts by looking them up afterwards, so it cannot cheat.
"""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from random import Random

from casino_tui.cards import Card
from casino_tui.games.holdem.game import HoldemGame
from casino_tui.games.holdem.ranking import Floats, hole_index
from casino_tui.games.holdem.rivals.manners import MANNERS, YARDSTICKS
from casino_tui.games.holdem.rivals.ranges import ANY_HAND
from casino_tui.games.holdem.rivals.reckoning import SHORT_STACK, Reckoning, Strategy
from casino_tui.games.holdem.starting_hands import KIND_OF, push_or_fold
from casino_tui.games.holdem.view import HoldemMove, HoldemView, Play, Street


def rivals_move(game: HoldemGame) -> Callable[[], HoldemMove] | None:
    """If it is a rival's turn, the work of deciding. It is given only what its seat can see."""
    view = game.view()
    if view.position is None or not (style := view.seats[view.position.seat].style):
        return None
    roll = Random(f"{game.arrangement.dice} {len(view.actions)}").random()
    return partial(choose, view, style, game.hole(view.position.seat), roll)


def choose(view: HoldemView, style: str, hole: Sequence[Card], roll: float) -> HoldemMove:
    """The move of the seat whose turn it is. The `roll` is from 0 to 1."""
    at = hole_index(hole)
    for move, chances in strategy(view, style).items():
        if (roll := roll - chances[at]) < 0:
            return move
    return Play.CALL


def strategy(view: HoldemView, style: str) -> Strategy:
    """How a style plays the position whose turn it is."""
    return _strategy(view._replace(pots=()), style)


def true_range(view: HoldemView, seat: int) -> Floats:
    """What a rival may hold, by Bayes' rule on its own way of playing. Its cards are not needed."""
    weights, style = ANY_HAND, view.seats[seat].style
    assert style is not None
    for count, action in enumerate(view.actions):
        if action.position.seat == seat:
            weights = weights * (_strategy(view.before(count), style).get(action.move, 0) + 1e-6)
    return weights


@lru_cache(maxsize=64)
def _strategy(view: HoldemView, style: str) -> Strategy:
    position = view.turn
    if style in YARDSTICKS:
        if style == "caller" or not view.raises_to:
            return {Play.CALL: ANY_HAND}
        amount = position.raise_by(1) if style == "bully" else view.raises_to[-1]
        return {view.allowed(amount): ANY_HAND}
    if style == "shark" and (big_blinds := short_stack(view)):
        solved = push_or_fold(big_blinds)
        plays = (solved.calls if position.raises else solved.pushes)[KIND_OF]
        return {Play.FOLD: 1 - plays, Play.CALL if position.raises else view.raises_to[-1]: plays}
    reckoning = Reckoning(view, MANNERS[style], true_range)
    is_unraised = position.street is Street.PREFLOP and not position.raises
    return reckoning.first_in() if is_unraised and view.raises_to else reckoning.by_worth()


def short_stack(view: HoldemView) -> float:
    """In big blinds, if the two blinds are alone and it is a matter of all in or fold. Else 0."""
    position = view.turn
    stack = min(view.seats[at].stack + view.seats[at].bet for at in view.still_in)
    if view.board or view.still_in != [0, 1] or any(seat.put_in for seat in view.seats[2:]):
        return 0
    small = int(position.dealt_in == 2)
    may_push = position.seat == small and not position.raises and view.raises_to
    may_call = position.bet == view.big_blind and view.seats[small].bet >= stack
    is_short = view.big_blind < stack <= SHORT_STACK * view.big_blind
    return round(stack / view.big_blind, 1) if is_short and (may_push or may_call) else 0

"""The coach: what each move is worth to a hand, and whether a choice clearly cost something.

It reckons as the shark does, and is given only what the player can see. Worths are estimates,
except that of a call which ends the betting against one opponent.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from casino_tui.cards import Card
from casino_tui.games.holdem.insight import outlook
from casino_tui.games.holdem.ranking import HOLES, Floats, hole_index
from casino_tui.games.holdem.rivals.manners import MANNERS
from casino_tui.games.holdem.rivals.reckoning import Reckoning
from casino_tui.games.holdem.rivals.strategy import short_stack, true_range
from casino_tui.games.holdem.starting_hands import KIND_OF, push_or_fold
from casino_tui.games.holdem.view import HoldemMove, HoldemView, Play, Position, Street

_LEAST_COST, _LEAST_WHEN_SOLVED = 0.45, 0.15
"""In big blinds. Nothing that costs less is called a mistake."""
_OF_THE_POT, _OF_THE_POT_WITH_A_RAISE, _OF_THE_POT_IN_A_TRAP = 0.1, 0.3, 0.5
"""Nor is anything under this share. What a raise is worth is less sure than what a call is, and
least sure is what a good hand wins later by not raising now."""
_USUAL_SIZE = 2
"""A first raise of up to so many times the coach's own is taken to be as good."""
_NOTHING = np.zeros(len(HOLES))

Worths = dict[HoldemMove, Floats]
"""For each move, what it gains on folding for each of the 1,326 starting hands."""


class Appraisal(NamedTuple):
    """One choice beside the best."""

    best: HoldemMove
    cost: float
    """On average, if it is clearly a mistake. Otherwise it is 0."""


@lru_cache(maxsize=16)
def reckoning_of(view: HoldemView) -> Reckoning:
    """The shark's, for the seat whose turn it is."""
    return Reckoning(view, MANNERS["shark"], true_range)


def is_first_in(view: HoldemView) -> bool:
    """Whether the choice is which starting hands to play, with nobody having raised."""
    return not (view.board or view.turn.raises) and bool(view.raises_to)


def solved_stack(view: HoldemView) -> float:
    """In big blinds, if the equilibrium of all in or fold applies. Otherwise it is 0.

    It does not apply to calling a rival who is known to go all in with other hands than that.
    """
    styles = {view.seats[at].style for at in view.still_in}
    return 0 if view.turn.raises and styles - {None, "shark"} else short_stack(view)


@lru_cache(maxsize=16)
def worths_of(view: HoldemView) -> Worths:
    """Of a fold unless a check is free, of a call, and of the coach's raise if one is allowed."""
    if not (big_blinds := solved_stack(view)):
        reckoning = reckoning_of(view)
        worths = reckoning.worths_first_in() if is_first_in(view) else reckoning.worths()
    elif view.turn.raises:
        worths = {Play.CALL: push_or_fold(big_blinds).call_gains[KIND_OF] * view.big_blind}
    else:
        pushes = push_or_fold(big_blinds).push_gains[KIND_OF] * view.big_blind
        # The equilibrium has no mere call. That is taken to be a little worse than its best move.
        calls = np.maximum(pushes, 0) - np.abs(pushes) / 3 - 0.01
        worths = {Play.CALL: calls, view.raises_to[-1]: pushes}
    return {Play.FOLD: _NOTHING, **worths} if view.turn.owed else worths


def worth_of(view: HoldemView, move: HoldemMove) -> Floats:
    """Any move's, and so also that of a raise by another amount than the coach's."""
    worths = worths_of(view)
    if isinstance(move, Play) or move in worths:
        return worths.get(move, _NOTHING)
    own = next((each for each in worths if isinstance(each, int)), 0)
    if own and (solved_stack(view) or (is_first_in(view) and move <= _USUAL_SIZE * own)):
        return worths[own]
    return reckoning_of(view).worth_of_a_raise(move)


def worths_for(
    view: HoldemView, hole: Sequence[Card], *more: HoldemMove
) -> dict[HoldemMove, float]:
    """The coach's moves and any `more`, for one hand."""
    at, turn = hole_index(hole), view.turn
    worths = {move: float(worth_of(view, move)[at]) for move in (*worths_of(view), *more)}
    if ends_the_betting(view) and turn.others == 1 and not solved_stack(view):
        # The reckoning leaves out that one's own cards cannot be in the other's hand.
        equity = outlook(view, tuple(hole), in_the_pot(view)).equity
        error = equity * view.pot_for(turn.seat, turn.owed) - turn.owed - worths[Play.CALL]
        worths = {move: each + error * (move is not Play.FOLD) for move, each in worths.items()}
    return worths


def ends_the_betting(view: HoldemView) -> bool:
    """Whether a call is the last money that this seat can be asked for."""
    turn, others = view.turn, [view.seats[at] for at in view.still_in if at != view.turn.seat]
    is_last = turn.street is Street.RIVER and len(in_the_pot(view)) == len(others)
    is_all_in = turn.owed == view.seats[turn.seat].stack or not any(s.stack for s in others)
    return bool(turn.owed) and (is_last or is_all_in)


def in_the_pot(view: HoldemView) -> tuple[int, ...]:
    """The other seats that have matched the bet, or are all in."""
    level, others = max(s.bet for s in view.seats), set(view.still_in) - {view.turn.seat}
    seats = (at for at in sorted(others) if view.seats[at].bet == level or not view.seats[at].stack)
    return tuple(seats) or tuple(sorted(others))


def best_move(view: HoldemView, hole: Sequence[Card]) -> HoldemMove:
    """It never folds when a check is free."""
    worths = worths_for(view, hole)
    return max(worths, key=worths.__getitem__)


def clear_cost(view: HoldemView, move: HoldemMove, best: HoldemMove) -> float:
    """What a move must cost beside the best, to be called a mistake."""
    if solved_stack(view):
        return _LEAST_WHEN_SOLVED * view.big_blind
    turn, share = view.turn, _OF_THE_POT
    if int in (type(move), type(best)) and not is_first_in(view):
        may_draw_a_bet = move is Play.CALL and (turn.later or turn.street is not Street.RIVER)
        share = _OF_THE_POT_IN_A_TRAP if may_draw_a_bet else _OF_THE_POT_WITH_A_RAISE
    return max(_LEAST_COST * view.big_blind, share * view.pot_for(turn.seat, turn.owed))


def judge(view: HoldemView, hole: Sequence[Card], move: HoldemMove) -> Appraisal:
    """Close choices are all right."""
    best, worths = best_move(view, hole), worths_for(view, hole, move)
    cost = worths[best] - worths[move]
    is_a_bluff = isinstance(best, int) and not (is_first_in(view) or solved_stack(view))
    others = in_the_pot(view)
    if is_a_bluff and outlook(view, tuple(hole), others).equity < 1 / (1 + len(others)):
        # Nobody is at fault for not bluffing.
        cost = min(cost, max(worths.get(each, 0) for each in Play) - worths[move])
    return Appraisal(best, cost if cost >= clear_cost(view, move, best) else 0)


def move_name(position: Position, move: HoldemMove) -> str:
    """`fold`, `check`, `call` or `raise`. A bet is a raise."""
    if isinstance(move, int):
        return "raise"
    return "check" if move is Play.CALL and not position.owed else str(move.value)


def roughly(cost: float) -> int:
    """An estimate, to two figures."""
    return max(round(float(f"{cost:.2g}")), 1)

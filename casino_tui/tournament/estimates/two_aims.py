"""Judging a choice when first place wins and a lower one is enough to go on.

Either aim is a fair one. So a choice that is poor for one is no mistake if it gains for the other.
"""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from casino_tui.games.blackjack.rules import Move
from casino_tui.games.blackjack.views import TableView
from casino_tui.play.seats import Wager
from casino_tui.tournament.estimates import coach
from casino_tui.tournament.estimates.card_play import last_hand_chances
from casino_tui.tournament.estimates.coach import BetAdvice, MoveAdvice, Rating
from casino_tui.tournament.view import View

_FAIR_TRADE = 4
"""A choice may give away so many points of one chance for each point of the other."""
Advice = TypeVar("Advice", BetAdvice, MoveAdvice)


def rate_bet(view: View, seat: int, wager: Wager) -> Rating[BetAdvice]:
    """As the coach's own, which it is where only first place counts."""

    def gain(other: View, best: BetAdvice) -> float:
        return coach.clear_gain(other, seat, wager, best.wager)

    return _rate(view, partial(coach.rate_bet, seat=seat, wager=wager), gain)


def rate_move(
    view: View, seat: int, table: TableView, moves: Sequence[Move], move: Move
) -> Rating[MoveAdvice]:
    """The same for a move on a last hand."""

    def gain(other: View, best: MoveAdvice) -> float:
        chances = last_hand_chances(other, table, moves)
        return chances[move] - chances[best.move]

    return _rate(view, lambda aim: coach.rate_move(aim, seat, table, moves, move), gain)


def _rate(
    view: View, rate: Callable[[View], Rating[Advice]], gain: Callable[[View, Advice], float]
) -> Rating[Advice]:
    """`gain` is how much better the choice is than some advice, for a view's aim."""
    for_winning, going_on = rate(view), view.aiming_to_go_on()
    if going_on == view:
        return for_winning

    def is_at_fault(rating: Rating[Advice], other: View) -> bool:
        return rating.is_mistake and gain(other, rating.best) * _FAIR_TRADE < rating.given_away

    if is_at_fault(for_winning, going_on):
        return for_winning
    # Earlier, too much depends on how the person would go on to play for a lower place.
    if view.is_last_hand and is_at_fault(for_going_on := rate(going_on), view):
        return for_going_on
    return for_winning._replace(is_a_fair_trade=for_winning.is_mistake)

"""Where a bet would leave a seat against the others, so that nobody needs mental arithmetic."""

from fractions import Fraction
from typing import NamedTuple

from casino_tui.games.punto_banco import Side
from casino_tui.games.punto_banco.info import rules_for
from casino_tui.money import ZERO, Money
from casino_tui.play.seats import Wager
from casino_tui.tournament.view import ContestantView, View


class Landing(NamedTuple):
    """A seat's chips after one way in which the hand can end, and its place with them."""

    chips: Money
    place: int
    place_if_opposite: int | None = None
    """At Blackjack `place` is if the others' hands end the same way, and this is if they do not."""


def after_a_win_and_a_loss(view: View, seat: ContestantView, bet: Wager) -> tuple[Money, Money]:
    """A seat's chips if a plain bet wins, and if it loses."""
    pays = rules_for(dict(view.rules)).pays(Side(bet.side)) if bet.side else Fraction(1)
    return seat.chips + bet.amount * pays, seat.chips - bet.amount


def at_blackjack(view: View, seat: int, bet: Money) -> tuple[Landing, Landing]:
    """After a win and after a loss. A seat whose bet is not known keeps its chips."""

    def outcome(sign: int) -> Landing:
        chips = view.seats[seat].chips + bet * sign
        same, opposite = (
            _place(
                chips,
                [s.chips + (s.bet.amount * way if s.bet else ZERO) for s in _others(view, seat)],
            )
            for way in (sign, -sign)
        )
        return Landing(chips, same, opposite)

    return outcome(1), outcome(-1)


def at_punto_banco(view: View, seat: int, bet: Wager) -> dict[Side, Landing]:
    """After each of the three results. A seat whose bet is not known keeps its chips."""
    rules = rules_for(dict(view.rules))

    def chips(each: ContestantView, wager: Wager | None, winner: Side) -> Money:
        if wager is None or wager.side is None:
            return each.chips
        return each.chips + wager.amount * rules.payoff(Side(wager.side), winner)

    def outcome(winner: Side) -> Landing:
        mine = chips(view.seats[seat], bet, winner)
        return Landing(mine, _place(mine, [chips(s, s.bet, winner) for s in _others(view, seat)]))

    return {winner: outcome(winner) for winner in Side}


def _others(view: View, seat: int) -> list[ContestantView]:
    return [view.seats[other] for other in view.order if other != seat]


def _place(chips: Money, others: list[Money]) -> int:
    return 1 + sum(other > chips for other in others)

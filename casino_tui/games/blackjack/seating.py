"""From people's stakes to the seats of a round."""

from collections.abc import Sequence

from casino_tui.errors import Refusal
from casino_tui.games.blackjack.hand import BlackjackHand, Seat
from casino_tui.games.blackjack.side_bets import PAYS, SideBet
from casino_tui.games.blackjack.spots import EXTRA_SPOTS, HAND, SPOTS
from casino_tui.money import Money
from casino_tui.player import Player, name_key
from casino_tui.rounds import Entrant
from casino_tui.rounds.stakes import check_stakes


def seat_for(player: Player, bet: Money, spot: str = HAND) -> Seat:
    """A seat with one empty hand."""
    return Seat(player, bet, [BlackjackHand((), bet)], spot=spot)


def seats_for(entrants: Sequence[Entrant]) -> list[Seat]:
    """A seat for each hand that is bet on. An entrant's side bets ride on their first."""
    check_stakes(entrants, (*SPOTS, *EXTRA_SPOTS))
    seats = []
    for each in entrants:
        own = [seat_for(each.player, s.amount, s.spot) for s in each.stakes if s.spot not in PAYS]
        if side_bets := [SideBet(s.spot, s.amount) for s in each.stakes if s.spot in PAYS]:
            if not own:
                raise Refusal("A side bet needs a hand to ride on.")
            own[0].side_bets = side_bets
        seats += own
    return seats


def link_siblings(seats: Sequence[Seat]) -> None:
    """Tell each seat of its account's others."""
    for seat in seats:
        key = name_key(seat.player.name)
        seat.siblings = [s for s in seats if s is not seat and name_key(s.player.name) == key]

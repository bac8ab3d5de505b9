"""From people's stakes to the seats of a round."""

from collections.abc import Sequence

from casino_tui.errors import Refusal
from casino_tui.games.blackjack.hand import BlackjackHand, Seat
from casino_tui.games.blackjack.side_bets import PAYS, SideBet
from casino_tui.player import name_key
from casino_tui.rounds import Entrant


def seats_for(entrants: Sequence[Entrant]) -> list[Seat]:
    """A seat for each hand that is bet on. An entrant's side bets ride on their first."""
    seats = []
    for player, stakes, _ in entrants:
        own, side_bets = [], []
        for stake in stakes:
            if stake.spot in PAYS:
                side_bets.append(SideBet(stake.spot, stake.amount))
            else:
                hands = [BlackjackHand((), stake.amount)]
                own.append(Seat(player, stake.amount, hands, spot=stake.spot))
        if side_bets:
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

"""What a finished round comes to, bet by bet."""

from collections.abc import Iterator, Sequence

from casino_tui.games.blackjack.hand import BlackjackHand, Seat
from casino_tui.games.blackjack.rules import BlackjackRules
from casino_tui.games.blackjack.spots import INSURANCE
from casino_tui.money import ZERO, Money
from casino_tui.player import Outcome, name_key
from casino_tui.rounds import BetLine, Result


def bet_lines(seat: Seat, dealer: BlackjackHand, rules: BlackjackRules) -> Iterator[BetLine]:
    """A seat's bet, with its doubles and splits riding on it, then its side bets and insurance."""
    yield BetLine(
        seat.spot, seat.bet, Money.sum(hand.judged(dealer, rules)[0] for hand in seat.hands)
    )
    yield from (BetLine(bet.spot, bet.amount, bet.net or ZERO) for bet in seat.side_bets)
    if seat.insurance:
        yield BetLine(INSURANCE, seat.insurance, seat.insurance_net(dealer))


def result_of(
    outcome: Outcome, seats: Sequence[Seat], dealer: BlackjackHand, rules: BlackjackRules
) -> Result:
    """One account's part in a round, at however many of these seats."""
    own = [seat for seat in seats if name_key(seat.player.name) == name_key(outcome.name)]
    hands = [hand for seat in own for hand in seat.hands]
    cards = "; ".join(" | ".join(map(str, seat.hands)) for seat in own)
    return Result(
        outcome,
        cards=f"{cards}, Dealer {dealer}",
        bets=tuple(line for seat in own for line in bet_lines(seat, dealer, rules)),
        remark=", ".join(hand.against(dealer, rules)[1] for hand in hands),
    )

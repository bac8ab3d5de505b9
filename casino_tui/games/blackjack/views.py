"""Frozen pictures of the table. They hold only what a player could see at that moment."""

from __future__ import annotations

from typing import NamedTuple

from casino_tui.cards import Card, Counts
from casino_tui.games.blackjack.bets import SideBet
from casino_tui.games.blackjack.hand import BlackjackHand, Seat
from casino_tui.games.blackjack.rules import (
    BlackjackRules,
    Holding,
    Verdict,
    holding_words,
    verdict_words,
)
from casino_tui.money import ZERO, Money


class HandView(NamedTuple):
    """The face-up cards of one hand."""

    cards: tuple[Card, ...] = ()
    total: int = 0
    status: str = ""
    """The `holding` in words or, once the round is over, the `verdict`."""
    stake: Money = ZERO
    net: Money | None = None
    holding: Holding = Holding.NOTHING
    verdict: Verdict | None = None

    @classmethod
    def of(cls, hand: BlackjackHand) -> HandView:
        """A hand that has not been paid yet."""
        total, holding = hand.total, hand.holding
        return cls(tuple(hand), total, holding_words(holding, total), hand.stake, holding=holding)


class SeatView(NamedTuple):
    """One player's hands and insurance, and what they came to once the round is over."""

    name: str
    hands: tuple[HandView, ...]
    insurance: Money = ZERO
    insurance_net: Money | None = None
    net: Money | None = None
    spot: str = "hand"
    side_bets: tuple[SideBet, ...] = ()

    @classmethod
    def of(cls, seat: Seat) -> SeatView:
        """A seat in mid-round."""
        hands, bets = tuple(map(HandView.of, seat.hands)), tuple(seat.side_bets)
        return cls(seat.player.name, hands, seat.insurance, spot=seat.spot, side_bets=bets)

    @classmethod
    def paid(cls, seat: Seat, dealer: BlackjackHand, rules: BlackjackRules) -> SeatView:
        """A seat at the end of the round."""
        hands = []
        for hand in seat.hands:
            net, verdict = hand.judged(dealer, rules)
            status = verdict_words(verdict, hand.total, dealer.total, rules)
            hands.append(HandView.of(hand)._replace(status=status, net=net, verdict=verdict))
        insurance = seat.insurance, seat.insurance_net(dealer)
        return cls(
            seat.player.name,
            tuple(hands),
            *insurance,
            seat.net(dealer, rules),
            seat.spot,
            tuple(seat.side_bets),
        )


class TableView(NamedTuple):
    """The whole table at one moment."""

    dealer: HandView
    hole_is_hidden: bool
    seats: tuple[SeatView, ...]
    turn: tuple[int, int] | None
    """The seat and the hand in play."""
    unseen: Counts
    """The cards not seen since the shuffle: those in the shoe, and a hidden hole card."""
    cards_left: int

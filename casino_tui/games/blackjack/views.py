"""Frozen pictures of the table. They hold only what a player could see at that moment."""

from __future__ import annotations

from dataclasses import dataclass, replace

from casino_tui.cards import Card
from casino_tui.cards.card import Counts
from casino_tui.games.blackjack.hand import BlackjackHand, Seat
from casino_tui.games.blackjack.rules import BlackjackRules
from casino_tui.money import ZERO, Money


@dataclass(frozen=True)
class HandView:
    """The face-up cards of one hand."""

    cards: tuple[Card, ...] = ()
    total: int = 0
    status: str = ""
    """`hard 16`, `soft 18`, `Bust` and so on; once the round is over, the reason for its result."""
    stake: Money = ZERO
    net: Money | None = None

    @classmethod
    def of(cls, hand: BlackjackHand) -> HandView:
        """A hand that has not been paid yet."""
        total, soft = hand.total, hand.is_soft
        if hand.took_even_money:
            status = "Even money"
        elif hand.is_blackjack:
            status = "Blackjack"
        elif hand.surrendered:
            status = "Surrendered"
        elif total > 21:
            status = "Bust"
        else:
            status = f"{'soft' if soft else 'hard'} {total}" if hand else ""
        return cls(tuple(hand), total, status, hand.stake)


@dataclass(frozen=True)
class SeatView:
    """One player's hands and insurance, and what they came to once the round is over."""

    name: str
    hands: tuple[HandView, ...]
    insurance: Money = ZERO
    insurance_net: Money | None = None
    net: Money | None = None

    @classmethod
    def of(cls, seat: Seat) -> SeatView:
        """A seat in mid-round."""
        return cls(seat.player.name, tuple(map(HandView.of, seat.hands)), seat.insurance)

    @classmethod
    def paid(cls, seat: Seat, dealer: BlackjackHand, rules: BlackjackRules) -> SeatView:
        """A seat at the end of the round."""
        hands = []
        for hand in seat.hands:
            net, reason = hand.against(dealer, rules)
            hands.append(replace(HandView.of(hand), status=reason, net=net))
        insurance = seat.insurance, seat.insurance_net(dealer)
        return cls(seat.player.name, tuple(hands), *insurance, seat.net(dealer, rules))


@dataclass(frozen=True)
class TableView:
    """The whole table at one moment."""

    dealer: HandView
    hole_is_hidden: bool
    seats: tuple[SeatView, ...]
    turn: tuple[int, int] | None
    """The seat and the hand in play."""
    unseen: Counts
    """The cards not seen since the shuffle: those in the shoe, and a hidden hole card."""
    cards_left: int

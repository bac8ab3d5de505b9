"""Hands, the seats that hold them, what each is paid, and the frozen views of them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from enum import Enum
from fractions import Fraction
from typing import NamedTuple

from casino_tui.cards import Card, Counts, Hand
from casino_tui.errors import Refusal
from casino_tui.games.blackjack.bets import HAND, INSURANCE, PAYS, SideBet
from casino_tui.games.blackjack.rules import BlackjackRules, score
from casino_tui.money import ZERO, Money
from casino_tui.player import Player, name_key
from casino_tui.rounds import BetLine, Entrant

HALF = Fraction(1, 2)


class Holding(Enum):
    """What a hand is before it is paid, with the words for that."""

    NOTHING = ""
    HARD = "hard {total}"
    SOFT = "soft {total}"
    BLACKJACK = "Blackjack"
    BUST = "Bust"
    SURRENDERED = "Surrendered"
    EVEN_MONEY = "Even money"


class Verdict(Enum):
    """Why a hand won, lost or kept its stake, with the words for that."""

    EVEN_MONEY = "Even money"
    BLACKJACKS_TIE = "Blackjacks tie"
    DEALER_BLACKJACK = "Dealer blackjack"
    BLACKJACK = "Blackjack pays {payout}"
    SURRENDERED = "Surrendered"
    BUST = "Bust"
    DEALER_BUST = "Dealer busts"
    HIGHER = "{mine} beats {theirs}"
    LOWER = "{mine} loses to {theirs}"
    PUSH = "Push at {mine}"


class BlackjackHand(Hand):
    """Cards, and the stake that rides on them."""

    def __init__(self, cards: Iterable[Card] = (), stake: Money = ZERO) -> None:
        self._cards = list(cards)
        self.stake = stake
        self.from_split = False
        self.surrendered = False
        self.took_even_money = False

    @property
    def total(self) -> int:
        """The best total: an ace counts 11 unless that busts."""
        points, has_ace = 0, False
        for card in self._cards:
            points += card.points
            if card.points == 1:
                has_ace = True
        return score(points, has_ace)[0] if has_ace else points

    @property
    def is_soft(self) -> bool:
        """Whether an ace counts 11 in the total."""
        return self.total > sum([card.points for card in self._cards])

    @property
    def is_blackjack(self) -> bool:
        """Whether this is 21 on the first two cards, which a split hand never is."""
        cards = self._cards
        if len(cards) != 2 or self.from_split:
            return False
        return (cards[0].points, cards[1].points) in ((1, 10), (10, 1))

    @property
    def awaits_dealer(self) -> bool:
        """Whether the result depends on what the dealer draws."""
        return not (self.surrendered or self.is_blackjack or self.total > 21)

    @property
    def holding(self) -> Holding:
        """What kind of hand this is."""
        if self.took_even_money:
            return Holding.EVEN_MONEY
        if self.is_blackjack:
            return Holding.BLACKJACK
        if self.surrendered:
            return Holding.SURRENDERED
        if self.total > 21:
            return Holding.BUST
        if self.is_soft:
            return Holding.SOFT
        return Holding.HARD if self._cards else Holding.NOTHING

    def judged(self, dealer: BlackjackHand, rules: BlackjackRules) -> tuple[Money, Verdict]:
        """What this hand wins or loses against the dealer's finished hand, and why."""
        if self.took_even_money:
            return self.stake, Verdict.EVEN_MONEY
        if dealer.is_blackjack and self.total <= 21:
            if self.is_blackjack:
                return ZERO, Verdict.BLACKJACKS_TIE
            return -self.stake, Verdict.DEALER_BLACKJACK
        if self.is_blackjack:
            return self.stake * rules.payout, Verdict.BLACKJACK
        if self.surrendered:
            return -self.stake * HALF, Verdict.SURRENDERED
        mine, theirs = self.total, dealer.total
        if mine > 21:
            return -self.stake, Verdict.BUST
        if theirs > 21:
            return self.stake, Verdict.DEALER_BUST
        if mine > theirs:
            return self.stake, Verdict.HIGHER
        if mine < theirs:
            return -self.stake, Verdict.LOWER
        return ZERO, Verdict.PUSH


@dataclass(slots=True)
class Seat:
    """A player in a round, with their hands and stakes."""

    player: Player
    bet: Money
    hands: list[BlackjackHand]
    insurance: Money = ZERO
    siblings: Sequence[Seat] = field(default=(), repr=False, compare=False)
    """The same account's other seats, which draw on the same balance."""
    spot: str = HAND
    """Which of its account's hands it is."""
    side_bets: Sequence[SideBet] = ()

    @property
    def staked(self) -> Money:
        """All that this seat has put on the table."""
        cents = self.insurance.cents + sum([hand.stake.cents for hand in self.hands])
        return Money(cents + sum([bet.amount.cents for bet in self.side_bets]))

    @property
    def spare(self) -> Money:
        """What is left for doubling, splitting and insuring."""
        elsewhere = sum([seat.staked.cents for seat in self.siblings])
        return Money(self.player.balance.cents - self.staked.cents - elsewhere)

    def insurance_net(self, dealer: BlackjackHand) -> Money:
        """What the insurance wins or loses: it pays 2 to 1 on a dealer blackjack."""
        return self.insurance * (2 if dealer.is_blackjack else -1)

    def net(self, dealer: BlackjackHand, rules: BlackjackRules) -> Money:
        """What all the hands, the side bets and the insurance come to."""
        net = self.hands[0].judged(dealer, rules)[0]
        for hand in self.hands[1:]:
            net += hand.judged(dealer, rules)[0]
        for bet in self.side_bets:
            net += bet.net or ZERO
        return net + self.insurance_net(dealer) if self.insurance.cents else net

    def bet_lines(self, dealer: BlackjackHand, rules: BlackjackRules) -> Iterator[BetLine]:
        """The bet, with its doubles and splits riding on it, then the side bets and insurance."""
        net = Money.sum(hand.judged(dealer, rules)[0] for hand in self.hands)
        yield BetLine(self.spot, self.bet, net)
        yield from (BetLine(bet.spot, bet.amount, bet.net or ZERO) for bet in self.side_bets)
        if self.insurance:
            yield BetLine(INSURANCE, self.insurance, self.insurance_net(dealer))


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
    if len(seats) > 1:
        for seat in seats:
            key = name_key(seat.player.name)
            seat.siblings = [s for s in seats if s is not seat and name_key(s.player.name) == key]
    return seats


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
        status = holding.value.format(total=total)
        return cls(tuple(hand), total, status, hand.stake, holding=holding)

    @classmethod
    def paid(cls, hand: BlackjackHand, dealer: BlackjackHand, rules: BlackjackRules) -> HandView:
        """A hand at the end of the round."""
        total, (net, verdict) = hand.total, hand.judged(dealer, rules)
        status = verdict.value.format(mine=total, theirs=dealer.total, payout=rules.payout_words)
        return cls(tuple(hand), total, status, hand.stake, net, hand.holding, verdict)


class SeatView(NamedTuple):
    """One player's hands and insurance, and what they came to once the round is over."""

    name: str
    hands: tuple[HandView, ...]
    insurance: Money = ZERO
    insurance_net: Money | None = None
    net: Money | None = None
    spot: str = HAND
    side_bets: tuple[SideBet, ...] = ()

    @classmethod
    def of(cls, seat: Seat) -> SeatView:
        """A seat in mid-round."""
        hands, bets = tuple(map(HandView.of, seat.hands)), tuple(seat.side_bets)
        return cls(seat.player.name, hands, seat.insurance, spot=seat.spot, side_bets=bets)

    @classmethod
    def paid(cls, seat: Seat, dealer: BlackjackHand, rules: BlackjackRules) -> SeatView:
        """A seat at the end of the round."""
        return cls.of(seat)._replace(
            hands=tuple(HandView.paid(hand, dealer, rules) for hand in seat.hands),
            insurance_net=seat.insurance_net(dealer),
            net=seat.net(dealer, rules),
        )


class TableView(NamedTuple):
    """The whole table at one moment. It holds only what a player could see."""

    dealer: HandView
    hole_is_hidden: bool
    seats: tuple[SeatView, ...]
    turn: tuple[int, int] | None
    """The seat and the hand in play."""
    unseen: Counts
    """The cards not seen since the shuffle: those in the shoe, and a hidden hole card."""
    cards_left: int

"""Hands, the seats that hold them, and what each is paid."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from fractions import Fraction

from casino_tui.cards import Card, Hand
from casino_tui.games.blackjack.rules import BlackjackRules, Holding, Verdict, score
from casino_tui.games.blackjack.side_bets import SideBet
from casino_tui.games.blackjack.wording import verdict_words
from casino_tui.money import ZERO, Money
from casino_tui.player import Player

HALF = Fraction(1, 2)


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
    def is_pair(self) -> bool:
        """Whether this is two cards of equal value."""
        cards = self._cards
        return len(cards) == 2 and cards[0].points == cards[1].points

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

    def against(self, dealer: BlackjackHand, rules: BlackjackRules) -> tuple[Money, str]:
        """As `judged`, with the reason in words."""
        net, verdict = self.judged(dealer, rules)
        return net, verdict_words(verdict, self.total, dealer.total, rules)


@dataclass(slots=True)
class Seat:
    """A player in a round, with their hands and stakes."""

    player: Player
    bet: Money
    hands: list[BlackjackHand]
    insurance: Money = ZERO
    siblings: Sequence[Seat] = field(default=(), repr=False, compare=False)
    """The same account's other seats, which draw on the same balance."""
    spot: str = "hand"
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

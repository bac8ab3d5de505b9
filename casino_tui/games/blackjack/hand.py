"""Hands, the seats that hold them, and what each is paid."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from fractions import Fraction

from casino_tui.cards import Card, Hand
from casino_tui.errors import Refusal
from casino_tui.games.blackjack.bets import INSURANCE, PAYS, SideBet
from casino_tui.games.blackjack.rules import BlackjackRules, Holding, Verdict, score, verdict_words
from casino_tui.money import ZERO, Money
from casino_tui.player import Outcome, Player, name_key
from casino_tui.rounds import BetLine, Entrant, Result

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

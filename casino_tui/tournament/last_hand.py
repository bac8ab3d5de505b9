"""The chance of winning the tournament that each move leaves, on a last hand of Blackjack.

Once the dealer's total is given, the seats' results are all but independent. So this works through
each total in turn, with no sampling. Every card is taken to come from the cards unseen now, and
hands that are still to be played go by the chart, with no second split.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import cache

import numpy as np

from casino_tui.games.blackjack.info import rules_for
from casino_tui.games.blackjack.lookups import TWO_CARDS, WITH
from casino_tui.games.blackjack.rules import Holding, Move
from casino_tui.games.blackjack.views import HandView, TableView
from casino_tui.tournament import chart_rounds
from casino_tui.tournament.chart_rounds import ACE, TOTALS, Array, chart_moves
from casino_tui.tournament.settings import LEAST_BET
from casino_tui.tournament.view import View

_DEALER = np.array([0, 17, 18, 19, 20, 21, 22])
"""The dealer's endings: a bust, the totals that stand, and a blackjack."""
_BLACKJACK = _DEALER == 22
_ALWAYS, _NEVER = np.ones(len(_DEALER)), np.zeros(len(_DEALER))
_BUST = 22
_RESULTS = np.sign(np.arange(_BUST + 1)[:, None] - _DEALER)
_RESULTS[0], _RESULTS[_BUST] = _RESULTS[1], -1
"""By a hand's total and the dealer's ending: 1 wins, 0 ties and -1 loses."""
_WITH: list[list[int]] = WITH.tolist()
_TOTALS: list[int] = np.minimum(TOTALS, _BUST).tolist()

Spread = dict[int, Array]
"""For each number of cents, its chance under each of the dealer's endings."""


def move_chances(
    view: View, seat: int, table: TableView, moves: Sequence[Move]
) -> dict[Move, float]:
    """For the seat that has the turn, if it plays on as well as it can."""
    hand = _LastHand(view, seat, table, is_offer=Move.DECLINE in moves)
    if Move.DECLINE in moves:
        return {move: hand.after_the_offer(move is Move.INSURE) for move in moves}
    return hand.chances(moves, hand.dealer_endings(), insurance=None)


class _LastHand:
    def __init__(self, view: View, seat: int, table: TableView, *, is_offer: bool) -> None:
        assert table.turn is not None
        self._rules, self._table, self._is_offer = rules_for(dict(view.rules)), table, is_offer
        self._turn, self._up = table.turn, table.dealer.cards[0].points
        self._seats = [view.seats[at] for at in view.order]  # As they sit at the table.
        assert view.order[self._turn[0]] == seat
        self._bets = [each.bet.amount.cents if each.bet else 0 for each in self._seats]
        total = sum(table.unseen)
        self._cards = [(card, n / total) for card, n in enumerate(table.unseen, 1) if n]
        self._chart = chart_moves(self._rules)[..., self._up, :]
        self._hit_on = cache(self._totals_by_the_chart)

    def dealer_endings(self) -> Array:
        """The chance of each. A dealer who has looked at the hole card has no blackjack."""

        @cache
        def from_code(code: int) -> Array:
            total = _TOTALS[code]
            if self._rules.dealer_draws(total, total > code % ACE):
                return self._over_cards(lambda card: from_code(_WITH[code][card]))
            return np.where(total % _BUST == _DEALER, 1.0, 0.0)

        codes = TWO_CARDS[self._up].tolist()
        chances = self._over_cards(
            lambda card: 1.0 * _BLACKJACK if _TOTALS[codes[card]] == 21 else from_code(codes[card])
        )
        if self._rules.hole_card and not self._is_offer:
            chances = chances * ~_BLACKJACK
        return chances / sum(chances)

    def after_the_offer(self, insures: bool) -> float:
        """The chance with or without insurance, and the best play after it."""
        place, rules = self._turn[0], self._rules
        hand, bet = self._table.seats[place].hands[0], self._bets[place]
        insurance, moves = bet // 2 * insures, [Move.STAND]
        if hand.holding is not Holding.BLACKJACK:
            can_pay = self._seats[place].chips.cents - insurance >= 2 * bet
            allowed = {
                Move.HIT: True,
                Move.DOUBLE: can_pay and rules.may_double(hand.total, hand.holding is Holding.SOFT),
                Move.SPLIT: can_pay and hand.cards[0].points == hand.cards[1].points,
                Move.SURRENDER: rules.surrender,
            }
            moves += [move for move, may in allowed.items() if may]
        return max(self.chances(moves, self.dealer_endings(), insurance).values())

    def chances(
        self, moves: Sequence[Move], dealer: Array, insurance: int | None
    ) -> dict[Move, float]:
        """After each move. `insurance` is what the seat is about to take, if it is on offer."""
        place, index = self._turn
        hands, bet = self._table.seats[place].hands, self._bets[place]
        hand, rest = hands[index], self._seat_spread(place, insurance, without=index)
        others = [self._seat_spread(at) for at in range(len(self._seats)) if at != place]
        wins = self._wins(others)

        def worth(net: int, spread: Spread = rest) -> Array:
            """By the dealer's ending: its chance, times that of winning with this net."""
            ends = _plus(spread, self._if_played({net: _ALWAYS}, bet))
            total: Array = dealer * sum(chance * wins(chips) for chips, chance in ends.items())
            return total

        if hand.holding is Holding.BLACKJACK:
            ends = _plus(rest, self._finished(hand))
            return {Move.STAND: float(np.sum([dealer * c * wins(n) for n, c in ends.items()]))}
        code = _code(hand)
        stand, hit, double = self._plays(worth, bet)
        chances = {
            Move.STAND: stand(code),
            Move.HIT: hit(code),
            Move.DOUBLE: double(code),
            Move.SURRENDER: float(worth(-bet // 2).sum()),
        }
        if Move.SPLIT in moves:
            card, spare = hand.cards[0].points, self._spare(place) - (insurance or 0) - bet
            sibling = self._split_hand(card, bet, can_pay=False)
            if self._is_offer and self._rules.hole_card:  # The dealer's blackjack comes first.
                sibling = _unless_blackjack(sibling, 0)
            both = _plus(rest, sibling)
            stand, hit, double = self._plays(lambda net: worth(net, both), bet)

            def best(code: int) -> float:
                if card == 1 or _TOTALS[code] == 21:
                    return stand(code)
                may_double = spare >= bet and self._may_double_after_split(code)
                return max(stand(code), hit(code), double(code) * may_double)

            chances[Move.SPLIT] = sum(p * best(TWO_CARDS[card, c]) for c, p in self._cards)
        return {move: float(chances[move]) for move in moves}

    def _plays(self, worth: Callable[[int], Array], bet: int) -> tuple[Callable[[int], float], ...]:
        """The chance after standing, hitting and doubling, each by the hand's code."""

        def by_total(stake: int) -> list[float]:
            worths = np.array([worth(0), worth(stake), worth(-stake)])
            totals: list[float] = worths[_RESULTS, np.arange(len(_DEALER))].sum(axis=1).tolist()
            return totals

        stood, doubled = by_total(bet), by_total(2 * bet)

        def stand(code: int) -> float:
            return stood[_TOTALS[code]]

        @cache
        def best(code: int) -> float:
            return stand(code) if _TOTALS[code] >= 21 else max(stand(code), hit(code))

        def hit(code: int) -> float:
            return sum(chance * best(_WITH[code][card]) for card, chance in self._cards)

        def double(code: int) -> float:
            return sum(chance * doubled[_TOTALS[_WITH[code][card]]] for card, chance in self._cards)

        return stand, hit, double

    def _wins(self, others: list[Spread]) -> Callable[[int], Array]:
        """By the seat's last chips: its part of the win under each of the dealer's endings."""
        began = [each.chips.cents for each in self._seats]
        own = began.pop(self._turn[0])

        def rank(chips: int, before: int) -> tuple[int, int]:
            # If everyone goes broke, whoever began the hand with the most wins.
            return (1, chips) if chips >= LEAST_BET.cents else (0, before)

        @cache
        def wins(chips: int) -> Array:
            mine, by_ties = rank(chips, own), [_ALWAYS]
            for spread, before in zip(others, began, strict=True):
                below = sum(c for theirs, c in spread.items() if rank(theirs, before) < mine)
                level = [c for theirs, c in spread.items() if rank(theirs, before) == mine]
                ties = [chance * sum(level) for chance in by_ties if level]
                by_ties = [chance * below for chance in by_ties]
                if ties:
                    by_ties = list(map(np.add, [*by_ties, _NEVER], [_NEVER, *ties]))
            return sum((chance / count for count, chance in enumerate(by_ties, 1)), _NEVER)

        return wins

    def _seat_spread(self, place: int, insurance: int | None = None, without: int = -1) -> Spread:
        """The chips that a seat ends with, leaving one of its hands out."""
        seat, bet = self._table.seats[place], self._bets[place]
        insurance = seat.insurance.cents if insurance is None else insurance
        spread = _certain(self._seats[place].chips.cents + insurance * (3 * _BLACKJACK - 1))
        can_pay = self._spare(place) >= bet
        for index, hand in enumerate(seat.hands):
            is_paid = hand.holding in (Holding.BLACKJACK, Holding.EVEN_MONEY)
            if index == without:
                continue
            if is_paid or ((place, index) < self._turn and not self._is_offer):
                net = self._finished(hand)
            elif len(hand.cards) == 1:
                net = self._split_hand(hand.cards[0].points, bet, can_pay=can_pay)
            else:
                net = self._if_played(self._unplayed(hand, bet, self._spare(place)), bet)
            spread = _plus(spread, net)
        return spread

    def _spare(self, place: int) -> int:
        seat = self._table.seats[place]
        staked = seat.insurance.cents + sum(hand.stake.cents for hand in seat.hands)
        return self._seats[place].chips.cents - staked

    def _if_played(self, net: Spread, bet: int) -> Spread:
        """While insurance is on offer, the dealer's blackjack may yet end the round unplayed."""
        return _unless_blackjack(net, -bet) if self._is_offer and self._rules.hole_card else net

    def _finished(self, hand: HandView) -> Spread:
        stake = hand.stake.cents
        match hand.holding:
            case Holding.EVEN_MONEY:
                return {stake: _ALWAYS}
            case Holding.BLACKJACK:
                return _certain(int(stake * self._rules.payout) * ~_BLACKJACK)
            case Holding.SURRENDERED:
                return {-stake // 2: _ALWAYS}
        return _certain(stake * _RESULTS[min(hand.total, _BUST)])

    def _unplayed(self, hand: HandView, bet: int, spare: int) -> Spread:
        first, second = (card.points for card in hand.cards)
        may = spare >= bet, spare >= bet and first == second, self._rules.surrender
        move = self._chart[(*map(int, may), _code(hand))]
        if move == chart_rounds.SURRENDER:
            return {-bet // 2: _ALWAYS}
        if move == chart_rounds.SPLIT:
            one, other = (self._split_hand(first, bet, can_pay=spare >= n * bet) for n in (2, 3))
            return _plus(one, other)
        if move == chart_rounds.DOUBLE:
            return _paid(self._one_card(_code(hand)), 2 * bet)
        return _paid(self._hit_on(_code(hand)), bet)

    def _split_hand(self, card: int, bet: int, *, can_pay: bool) -> Spread:
        """What one card of a split pair comes to."""
        if card == 1:
            return _paid(self._one_card(_WITH[0][card]), bet)
        single, doubled = np.zeros((2, _BUST + 1))
        may_double = int(can_pay and self._rules.double_after_split)
        for second, chance in self._cards:
            code = int(TWO_CARDS[card, second])
            if self._chart[may_double, 0, 0, code] == chart_rounds.DOUBLE:
                doubled += chance * self._one_card(code)
            else:
                single += chance * self._hit_on(code)
        once, twice = _paid(single, bet), _paid(doubled, 2 * bet)
        return once | twice | {0: once[0] + twice[0]}

    def _may_double_after_split(self, code: int) -> bool:
        total = _TOTALS[code]
        return self._rules.double_after_split and self._rules.may_double(total, total > code % ACE)

    def _totals_by_the_chart(self, code: int) -> Array:
        """The chance of each last total, for a hand that can only hit or stand."""
        if self._chart[0, 0, 0, code] == chart_rounds.HIT:
            return self._over_cards(lambda card: self._hit_on(_WITH[code][card]))
        return _only(_TOTALS[code])

    def _one_card(self, code: int) -> Array:
        return self._over_cards(lambda card: _only(_TOTALS[_WITH[code][card]]))

    def _over_cards(self, after: Callable[[int], Array]) -> Array:
        """The average over the next card. A plain sum adds up alike on every machine."""
        rows = np.array([after(card) for card, _ in self._cards])
        average: Array = (rows.T * [chance for _, chance in self._cards]).sum(axis=1)
        return average


def _code(hand: HandView) -> int:
    points = [card.points for card in hand.cards]
    return sum(points) + ACE * (1 in points)


@cache
def _only(total: int) -> Array:
    return 1.0 * np.equal(np.arange(_BUST + 1), total)


def _certain(cents: Array) -> Spread:
    return {each: 1.0 * (cents == each) for each in sorted(set(cents.tolist()))}


def _paid(totals: Array, stake: int) -> Spread:
    return {n * stake: (totals[:, None] * np.equal(_RESULTS, n)).sum(axis=0) for n in (-1, 0, 1)}


def _plus(one: Spread, other: Spread) -> Spread:
    both: Spread = defaultdict(_NEVER.copy)
    for cents, chance in one.items():
        for more, also in other.items():
            both[cents + more] += chance * also
    return both


def _unless_blackjack(net: Spread, instead: int) -> Spread:
    spread = {cents: chance * ~_BLACKJACK for cents, chance in net.items()}
    return spread | {instead: spread.get(instead, 0) + 1.0 * _BLACKJACK}

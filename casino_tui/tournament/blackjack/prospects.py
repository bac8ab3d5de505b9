"""The chance of winning the tournament that each Blackjack move leaves.

Once the dealer's ending is given, the seats' results are all but independent, so what each hand may
come to is worked out and not sampled. Every card is taken to come from the cards unseen now, and
hands that are still to be played go by the chart.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import cache, cached_property, partial

import numpy as np

from casino_tui.games.blackjack import chart_rounds, lookups
from casino_tui.games.blackjack.chart_rounds import Array, chart_moves
from casino_tui.games.blackjack.hand import HandView, Holding, TableView
from casino_tui.games.blackjack.info import rules_for
from casino_tui.games.blackjack.lookups import ACE, TWO_CARDS
from casino_tui.games.blackjack.rules import Move
from casino_tui.tournament.estimates.chances import play_on
from casino_tui.tournament.estimates.copies import Copies, Rng
from casino_tui.tournament.perks import TAKINGS, Perk, SeatHand, changes
from casino_tui.tournament.settings import LEAST_BET
from casino_tui.tournament.view import View

LEFT_OUT = Perk.LONG, Perk.LONE, Perk.LAST_WORD, *TAKINGS
"""These perks go by more than a seat's own net, so a move's chance does not allow for them."""
_ENDINGS = np.array([0, 17, 18, 19, 20, 21, 22])
"""The dealer's endings: a bust, the totals that stand, and a blackjack."""
_BLACKJACK = _ENDINGS == 22
_ALWAYS, _NEVER = np.ones(len(_ENDINGS)), np.zeros(len(_ENDINGS))
_BUST = 22
_MOST_EXTRA_BETS = 3
"""After a split, needing more than this is too rare to be worth the time."""
_RESULTS = np.sign(np.arange(_BUST + 1)[:, None] - _ENDINGS)
_RESULTS[0], _RESULTS[_BUST] = _RESULTS[1], -1
"""By a hand's total and the dealer's ending: 1 wins, 0 ties and -1 loses."""
WITH: list[list[int]] = lookups.WITH.tolist()
TOTALS: list[int] = np.minimum(lookups.TOTALS, _BUST).tolist()

Spread = dict[int, Array]
"""For each number of cents, its chance under each of the dealer's endings."""


class _Prospects:
    """The table in mid-hand. A *place* counts the seats that are in, from the button."""

    def __init__(self, view: View, table: TableView, *, is_offer: bool) -> None:
        assert table.turn is not None
        self.rules, self.table, self.is_offer = rules_for(dict(view.rules)), table, is_offer
        self.turn, self._up = table.turn, table.dealer.cards[0].points
        self.seats = [view.seats[at] for at in view.order]  # As they sit at the table.
        self.bets = [each.bet.amount.cents if each.bet else 0 for each in self.seats]
        total = sum(table.unseen)
        self.cards = [(card, n / total) for card, n in enumerate(table.unseen, 1) if n]
        self._chart = chart_moves(self.rules)[..., self._up, :]
        self._hit_on, self.split_hands = cache(self._totals_by_the_chart), cache(self._split_hands)

    @cached_property
    def dealer_endings(self) -> Array:
        """The chance of each. A dealer who has looked at the hole card has no blackjack."""

        @cache
        def from_code(code: int) -> Array:
            total = TOTALS[code]
            if self.rules.dealer_draws(total, total > code % ACE):
                return self._over_cards(lambda card: from_code(WITH[code][card]))
            return np.where(total % _BUST == _ENDINGS, 1.0, 0.0)

        codes = TWO_CARDS[self._up].tolist()
        chances = self._over_cards(
            lambda card: 1.0 * _BLACKJACK if TOTALS[codes[card]] == 21 else from_code(codes[card])
        )
        if self.rules.hole_card and not self.is_offer:
            chances = chances * ~_BLACKJACK
        return chances / sum(chances)

    def chips(self, place: int, insurance: int | None = None, without: int = -1) -> Spread:
        """The chips that a seat ends with, leaving one of its hands out."""
        seat, bet = self.table.seats[place], self.bets[place]
        insurance = seat.insurance.cents if insurance is None else insurance
        spread = _certain(self.seats[place].chips.cents + insurance * (3 * _BLACKJACK - 1))
        if waiting := [hand.cards[0].points for hand in seat.hands if len(hand.cards) == 1]:
            spare = self.spare(place) // bet
            spread = _plus(
                spread, self.split_hands(waiting[0], bet, len(waiting), len(seat.hands), spare)
            )
        for index, hand in enumerate(seat.hands):
            is_paid = hand.holding in (Holding.BLACKJACK, Holding.EVEN_MONEY)
            if index == without or len(hand.cards) == 1:
                continue
            if is_paid or ((place, index) < self.turn and not self.is_offer):
                net = self.finished(hand)
            else:
                net = self.if_played(self._unplayed(hand, bet, self.spare(place)), bet)
            spread = _plus(spread, net)
        return spread

    def spare(self, place: int) -> int:
        """The cents that a seat has left for doubling and splitting."""
        seat = self.table.seats[place]
        staked = seat.insurance.cents + sum(hand.stake.cents for hand in seat.hands)
        return self.seats[place].chips.cents - staked

    def if_played(self, net: Spread, bet: int) -> Spread:
        """While insurance is on offer, the dealer's blackjack may yet end the round unplayed."""
        return _unless_blackjack(net, -bet) if self.is_offer and self.rules.hole_card else net

    def finished(self, hand: HandView) -> Spread:
        """What a hand that takes no more cards wins or loses."""
        stake = hand.stake.cents
        match hand.holding:
            case Holding.EVEN_MONEY:
                return {stake: _ALWAYS}
            case Holding.BLACKJACK:
                return _certain(int(stake * self.rules.payout) * ~_BLACKJACK)
            case Holding.SURRENDERED:
                return {-stake // 2: _ALWAYS}
        return _certain(stake * _RESULTS[min(hand.total, _BUST)])

    def _unplayed(self, hand: HandView, bet: int, spare: int) -> Spread:
        first, second = (card.points for card in hand.cards)
        move = self._move(_code_of(hand), self.rules.moves((first, second), can_pay=spare >= bet))
        if move == chart_rounds.SURRENDER:
            return {-bet // 2: _ALWAYS}
        if move == chart_rounds.SPLIT:
            return self.split_hands(first, bet, 2, 2, spare // bet - 1)
        if move == chart_rounds.DOUBLE:
            return _paid(self._one_card(_code_of(hand)), 2 * bet)
        return _paid(self._hit_on(_code_of(hand)), bet)

    def _split_hands(self, card: int, bet: int, waiting: int, made: int, spare: int) -> Spread:
        """What so many split cards come to, of `made` hands in all, with `spare` bets to hand."""
        if not waiting:
            return {0: _ALWAYS}
        spare, ways = min(spare, _MOST_EXTRA_BETS), list[Spread]()
        single, doubled = np.zeros((2, _BUST + 1))
        for second, chance in self.cards:
            code = WITH[WITH[0][card]][second]
            allowed = self.rules.moves((card, second), made, can_pay=spare > 0)
            move = self._move(code, allowed)
            if move == chart_rounds.SPLIT:
                again = self.split_hands(card, bet, waiting + 1, made + 1, spare - 1)
                ways.append({cents: chance * each for cents, each in again.items()})
            elif Move.HIT not in allowed:
                single[TOTALS[code]] += chance
            elif move == chart_rounds.DOUBLE:
                doubled += chance * self._one_card(code)
            else:
                single += chance * self._hit_on(code)
        for extra, totals in enumerate((single, doubled)):
            if totals.any():
                rest = self.split_hands(card, bet, waiting - 1, made, spare - extra)
                ways.append(_plus(_paid(totals, bet * (1 + extra)), rest))
        amounts = sorted({cents for way in ways for cents in way})
        return {cents: sum((way.get(cents, _NEVER) for way in ways), _NEVER) for cents in amounts}

    def _move(self, code: int, allowed: list[Move]) -> int:
        may = (int(move in allowed) for move in (Move.DOUBLE, Move.SPLIT, Move.SURRENDER))
        return int(self._chart[(*may, code)])

    def _totals_by_the_chart(self, code: int) -> Array:
        """The chance of each last total, for a hand that can only hit or stand."""
        if self._chart[0, 0, 0, code] == chart_rounds.HIT:
            return self._over_cards(lambda card: self._hit_on(WITH[code][card]))
        return _only(TOTALS[code])

    def _one_card(self, code: int) -> Array:
        return self._over_cards(lambda card: _only(TOTALS[WITH[code][card]]))

    def _over_cards(self, after: Callable[[int], Array]) -> Array:
        """The average over the next card. A plain sum adds up alike on every machine."""
        rows = np.array([after(card) for card, _ in self.cards])
        average: Array = (rows.T * [chance for _, chance in self.cards]).sum(axis=1)
        return average


def _code_of(hand: HandView) -> int:
    """As `lookups` has it."""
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
    """The sum of two amounts that only the dealer connects."""
    both: Spread = defaultdict(_NEVER.copy)
    for cents, chance in one.items():
        for more, also in other.items():
            both[cents + more] += chance * also
    return both


def _unless_blackjack(net: Spread, instead: int) -> Spread:
    """The same, but for a fixed amount when the dealer has a blackjack."""
    spread = {cents: chance * ~_BLACKJACK for cents, chance in net.items()}
    return spread | {instead: spread.get(instead, 0) + 1.0 * _BLACKJACK}


Wins = Callable[[int], Array]
"""By some cents: the chance of winning the tournament, under each of the dealer's endings."""


def last_hand_chances(view: View, table: TableView, moves: Sequence[Move]) -> dict[Move, float]:
    """For the seat that has the turn, if it plays on as well as it can. Nothing is sampled."""
    prospects = _Prospects(view, table, is_offer=Move.DECLINE in moves)
    wins = _wins_at_the_end(prospects, view)
    if prospects.is_offer:
        return {move: _after_the_offer(prospects, wins, move is Move.INSURE) for move in moves}
    return _chances(prospects, wins, moves)


def earlier_hand_chances(
    view: View, table: TableView, moves: Sequence[Move], futures: int, rng: Rng
) -> dict[Move, float]:
    """The same before the last hand, from so many futures, for a hand that has no split in it."""
    prospects = _Prospects(view, table, is_offer=False)
    place = prospects.turn[0]
    seat, bet = view.order[place], prospects.bets[place]
    (chips,) = prospects.chips(place, without=0)
    results = [chips + halves * bet // 2 for halves in (-4, -2, -1, 0, 2, 4)]
    # Each of the dealer's endings gets its fair share of the futures, and at least one.
    counts = np.maximum(prospects.dealer_endings * futures, 1).astype(int)
    endings = np.repeat(np.arange(len(_ENDINGS)), counts)
    tables = Copies(view, len(endings), len(results))
    after = np.zeros_like(tables.chips)
    for at, other in enumerate(view.order):
        after[other] = np.c_[results] if at == place else _drawn(prospects.chips(at), endings, rng)
    tables.settle(after - tables.chips)
    wins = np.add.reduceat(play_on(tables, rng)[seat], counts.cumsum() - counts, axis=1) / counts
    return _chances(prospects, dict(zip(results, wins, strict=True)).__getitem__, moves)


def _drawn(spread: Spread, endings: Array, rng: Rng) -> Array:
    """One of a spread's amounts for each of these endings."""
    bounds = np.cumsum([*spread.values()], axis=0)[:-1, endings]
    amounts: Array = np.take([*spread], (bounds <= rng.random(len(endings))).sum(axis=0))
    return amounts


def _wins_at_the_end(prospects: _Prospects, view: View) -> Wins:
    """By the seat's last chips. Equals share a tournament's win, but all meet a stop's goal."""
    place, began = prospects.turn[0], [seat.chips.cents for seat in prospects.seats]
    others = {at: prospects.chips(at) for at in range(len(began)) if at != place}
    goal = view.goal_of(view.order[place])

    @cache
    def rank(chips: int, at: int) -> tuple[int, int]:
        if perks := [p for p in view.perks_of(view.order[at], view.hand) if p not in LEFT_OUT]:
            seat, net = prospects.seats[at], chips - began[at]
            own = SeatHand(perks, began[at], prospects.bets[at], net, seat.form, seat.has_lost)
            rest = [SeatHand((), each, 0, 0) for each in (*began[:at], *began[at + 1 :])]
            chips += sum(change for *_, change in changes([own, *rest], view.hand, view.hands))
        # If everyone goes broke, whoever began the hand with the most wins.
        return (1, chips) if chips >= LEAST_BET.cents else (0, began[at])

    @cache
    def wins(chips: int) -> Array:
        mine, by_ties = rank(chips, place), [_ALWAYS]
        for at, spread in others.items():
            below = sum(chance for theirs, chance in spread.items() if rank(theirs, at) < mine)
            level = [chance for theirs, chance in spread.items() if rank(theirs, at) == mine]
            ties = [chance * sum(level) for chance in by_ties if level]
            by_ties = [chance * below for chance in by_ties]
            if ties:
                by_ties = list(map(np.add, [*by_ties, _NEVER], [_NEVER, *ties]))
        return sum((chance / count for count, chance in enumerate(by_ties, 1)), _NEVER)

    @cache
    def is_placed(chips: int) -> Array:
        mine, by_seats_above = rank(chips, place), np.outer(np.arange(goal.places) == 0, _ALWAYS)
        if mine < (1, goal.chips.cents):
            return _NEVER
        for at, spread in others.items():
            above = sum(chance for theirs, chance in spread.items() if rank(theirs, at) > mine)
            by_seats_above = (
                by_seats_above * (1 - above) + above * np.r_[[_NEVER], by_seats_above[:-1]]
            )
        placed: Array = by_seats_above.sum(axis=0)
        return placed

    return is_placed if view.stop and view.stop.seat == view.order[place] else wins


def _after_the_offer(prospects: _Prospects, wins: Wins, insures: bool) -> float:
    """The chance with or without insurance, and the best play after it."""
    place, rules = prospects.turn[0], prospects.rules
    hand, bet = prospects.table.seats[place].hands[0], prospects.bets[place]
    insurance = bet // 2 * insures
    if hand.holding is Holding.BLACKJACK:  # Even money comes to the same as insuring.
        chips = _plus(prospects.chips(place, insurance, without=0), prospects.finished(hand))
        return float(_worth(prospects, wins, chips).sum())
    can_pay = prospects.spare(place) - insurance >= bet
    moves = rules.moves([card.points for card in hand.cards], can_pay=can_pay)
    return max(_chances(prospects, wins, moves, insurance).values())


def _worth(prospects: _Prospects, wins: Wins, chips: Spread) -> Array:
    """By the dealer's ending: its chance, times that of winning after it."""
    return prospects.dealer_endings * sum((c * wins(cents) for cents, c in chips.items()), _NEVER)


def _chances(
    prospects: _Prospects, wins: Wins, moves: Sequence[Move], insurance: int | None = None
) -> dict[Move, float]:
    """After each move. `insurance` is what the seat is about to take, if it is on offer."""
    place, index = prospects.turn
    hand, bet = prospects.table.seats[place].hands[index], prospects.bets[place]
    rest, code = prospects.chips(place, insurance, without=index), _code_of(hand)

    def worth(besides: Spread, net: int) -> Array:
        return _worth(prospects, wins, _plus(besides, prospects.if_played({net: _ALWAYS}, bet)))

    play = _Play(prospects, partial(worth, rest), bet)
    chances = {
        Move.STAND: play.stand(code),
        Move.HIT: play.hit(code),
        Move.DOUBLE: play.double(code),
        Move.SURRENDER: float(worth(rest, -bet // 2).sum()),
    }
    if Move.SPLIT in moves:  # One of the two hands goes by the chart, and the other plays to win.
        card = hand.cards[0].points
        sibling = prospects.split_hands(card, bet, waiting=1, made=2, spare=0)
        if prospects.is_offer and prospects.rules.hole_card:
            sibling = _unless_blackjack(sibling, 0)
        can_pay = prospects.spare(place) - (insurance or 0) >= 2 * bet
        play = _Play(prospects, partial(worth, _plus(rest, sibling)), bet)
        chances[Move.SPLIT] = play.from_split(card, can_pay)
    return {move: chances[move] for move in moves}


class _Play:
    """One hand's chance after each move, by its code. `worth` values the hand's net."""

    def __init__(self, prospects: _Prospects, worth: Callable[[int], Array], bet: int) -> None:
        def by_total(stake: int) -> list[float]:
            worths = np.array([worth(0), worth(stake), worth(-stake)])
            totals: list[float] = worths[_RESULTS, np.arange(len(_ENDINGS))].sum(axis=1).tolist()
            return totals

        self._cards, self._rules = prospects.cards, prospects.rules
        self._stood, self._doubled = by_total(bet), by_total(2 * bet)
        self._best = cache(self._stand_or_hit)

    def stand(self, code: int) -> float:
        return self._stood[TOTALS[code]]

    def hit(self, code: int) -> float:
        return sum(chance * self._best(WITH[code][card]) for card, chance in self._cards)

    def double(self, code: int) -> float:
        return sum(chance * self._doubled[TOTALS[WITH[code][card]]] for card, chance in self._cards)

    def from_split(self, card: int, can_pay: bool) -> float:
        def best(second: int) -> float:
            code = int(TWO_CARDS[card, second])
            allowed = self._rules.moves((card, second), hands=2, can_pay=can_pay)
            if Move.HIT not in allowed or TOTALS[code] == 21:
                return self.stand(code)
            return max(self._best(code), self.double(code) * (Move.DOUBLE in allowed))

        return sum(chance * best(second) for second, chance in self._cards)

    def _stand_or_hit(self, code: int) -> float:
        return self.stand(code) if TOTALS[code] >= 21 else max(self.stand(code), self.hit(code))

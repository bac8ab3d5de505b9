"""The chance of winning the tournament that each Blackjack move leaves."""

from collections.abc import Callable, Sequence
from functools import cache, partial

import numpy as np

from casino_tui.games.blackjack.lookups import TWO_CARDS
from casino_tui.games.blackjack.rules import Holding, Move
from casino_tui.games.blackjack.views import TableView
from casino_tui.tournament.estimates.chart_rounds import Array
from casino_tui.tournament.estimates.copies import Copies, Rng
from casino_tui.tournament.estimates.prospects import (
    ALWAYS,
    ENDINGS,
    NEVER,
    RESULTS,
    TOTALS,
    WITH,
    Prospects,
    Spread,
    code_of,
    plus,
    unless_blackjack,
)
from casino_tui.tournament.estimates.rollouts import play_on
from casino_tui.tournament.settings import LEAST_BET
from casino_tui.tournament.view import View

Wins = Callable[[int], Array]
"""By some cents: the chance of winning the tournament, under each of the dealer's endings."""


def last_hand_chances(view: View, table: TableView, moves: Sequence[Move]) -> dict[Move, float]:
    """For the seat that has the turn, if it plays on as well as it can. Nothing is sampled."""
    prospects = Prospects(view, table, is_offer=Move.DECLINE in moves)
    wins = _wins_at_the_end(prospects, view.aim)
    if prospects.is_offer:
        return {move: _after_the_offer(prospects, wins, move is Move.INSURE) for move in moves}
    return _chances(prospects, wins, moves)


def earlier_hand_chances(
    view: View, table: TableView, moves: Sequence[Move], futures: int, rng: Rng
) -> dict[Move, float]:
    """The same before the last hand, from so many futures, for a hand that has no split in it."""
    prospects = Prospects(view, table, is_offer=False)
    place = prospects.turn[0]
    seat, bet = view.order[place], prospects.bets[place]
    (chips,) = prospects.chips(place, without=0)
    results = [chips + halves * bet // 2 for halves in (-4, -2, -1, 0, 2, 4)]
    # Each of the dealer's endings gets its fair share of the futures, and at least one.
    counts = np.maximum(prospects.dealer_endings * futures, 1).astype(int)
    endings = np.repeat(np.arange(len(ENDINGS)), counts)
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


def _wins_at_the_end(prospects: Prospects, aim: int) -> Wins:
    """By the seat's last chips. Equals share the win, but can all have the same lower place."""
    place, began = prospects.turn[0], [seat.chips.cents for seat in prospects.seats]
    others = {at: prospects.chips(at) for at in range(len(began)) if at != place}

    def rank(chips: int, at: int) -> tuple[int, int]:
        # If everyone goes broke, whoever began the hand with the most wins.
        return (1, chips) if chips >= LEAST_BET.cents else (0, began[at])

    @cache
    def wins(chips: int) -> Array:
        mine, by_ties = rank(chips, place), [ALWAYS]
        for at, spread in others.items():
            below = sum(chance for theirs, chance in spread.items() if rank(theirs, at) < mine)
            level = [chance for theirs, chance in spread.items() if rank(theirs, at) == mine]
            ties = [chance * sum(level) for chance in by_ties if level]
            by_ties = [chance * below for chance in by_ties]
            if ties:
                by_ties = list(map(np.add, [*by_ties, NEVER], [NEVER, *ties]))
        return sum((chance / count for count, chance in enumerate(by_ties, 1)), NEVER)

    @cache
    def is_placed(chips: int) -> Array:
        mine, by_seats_above = rank(chips, place), np.outer(np.arange(aim) == 0, ALWAYS)
        for at, spread in others.items():
            above = sum(chance for theirs, chance in spread.items() if rank(theirs, at) > mine)
            by_seats_above = (
                by_seats_above * (1 - above) + above * np.r_[[NEVER], by_seats_above[:-1]]
            )
        placed: Array = by_seats_above.sum(axis=0)
        return placed

    return is_placed if aim > 1 else wins


def _after_the_offer(prospects: Prospects, wins: Wins, insures: bool) -> float:
    """The chance with or without insurance, and the best play after it."""
    place, rules = prospects.turn[0], prospects.rules
    hand, bet = prospects.table.seats[place].hands[0], prospects.bets[place]
    insurance = bet // 2 * insures
    if hand.holding is Holding.BLACKJACK:  # Even money comes to the same as insuring.
        chips = plus(prospects.chips(place, insurance, without=0), prospects.finished(hand))
        return float(_worth(prospects, wins, chips).sum())
    can_pay = prospects.spare(place) - insurance >= bet
    moves = rules.moves([card.points for card in hand.cards], can_pay=can_pay)
    return max(_chances(prospects, wins, moves, insurance).values())


def _worth(prospects: Prospects, wins: Wins, chips: Spread) -> Array:
    """By the dealer's ending: its chance, times that of winning after it."""
    return prospects.dealer_endings * sum((c * wins(cents) for cents, c in chips.items()), NEVER)


def _chances(
    prospects: Prospects, wins: Wins, moves: Sequence[Move], insurance: int | None = None
) -> dict[Move, float]:
    """After each move. `insurance` is what the seat is about to take, if it is on offer."""
    place, index = prospects.turn
    hand, bet = prospects.table.seats[place].hands[index], prospects.bets[place]
    rest, code = prospects.chips(place, insurance, without=index), code_of(hand)

    def worth(besides: Spread, net: int) -> Array:
        return _worth(prospects, wins, plus(besides, prospects.if_played({net: ALWAYS}, bet)))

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
            sibling = unless_blackjack(sibling, 0)
        can_pay = prospects.spare(place) - (insurance or 0) >= 2 * bet
        play = _Play(prospects, partial(worth, plus(rest, sibling)), bet)
        chances[Move.SPLIT] = play.from_split(card, can_pay)
    return {move: chances[move] for move in moves}


class _Play:
    """One hand's chance after each move, by its code. `worth` values the hand's net."""

    def __init__(self, prospects: Prospects, worth: Callable[[int], Array], bet: int) -> None:
        def by_total(stake: int) -> list[float]:
            worths = np.array([worth(0), worth(stake), worth(-stake)])
            totals: list[float] = worths[RESULTS, np.arange(len(ENDINGS))].sum(axis=1).tolist()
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

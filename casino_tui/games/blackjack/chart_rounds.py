"""Thousands of Blackjack rounds side by side, each from a full shoe and played by the chart.

The seats of a round share the dealer, which is why they so often win and lose together. A hand is
a *code*, as in `lookups`: its points, with a bit for an ace.
"""

from functools import lru_cache, partial
from itertools import product
from typing import Any

import numpy as np
from numpy.typing import NDArray

from casino_tui.cards import full_shoe
from casino_tui.games.blackjack import lookups
from casino_tui.games.blackjack.chart import UP_CARDS, Row
from casino_tui.games.blackjack.engine import chart_column
from casino_tui.games.blackjack.lookups import ACE, CARDS, CODES, TOTALS, TWO_CARDS, WITH
from casino_tui.games.blackjack.rules import PLAYS, BlackjackRules, Move, score

Array = NDArray[Any]

PURSES = 1, 2, 3, 8
"""How many bets a seat's chips cover. Needing a fifth is so rare that four count as plenty."""
STAND, HIT, DOUBLE, SPLIT, SURRENDER = range(len(PLAYS))
"""In an array, a move is its place in `PLAYS`."""
_AT_ONCE = 20_000
_BLACKJACK = 22
"""The dealer's total with a blackjack, which beats 21. A dealer who busts has 0."""


@lru_cache(maxsize=8)
def chart_moves(rules: BlackjackRules) -> Array:
    """The chart's move, by whether it may double, split and surrender, the up card and the code."""
    moves = np.zeros((2, 2, 2, CARDS, CODES), np.int8)
    for code in range(CODES):
        points, (total, soft) = code % ACE, score(code % ACE, code >= ACE)
        if not 4 <= total < 21:
            continue
        by_total = Row("soft" if soft else "hard", total)
        for up, double, split, surrender in product(UP_CARDS, (0, 1), (0, 1), (0, 1)):
            column = chart_column(rules, up)
            row = Row("pair", points // 2) if split or by_total not in column else by_total
            if row in column:
                may = True, True, double and rules.may_double(total, soft), split, surrender
                ranking = map(PLAYS.index, column[row].ranking)
                moves[double, split, surrender, up, code] = next(m for m in ranking if may[m])
    return moves


def deal_rounds(
    rules: BlackjackRules,
    seats: int,
    rounds: int,
    rng: np.random.Generator,
    *,
    marks_long_hands: bool = False,
) -> Array:
    """The cents that each chip of a bet wins or loses, by purse, seat and round.

    Those are always even, so an odd cent can mark a hand of four cards or more.
    """
    lots = (min(_AT_ONCE, rounds - start) for start in range(0, rounds, _AT_ONCE))
    nets = np.concatenate([_Rounds(rules, lot, rng).play(seats) for lot in lots], axis=2)
    return nets if marks_long_hands else nets & ~1


class _Rounds:
    """The dealer draws first, which changes no chance, since nobody looks."""

    def __init__(self, rules: BlackjackRules, count: int, rng: np.random.Generator) -> None:
        self._rules, self._rng, self._moves = rules, rng, chart_moves(rules)
        shoe = np.repeat(np.arange(1, CARDS, dtype=np.int8), full_shoe(rules.decks))
        self._cards, self._all = np.tile(shoe, count), np.arange(count)
        self._size, self._left = len(shoe), np.full(count, len(shoe))
        self._up = self._draw(self._all)
        codes = lookups.DEALERS_TWO[self._up, self._draw(self._all)]
        draws, rows = lookups.dealer_draws(rules), self._all
        while (rows := rows.compress(draws.take(codes.take(rows)))).size:
            codes[rows] = WITH.take(codes.take(rows) * CARDS + self._draw(rows))
        totals = np.where(TOTALS[codes] > 21, 0, TOTALS[codes])
        self._dealer = np.where(codes == lookups.DEALER_BLACKJACK, _BLACKJACK, totals)

    def play(self, seats: int) -> Array:
        """Each seat plays its two cards once for every purse that could make a difference."""
        dealt = [(self._draw(self._all), self._draw(self._all)) for _ in range(seats)]
        return np.stack([self._play_seat(first, second) for first, second in dealt], axis=1)

    def _play_seat(self, first: Array, second: Array) -> Array:
        rules, left, codes = self._rules, self._left.copy(), TWO_CARDS.take(first * CARDS + second)
        hands, chart = self._up * CODES + codes, self._moves[:, :, int(rules.surrender)]
        moves = chart[1].take(hands + (first == second) * (CARDS * CODES))
        nets = np.empty((len(PURSES), len(codes)), np.int16)
        nets[:] = self._finish(self._all, codes.copy(), moves)

        # Cards that were drawn go back after each try, so that no shoe runs dry.
        self._left[:] = left
        rows = np.flatnonzero((moves == DOUBLE) | (moves == SPLIT))
        nets[0, rows] = self._finish(rows, codes[rows], chart[0, 0].take(hands[rows]))
        rows = np.flatnonzero(moves == SPLIT)
        for place, purse in enumerate(PURSES[1:], 1):
            self._left[:] = left
            nets[place, rows] = self._split(rows, first[rows], purse - 2) | 1
        self._left[:] = left

        if rules.hole_card:
            nets[:, np.flatnonzero(self._dealer == _BLACKJACK)] = -100
        rows = np.flatnonzero(TOTALS.take(codes) == 21)
        nets[:, rows] = int(100 * rules.payout) * (self._dealer[rows] != _BLACKJACK)
        return nets

    def _split(self, rows: Array, cards: Array, bets_left: int) -> Array:
        nets, allows = np.zeros(len(rows), np.int64), partial(lookups.allows, self._rules)
        made, waiting, spare = (np.full(len(rows), start) for start in (2, 2, bets_left))
        while (at := np.flatnonzero(waiting)).size:
            own, card, can_pay = cards[at], self._draw(rows[at]), spare[at] > 0
            codes, hands = TWO_CARDS[own, card], (made[at], own, card)
            may_split = can_pay & allows(Move.SPLIT)[hands]
            may_double = can_pay & allows(Move.DOUBLE)[hands]
            moves = self._moves[may_double * 1, may_split * 1, 0, self._up[rows[at]], codes]
            again = moves == SPLIT
            moves[~allows(Move.HIT)[hands] & ~again] = STAND
            nets[at] += (self._finish(rows[at], codes, moves) & ~1) * ~again
            spare[at] -= again | (moves == DOUBLE)
            made[at] += again
            waiting[at] += 2 * again - 1
        return nets

    def _finish(self, rows: Array, codes: Array, moves: Array) -> Array:
        """What each hand comes to, once it has made its first move and any hits after that."""
        doubled, hits = moves == DOUBLE, self._moves[0, 0, 0] == HIT
        at = np.flatnonzero(doubled | (moves == HIT))
        before = self._left.take(rows)
        while at.size:
            drawing = rows.take(at)
            codes[at] = drawn = WITH.take(codes.take(at) * CARDS + self._draw(drawing))
            at = at.compress(hits.take(self._up.take(drawing) * CODES + drawn) & ~doubled.take(at))
        totals = TOTALS.take(codes)
        nets = np.sign(totals - self._dealer.take(rows) - 100 * (totals > 21)) * 100
        nets[moves == SURRENDER] = -50
        return np.asarray(nets * (1 + doubled) + (before - self._left.take(rows) > 1))

    def _draw(self, rows: Array) -> Array:
        """A random card from each of these shoes. It changes places with the last one left."""
        left, starts = self._left.take(rows), rows * self._size
        picked = starts + (self._rng.random(len(rows)) * left).astype(np.intp)
        last = starts + left - 1
        cards = self._cards.take(picked)
        self._cards[picked] = self._cards.take(last)
        self._cards[last], self._left[rows] = cards, np.maximum(left - 1, 1)
        return np.asarray(cards, np.intp)

"""A counter's rounds from thousands of shoes side by side, in NumPy.

A hand is two small integers, every decision is a table look-up, and each loop runs over only the
shoes that are still drawing. The results are `BlackjackGame`'s, round for round.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations_with_replacement
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from casino_tui.games.blackjack.chart import UP_CARDS, row_of
from casino_tui.games.blackjack.counting import hi_lo
from casino_tui.games.blackjack.engine import chart_column
from casino_tui.games.blackjack.indices import FURTHEST, Index, by_the_count
from casino_tui.games.blackjack.rules import MOST_HANDS, BlackjackRules, Move, cut_card, score

Ints = NDArray[np.int64]

BET = 10
"""Nets are in tenths of the bet, in which every payout is whole."""
_MOVES = Move.STAND, Move.HIT, Move.DOUBLE, Move.SPLIT, Move.SURRENDER
_STAND, _HIT, _DOUBLE, _SPLIT, _SURRENDER = range(5)
_DEALT, _AFTER_SPLIT, _DRAWN_TO, _SPLIT_ACE, _PAIR, _PAIR_AFTER_SPLIT = range(6)
"""What a hand may do depends on which of these it is."""
_ACE = 32  # A hand's code is its points, and this bit if it has an ace.
_REACH = FURTHEST + 1
_TAGS = np.array([0, *map(hi_lo, range(1, 11))], dtype=np.int8)
_TOTALS = np.array([score(code % _ACE, code >= _ACE)[0] for code in range(2 * _ACE)])
_WITH = np.array(
    [
        [code + min(card, _ACE - 1 - code % _ACE) | _ACE * (card == 1) for card in range(11)]
        for code in range(2 * _ACE)
    ]
)


class Played(NamedTuple):
    """By round and shoe."""

    true_counts: Ints
    """Before the deal, rounded down."""
    nets: Ints
    is_played: NDArray[np.bool_]


@dataclass(frozen=True, eq=False)
class Strategy:
    """A table's rules, and the move for every true count, kind of hand, up card and code."""

    rules: BlackjackRules
    moves: NDArray[np.int8]
    insures_from: int | None

    @classmethod
    def of(cls, rules: BlackjackRules, known: Sequence[Index]) -> Strategy:
        """The chart, as these indices change it."""
        moves = np.zeros((2 * _REACH + 1, 6, 11, 2 * _ACE), dtype=np.int8)
        for (kind, code), hand in _examples().items():
            allowed = _allowed(rules, kind, hand)
            row = row_of(hand, Move.SPLIT in allowed)
            for up in UP_CARDS:
                ranking = chart_column(rules, up)[row].ranking
                steps = sorted({-_REACH, *(each.index for each in known if each.covers(row, up))})
                for count in steps:
                    best = next(
                        m for m in by_the_count(ranking, known, row, up, count) if m in allowed
                    )
                    moves[count + _REACH :, kind, up, code] = _MOVES.index(best)
        return cls(rules, moves, next((each.index for each in known if each.row is None), None))


def _examples() -> dict[tuple[int, int], tuple[int, ...]]:
    """A hand for each kind and code that has a decision to make."""
    examples: dict[tuple[int, int], tuple[int, ...]] = {}
    for size in (2, 3):
        for hand in combinations_with_replacement(range(1, 11), size):
            kinds = [_DRAWN_TO] if size == 3 else [_DEALT, _AFTER_SPLIT]
            kinds += [_PAIR, _PAIR_AFTER_SPLIT] * (size == 2 and hand[0] == hand[1])
            if score(sum(hand), 1 in hand)[0] < 21:
                examples |= {(kind, sum(hand) + _ACE * (1 in hand)): hand for kind in kinds}
    return examples


def _allowed(rules: BlackjackRules, kind: int, hand: tuple[int, ...]) -> set[Move]:
    if kind == _PAIR_AFTER_SPLIT and hand[0] == 1:
        return {Move.STAND, Move.SPLIT}
    is_first = kind in (_DEALT, _PAIR)
    may_double = kind != _DRAWN_TO and (is_first or rules.double_after_split)
    conditions = {
        Move.DOUBLE: may_double and rules.may_double(*score(sum(hand), 1 in hand)),
        Move.SPLIT: kind >= _PAIR,
        Move.SURRENDER: is_first and rules.surrender,
    }
    return {Move.STAND, Move.HIT} | {move for move, holds in conditions.items() if holds}


def play_shoes(strategy: Strategy, shoes: NDArray[np.int8]) -> Played:
    """Play each row of card values down to its cut card."""
    table, rounds = _Table(strategy, shoes), []
    last = shoes.shape[1] - cut_card(strategy.rules.decks, strategy.rules.penetration)
    live = np.arange(len(shoes))
    at = live * table.stride
    while live.size:
        counts, nets = np.zeros((2, len(shoes)), dtype=np.int64)
        is_played = np.zeros(len(shoes), dtype=np.bool_)
        counts[live], nets[live], at = table.play_round(live * table.stride, at)
        is_played[live] = True
        rounds.append((counts, nets, is_played))
        goes_on = at - live * table.stride < last
        live, at = live[goes_on], at[goes_on]
    return Played(*map(np.array, zip(*rounds, strict=True)))


class _Table:
    """All the shoes end to end. A shoe that runs dry goes on with its discards, in their order."""

    def __init__(self, strategy: Strategy, shoes: NDArray[np.int8]) -> None:
        self._strategy, self._rules, self._size = strategy, strategy.rules, shoes.shape[1]
        cards = np.hstack([shoes, shoes])
        self.stride = cards.shape[1]
        self._cards = cards.ravel()
        tags = _TAGS[cards]
        self._counted = (tags.cumsum(axis=1, dtype=np.int16) - tags).ravel()
        """The running count before each card."""
        codes = range(2 * _ACE)
        self._dealer_draws = np.array(
            [self._rules.dealer_draws(*score(c % _ACE, c >= _ACE)) for c in codes]
        )

    def play_round(self, tops: Ints, starts: Ints) -> tuple[Ints, Ints, Ints]:
        """From where each shoe begins and has got to: its true count, net and next card."""
        rules, cards = self._rules, self._cards
        self._ends, self._starts = tops + self._size, starts
        counts = self._counted[starts].astype(np.int64) * 52 // (self._ends - starts)
        first, self._up, second = (cards[starts + place].astype(np.int64) for place in range(3))
        self._at = starts + 3 + rules.hole_card
        hole = cards[starts + 3] if rules.hole_card else np.zeros_like(first)
        self._hole_tags = _TAGS[hole]
        code, dealer = _WITH[_WITH[0, first], second], _WITH[_WITH[0, self._up], hole]
        has_blackjack = _TOTALS[code] == 21

        insured = np.flatnonzero(self._up == 1)
        least = self._strategy.insures_from
        insured = insured[:0] if least is None else insured[self._true_counts(insured) >= least]
        playing = np.flatnonzero(~has_blackjack & (_TOTALS[dealer] < 21))
        totals, stakes, nets = self._play_hands(playing, code, first, second)
        if not rules.hole_card:
            dealer = _WITH[dealer, self._draw(np.arange(len(starts)))]
        dealer_blackjack = _TOTALS[dealer] == 21

        drawing = np.flatnonzero(((stakes > 0) & (totals <= 21)).any(axis=0))
        while (drawing := drawing[self._dealer_draws[dealer[drawing]]]).size:
            dealer[drawing] = _WITH[dealer[drawing], self._draw(drawing)]
        theirs = np.where(dealer_blackjack, 22, _TOTALS[dealer] * (_TOTALS[dealer] <= 21))
        nets += (stakes * np.where(totals > 21, -1, np.sign(totals - theirs))).sum(axis=0)
        nets[has_blackjack & ~dealer_blackjack] = int(BET * rules.payout)
        if rules.hole_card:
            nets[dealer_blackjack & ~has_blackjack] = -BET
        nets[insured] += np.where(dealer_blackjack[insured], BET, -BET // 2)
        return counts, nets, self._at

    def _play_hands(
        self, seats: Ints, code: Ints, first: Ints, second: Ints
    ) -> tuple[Ints, Ints, Ints]:
        """Each hand's total and stake, and what surrendering has lost."""
        rules, size = self._rules, len(code)
        totals, stakes = np.zeros((2, MOST_HANDS, size), dtype=np.int64)
        nets, finished, splits = np.zeros((3, size), dtype=np.int64)
        code, kind = code[seats], np.where(first[seats] == second[seats], _PAIR, _DEALT)
        while seats.size:
            count = self._true_counts(seats).clip(-_REACH, _REACH) + _REACH
            move = self._strategy.moves.take(
                ((count * 6 + kind) * 11 + self._up[seats]) * 2 * _ACE + code
            )
            takes = np.flatnonzero((move == _HIT) | (move == _DOUBLE))
            code[takes], kind[takes] = _WITH[code[takes], self._draw(seats[takes])], _DRAWN_TO
            nets[seats[move == _SURRENDER]] = -BET // 2

            goes_on = (move == _HIT) & (_TOTALS[code] < 21)
            ends = np.flatnonzero(~goes_on & (move <= _DOUBLE))
            ending = seats[ends]
            totals[finished[ending], ending] = _TOTALS[code[ends]]
            stakes[finished[ending], ending] = BET + BET * (move[ends] == _DOUBLE)
            finished[ending] += 1

            splitting = np.flatnonzero(move == _SPLIT)
            splits[seats[splitting]] += 1
            fresh = np.concatenate([splitting, ends[finished[ending] <= splits[ending]]])
            if fresh.size:
                own, drawn = first[seats[fresh]], self._draw(seats[fresh])
                is_pair = (own == drawn) & (splits[seats[fresh]] + 1 < rules.split_hands)
                is_pair &= (own != 1) | rules.resplit_aces
                code[fresh], goes_on[fresh] = _WITH[_WITH[0, own], drawn], True
                kind[fresh] = np.where(
                    is_pair, _PAIR_AFTER_SPLIT, np.where(own == 1, _SPLIT_ACE, _AFTER_SPLIT)
                )
            seats, code, kind = seats[goes_on], code[goes_on], kind[goes_on]
        used = finished.max(initial=0)
        return totals[:used], stakes[:used], nets

    def _draw(self, seats: Ints) -> NDArray[np.int8]:
        at = self._at[seats]
        self._at[seats] = at + 1
        return self._cards[at]

    def _true_counts(self, seats: Ints) -> Ints:
        """Rounded down, with the hole card unseen."""
        at, ends = self._at[seats], self._ends[seats]
        ends = np.where(at > ends, self._starts[seats] + self._size, ends)
        running = self._counted[at].astype(np.int64) - self._counted[ends] - self._hole_tags[seats]
        counts: Ints = running * 52 // np.maximum(ends - at + self._rules.hole_card, 1)
        return counts

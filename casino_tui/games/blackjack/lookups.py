"""Blackjack as look-up tables, for `shoes` and `chart_rounds`.

A *code* is a hand's points, with a bit for an ace. A *hand* is one integer: its kind, the dealer's
up card and its code. A decision only changes the kind.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import combinations_with_replacement

import numpy as np
from numpy.typing import NDArray

from casino_tui.games.blackjack.chart import UP_CARDS, row_of
from casino_tui.games.blackjack.counting import FURTHEST, Index, by_the_count
from casino_tui.games.blackjack.engine import chart_column
from casino_tui.games.blackjack.rules import MOST_HANDS, BlackjackRules, Move, score

Array = NDArray[np.integer]

BET = 10
"""Nets are in tenths of the bet, in which every payout is whole."""
REACH = FURTHEST + 1
SPAN = 512
"""More than the running counts that there can be."""
CARDS, CODES = 11, 64
"""How many there can be. Card 0 is none."""
ACE, DEALER_BLACKJACK = 32, CODES - 1

# The kinds: with a decision to make, with none, and waiting for a card.
DEALT, AFTER_SPLIT, DRAWN_TO, PAIR, PAIR_AFTER_SPLIT = range(5)
STOOD, DOUBLED, SURRENDERED, NATURAL, SPLITTING = range(5, 10)
HITTING, DOUBLING = range(10, 12)
KIND = CARDS * CODES
HANDS = (DOUBLING + 1) * KIND
_AFTER = {
    Move.STAND: STOOD,
    Move.HIT: HITTING,
    Move.DOUBLE: DOUBLING,
    Move.SPLIT: SPLITTING,
    Move.SURRENDER: SURRENDERED,
}

_codes, _cards = np.arange(CODES)[:, None], np.arange(CARDS)
TOTALS = np.array([score(code % ACE, code >= ACE)[0] for code in range(CODES)])
WITH = _codes + np.minimum(_cards, ACE - 1 - _codes % ACE) | ACE * (_cards == 1)
"""By code and card: the code after it."""
TWO_CARDS = WITH[WITH[0]]
DEALERS_TWO = np.where(TOTALS[TWO_CARDS] == 21, DEALER_BLACKJACK, TWO_CARDS)

_kind, _up, _code = np.unravel_index(np.arange(HANDS), (DOUBLING + 1, CARDS, CODES))
DRAWN = (np.where(_kind == DOUBLING, DOUBLED, DRAWN_TO) * KIND + _up * CODES)[:, None] + WITH[_code]
"""By waiting hand and card: the hand after it."""
_STAKES = np.select([_kind == DOUBLED, _kind == STOOD], [2 * BET, BET])
AWAITS_THE_DEALER = (_STAKES > 0) & (TOTALS[_code] <= 21)


@dataclass(frozen=True, eq=False)
class Strategy:
    """A table's rules, and a counter's play there."""

    rules: BlackjackRules
    decided: Array
    """By true count and hand: the hand after its decision, if it has one."""
    insures_from: int | None

    @classmethod
    def of(cls, rules: BlackjackRules, known: Sequence[Index]) -> Strategy:
        """The chart, as these indices change it."""
        kinds = np.tile(np.maximum(_kind, STOOD), (2 * REACH + 1, 1))
        for (kind, code), hand in _examples().items():
            allowed = _allowed(rules, kind, hand)
            row = row_of(hand, Move.SPLIT in allowed)
            for up in UP_CARDS:
                ranking = chart_column(rules, up)[row].ranking
                steps = sorted({-REACH, *(each.index for each in known if each.covers(row, up))})
                for count in steps:
                    moves = by_the_count(ranking, known, row, up, count)
                    best = next(move for move in moves if move in allowed)
                    kinds[count + REACH :, kind * KIND + up * CODES + code] = _AFTER[best]
        decided = (kinds * KIND + _up * CODES + _code).astype(np.int16)
        return cls(rules, decided, next((each.index for each in known if each.row is None), None))


@lru_cache(maxsize=2)
def true_counts(size: int, face_down: int) -> Array:
    """By the cards gone times `SPAN`, plus half that and the running count. It is rounded down."""
    unseen = np.maximum(np.arange(size, -1, -1) + face_down, 1)
    return ((np.arange(SPAN) - SPAN // 2) * 52 // unseen[:, None]).ravel()


@cache
def openings() -> Array:
    """By first card, second card, up card and hole card: the hand, once the dealer has peeked."""
    first, second, up, hole = np.indices((CARDS,) * 4)
    code = TWO_CARDS[first, second]
    cases = TOTALS[code] == 21, DEALERS_TWO[up, hole] == DEALER_BLACKJACK, first == second
    hands: Array = np.select(cases, (NATURAL, STOOD, PAIR), DEALT) * KIND + up * CODES + code
    return hands


@lru_cache(maxsize=32)
def allows(rules: BlackjackRules, move: Move) -> NDArray[np.bool_]:
    """By a seat's hands, and one hand's first and second card: whether it may make the move."""
    shape = MOST_HANDS + 1, CARDS, CARDS
    allowed = [not rules.refusal(move, cards, hands) for hands, *cards in np.ndindex(shape)]
    return np.reshape(allowed, shape)


@lru_cache(maxsize=8)
def dealer_draws(rules: BlackjackRules) -> NDArray[np.bool_]:
    """By code."""
    return np.array([rules.dealer_draws(*score(c % ACE, c >= ACE)) for c in range(CODES)])


@lru_cache(maxsize=2)
def nets(rules: BlackjackRules) -> Array:
    """By finished hand and the dealer's code."""
    theirs, mine = TOTALS * (TOTALS <= 21), TOTALS[_code, None]
    theirs[DEALER_BLACKJACK] = 22
    signs = np.where(mine > 21, -1, np.sign(mine - theirs))
    table: Array = (_STAKES[:, None] * signs).astype(np.int8)
    table[_kind == SURRENDERED] = -BET // 2
    table[_kind == NATURAL, :DEALER_BLACKJACK] = int(BET * rules.payout)
    return table


def _examples() -> dict[tuple[int, int], tuple[int, ...]]:
    """A hand for each kind and code that has a decision to make."""
    examples: dict[tuple[int, int], tuple[int, ...]] = {}
    for size in (2, 3):
        for hand in combinations_with_replacement(range(1, 11), size):
            kinds = [DRAWN_TO] if size == 3 else [DEALT, AFTER_SPLIT]
            if size == 2 and hand[0] == hand[1]:
                kinds += [PAIR, PAIR_AFTER_SPLIT]
            if score(sum(hand), 1 in hand)[0] < 21:
                examples |= {(kind, sum(hand) + ACE * (1 in hand)): hand for kind in kinds}
    return examples


def _allowed(rules: BlackjackRules, kind: int, hand: tuple[int, ...]) -> list[Move]:
    # An example's ace comes first, but only in a pair is it the card that was split.
    moves = rules.moves(hand[::-1], hands=2 if kind in (AFTER_SPLIT, PAIR_AFTER_SPLIT) else 1)
    return [move for move in moves if move is not Move.SPLIT or kind >= PAIR]

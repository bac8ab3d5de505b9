"""What the coach can show of a hand: each opponent's range, and one's own chance against them."""

from collections.abc import Sequence
from functools import lru_cache
from math import comb
from typing import NamedTuple

import numpy as np

from casino_tui.cards import PACK, Card
from casino_tui.games.holdem.equity import run_outs
from casino_tui.games.holdem.hands import Category
from casino_tui.games.holdem.ranking import (
    CATEGORY_SHIFT,
    FLUSH,
    HOLES,
    RUNS,
    Floats,
    Ints,
    hole_index,
    is_free_of,
    numbers,
    plain_worth,
    suit_masks,
    worths,
)
from casino_tui.games.holdem.rivals.manners import MANNERS
from casino_tui.games.holdem.rivals.ranges import range_of
from casino_tui.games.holdem.rivals.strategy import true_range
from casino_tui.games.holdem.starting_hands import IS_SUITED, half_pots_won
from casino_tui.games.holdem.view import Action, HoldemView, Street

_HELPS_BY = 0.2
"""A card helps if it makes one the favourite, and raises the chance by this much."""


def may_hold(view: HoldemView, seat: int, hole: Sequence[Card]) -> Floats:
    """The chance of each starting hand, for someone who sees the board and their own `hole`.

    A rival's follows from its own way of playing. Anyone else is taken to play soundly.
    """
    is_known = view.seats[seat].style in MANNERS
    weights = true_range(view, seat) if is_known else range_of(view, seat, 1)
    weights = weights * is_free_of(numbers([*hole, *view.board]))
    chances: Floats = weights / weights.sum()
    return chances


class Prospects(NamedTuple):
    """A hand's share of the pot if nobody bet again, and the next cards that would help it."""

    equity: float
    outs: list[Card]


@lru_cache(maxsize=16)
def outlook(view: HoldemView, hole: tuple[Card, ...], against: tuple[int, ...]) -> Prospects:
    """It is exact against one range. Several are each taken as if the others held no cards."""
    ranges, own = [may_hold(view, seat, hole) for seat in against], hole_index(hole)
    if not view.board:
        half_pots = half_pots_won(np.array([own]), np.arange(len(HOLES), dtype=np.int32))[0]
        shares = half_pots / 2 / comb(48, 5)
        odds = sum(1 / float(shares @ each) - 1 for each in ranges)
        return Prospects(1 / (1 + odds), [])
    board = numbers(view.board)
    boards = run_outs(board, board + numbers(hole))
    worth = worths(boards)
    is_live, mine = worth > 0, worth[:, own, None]
    shares = (is_live & (worth < mine)) + (worth == mine) / 2
    # A board is less likely if its cards are among those that the others probably hold.
    won, likely = (np.prod([each @ held for held in ranges], 0) for each in (shares, is_live))
    equity, outs = float(won.sum() / likely.sum()), []
    for card in PACK if len(board) < Street.RIVER else ():
        comes = (boards[:, len(board) :] == numbers([card])).any(1)
        if comes.any() and won[comes].sum() > max(equity + _HELPS_BY, 0.5) * likely[comes].sum():
            outs.append(card)
    return Prospects(equity, sorted(outs, key=lambda card: -numbers([card])[0]))


def make_up(weights: Floats, board: Sequence[Card]) -> dict[str, float]:
    """What a range amounts to: the share of each sort of hand, from the strongest."""
    high, low = (HOLES // 4).T
    if not board:
        sorts = {
            "big pairs": (high == low) & (low >= 8),
            "small pairs": high == low,
            "two high cards": low >= 8,
            "weaker aces": high == 12,
            "low suited cards": IS_SUITED,
            "low unsuited cards": high >= 0,
        }
    else:
        cards = np.array(numbers(board), np.int32)
        category, top = worths(cards[None])[0] >> CATEGORY_SHIFT, cards.max() // 4
        shared = max(int(plain_worth(cards // 4)), FLUSH[suit_masks(cards)].max()) >> CATEGORY_SHIFT
        is_own = category > shared
        is_strong = (category > Category.TWO_PAIR) | (category > shared + 1)
        has_top_pair = (high == top) | (low == top) | ((high == low) & (low > top))
        is_river = len(cards) == Street.RIVER
        sorts = {
            "two pair or better": is_own & is_strong,
            "top pairs": is_own & has_top_pair,
            "weaker pairs": is_own,
            "draws that missed" if is_river else "draws": _is_a_draw(cards[: Street.TURN]),
            "nothing much": high >= 0,
        }
    shares, left = {}, weights
    for words, is_of_the_sort in sorts.items():
        shares[words], left = float(left @ is_of_the_sort), left * ~is_of_the_sort
    return shares


def _is_a_draw(board: Ints) -> np.typing.NDArray[np.bool_]:
    """Whether a hand's own cards leave it one card short of a flush or a straight."""
    own, shared = suit_masks(HOLES), suit_masks(board)
    is_a_draw = ((np.bitwise_count(own | shared) == 4) & (own > 0)).any(1)
    ranks, on_the_board = np.bitwise_or.reduce(own | shared, 1), np.bitwise_or.reduce(shared)
    for run in RUNS:
        if np.bitwise_count(on_the_board & run) < 4:
            is_a_draw |= np.bitwise_count(ranks & run) == 4
    return np.asarray(is_a_draw)


class Narrowing(NamedTuple):
    """A seat's range after one of its actions or, with none, as these cards leave it."""

    action: Action | None
    board: tuple[Card, ...]
    chances: Floats


def narrowings(view: HoldemView, seat: int, hole: Sequence[Card]) -> list[Narrowing]:
    """From the deal to now."""
    dealt = view._replace(actions=(), board=())
    steps = [Narrowing(None, (), may_hold(dealt, seat, hole))]
    for count, action in enumerate(view.actions, 1):
        if action.position.seat == seat:
            then = view.before(count) if count < len(view.actions) else view
            then = then._replace(board=view.board[: action.position.street])
            steps.append(Narrowing(action, then.board, may_hold(then, seat, hole)))
    if steps[-1].board != view.board:
        steps.append(Narrowing(None, view.board, may_hold(view, seat, hole)))
    return steps

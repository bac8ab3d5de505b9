"""Exact equities of known hands: each one's share of the pot, over every board that can come."""

from collections.abc import Sequence
from functools import cache
from itertools import combinations, combinations_with_replacement
from math import comb

import numpy as np

from casino_tui.cards import Card
from casino_tui.games.holdem.ranking import FLUSH, Floats, Ints, numbers, plain_worth, suit_masks

_CHOOSE = np.array([[comb(have, take) for take in range(6)] for have in range(5)], np.float64)
_HEIGHTS = np.arange(13)


def equities(holes: Sequence[Sequence[Card]], board: Sequence[Card] = ()) -> list[float]:
    """A share of a split pot counts as that share."""
    known = np.array([numbers(hole) for hole in holes], np.int32)
    shares = _with_a_board(known, numbers(board)) if board else before_the_flop(known)
    return [float(share) for share in shares]


def shares_of(worth: Ints) -> Floats:
    """Of the pot, for hands that are along the first axis."""
    is_best = worth == worth.max(0)
    shares: Floats = is_best / is_best.sum(0)
    return shares


def run_outs(board: list[int], seen: list[int]) -> Ints:
    """Every way to bring a board to five cards, from those that are not `seen`."""
    left = sorted(set(range(52)) - set(seen))
    return np.array([[*board, *more] for more in combinations(left, 5 - len(board))], np.int32)


def _with_a_board(holes: Ints, board: list[int]) -> Floats:
    boards = run_outs(board, board + holes.ravel().tolist())
    plain = plain_worth([*(boards // 4).T, *(holes // 4).T[:, :, None]])
    flushes = FLUSH[suit_masks(holes)[:, None] | suit_masks(boards)].max(-1)
    shares: Floats = shares_of(np.maximum(plain, flushes)).mean(1)
    return shares


def before_the_flop(holes: Ints) -> Floats:
    """The 1.7 million boards are counted by their heights, and then put right for flushes."""
    sets, copies = _sets_of(5)
    in_suit = 0x1FFF ^ np.bitwise_or.reduce(suit_masks(holes))
    left_in_suit = in_suit[:, None] >> _HEIGHTS & 1
    left = left_in_suit.sum(0)
    plain = plain_worth([*sets.T, *(holes // 4).T[:, :, None]])
    plain_shares, boards = shares_of(plain), _CHOOSE[left, copies].prod(1)
    total = np.zeros(len(holes))
    for suit, held in enumerate(suit_masks(holes).T):
        for suited in range(max(5 - int(np.bitwise_count(held).max()), 3), 6):
            masks, which_set = _suited_boards(suited)
            is_possible = masks & in_suit[suit] == masks
            masks, which_set = masks[is_possible], which_set[is_possible]
            ways = _CHOOSE[left - left_in_suit[suit], _sets_of(5 - suited)[1]].prod(1)
            flushes = FLUSH[held[:, None] | masks][:, :, None]
            total += (shares_of(np.maximum(plain.take(which_set, 1), flushes)) @ ways).sum(1)
            boards -= np.bincount(which_set.ravel(), np.tile(ways, len(masks)), len(sets))
    shares: Floats = (total + plain_shares @ boards) / comb(52 - holes.size, 5)
    return shares


@cache
def _sets_of(size: int) -> tuple[Ints, Ints]:
    """Every set of so many heights, in order, and how many of each height it has."""
    sets = list(combinations_with_replacement(range(13), size))
    heights = np.array(sets, np.int32).reshape(len(sets), size)
    return heights, (heights[:, :, None] == _HEIGHTS).sum(1, dtype=np.int32)


@cache
def _suited_boards(suited: int) -> tuple[Ints, Ints]:
    """The masks of so many cards of a suit, and the set of five that each makes with the rest."""
    digits = 6 ** _HEIGHTS[::-1]  # The sets of five are in falling order of this number.
    copies = _sets_of(suited)[1]
    copies = copies[copies.max(1) == 1]
    both = (copies @ digits)[:, None] + _sets_of(5 - suited)[1] @ digits
    which_set = np.searchsorted(-(_sets_of(5)[1] @ digits), -both)
    return (copies @ (1 << _HEIGHTS)).astype(np.int32), which_set.astype(np.int32)

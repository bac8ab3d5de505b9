"""Equities of hands and of ranges: each one's share of the pot, over every deal that can come."""

from collections.abc import Sequence
from functools import cache
from itertools import combinations, combinations_with_replacement
from math import comb

import numpy as np

from casino_tui.cards import Card
from casino_tui.errors import Refusal
from casino_tui.games.holdem.notation import Range, check_all_differ
from casino_tui.games.holdem.ranking import (
    FLUSH,
    HOLE_BITS,
    HOLES,
    Floats,
    Ints,
    hole_at,
    is_free_of,
    numbers,
    plain_worth,
    suit_masks,
    worths,
)
from casino_tui.games.holdem.starting_hands import half_pots_won

_CHOOSE = np.array([[comb(have, take) for take in range(6)] for have in range(5)], np.float64)
_HEIGHTS = np.arange(13)
_DEALS, _AT_A_TIME = 1_200_000, 50_000
"""The standard error is then under 0.0005, so an error of 0.002 is more than four of them."""
_MOST_LISTED = 4_000_000
_NO_DEAL = "Those hands cannot all be dealt at once, as they need the same cards."


def equities(holes: Sequence[Sequence[Card]], board: Sequence[Card] = ()) -> list[float]:
    """Exactly, for known hands. A share of a split pot counts as that share."""
    known = np.array([numbers(hole) for hole in holes], np.int32)
    if not board:
        return [float(share) for share in before_the_flop(known)]
    boards = run_outs(numbers(board), numbers(board) + known.ravel().tolist())
    plain = plain_worth([*(boards // 4).T, *(known // 4).T[:, :, None]])
    flushes = FLUSH[suit_masks(known)[:, None] | suit_masks(boards)].max(-1)
    return [float(share) for share in _shares_of(np.maximum(plain, flushes)).mean(1)]


def _shares_of(worth: Ints) -> Floats:
    """Of the pot, for hands that are along the first axis."""
    is_best = worth == worth.max(0)
    shares: Floats = is_best / is_best.sum(0)
    return shares


def run_outs(board: list[int], seen: list[int]) -> Ints:
    """Every way to bring a board to five cards, from those that are not `seen`."""
    left = sorted(set(range(52)) - set(seen))
    return np.array([[*board, *more] for more in combinations(left, 5 - len(board))], np.int32)


def before_the_flop(holes: Ints) -> Floats:
    """The 1.7 million boards are counted by their heights, and then put right for flushes."""
    sets, copies = _sets_of(5)
    in_suit = 0x1FFF ^ np.bitwise_or.reduce(suit_masks(holes))
    left_in_suit = in_suit[:, None] >> _HEIGHTS & 1
    left = left_in_suit.sum(0)
    plain = plain_worth([*sets.T, *(holes // 4).T[:, :, None]])
    plain_shares, boards = _shares_of(plain), _CHOOSE[left, copies].prod(1)
    total = np.zeros(len(holes))
    for suit, held in enumerate(suit_masks(holes).T):
        for suited in range(max(5 - int(np.bitwise_count(held).max()), 3), 6):
            masks, which_set = _suited_boards(suited)
            is_possible = masks & in_suit[suit] == masks
            masks, which_set = masks[is_possible], which_set[is_possible]
            ways = _CHOOSE[left - left_in_suit[suit], _sets_of(5 - suited)[1]].prod(1)
            flushes = FLUSH[held[:, None] | masks][:, :, None]
            total += (_shares_of(np.maximum(plain.take(which_set, 1), flushes)) @ ways).sum(1)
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


def range_equities(
    ranges: Sequence[Range], board: Sequence[Card], seed: int
) -> tuple[list[float], bool]:
    """The shares, and whether they are exact: they are for known hands and for any two ranges."""
    known = [hole_at(int(each.argmax())) for each in ranges if each.sum() == 1]
    check_all_differ([*board, *(card for hole in known for card in hole)])
    if len(known) == len(ranges):
        return equities(known, board), True
    ranges = [each & is_free_of(numbers(board)) for each in ranges]
    if not all(each.any() for each in ranges):
        raise Refusal("A range is left empty, as the board has a card of each of its hands.")
    if len(ranges) > 2:
        return _sampled(ranges, numbers(board), np.random.default_rng(seed)), False
    first, second = (np.flatnonzero(each).astype(np.int32) for each in ranges)
    if not (deals := int((HOLE_BITS[first, None] & HOLE_BITS[second] == 0).sum())):
        raise Refusal(_NO_DEAL)
    showdowns = deals * comb(48 - len(board), 5 - len(board))
    if board:
        share = 0.5 + _lead(first, second, numbers(board)) / showdowns / 2
    else:
        share = int(half_pots_won(first, second).sum(dtype=np.int64)) / showdowns / 2
    return [share, 1 - share], True


def _lead(first: Ints, second: Ints, board: list[int]) -> int:
    """The first range's wins less its losses. Pairs of hands that share a card are taken off.

    A hand against itself shares two cards, but is a tie, and so adds nothing either time.
    """
    worth = worths(run_outs(board, board))
    lead = _lead_in_rows(worth[:, first], worth[:, second])
    for card in range(52):
        own, other = (each[(HOLES[each] == card).any(1)] for each in (first, second))
        lead -= _lead_in_rows(worth[:, own], worth[:, other])
    return lead


def _lead_in_rows(own: Ints, other: Ints) -> int:
    """Over each pair of worths in a row, by one sort. A hand that is worth 0 cannot be there."""
    if not (own.size and other.size):
        return 0
    count, places = own.shape[1], np.arange(own.shape[1] + other.shape[1])

    def beaten(hands: Ints, others: Ints, size: int) -> int:
        # The last bit marks whose it is, and puts the others after any of these that they tie.
        is_other = np.sort(np.concatenate([2 * hands, 2 * others + 1], 1)) & 1
        below = int((len(hands) - is_other.sum(0)) @ places) - len(hands) * size * (size - 1) // 2
        return below - int((hands > 0).sum(1) @ (others == 0).sum(1))

    return beaten(own, other, count) - beaten(other, own, other.shape[1])


def _sampled(ranges: Sequence[Range], board: list[int], rng: np.random.Generator) -> list[float]:
    order = sorted(range(len(ranges)), key=lambda at: ranges[at].sum())
    listed, rest = _list_the_deals([np.flatnonzero(ranges[at]).astype(np.int32) for at in order])
    total, dealt, tries = np.zeros(len(ranges)), 0, 0
    while dealt < _DEALS:
        hands = np.column_stack(
            [rng.choice(listed, _AT_A_TIME), *(rng.choice(each, _AT_A_TIME) for each in rest)]
        )
        used = np.bitwise_or.reduce(HOLE_BITS[hands], 1) | sum(1 << card for card in board)
        is_possible = np.bitwise_count(used) == 2 * len(ranges) + len(board)
        hands, used, tries = hands[is_possible], used[is_possible], tries + _AT_A_TIME
        if (dealt := dealt + len(hands)) < tries / 200:
            raise Refusal("Those ranges overlap so much that they can hardly be dealt together.")
        boards = np.tile(np.array(board + [0] * (5 - len(board)), np.int32), (len(hands), 1))
        for place in range(len(board), 5):
            again = np.arange(len(hands))
            while again.size:
                boards[again, place] = rng.integers(52, size=again.size)
                again = again[used[again] >> boards[again, place] & 1 == 1]
            used |= np.int64(1) << boards[:, place]
        holes = HOLES[hands.T]
        plain = plain_worth([*(boards // 4).T, holes[..., 0] // 4, holes[..., 1] // 4])
        flushes = FLUSH[suit_masks(HOLES)[hands.T] | suit_masks(boards)].max(-1)
        total[order] += _shares_of(np.maximum(plain, flushes)).sum(1)
    return [float(each) for each in total / dealt]


def _list_the_deals(ranges: list[Ints]) -> tuple[Ints, list[Ints]]:
    """Every deal of as many ranges as can be listed, and the other ranges.

    Narrow ranges that overlap would hardly ever come out of drawing a hand from each.
    """
    deals, rest = ranges[0][:, None], ranges[1:]
    while rest and len(deals) * len(rest[0]) <= _MOST_LISTED:
        used, hands = np.bitwise_or.reduce(HOLE_BITS[deals], 1), rest.pop(0)
        old, new = np.nonzero(used[:, None] & HOLE_BITS[hands] == 0)
        deals = np.column_stack([deals[old], hands[new]]).astype(np.int16)
    if not len(deals):
        raise Refusal(_NO_DEAL)
    return deals, rest

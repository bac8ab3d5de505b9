"""Equities of ranges. Every possible deal of the hands counts once."""

from collections.abc import Sequence
from math import comb
from typing import NamedTuple

import numpy as np

from casino_tui.cards import Card
from casino_tui.errors import Refusal
from casino_tui.games.holdem.equity import equities, run_outs, shares_of
from casino_tui.games.holdem.notation import Range, check_all_differ
from casino_tui.games.holdem.ranking import (
    FLUSH,
    HOLE_BITS,
    HOLES,
    Ints,
    hole_at,
    is_free_of,
    numbers,
    plain_worth,
    suit_masks,
    worths,
)
from casino_tui.games.holdem.starting_hands import half_pots_won

_DEALS, _AT_A_TIME = 1_200_000, 50_000
"""The standard error is then under 0.0005, so an error of 0.002 is more than four of them."""
_MOST_LISTED = 4_000_000
_NO_DEAL = "Those hands cannot all be dealt at once, as they need the same cards."


class Equities(NamedTuple):
    """Each hand's share of the pot on average."""

    shares: list[float]
    is_exact: bool


def range_equities(ranges: Sequence[Range], board: Sequence[Card], seed: int) -> Equities:
    """They are exact for known hands and for any two ranges. Otherwise they are sampled."""
    known = [hole_at(int(each.argmax())) for each in ranges if each.sum() == 1]
    check_all_differ([*board, *(card for hole in known for card in hole)])
    if len(known) == len(ranges):
        return Equities(equities(known, board), is_exact=True)
    ranges = [each & is_free_of(np.array(numbers(board), np.int32)) for each in ranges]
    if not all(each.any() for each in ranges):
        raise Refusal("A range is left empty, as the board has a card of each of its hands.")
    if len(ranges) > 2:
        return Equities(
            _sampled(ranges, numbers(board), np.random.default_rng(seed)), is_exact=False
        )
    first, second = (np.flatnonzero(each).astype(np.int32) for each in ranges)
    if not (deals := int((HOLE_BITS[first, None] & HOLE_BITS[second] == 0).sum())):
        raise Refusal(_NO_DEAL)
    showdowns = deals * comb(48 - len(board), 5 - len(board))
    if board:
        share = 0.5 + _lead(first, second, numbers(board)) / showdowns / 2
    else:
        share = int(half_pots_won(first, second).sum(dtype=np.int64)) / showdowns / 2
    return Equities([share, 1 - share], is_exact=True)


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
        total[order] += shares_of(np.maximum(plain, flushes)).sum(1)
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

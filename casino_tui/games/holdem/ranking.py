"""The worth of many seven-card hands at once, in NumPy. A higher number beats a lower one.

A card is a number: four times its height, plus its suit. A set of heights is a mask of 13 bits.
A worth is its category, then the mask of the heights that make it, then that of the other cards.
"""

from collections.abc import Iterable
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from casino_tui.cards import PACK, Card
from casino_tui.games.holdem.hands import Category, height

Ints = NDArray[np.int32]
Floats = NDArray[np.float64]

HOLES: Ints = np.array([pair[::-1] for pair in combinations(range(52), 2)], np.int32)
"""All 1,326 starting hands, with the higher card first."""
_HOLE_AT = {frozenset(pair): at for at, pair in enumerate(HOLES.tolist())}
CATEGORY_SHIFT = 26
RUNS = 0b1_0000_0000_1111, *(0b11111 << low for low in range(9))
"""The masks of the straights, from the lowest."""


def numbers(cards: Iterable[Card]) -> list[int]:
    """Cards as this module counts them."""
    return [4 * height(card.rank) + card.suit for card in cards]


def hole_index(hole: Iterable[Card]) -> int:
    """Where two cards are in `HOLES`."""
    return _HOLE_AT[frozenset(numbers(hole))]


def hole_at(index: int) -> tuple[Card, ...]:
    """The two cards at a place in `HOLES`."""
    return tuple(_CARDS[number] for number in HOLES[index])


_CARDS = dict(zip(numbers(PACK), PACK, strict=True))


def _worth(category: Category, main: Ints | int, rest: Ints | int = 0) -> Ints:
    return np.asarray(category << CATEGORY_SHIFT | main << 13 | rest, np.int32)


def _tables() -> tuple[list[Ints], Ints, Ints]:
    """By a mask: its highest so many bits, the worth of its best straight, and that as a suit."""
    masks = np.arange(1 << 13, dtype=np.int32)
    highest = np.where(masks, 1 << np.frexp(masks)[1] >> 1, 0).astype(np.int32)
    top = [np.zeros_like(masks)]
    for _ in range(5):
        top.append(top[-1] | highest[masks ^ top[-1]])
    ends = np.zeros_like(masks)
    for low, run in enumerate(RUNS, 1):
        ends[masks & run == run] = low
    suited = np.where(ends, _worth(Category.STRAIGHT_FLUSH, ends), _worth(Category.FLUSH, top[5]))
    straight = np.where(ends, _worth(Category.STRAIGHT, ends), 0)
    return top, straight, np.where(np.bitwise_count(masks) >= 5, suited, 0)


_TOP, _STRAIGHT, FLUSH = _tables()
"""`FLUSH` is the worth of the cards of one suit, which is nothing for fewer than five."""


def plain_worth(heights: Iterable[Ints]) -> Ints:
    """The worth of hands, flushes aside. Each array has one card of every hand, and they spread."""
    once = twice = thrice = four = np.zeros((), np.int32)
    for each in heights:
        bit = np.int32(1) << each
        four, thrice = four | thrice & bit, thrice | twice & bit
        twice, once = twice | once & bit, once | bit
    pairs, three = _TOP[2][twice], _TOP[1][thrice]
    beside = _TOP[1][twice ^ three]
    worth = np.where(
        pairs & pairs - 1,
        _worth(Category.TWO_PAIR, pairs, _TOP[1][once ^ pairs]),
        np.where(pairs, _worth(Category.ONE_PAIR, pairs, _TOP[3][once ^ pairs]), _TOP[5][once]),
    )
    worth = np.where(three, _worth(Category.THREE_OF_A_KIND, three, _TOP[2][once ^ three]), worth)
    worth = np.maximum(worth, _STRAIGHT[once])
    worth = np.where((three > 0) & (beside > 0), _worth(Category.FULL_HOUSE, three, beside), worth)
    return np.where(four, _worth(Category.FOUR_OF_A_KIND, four, _TOP[1][once ^ four]), worth)


def suit_masks(cards: Ints) -> Ints:
    """For each row of cards, the heights that it has in each of the four suits."""
    of_the_suit = cards[..., None] % 4 == np.arange(4)
    masks: Ints = ((1 << cards // 4)[..., None] * of_the_suit).sum(-2, dtype=np.int32)
    return masks


_HEIGHTS, _HEIGHTS_OF = np.unique(HOLES // 4, axis=0, return_inverse=True)
_HOLE_SUITS = suit_masks(HOLES).T.copy()


def worths(boards: Ints) -> Ints:
    """Every starting hand's worth on each board of up to five. It is 0 if they share a card."""
    heights = [*(boards // 4).T[:, :, None], *_HEIGHTS.T]
    worth = plain_worth(heights)[:, _HEIGHTS_OF.ravel()]
    masks = suit_masks(boards)
    rows, suits = np.nonzero(np.bitwise_count(masks) >= 3)
    flushes = FLUSH[masks[rows, suits, None] | _HOLE_SUITS[suits]]
    worth[rows] = np.maximum(worth[rows], flushes)
    return worth * is_free_of(boards)


HOLE_BITS = (np.int64(1) << HOLES).sum(-1)


def is_free_of(cards: Ints | list[int]) -> NDArray[np.bool_]:
    """For each row of cards, which starting hands have none of them."""
    bits = (1 << np.asarray(cards, np.int64)).sum(-1)
    return np.asarray(bits[..., None] & HOLE_BITS == 0)

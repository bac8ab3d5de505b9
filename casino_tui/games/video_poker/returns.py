"""Perfect play: a pay table's return over all 2,598,960 deals, and the simulator's holds.

First the pays of all hands are added up under each set of cards that they contain. A hold's total
then follows by inclusion and exclusion over the cards that it throws away.
"""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache, partial
from math import comb
from random import Random

import numpy as np
from numpy.typing import NDArray

from casino_tui.cards import PACK, Card
from casino_tui.games.video_poker.game import VideoPokerGame
from casino_tui.games.video_poker.holds import RANK_KEYS, Ints, draws, pays_by_ranks
from casino_tui.games.video_poker.rules import HAND_SIZE, HOLDS, SPOTS, Hold, PayTable
from casino_tui.money import ONE_DOLLAR, Money
from casino_tui.player import Player
from casino_tui.rounds import Entrant, Simulation, Stake

__all__ = ["perfect_return"]

Floats = NDArray[np.float64]

DEALS = comb(len(PACK), HAND_SIZE)
_AT_ONCE = 2048  # Few enough for the work to stay in the processor's cache.
_SIZES = [hold.bit_count() for hold in HOLDS]
_DRAWS = np.array([[draws(size)] for size in _SIZES])
_CHOOSE = np.array([[comb(n, k) for n in range(len(PACK))] for k in range(HAND_SIZE + 1)])
_NUMBERS = {card: number for number, card in enumerate(PACK)}


def perfect_return(paytable: PayTable) -> float:
    """What a dollar returns on average, with the stake included."""
    sums = _sums(paytable)
    return sum(float(_values(sums, deals).max(axis=0).sum()) for deals in _in_lots()) / DEALS


def best_hold(paytable: PayTable, cards: Sequence[Card]) -> Hold:
    """For a simulation: far quicker than `hold_values`, but only after seconds of setting up."""
    places = sorted(range(HAND_SIZE), key=lambda place: _NUMBERS[cards[place]])
    deal = np.array([[_NUMBERS[cards[place]]] for place in places])
    best = int(_values(_sums(paytable), deal).argmax())
    return Hold(sum(1 << place for bit, place in enumerate(places) if best >> bit & 1))


def pays_of(paytable: PayTable, deals: Ints) -> Ints:
    """The pay of each of these hands, which are the columns."""
    keys, mixed_pays, suited_pays = pays_by_ranks(paytable)
    rank_keys = RANK_KEYS[[card.rank for card in PACK]]
    suit_bits = np.array([0 if paytable.is_wild(card.rank) else 1 << card.suit for card in PACK])
    hands = keys.searchsorted(rank_keys[deals].sum(axis=0))
    suits = np.bitwise_or.reduce(suit_bits[deals])
    pays: Ints = np.where(suits & (suits - 1), mixed_pays[hands], suited_pays[hands])
    return pays


@cache
def every_deal() -> NDArray[np.int8]:
    """As columns of rising card numbers, in the order in which `_numbered` counts them."""
    sets = np.arange(len(PACK), dtype=np.int8)[None, :]
    for size in range(2, HAND_SIZE + 1):
        lower = (sets[:, : comb(top, size - 1)] for top in range(len(PACK)))
        tops = (np.full(comb(top, size - 1), top, np.int8) for top in range(len(PACK)))
        sets = np.hstack([np.vstack(rows) for rows in zip(lower, tops, strict=True)])
    return sets


def _in_lots() -> Iterator[Ints]:
    for at in range(0, DEALS, _AT_ONCE):
        yield every_deal()[:, at : at + _AT_ONCE].astype(np.int64)


def _numbered(deals: Ints) -> list[Ints]:
    """For each hold, the number of the kept cards among all sets of that size."""
    numbers = [np.zeros(deals.shape[1], dtype=np.int64)]
    for cards in deals:
        counted = _CHOOSE.take(cards, axis=1)
        numbers += [lower + counted[_SIZES[hold] + 1] for hold, lower in enumerate(numbers)]
    return numbers


@lru_cache(maxsize=1)
def _sums(paytable: PayTable) -> list[Floats]:
    """By size and number of a set of cards: the pays of all the hands that contain it."""
    sums = [np.zeros(comb(len(PACK), size)) for size in range(HAND_SIZE + 1)]
    for deals in _in_lots():
        pays = pays_of(paytable, deals)
        paying = pays.nonzero()[0]
        for size, numbers in zip(_SIZES, _numbered(deals[:, paying]), strict=True):
            np.add.at(sums[size], numbers, pays[paying].astype(np.float64))
    return sums


def _values(sums: Sequence[Floats], deals: Ints) -> Floats:
    """By hold and deal."""
    totals = np.empty((len(HOLDS), deals.shape[1]))
    for row, size, numbers in zip(totals, _SIZES, _numbered(deals), strict=True):
        sums[size].take(numbers, out=row, mode="clip")  # Checking the bounds would mean a copy.
    for place in range(HAND_SIZE):
        halves = totals.reshape(-1, 2, 2**place, deals.shape[1])
        halves[:, 0] -= halves[:, 1]  # A card that is thrown away cannot come back.
    totals /= _DRAWS
    return totals


def played_perfectly(paytable: PayTable) -> Simulation:
    """Always the best hold."""
    return Simulation(f"Video poker, played perfectly: {paytable}", partial(_nets, paytable))


def _nets(paytable: PayTable, rounds: int, rng: Random) -> Iterator[Money]:
    game = VideoPokerGame(paytable, rng)
    entrants = [Entrant(Player("Simulator"), (Stake(SPOTS[0].id, ONE_DOLLAR),))]
    for _ in range(rounds):
        game.start(entrants)
        game.act(best_hold(paytable, game.dealt))
        assert game.results is not None
        yield game.results[0].outcome.net

"""A counter's rounds from thousands of shoes side by side, in NumPy.

Every step is a table look-up, over only the shoes that it concerns. The results are
`BlackjackGame`'s, round for round. `take` is used for speed: it is twice as quick as indexing.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from casino_tui.games.blackjack import lookups
from casino_tui.games.blackjack.lookups import BET, CARDS, CODES, KIND, REACH, SPAN, Array, Strategy
from casino_tui.games.blackjack.rules import Move, cut_card

__all__ = ["BET", "Played", "Strategy", "play_shoes", "shuffled"]

_LONGEST_ROUND = 101
"""In cards: four hands of 21 aces, and the dealer's 17."""
_CARD_BITS = 15


class Played(NamedTuple):
    """By round and shoe."""

    true_counts: Array
    """Before the deal, rounded down."""
    nets: Array
    is_played: NDArray[np.bool_]


def shuffled(shoe: Array, copies: int, rng: np.random.Generator) -> NDArray[np.int8]:
    """A row for each copy. Sorting by random keys is far quicker than NumPy's own shuffle."""
    # They lie in memory as `_Shoes` wants them.
    shoes, cards = np.empty((len(shoe), copies), dtype=np.int8).T, shoe.astype(np.uint32)
    for start in range(0, copies, 128):  # So many fit the processor's cache.
        rows = shoes[start : start + 128]
        keys = rng.bit_generator.random_raw(rows.size // 2).view(np.uint32).reshape(rows.shape)
        keys &= ~np.uint32(_CARD_BITS)
        keys |= cards
        keys.sort()
        rows[:] = keys.astype(np.int8)
    shoes &= _CARD_BITS
    return shoes


def play_shoes(strategy: Strategy, shoes: NDArray[np.int8]) -> Played:
    """Play each row of card values down to its cut card."""
    table, (width, size), rounds = _Shoes(strategy, shoes), shoes.shape, []
    last = width * (size - cut_card(strategy.rules.decks, strategy.rules.penetration))
    live: Array = np.arange(width)
    at = live
    while live.size:
        counts, nets, is_played = np.zeros((3, width), dtype=np.int8)
        counts[live], nets[live], at = table.play_round(live, at)
        is_played[live] = True
        rounds.append((counts, nets, is_played.view(np.bool_)))
        if not (goes_on := at < last).all():
            live, at = live[goes_on], at[goes_on]
    return Played(*map(np.array, zip(*rounds, strict=True)))


class _Shoes:
    """Every shoe's first card, then every shoe's second, and so on: `at` is a place in that.

    A shoe that runs dry goes on with its discards, in their order.
    """

    def __init__(self, strategy: Strategy, shoes: NDArray[np.int8]) -> None:
        self._strategy, self._rules = strategy, strategy.rules
        self._width, self._size = shoes.shape
        spare = max(_LONGEST_ROUND - cut_card(self._rules.decks, self._rules.penetration), 0)
        cards = np.ascontiguousarray(np.vstack([shoes.T, shoes.T[: spare + 1]]))
        seen = np.empty(cards.shape, dtype=np.int32)
        seen[0] = SPAN // 2
        for place, row in enumerate(cards[:-1]):
            np.add(seen[place], _tags(row) + np.int16(SPAN), out=seen[place + 1])
        self._cards, self._seen = cards.ravel(), seen.ravel()
        """Before each card: how many are gone and what they count, as `true_counts` takes it."""
        self._before_the_deal = lookups.true_counts(self._size, 0)
        self._in_play = lookups.true_counts(self._size, self._rules.hole_card)
        self._rows = (self._in_play.clip(-REACH, REACH) + REACH) * lookups.HANDS
        self._starts = np.zeros(self._width, dtype=np.int64)
        self._openings, self._nets = lookups.openings(), lookups.nets(self._rules)
        self._dealer_draws = lookups.dealer_draws(self._rules)

    def play_round(self, shoes: Array, at: Array) -> tuple[Array, Array, Array]:
        """For these shoes, from these places: the true count, the net and the next place."""
        width, has_hole = self._width, self._rules.hole_card
        self._starts[shoes], counts = at, self._before_the_deal.take(self._seen.take(at))
        first, up, second, hole = (self._cards[n * width :].take(at) for n in range(4))
        hole = hole if has_hole else np.zeros_like(hole)
        at, hidden, dealer = at + (3 + has_hole) * width, _tags(hole), up * CARDS + hole
        hand = self._openings.take((first * CARDS + second).astype(np.int64) * CARDS**2 + dealer)
        insured = self._insured(up, at, hidden)

        hand = self._play(hand, at, hidden)
        awaits = lookups.AWAITS_THE_DEALER.take(hand)
        split = self._split(np.flatnonzero(hand >= lookups.SPLITTING * KIND), first, up, at, hidden)
        for seats, hands in split:
            awaits[seats] |= lookups.AWAITS_THE_DEALER.take(hands)

        if not has_hole:
            dealer, at = dealer + self._cards.take(at), at + width
        dealer = lookups.DEALERS_TWO.take(dealer)
        self._draw_for_the_dealer(dealer, at, awaits & self._dealer_draws.take(dealer))
        nets = self._nets.take(hand * CODES + dealer)
        for seats, hands in split:
            nets[seats] += self._nets[hands, dealer[seats]]
        nets[insured] += np.where(dealer[insured] == lookups.DEALER_BLACKJACK, BET, -BET // 2)
        return counts, nets, at

    def _insured(self, up: Array, at: Array, hidden: Array) -> Array:
        offered, least = np.flatnonzero(up == 1), self._strategy.insures_from
        if least is None:
            return offered[:0]
        seen = self._seen_in_play(at.take(offered), hidden.take(offered))
        insured: Array = offered[self._in_play.take(seen) >= least]
        return insured

    def _play(self, hand: Array, at: Array, hidden: Array) -> Array:
        """Each hand, once it is finished or is to be split. This moves `at` on."""
        rows = self._rows.take(self._seen_in_play(at, hidden))
        decided: Array = self._strategy.decided.take(rows + hand).astype(np.int64)
        (drawing,) = (decided >= lookups.HITTING * KIND).nonzero()
        if drawing.size:
            places = at.take(drawing)
            drawn = lookups.DRAWN.take(decided.take(drawing) * CARDS + self._cards.take(places))
            places += self._width
            decided[drawing] = self._play(drawn, places, hidden.take(drawing))
            at[drawing] = places
        return decided

    def _split(
        self, seats: Array, cards: Array, up: Array, at: Array, hidden: Array
    ) -> list[tuple[Array, Array]]:
        """Play split hands from left to right, and give each with its seat. This moves `at` on."""
        may_split, played = lookups.allows(self._rules, Move.SPLIT), []
        made = waiting = np.full(len(seats), 2)
        while seats.size:
            places, own = at.take(seats), cards.take(seats)
            card, places = self._cards.take(places), places + self._width
            kind = np.where(own == 1, lookups.STOOD, lookups.AFTER_SPLIT)
            kind[may_split[made, own, card]] = lookups.PAIR_AFTER_SPLIT
            hand = (kind * CARDS + up.take(seats)) * CODES + lookups.TWO_CARDS[own, card]
            hand = self._play(hand, places, hidden.take(seats))
            at[seats] = places
            played.append((seats, hand))
            again = hand >= lookups.SPLITTING * KIND
            made, waiting = made + again, waiting + 2 * again - 1
            goes_on = np.flatnonzero(waiting)
            seats, made, waiting = seats[goes_on], made[goes_on], waiting[goes_on]
        return played

    def _draw_for_the_dealer(self, codes: Array, at: Array, draws: NDArray[np.bool_]) -> None:
        drawing = np.flatnonzero(draws)
        while drawing.size:
            places = at.take(drawing)
            drawn = lookups.WITH.take(codes.take(drawing) * CARDS + self._cards.take(places))
            codes[drawing], at[drawing] = drawn, places + self._width
            drawing = drawing.compress(self._dealer_draws.take(drawn))

    def _seen_in_play(self, at: Array, hidden: Array) -> Array:
        """`hidden` is what the hole card counts. In a dry shoe, only this round has been seen."""
        seen: Array = self._seen.take(at) - hidden
        (dry,) = (at >= (self._size + 1) * self._width).nonzero()
        if dry.size:
            seen[dry] -= self._seen[self._starts[at[dry] % self._width]] - SPAN // 2
        return seen


def _tags(cards: Array) -> Array:
    """Hi-Lo's. Comparing is quicker than looking up."""
    low, high = (cards >= 2) & (cards <= 6), (cards == 1) | (cards == 10)
    tags: Array = low.view(np.int8) - high.view(np.int8)
    return tags

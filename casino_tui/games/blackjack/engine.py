"""The exact value of every play, for any hand, up card, shoe and rules.

Cards are their points (1 for an ace, 10 for a ten-value), and values are fractions of the bet.
"""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import combinations_with_replacement
from math import comb, perm

import numpy as np

from casino_tui.cards import Counts, full_shoe
from casino_tui.errors import Refusal
from casino_tui.games.blackjack.chart import ROWS, Cell, Column, Row, hands_in
from casino_tui.games.blackjack.hand_values import (
    BUST,
    DOUBLE,
    HIT,
    POINTS,
    STAND,
    Bools,
    HandValues,
    Ints,
    TooFewCards,
    all_hands,
    dealer_odds,
)
from casino_tui.games.blackjack.rules import MOST_HANDS, BlackjackRules, Move

__all__ = ["TooFewCards", "action_values", "chart_column", "house_edge"]


def action_values(
    rules: BlackjackRules,
    hand: Sequence[int],
    up: int,
    shoe: Counts | None = None,
    *,
    from_split: bool = False,
    most_hands: int = MOST_HANDS,
) -> dict[Move, float]:
    """What each allowed move is worth: after the peek, if the dealer has a hole card.

    `shoe` still includes `hand` and `up`. `most_hands` is how many hands splitting can make.
    """
    shoe = shoe or full_shoe(rules.decks)
    if len(hand) < 2:
        raise Refusal("A hand has at least two cards.")
    if sum(hand) > 21:
        raise Refusal("That hand is bust, so it has no move to make.")
    if any([*hand, up].count(card) > shoe[card - 1] for card in {*hand, up}):
        raise Refusal("The shoe must include the hand and the up card.")
    may_split = len(hand) == 2 and hand[0] == hand[1] and most_hands > 1
    table = _Table(rules, up, shoe, holding=hand[:1] if may_split else hand)
    values = table.moves(hand, from_split, most_hands)
    is_played = table.is_played(hand)
    if not is_played:
        raise Refusal("With these cards the dealer is sure to have a blackjack.")
    return {move: value / is_played for move, value in values.items()}


def house_edge(rules: BlackjackRules, shoe: Counts | None = None) -> float:
    """The share of the first bet that one round loses on average, played perfectly."""
    shoe = shoe or full_shoe(rules.decks)
    if sum(shoe) < 4:
        raise TooFewCards
    gain = 0.0
    for up in (card for card in range(1, 11) if shoe[card - 1]):
        table = _Table(rules, up, shoe)
        for hand in combinations_with_replacement(range(1, 11), 2):
            if chance := table.chance(hand):
                lost_to_blackjack = 0 if hand == (1, 10) else 1 - table.is_played(hand)
                value = max(table.moves(hand).values()) - lost_to_blackjack
                gain += shoe[up - 1] / sum(shoe) * chance * value
    return -gain


@lru_cache(maxsize=40)
def chart_column(rules: BlackjackRules, up: int) -> Column:
    """Basic strategy against one up card: each move's value, averaged over each row's hands."""
    table = _Table(rules, up, full_shoe(rules.decks))

    def cell(row: Row) -> Cell:
        hands = hands_in(row)
        moves = [(table.chance(hand), table.moves(hand)) for hand in hands]
        weight = sum(table.chance(hand) * table.is_played(hand) for hand in hands)
        allowed = [move for move in moves[0][1] if move is not Move.SPLIT or row.kind == "pair"]
        return Cell({m: sum(p * values[m] for p, values in moves) / weight for m in allowed})

    return {row: cell(row) for row in ROWS}


class _Table:
    """One up card and one shoe. A dealer blackjack counts as it does in `hand_values`."""

    def __init__(
        self, rules: BlackjackRules, up: int, shoe: Counts, holding: Sequence[int] = ()
    ) -> None:
        self._rules, self._up = rules, up
        self._shoe: Ints = np.array(shoe) - (up == POINTS)
        self._dealer = dealer_odds(up, rules.hits_soft_17)
        self._hands = all_hands()
        self._unsplit = HandValues(
            self._dealer, self._shoe[None], self._hands.holding(holding), hole_card=rules.hole_card
        )

    def chance(self, hand: Sequence[int]) -> float:
        """The chance of being dealt these two cards, in either order."""
        first, second = (int(self._shoe[card - 1]) for card in hand)
        ways = first * (first - 1) if hand[0] == hand[1] else 2 * first * second
        return ways / perm(int(self._shoe.sum()), 2)

    def no_blackjack(self, hand: Sequence[int]) -> float:
        """The chance that the dealer has no blackjack, with this hand out of the shoe."""
        return float(self._unsplit.no_blackjack[self._hands.number(hand), 0])

    def is_played(self, hand: Sequence[int]) -> float:
        """The chance that no peek ends the round before this hand is played."""
        return self.no_blackjack(hand) if self._rules.hole_card else 1.0

    def moves(
        self, hand: Sequence[int], from_split: bool = False, most_hands: int = MOST_HANDS
    ) -> dict[Move, float]:
        """The value of each allowed move."""
        number = self._hands.number(hand)
        stand, hit, double = self._unsplit.values[:, number, 0].tolist()
        if self._hands.totals[number] == 21:
            if len(hand) == 2 and not from_split:
                self._require_points(sum(hand), dealer_needs=self._up + 1)
                return {Move.STAND: float(self._rules.payout) * self.no_blackjack(hand)}
            self._require_points(sum(hand))
            return {Move.STAND: stand}
        self._require_cards_to_hit(hand)
        allowed = self._rules.moves(hand, hands=1 + from_split)
        values = {Move.STAND: stand, Move.HIT: hit, Move.DOUBLE: double}
        if Move.SPLIT in allowed and most_hands > 1:
            most = min(self._rules.most_hands(hand[0]), most_hands)
            values[Move.SPLIT] = self._split(hand[0], most)
        values[Move.SURRENDER] = -0.5 * self.no_blackjack(hand)
        return {move: value for move, value in values.items() if move in allowed}

    def _require_points(self, player_takes: int, dealer_needs: int = 17) -> None:
        if self._shoe @ POINTS - player_takes + self._up < dealer_needs:
            raise TooFewCards

    def _require_cards_to_hit(self, hand: Sequence[int]) -> None:
        """Refuse if some run of hits leaves the dealer short, or has only the hole card to draw."""
        if self._shoe @ POINTS > 21 + 17:
            return
        numbers = self._unsplit.numbers
        reached = numbers[self._hands.holding(hand)[numbers]]
        self._require_points(self._hands.points[reached].max())
        open_hands = self._hands.counts[reached[self._hands.totals[reached] < 21]]
        if self._shoe.sum() - open_hands.sum(axis=1).max() < 2:
            raise TooFewCards

    def _split(self, card: int, most_hands: int) -> float:
        """Split and resplit, playing each hand as the same cards would be played unsplit.

        With the play fixed, other hands matter only through which of their second cards matched
        the pair. So one hand is valued with 0, 1, 2 ... further pair cards out of the shoe, and
        `_split_weights` adds those values up.
        """
        hands, is_pair_card = self._hands, card == POINTS
        openings = hands.after[hands.number([card])]
        first_moves, hits, reached = self._split_play(card, openings)
        pair_cards, size = int(self._shoe[card - 1]) - 2, int(self._shoe.sum()) - 2

        drew = np.concatenate([np.flatnonzero(reached & hits), openings[first_moves != STAND]])
        largest = max(hands.points[reached].max(), hands.points[drew].max(initial=0) + 10)
        self._require_points(min(most_hands, pair_cards + 2) * largest)

        weights = {n: each for n, each in _split_weights(most_hands).items() if n <= pair_cards}
        removals = sorted(weights)
        shoes = self._shoe - np.outer(np.add(removals, 1), is_pair_card)
        stands = reached & ~hits
        stands[openings[first_moves == STAND]] = True
        stands[hands.after[openings[first_moves == DOUBLE]]] = True
        hand = HandValues(
            self._dealer, shoes, reached, hole_card=self._rules.hole_card, hits=hits, stands=stands
        )
        value = 0.0
        for removed, shoe, played in zip(
            removals, shoes, hand.values[first_moves, openings].T, strict=True
        ):
            on_any, on_unpaired = weights[removed]
            by_second_card = played * (shoe - is_pair_card) / (size - removed)
            mixed = (
                on_any * by_second_card.sum() + on_unpaired * by_second_card[~is_pair_card].sum()
            )
            value += perm(pair_cards, removed) / perm(size, removed) * float(mixed)
        return value

    def _split_play(self, card: int, openings: Ints) -> tuple[Ints, Bools, Bools]:
        """The first move for each second card, where to hit after it, and the hands so reached."""
        hands, values = self._hands, self._unsplit.values[:, :, 0]
        hits = (values[HIT] > values[STAND]) & (hands.totals < 21)
        choices = values[:, openings]
        for second in range(1, 11):
            for row, move in ((HIT, Move.HIT), (DOUBLE, Move.DOUBLE)):
                if self._rules.refusal(move, (card, second), hands=2):
                    choices[row, second - 1] = -np.inf
        first_moves = choices.argmax(axis=0)
        first_moves[hands.totals[openings] == 21] = STAND

        reached = np.zeros(len(hits), dtype=np.bool_)
        reached[openings] = True
        doubled = hands.after[openings[first_moves == DOUBLE]]
        drawing = openings[first_moves == HIT]
        while drawing.size:
            drawn = np.unique(hands.after[drawing])
            drawn = drawn[drawn != BUST]
            reached[drawn] = True
            drawing = drawn[hits[drawn]]
        hits &= reached
        reached[doubled[doubled != BUST]] = True
        return first_moves, hits, reached


@cache
def _split_weights(most_hands: int) -> dict[int, list[int]]:
    """By pair cards removed: the weights of a hand's value, and of its part that did not pair.

    "A card that does not match left the shoe" is "any card left" minus "a pair card left", so
    each unmatched second card of another hand expands binomially into removed pair cards.
    """
    weights: dict[int, list[int]] = {}
    for matched, unmatched, free in _resplits(2, most_hands - 2):
        for part, hands, others in ((0, free, unmatched), (1, unmatched, unmatched - 1)):
            for extra in range(others + 1 if hands else 0):
                weight = hands * (-1) ** extra * comb(others, extra)
                weights.setdefault(matched + extra, [0, 0])[part] += weight
    return weights


def _resplits(waiting: int, splits_left: int) -> Iterator[tuple[int, int, int]]:
    """Each way that second cards can fall: (matched, unmatched, hands left to take any card)."""
    if not waiting or not splits_left:
        yield 0, 0, waiting
        return
    for matched, unmatched, free in _resplits(waiting + 1, splits_left - 1):
        yield matched + 1, unmatched, free
    for matched, unmatched, free in _resplits(waiting - 1, splits_left):
        yield matched, unmatched + 1, free

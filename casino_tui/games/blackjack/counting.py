"""The Hi-Lo count, and its indices: the true counts at which the best-known plays leave the chart.

Each index is found by valuing both plays on the average shoe at a few true counts, and rounding the
count at which they cross. NumPy is loaded only when one is first asked for.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache, partial
from itertools import combinations_with_replacement, permutations
from math import floor, prod

from casino_tui.cards import Card, Counts, full_shoe
from casino_tui.games.blackjack.chart import Row, hands_in
from casino_tui.games.blackjack.rules import BlackjackRules, Move
from casino_tui.words import signed

_TAGS = (-1, 1, 1, 1, 1, 1, 0, 0, 0, -1)


def hi_lo(points: int) -> int:
    """What seeing a card adds to the count: +1 for 2 to 6, -1 for ten-values and aces."""
    return _TAGS[points - 1]


def count_of(cards: Iterable[Card]) -> int:
    """What seeing some cards adds to it."""
    return sum(hi_lo(card.points) for card in cards)


def running_count(unseen: Counts) -> int:
    """The count of the cards seen. A full shoe counts 0, so the unseen ones give it away."""
    return -sum(tag * count for tag, count in zip(_TAGS, unseen, strict=True))


def true_count(running: int, cards_unseen: int) -> Fraction:
    """The running count for each deck still unseen."""
    return Fraction(running * 52, max(cards_unseen, 1))


def shown_true_count(unseen: Counts) -> Fraction:
    """The true count, rounded down to a tenth.

    Plays go by the count rounded down, so -1.04, which plays as -2, must not show as -1.0.
    """
    return Fraction(floor(10 * true_count(running_count(unseen), sum(unseen))), 10)


FURTHEST = 25
"""A play that pays only beyond this true count has no index."""
_CARDS = 52_000  # So many that whole cards can make any true count.

# Don Schlesinger's Illustrious 18 and Fab 4. Insurance has no row.
_PLAYS: list[tuple[Row | None, int, Move]] = [
    (None, 1, Move.INSURE),
    *((Row("hard", total), 10, Move.STAND) for total in (16, 15)),
    *((Row("pair", 10), up, Move.SPLIT) for up in (5, 6)),
    (Row("hard", 10), 10, Move.DOUBLE),
    *((Row("hard", 12), up, Move.STAND) for up in (3, 2)),
    *((Row("hard", total), up, Move.DOUBLE) for total, up in ((11, 1), (9, 2), (10, 1), (9, 7))),
    *(
        (Row("hard", total), up, Move.STAND)
        for total, up in ((16, 9), (13, 2), (12, 4), (12, 5), (12, 6), (13, 3))
    ),
    *(
        (Row("hard", total), up, Move.SURRENDER)
        for total, up in ((14, 10), (15, 10), (15, 9), (15, 1))
    ),
]
_OTHERWISE = {Move.STAND: Move.HIT, Move.DOUBLE: Move.HIT, Move.SPLIT: Move.STAND}


@dataclass(frozen=True)
class Index:
    """A play that is made when the true count, rounded down, is at or above `index`."""

    row: Row | None
    up: int
    play: Move
    index: int

    def covers(self, row: Row | None, up: int) -> bool:
        """Whether it is about this hand. Two fives are played as any ten is."""
        return (self.row, self.up) == (Row("hard", 10) if row == Row("pair", 5) else row, up)

    @property
    def hand(self) -> str:
        """As briefly as counters say it: `16 v 10`. Insurance has none."""
        if self.row is None:
            return ""
        cards = "10,10" if self.row.kind == "pair" else self.row.number
        return f"{cards} v {'A' if self.up == 1 else self.up}"

    def __str__(self) -> str:
        play = "stand on" if self.play is Move.STAND else self.play
        return f"{play} {self.hand}".strip() + f" from {signed(self.index)}"


def indices(rules: BlackjackRules) -> tuple[Index, ...]:
    """Those of the plays that these rules allow."""
    return tuple(filter(None, (_index(rules, *play) for play in _PLAYS)))


def indices_for(rules: BlackjackRules, row: Row | None, up: int) -> list[Index]:
    """Only those about one hand, which is much quicker. Insurance has no row."""
    plays = (play for play in _PLAYS if Index(*play, 0).covers(row, up))
    return list(filter(None, (_index(rules, *play) for play in plays)))


def counted_move(
    rules: BlackjackRules, row: Row | None, up: int, moves: Sequence[Move], true_count: int
) -> Move:
    """A counter's choice among the moves that are allowed."""
    from casino_tui.games.blackjack.engine import chart_column

    known = indices_for(rules, row, up)
    if row is None:
        return Move.INSURE if insures(known, true_count) else Move.DECLINE
    ranking = by_the_count(chart_column(rules, up)[row].ranking, known, row, up, true_count)
    return next(move for move in ranking if move in moves)


def yields_to_surrender(rules: BlackjackRules, index: Index) -> bool:
    """Whether a hand that may still surrender does that, and not this index's play."""
    if index.row is None or index.play is Move.SURRENDER:
        return False
    return counted_move(rules, index.row, index.up, tuple(Move), index.index) is Move.SURRENDER


def by_the_count(
    ranking: Sequence[Move], known: Sequence[Index], row: Row, up: int, true_count: int
) -> list[Move]:
    """A chart cell's moves, best first, as the indices reorder them. Play the first allowed."""
    moves = list(ranking)
    for index in (each for each in known if each.covers(row, up)):
        is_due = true_count >= index.index
        if index.play is Move.SURRENDER:
            others = [move for move in moves if move is not Move.SURRENDER]
            moves = [Move.SURRENDER, *others] if is_due else [*others, Move.SURRENDER]
        else:
            pair = [index.play, _OTHERWISE[index.play]][:: 1 if is_due else -1]
            first = moves[:1] if moves[0] is Move.SURRENDER else []
            moves = list(dict.fromkeys([*first, *pair, *moves]))
    return moves


def insures(known: Sequence[Index], true_count: int) -> bool:
    """Whether insurance is due."""
    return any(each.row is None and true_count >= each.index for each in known)


@lru_cache(maxsize=256)
def _index(rules: BlackjackRules, row: Row | None, up: int, play: Move) -> Index | None:
    barred = play is Move.SURRENDER and not rules.surrender
    if barred or (row and play is Move.DOUBLE and not rules.may_double(row.number, False)):
        return None
    count = _crossing(partial(_gain, rules, row, up, play))
    return None if count is None else Index(row, up, play, round(count))


def _crossing(gain: Callable[[float], float]) -> float | None:
    """Where a gain that rises almost in a straight line passes zero."""
    (a, at_a), (b, at_b) = ((count, gain(count)) for count in (-1.0, 4.0))
    for is_last in (False, True):
        if (at_b - at_a) * (b - a) <= 0:
            return None
        count = b - at_b * (b - a) / (at_b - at_a)
        if abs(count) > FURTHEST:
            return None
        if is_last or abs(count - b) < 0.1:
            break
        a, at_a, b, at_b = b, at_b, count, gain(count)
    return count


def _gain(rules: BlackjackRules, row: Row | None, up: int, play: Move, true_count: float) -> float:
    """What the play wins over the best other, averaged over the row's hands."""
    from casino_tui.games.blackjack.engine import action_values

    if row is None:
        return 3 * _average_shoe(rules.decks, [up], true_count)[9] / _CARDS - 1
    # Tens are split once: splitting them again would be a decision of its own.
    rules, full, gain = replace(rules, split_hands=2), full_shoe(rules.decks), 0.0
    for hand in _hands(row):
        seen = [*hand, up]
        unseen = _average_shoe(rules.decks, seen, true_count)
        shoe = tuple(count + seen.count(card) for card, count in enumerate(unseen, 1))
        values = action_values(rules, hand, up, shoe)
        others = [_OTHERWISE[play]] if play in _OTHERWISE else [Move.HIT, Move.STAND]
        chance = len(set(permutations(hand))) * prod(full[card - 1] / sum(full) for card in hand)
        gain += chance * (values[play] - max(values[move] for move in others))
    return gain


def _hands(row: Row) -> list[tuple[int, ...]]:
    """A 16 is reached by a hit about as often as it is dealt, and then stands sooner."""
    threes = combinations_with_replacement(range(2, 11), 3) if row == Row("hard", 16) else ()
    return [*hands_in(row), *(hand for hand in threes if sum(hand) == 16)]


def _average_shoe(decks: int, seen: Sequence[int], true_count: float) -> Counts:
    """The unseen cards, tilted between low and high until they have this true count."""
    left = [count - seen.count(card) for card, count in enumerate(full_shoe(decks), 1)]
    shares = [(count / sum(left), hi_lo(card)) for card, count in enumerate(left, 1)]
    mean = sum(share * tag for share, tag in shares)
    tilt = (-true_count / 52 - mean) / sum(share * (tag - mean) ** 2 for share, tag in shares)
    return tuple(round(_CARDS * share * (1 + tilt * (tag - mean))) for share, tag in shares)

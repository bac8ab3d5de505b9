"""The Hi-Lo count."""

from collections.abc import Iterable
from fractions import Fraction
from math import floor

from casino_tui.cards.card import Card, Counts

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

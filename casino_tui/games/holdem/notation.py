"""Reading cards and ranges as poker players write them: `AsKs`, `QQ+`, `A2s-A5s`, `any`."""

import re
from collections import Counter
from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from casino_tui.cards import Card
from casino_tui.errors import Refusal
from casino_tui.games.holdem.ranking import HOLES, hole_index
from casino_tui.games.holdem.starting_hands import IS_SUITED

RANKS = "23456789TJQKA"
_CARD, _KIND = "[2-9TJQKA][SHDC♠♥♦♣]", "([2-9TJQKA])([2-9TJQKA])([SO]?)"
_LONGEST = 10_000
_HIGH, _LOW = (HOLES // 4).T
Range = NDArray[np.bool_]
"""Which of the 1,326 starting hands are in it."""


def read_cards(text: str) -> list[Card]:
    """Cards that are run together, or parted by spaces or commas."""
    plain = re.sub(r"[\s,]", "", text.upper().replace("10", "T"))
    cards = [Card.parse(plain[at : at + 2]) for at in range(0, len(plain), 2)]
    check_all_differ(cards)
    return cards


def check_all_differ(cards: Iterable[Card]) -> None:
    """Refuse a card that is there twice."""
    for card, count in Counter(cards).items():
        if count > 1:
            raise Refusal(f"The {card.long_name} is given twice, and a deck has only one.")


def read_range(text: str) -> Range:
    """Two cards, or any number of parts that are parted by commas or spaces."""
    if len(text) > _LONGEST:
        raise Refusal(f"A range is at most {_LONGEST:,} characters long.")
    plain = re.sub(r"\s*([-+])", r"\1", re.sub(r"-\s+", "-", text.upper().replace("10", "T")))
    plain = re.sub(rf"(?<!\w)({_CARD})[\s,]+({_CARD})(?!\w)", r"\1\2", plain)
    hands = np.zeros(len(HOLES), bool)
    for part in re.findall(r"[^\s,;]+", plain):
        hands |= _read_part(part)
    if not hands.any():
        raise Refusal(f"The range '{text.strip()}' has no hand in it.")
    return hands


def _read_part(part: str) -> Range:
    if part in ("ANY", "RANDOM"):
        return np.ones(len(HOLES), bool)
    if re.fullmatch(2 * _CARD, part):
        return np.asarray(np.arange(len(HOLES)) == hole_index(read_cards(part)))
    found = re.fullmatch(rf"{_KIND}(\+|-{_KIND})?", part)
    if found is None or found[7] not in (None, found[3]):
        raise _not_a_range(part)
    low, high = sorted(map(RANKS.index, found.group(1, 2)))
    if found[5]:
        last_low, last_high = sorted(map(RANKS.index, found.group(5, 6)))
    elif found[4]:
        last_low, last_high = (12, 12) if low == high else (high - 1, high)
    else:
        last_low, last_high = low, high
    is_between = (min(low, last_low) <= _LOW) & (max(low, last_low) >= _LOW)
    if high - low == last_high - last_low:
        hands = is_between & (high - low == _HIGH - _LOW)
    elif high == last_high and high not in (low, last_low):
        hands = is_between & (high == _HIGH)
    else:
        raise _not_a_range(part)
    return np.asarray(hands & {"S": IS_SUITED, "O": ~IS_SUITED, "": True}[found[3]])


def _not_a_range(part: str) -> Refusal:
    return Refusal(
        f"'{part[:20]}' is neither two cards nor a range. Try AsKs, QQ+, A2s-A5s, KQo or any."
    )


def kind_name(kind: int) -> str:
    """A cell of the grid, such as `AKs`."""
    row, column = divmod(kind, 13)
    high, low = RANKS[12 - min(row, column)], RANKS[12 - max(row, column)]
    return high + low + ("" if row == column else "s" if row < column else "o")

"""What a hold is, or is drawing to."""

from collections import Counter
from collections.abc import Sequence

from casino_tui.cards import Card
from casino_tui.games.video_poker.rules import (
    HAND_SIZE,
    HIGH,
    ROYAL,
    STRAIGHTS,
    WILD,
    HandRank,
    PayTable,
)
from casino_tui.words import counted


def hold_words(paytable: PayTable, kept: Sequence[Card]) -> str:
    """Such as `4 to a flush` or `a low pair`."""
    plain = [card for card in kept if not (paytable.has_wilds and card.rank is WILD)]
    size, ranks = len(kept), Counter(card.rank for card in plain)
    if size == HAND_SIZE:
        made = paytable.judge(kept)
        return "all five" if made is HandRank.NOTHING else f"a made {made.lower()}"
    if not plain:
        return counted(size, "deuce") if kept else "five new cards"
    if len(ranks) < len(plain):
        return _of_a_kind(paytable, ranks.most_common(), size - len(plain))

    is_suited = len({card.suit for card in plain}) == 1
    runs = sum(run.issuperset(ranks) for run in STRAIGHTS)
    if is_suited and len(plain) > 1 and ROYAL.issuperset(ranks):
        return f"{size} to a royal"
    if is_suited and len(plain) > 1 and size > 2:
        return f"{size} to a {'straight flush' if runs else 'flush'}"
    if size == 4 and runs:
        return f"4 to {'an open' if runs > 1 else 'an inside'} straight"
    if HIGH.issuperset(ranks) and not paytable.has_wilds:
        return counted(size, "high card")
    return counted(size, "odd card") if size == len(plain) else "a deuce and a kicker"


def _of_a_kind(paytable: PayTable, counts: Sequence[tuple[int, int]], wilds: int) -> str:
    rank, most = counts[0]
    if len(counts) == 2 and counts[1][1] == 2:
        return "two pair"
    pair = "a pair" if paytable.has_wilds else f"a {'high' if rank in HIGH else 'low'} pair"
    words = (pair, "three of a kind", "four of a kind")[most + wilds - 2]
    return words + (" and a kicker" if len(counts) > 1 else "")

"""What a hold is or is drawing to, and why it is worth making."""

import re
from collections import Counter
from collections.abc import Sequence

from casino_tui.cards import Card
from casino_tui.games.video_poker.rules import HAND_SIZE, HIGH, ROYAL, STRAIGHTS, HandRank, PayTable
from casino_tui.words import counted

MEANINGS = {
    HandRank.ROYAL_FLUSH: "10, J, Q, K, A of one suit",
    HandRank.FOUR_DEUCES: "all four 2s",
    HandRank.WILD_ROYAL: "a royal flush with a wild 2",
    HandRank.FIVE_OF_A_KIND: "five alike, with wild 2s",
    HandRank.STRAIGHT_FLUSH: "five in a row, of one suit",
    HandRank.FOUR_ACES_KICKED: "with a 2, 3 or 4 as well",
    HandRank.FOUR_LOW_KICKED: "with an A, 2, 3 or 4 as well",
    HandRank.FOUR_ACES: "all four aces",
    HandRank.FOUR_LOW: "four 2s, four 3s or four 4s",
    HandRank.FOUR_OF_A_KIND: "four alike, such as 9 9 9 9",
    HandRank.FULL_HOUSE: "three alike and a pair",
    HandRank.FLUSH: "five of one suit",
    HandRank.STRAIGHT: "five in a row, of any suits",
    HandRank.THREE_OF_A_KIND: "three alike, such as 9 9 9",
    HandRank.TWO_PAIR: "two pairs, such as 9 9 4 4",
    HandRank.JACKS_OR_BETTER: "a pair of J, Q, K or A",
}
"""Each paying hand, for someone who has never played poker."""
_PLAINER = {
    r"(\d) to a royal": r"\1 cards of a royal flush",
    r"4 to an open straight": "4 cards of a straight",
    r"4 to an inside straight": "4 cards of an unlikely straight",
    r"(\d) to a ((straight )?flush)": r"\1 cards of a \2",
    r"a made (.+)": r"all five cards (\1)",
    r"odd card": "unrelated card",
    r"kicker": "spare card",
    r"(\d|\ba|wrong) deuce": r"\1 wild card",
}
_MADE = re.compile(r"a made .+|a (high |low )?pair|two pair|(three|four) of a kind")


def hold_words(paytable: PayTable, kept: Sequence[Card]) -> str:
    """Such as `4 to a flush` or `a low pair`."""
    plain = [card for card in kept if not paytable.is_wild(card.rank)]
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


def plainly(words: str) -> str:
    """The words for a hold without a poker player's shorthand, which histories and JSON keep."""
    for shorthand, plain in _PLAINER.items():
        words = re.sub(shorthand, plain, words)
    return words


def habit_words(habit: str, best: str) -> str:
    """To hold less than a set of cards that belong together is to break it up, whatever is kept."""
    has_more = habit.removeprefix("keep ").startswith((best, "a made ", "all five", "the wrong "))
    if has_more or not _MADE.fullmatch(best):
        return habit
    made = best.removeprefix("a made ")
    article = "a " if made.endswith(("flush", "straight", "house", "royal")) else ""
    return f"broke up {article}{made}"


def plain_habit(habit: str, best: str) -> tuple[str, str]:
    """A stored habit and the better hold in plain words. Other games' habits pass unchanged."""
    better = f"only the {best}" if habit == f"keep a made {best}" else plainly(best)
    return plainly(habit_words(habit, best)), better


def _of_a_kind(paytable: PayTable, counts: Sequence[tuple[int, int]], wilds: int) -> str:
    rank, most = counts[0]
    if len(counts) == 2 and counts[1][1] == 2:
        return "two pair"
    pair = "a pair" if paytable.has_wilds else f"a {'high' if rank in HIGH else 'low'} pair"
    words = (pair, "three of a kind", "four of a kind")[most + wilds - 2]
    return words + (" and a kicker" if len(counts) > 1 else "")


# The first that matches a hold's words applies.
_REASONS = {
    "a made ": "These five cards already pay, and no draw is worth giving that up.",
    "five new cards": "No card here is worth keeping, so five new ones give the best chance.",
    "to a royal": "A royal flush is rare, but it pays so much that it is worth the try.",
    "to a straight flush": "These can become a flush, a straight, or both at once.",
    "to a flush": "The draw only has to match the suit to make a flush.",
    "open straight": "More than one rank of card will finish this straight.",
    "inside straight": "Only one rank fills the straight, but nothing else here does better.",
    "deuce": "A wild card can be any card, so it makes the most of the new ones.",
    "four of a kind": "Four of a kind already pays well, and the draw cannot spoil it.",
    "three of a kind": "Three of a kind already pays, and it can become four of a kind.",
    "two pair": "Two pairs need only one card to become a full house.",
    "high pair": "A high pair already gets the bet back, and three new cards can add to it.",
    "pair": "This pair pays nothing yet, but it can become three of a kind or more.",
    "high card": "A jack or higher needs only one match to get the bet back.",
}


def why_hold(paytable: PayTable, best: Sequence[Card]) -> str:
    """The reason for a best hold, with no figures."""
    words = hold_words(paytable, best)
    reasons = (reason for kind, reason in _REASONS.items() if kind in words)
    return next(reasons, "These cards leave the best chances for the draw.")

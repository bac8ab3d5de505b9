"""Video poker's medals. A round's cards begin with the final five."""

from functools import partial

from casino_tui.cards import Card
from casino_tui.games.video_poker.rules import PAYTABLES, Made
from casino_tui.rounds import Feat, Medal

_NO_SUITS = str.maketrans("", "", "♠♥♦♣")


def _is_four_of_a_kind(cards: str) -> bool:
    ranks = cards.partition(",")[0].translate(_NO_SUITS).split()
    return any(ranks.count(rank) == 4 for rank in ranks[:2])


def _is_suited(made: Made, cards: str) -> bool:
    hand = cards.partition(",")[0]
    if hand.count(hand[-1:]) != 5:
        return False
    return PAYTABLES["jacks-9-6"].judge(Card.parse_all(hand)) is made


FEATS = (
    Feat(
        Medal("quads", "Quads", "Make four of a kind, with no wild card"),
        _is_four_of_a_kind,
        needs_a_win=True,
    ),
    Feat(
        Medal("straight-flush", "Ladder", "Make a straight flush, with no wild card"),
        partial(_is_suited, Made.STRAIGHT_FLUSH),
        needs_a_win=True,
    ),
    Feat(
        Medal("royal", "Royal", "Make a royal flush, with no wild card"),
        partial(_is_suited, Made.ROYAL_FLUSH),
        needs_a_win=True,
    ),
)

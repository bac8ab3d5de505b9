"""What the history keeps of a round: the deal that plays it again, and its medals.

A deal holds the name of the pay table, and the cards dealt. A recorded round's cards begin with the
final five.
"""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from random import Random
from typing import Any

from casino_tui.cards import Card
from casino_tui.games.video_poker.game import VideoPokerGame
from casino_tui.games.video_poker.rules import HAND_SIZE, PAYTABLES, HandRank, Hold, PayTable
from casino_tui.rounds import Feat, Medal
from casino_tui.rounds.info import Deals


def _describe(game: VideoPokerGame, steps: object) -> object:
    cards = [*game.deck.on_table, *(game.deck if game.actor else ())]
    return [game.paytable.name, " ".join(card.code for card in cards)]


def _rebuild(setup: Any) -> VideoPokerGame:
    paytable, cards = setup
    game = VideoPokerGame(PAYTABLES[paytable], Random(0))
    game.deck.move_to_top(Card.parse_all(cards))
    return game


DEALS = Deals(_describe, _rebuild, Hold)


_NO_WILDS = PAYTABLES["jacks-9-6"]
_BY_TERMS = {str(table): table for table in PAYTABLES.values()}


def _is_natural(made: HandRank, paytable: PayTable, hand: Sequence[Card]) -> bool:
    """Whether the cards that are not wild make this by themselves."""
    plain = [card for card in hand if not paytable.is_wild(card.rank)]
    if made is HandRank.FOUR_OF_A_KIND:
        return 4 in Counter(card.rank for card in plain).values()
    return len(plain) == HAND_SIZE and _NO_WILDS.judge(plain) is made


def _shows_four_of_a_kind(cards: str) -> bool:
    hand = cards.partition(",")[0]
    # Each rank has a first character of its own, and one of the first two cards is of the four.
    return hand.count(hand[:1]) == 4 or hand.count(hand.partition(" ")[2][:1]) == 4


def _shows_suited(made: HandRank, cards: str) -> bool:
    hand = cards.partition(",")[0]
    return hand.count(hand[-1:]) == HAND_SIZE and _is_natural(made, _NO_WILDS, Card.parse_all(hand))


def _took_a_wild_card(made: HandRank, cards: str, rules: str) -> bool:
    hand = Card.parse_all(cards.partition(",")[0])
    return not _is_natural(made, _BY_TERMS.get(rules, _NO_WILDS), hand)


def _feat(medal_id: str, title: str, hand: str, made: HandRank) -> Feat:
    return Feat(
        Medal(medal_id, title, f"Make {hand}, with no wild card"),
        _shows_four_of_a_kind if made is HandRank.FOUR_OF_A_KIND else partial(_shows_suited, made),
        needs_a_win=True,
        is_void=partial(_took_a_wild_card, made),
    )


FEATS = (
    _feat("quads", "Quads", "four of a kind", HandRank.FOUR_OF_A_KIND),
    _feat("straight-flush", "Ladder", "a straight flush", HandRank.STRAIGHT_FLUSH),
    _feat("royal", "Royal", "a royal flush", HandRank.ROYAL_FLUSH),
)

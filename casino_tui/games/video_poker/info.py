"""Video poker's description: its option, its commands, its stored deals and its medals.

A deal holds the name of the pay table, and the cards dealt. A recorded round's cards begin with the
final five.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from random import Random
from typing import TYPE_CHECKING, Any

from casino_tui.cards import Card, Pile, codes_of
from casino_tui.games.video_poker.game import VideoPokerGame
from casino_tui.games.video_poker.rules import HAND_SIZE, PAYTABLES, SPOTS, HandRank, Hold, PayTable
from casino_tui.games.video_poker.wording import hold_words, plain_habit
from casino_tui.option import Choices, Option
from casino_tui.rounds import (
    Argument,
    Feat,
    GameInfo,
    Medal,
    Report,
    Ruling,
    Setup,
    Simulation,
    Subcommand,
)
from casino_tui.rounds.info import Deals, Given

if TYPE_CHECKING:
    from casino_tui.rounds.questions import QuestionMaker

PAYTABLE = Option("paytable", "Pay table", tuple(PAYTABLES), "jacks-9-6", "video poker's pay table")


def paytable_for(choices: Choices) -> PayTable:
    """The machine that the options ask for."""
    return PAYTABLES[str(choices[PAYTABLE.name])]


def new_game(setup: Setup) -> VideoPokerGame:
    """A machine with a freshly shuffled deck."""
    game = VideoPokerGame(paytable_for(setup.choices), setup.rng)
    game.deck.move_to_top(setup.stacked)
    return game


def _judge(game: VideoPokerGame, move: Hold) -> Callable[[], Ruling]:
    from casino_tui.games.video_poker.coach import ruling

    return partial(ruling, game.paytable, game.dealt, Hold(move), game.view().bet)


def _questions() -> QuestionMaker:
    from casino_tui.games.video_poker.questions import QUESTIONS

    return QUESTIONS


def _odds(choices: Choices, given: Given) -> Report:
    from casino_tui.games.video_poker.holds import hold_values
    from casino_tui.games.video_poker.returns import perfect_return

    paytable = paytable_for(choices)
    title = f"Video poker: {paytable}"
    if given["hand"] is None:
        back = perfect_return(paytable)
        rows = [("Return", f"{back:.4%}"), ("House edge", f"{1 - back:.4%}")]
        return Report({"return": back, "house_edge": 1 - back}, title, ["", ">"], rows)
    values = hold_values(paytable, tuple(Card.parse_all(given["hand"])))
    holds = [
        {"hold": [card.code for card in each.cards], "ev": float(each.value)} for each in values
    ]
    lines = [
        (str(Pile(each.cards)), hold_words(paytable, each.cards), f"{float(each.value):.6f}")
        for each in values
    ]
    return Report({"holds": holds}, title, ["Hold", "", ">Return on $1"], lines)


def _plan(choices: Choices, given: Given) -> Simulation:
    from casino_tui.games.video_poker.returns import played_perfectly

    return played_perfectly(paytable_for(choices))


_HAND = Argument("--hand", "five cards, to value all their holds", '"AS KS QS JS 9H"')


def _write_deal(game: VideoPokerGame, steps: object) -> object:
    cards = [*game.deck.on_table, *(game.deck if game.actor else ())]
    return [game.paytable.name, codes_of(cards)]


def _read_deal(setup: Any) -> VideoPokerGame:
    paytable, cards = setup
    return new_game(Setup({PAYTABLE.name: paytable}, Random(0), Card.parse_all(cards)))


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


_FEATS = (
    _feat("quads", "Quads", "four of a kind", HandRank.FOUR_OF_A_KIND),
    _feat("straight-flush", "Ladder", "a straight flush", HandRank.STRAIGHT_FLUSH),
    _feat("royal", "Royal", "a royal flush", HandRank.ROYAL_FLUSH),
)


VIDEO_POKER = GameInfo(
    id="video-poker",
    title="Video Poker",
    in_a_sentence="video poker",
    key="v",
    menu_label="Video Poker",
    tagline="Five cards, and one draw",
    about="Video poker for one, with a coach that knows what each of the 32 holds is worth.",
    seats=range(1, 2),
    new_game=new_game,
    packs=lambda choices: 1,
    spots=SPOTS,
    options=(PAYTABLE,),
    price=lambda choices: f"Returns {paytable_for(choices).perfect_return:.2%}",
    odds=Subcommand("the return under perfect play, or a hand's holds", _odds, (_HAND,)),
    simulation=Subcommand("always make the best hold", _plan),
    judge=_judge,
    questions=_questions,
    habit_words=plain_habit,
    feats=_FEATS,
    deals=Deals(_write_deal, _read_deal, Hold),
)

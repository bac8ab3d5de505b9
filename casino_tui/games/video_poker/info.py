"""Video poker's description, its option and its commands."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from casino_tui.cards import Card, Pile
from casino_tui.games.video_poker.game import VideoPokerGame
from casino_tui.games.video_poker.record import DEALS, FEATS
from casino_tui.games.video_poker.rules import PAYTABLES, SPOTS, Hold, PayTable
from casino_tui.games.video_poker.wording import hold_words, plain_habit
from casino_tui.option import Choices, Option
from casino_tui.rounds import Argument, GameInfo, Report, Ruling, Setup, Simulation, Subcommand
from casino_tui.rounds.info import Given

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
    from casino_tui.games.video_poker.returns import VideoPokerPlan

    return VideoPokerPlan(paytable_for(choices))


_HAND = Argument("--hand", "five cards, to value all their holds", '"AS KS QS JS 9H"')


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
    feats=FEATS,
    deals=DEALS,
)

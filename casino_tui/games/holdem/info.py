"""Hold'em's description. The main menu loads it, so the game comes only when it is asked for."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from casino_tui.games.holdem.record import DEALS, FEATS
from casino_tui.games.holdem.rooms import next_room
from casino_tui.rounds import GameInfo, Ruling, Setup, Spot
from casino_tui.rounds.info import JOBS, Argument, Tool, TournamentRules, how_many

if TYPE_CHECKING:
    from random import Random

    from casino_tui.games.holdem.game import HoldemGame
    from casino_tui.games.holdem.view import HoldemMove
    from casino_tui.rounds.questions import Question, QuestionMaker

SPOTS = (Spot("pot", best_payoff=5),)
"""A seat stakes its whole stack, since any of it may be bet."""


HANDS_AT_A_LEVEL = 5
LEVELS = 20, 30, 40, 60, 100, 150, 200, 300, 500, 800, 1200, 2000
"""A tournament's big blinds."""
_BIG_BLINDS = tuple(blind for blind in LEVELS for _ in range(HANDS_AT_A_LEVEL))

_STYLES = Argument("--styles", "one for each of 2 to 6 seats", "shark,bully", required=True)
_EQUITY = (
    Argument(
        "--hand",
        "two cards, a range such as QQ+,AKs, or any; 2 to 6 times",
        "AsKs",
        action="append",
        default=[],
    ),
    Argument("--board", "the shared cards so far", "2c4c5h"),
    Argument("--push-fold", "all in or fold, with 1 to 20 big blinds", "N", read=float),
)
_FILE = Argument("file", "a .phh or .phhs file", "FILE")
_WHOSE = Argument("--player", "whose hands", "NAME", required=True)
_IN = "games.holdem.command"
_TOOLS = (
    Tool(
        "odds holdem", "the chances of hands and ranges at Hold'em", f"{_IN}:odds_holdem", _EQUITY
    ),
    Tool(
        "simulate holdem",
        "play Hold'em between styles",
        f"{_IN}:simulate_holdem",
        (_STYLES, how_many("--hands", 3000), JOBS),
    ),
    Tool("history --phh", "print their hands of Hold'em as PHH", f"{_IN}:history_as_phh"),
    Tool(
        "review",
        "go over a file of Hold'em hands with the coach",
        f"{_IN}:review_a_file",
        (_FILE, _WHOSE, JOBS),
    ),
)


def _style_words(style: str) -> str:
    from casino_tui.games.holdem.rivals.manners import MANNERS

    return MANNERS[style].line


def _judge(game: HoldemGame, move: HoldemMove) -> Callable[[], Ruling] | None:
    from casino_tui.games.holdem.questions import PokerQuestion

    view = game.view()
    people = [at for at, seat in enumerate(view.seats) if not seat.style]
    if view.turn.seat not in people or (people[1:] and not game.coaches_friends):
        return None
    return partial(PokerQuestion(view, game.hole(view.turn.seat)).ruling, move)


def _in_other_cards(stored_rules: str, mistake: Ruling, rng: Random) -> Question:
    from casino_tui.games.holdem.questions import in_other_cards

    return in_other_cards(stored_rules, mistake, rng)


def _questions() -> QuestionMaker:
    from casino_tui.rounds.questions import QuestionMaker

    # It has no share of the Daily Ten, whose answers are exact.
    return QuestionMaker(lambda day: (), _in_other_cards, "{} ({} instead)".format)


def _new_game(setup: Setup) -> HoldemGame:
    from casino_tui.games.holdem.game import HoldemGame

    return HoldemGame(setup.rng, setup.stacked)


HOLDEM = GameInfo(
    id="holdem",
    title="Hold'em",
    key="h",
    menu_label="Texas Hold'em",
    tagline="Poker, against the cast",
    about="Texas Hold'em: no-limit poker against computer rivals and up to five friends.",
    seats=range(1, 7),
    new_game=_new_game,
    packs=lambda choices: 1,
    spots=SPOTS,
    tools=_TOOLS,
    judge=_judge,
    questions=_questions,
    has_rivals=True,
    next_milestone=next_room,
    feats=FEATS,
    tournament=TournamentRules(
        lambda choices: "no limit", big_blinds=_BIG_BLINDS, style_words=_style_words
    ),
    deals=DEALS,
)

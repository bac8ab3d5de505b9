"""Hold'em's description, with what the history keeps of a hand: its deal and its medals.

The main menu loads this file, so it imports the game only inside its functions.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from random import Random
from typing import TYPE_CHECKING, Any

from casino_tui.cards import Card, codes_of
from casino_tui.games.holdem.rooms import ROOMS, next_room
from casino_tui.rounds import Feat, GameInfo, Medal, Result, Ruling, Setup, Spot
from casino_tui.rounds.info import JOBS, Argument, Deals, Tool, TournamentRules, how_many

if TYPE_CHECKING:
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


def _describe(game: HoldemGame, steps: object) -> object:
    """The big blind, each seat's rival and read, the rivals' dice, and the cards."""
    to_come = list(game.deck)[: 5 - len(game.view().board)] if game.actor else []
    return [*game.arrangement, codes_of([*game.deck.on_table, *to_come])]


def _rebuild(setup: Any) -> HoldemGame:
    from casino_tui.cast import Contestant
    from casino_tui.games.holdem.game import Arrangement, HoldemGame
    from casino_tui.games.holdem.view import Read

    big_blind, rivals, reads, dice, cards = setup
    game = HoldemGame(Random(0), Card.parse_all(cards))
    rivals = [rival and Contestant(*rival) for rival in rivals]
    game.arrangement = Arrangement(big_blind, rivals, [Read(*read) for read in reads], dice)
    return game


def _read_move(value: object) -> HoldemMove:
    from casino_tui.games.holdem.view import Play

    return value if isinstance(value, int) else Play(value)


def _computers_move(game: HoldemGame) -> HoldemMove:
    from casino_tui.games.holdem.rivals.strategy import rivals_move

    return (rivals_move(game) or game.parting_move)()


DEALS = Deals(_describe, _rebuild, _read_move, _computers_move)


def feats_of(game: HoldemGame, name: str) -> set[str]:
    """For the person of this name, in the hand that they have just won."""
    from casino_tui.games.holdem.hands import Category, made_hand
    from casino_tui.games.holdem.view import Play, Street

    view = game.view()
    at = [seat.name for seat in view.seats].index(name)
    made, is_shown = made_hand(game.hole(at), view.board).category, None not in view.seats[at].cards
    own = view.actions_of(at)
    last = own[-1] if own and own[-1].position.street is Street.RIVER else None
    beaten = [seat for seat in view.seats if seat.style and not seat.stack]
    done = {
        "bluff": last and isinstance(last.move, int) and not is_shown and not made,
        "stack": any(at in pot.seats for pot in view.awarded[:1]) and beaten,
        "boat": is_shown and made >= Category.FULL_HOUSE,
        "hero": last and last.move is Play.CALL and last.paid and made <= Category.ONE_PAIR,
        "aquarium": is_shown and view.big_blind == ROOMS[-1].big_blind,
    }
    return {feat for feat, is_done in done.items() if is_done}


def _feat(name: str, title: str, task: str) -> Feat:
    def happened(game: HoldemGame, result: Result) -> bool:
        return name in feats_of(game, result.outcome.name)

    # Every hand was judged as it was played, so none has to be judged from its text.
    return Feat(Medal(f"holdem-{name}", title, task), lambda cards: False, True, happened)


FEATS = (
    _feat("bluff", "Nerve", "Bluff: win with no pair, as all fold to your last bet"),
    _feat("stack", "Clean Out", "Win all of a rival's chips"),
    _feat("boat", "Full Boat", "Show a full house or better, and win"),
    _feat("hero", "Hero Call", "Call the last bet with one pair or less, and win"),
    _feat("aquarium", "Deep End", "Win a showdown in the Aquarium"),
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

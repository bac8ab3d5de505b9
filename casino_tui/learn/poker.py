"""The poker drill: starting hands by seat, a call at a price, and all in or fold, in turn."""

from collections.abc import Callable, Iterator
from itertools import cycle
from random import Random

from casino_tui.cast import Contestant, pick_rivals
from casino_tui.games.holdem.coach import worths_of
from casino_tui.games.holdem.game import HoldemGame, entrant
from casino_tui.games.holdem.questions import PokerQuestion, close_question
from casino_tui.games.holdem.rivals.manners import MANNERS
from casino_tui.games.holdem.rivals.reads import Notebook
from casino_tui.games.holdem.rivals.strategy import rivals_move
from casino_tui.games.holdem.view import MOST_SEATS, YOU, HoldemView, Play, Street
from casino_tui.rounds.questions import STAKE

_BIG_BLIND = STAKE.whole_dollars
_CLOSE = 1.6
"""A wrong answer costs at most so many times what it must to be a mistake at all."""


def questions(rng: Random) -> Iterator[tuple[str, PokerQuestion]]:
    """Each with what it is about. Folding is right in about half of them."""
    for topic, deal in cycle(_TOPICS.items()):
        is_a_fold, question = rng.random() < 0.5, None
        while question is None:
            if view := deal(rng):
                play = max(worths_of(view), key=lambda move: isinstance(move, int))
                play = Play.CALL if view.turn.raises else play
                tempting, best = (play, Play.FOLD) if is_a_fold else (Play.FOLD, play)
                question = close_question(view, tempting, best, rng, _CLOSE)
        yield topic, question


def _table(styles: list[str], seat: int, big_blinds: int, rng: Random) -> HoldemGame:
    seats, game = list(pick_rivals(styles, [], rng)), HoldemGame(rng)
    seats.insert(seat, Contestant(YOU))
    game.arrangement = Notebook().arrange(_BIG_BLIND, seats, rng.getrandbits(32))
    game.start([entrant(each.name, big_blinds * _BIG_BLIND) for each in seats])
    return game


def _first_in(rng: Random) -> HoldemView:
    seat = rng.choice([0, *range(2, MOST_SEATS)])  # The big blind would have won already.
    game = _table(rng.sample([*MANNERS], MOST_SEATS - 1), seat, 100, rng)
    while game.actor != YOU:
        game.act(Play.FOLD)
    return game.view()


def _facing_a_bet(rng: Random) -> HoldemView | None:
    """The learner checks and calls, until a rival who plays its own cards bets late enough."""
    game = _table([rng.choice([*MANNERS])], rng.randrange(2), 100, rng)
    street = rng.choice([Street.FLOP, Street.TURN, Street.RIVER])
    while (view := game.view()).position:
        if decide := rivals_move(game):
            game.act(decide())
        elif view.turn.owed and view.turn.street >= street:
            return view
        else:
            game.act(Play.CALL)
    return None


def _all_in_or_fold(rng: Random) -> HoldemView:
    game = _table(["shark"], rng.randrange(2), rng.randint(5, 10), rng)
    if game.actor != YOU:
        game.act(game.view().raises_to[-1])
    return game.view()


_TOPICS: dict[str, Callable[[Random], HoldemView | None]] = {
    "Nobody has raised. The fewer are yet to act, the more hands you can play.": _first_in,
    "Is the price right, against the hands with which this rival bets?": _facing_a_bet,
    "With so few chips, it is all in or fold.": _all_in_or_fold,
}

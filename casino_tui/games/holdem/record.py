"""What the history keeps of a hand: the deal that plays it again, and its medals.

A deal holds the big blind, each seat's rival and what had been noticed of it, the rivals' dice,
and the cards. The main menu loads this file, so it imports the game only inside its functions.
"""

from __future__ import annotations

from random import Random
from typing import TYPE_CHECKING, Any

from casino_tui.cards import Card
from casino_tui.rounds import Feat, Medal, Result
from casino_tui.rounds.info import Deals

if TYPE_CHECKING:
    from casino_tui.games.holdem.game import HoldemGame
    from casino_tui.games.holdem.view import HoldemMove


def _describe(game: HoldemGame, steps: object) -> object:
    to_come = list(game.deck)[: 5 - len(game.view().board)] if game.actor else []
    return [*game.arrangement, " ".join(card.code for card in (*game.deck.on_table, *to_come))]


def _rebuild(setup: Any) -> HoldemGame:
    from casino_tui.cast.characters import Contestant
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
    from casino_tui.games.holdem.rivals.turns import rivals_move

    return (rivals_move(game) or game.parting_move)()


DEALS = Deals(_describe, _rebuild, _read_move, _computers_move)


def _feat(name: str, title: str, task: str) -> Feat:
    def happened(game: HoldemGame, result: Result) -> bool:
        from casino_tui.games.holdem.feats import feats_of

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

"""Storing a hand of video poker: the name of the pay table, and the cards dealt."""

from random import Random
from typing import Any

from casino_tui.cards import Card
from casino_tui.games.video_poker.game import VideoPokerGame
from casino_tui.games.video_poker.rules import PAYTABLES, Hold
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

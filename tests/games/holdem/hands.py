"""What the tests of Hold'em share."""

from random import Random

from casino_tui.cards import Card
from casino_tui.cast import Contestant
from casino_tui.games.holdem.game import Arrangement, HoldemGame, entrant
from casino_tui.games.holdem.view import Play

FOLD, CALL = Play.FOLD, Play.CALL
cards = Card.parse_all


def dealt(stacks, deal="", styles=(), big_blind=2, seed=1, reads=()):
    """A hand among A, B, C and so on, from the seat after the button."""
    game = HoldemGame(Random(seed), cards(deal))
    rivals = [
        style and Contestant(name, style) for name, style in zip("ABCDEF", styles, strict=False)
    ]
    game.arrangement = Arrangement(big_blind, rivals, reads, seed)
    game.opening = game.start([entrant(name, n) for name, n in zip("ABCDEF", stacks, strict=False)])
    return game


def play(game, *moves):
    return [step for move in moves for step in game.act(move)]


def nets(game):
    return [result.outcome.net.cents // 100 for result in game.results]

"""Short ways to open and finish a round of Blackjack."""

from casino_tui.rounds import Entrant, Stake


def start(game, bets):
    """With one hand for each player and amount."""
    return game.start([Entrant(player, (Stake("hand", bet),)) for player, bet in bets])


def stand_all(game):
    while game.turn:
        game.act(game.parting_move())

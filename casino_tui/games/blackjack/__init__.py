"""Blackjack. The exact value of every play is in `engine`, which loads NumPy."""

from casino_tui.games.blackjack.game import BlackjackGame
from casino_tui.games.blackjack.hand import BlackjackHand, Seat, TableView
from casino_tui.games.blackjack.rules import BlackjackRules, Move

__all__ = ["BlackjackGame", "BlackjackHand", "BlackjackRules", "Move", "Seat", "TableView"]

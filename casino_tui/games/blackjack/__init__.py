"""Blackjack. The exact value of every play is in `engine`, which loads NumPy."""

from typing import TYPE_CHECKING

from casino_tui.lazy import on_first_use

if TYPE_CHECKING:
    from casino_tui.games.blackjack.game import BlackjackGame
    from casino_tui.games.blackjack.hand import BlackjackHand, Seat
    from casino_tui.games.blackjack.rules import BlackjackRules, Move
    from casino_tui.games.blackjack.views import TableView
else:
    __getattr__, __dir__ = on_first_use(__name__, "rules", "hand", "views", "game")

__all__ = ["BlackjackGame", "BlackjackHand", "BlackjackRules", "Move", "Seat", "TableView"]

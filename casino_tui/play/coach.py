"""Only an old import path. Nothing in the program uses it: see `games/blackjack/coach.py`."""

from casino_tui.games.blackjack.coach import Accuracy, Advice, Coach, Decision, advise, chart_column

__all__ = ["Accuracy", "Advice", "Coach", "Decision", "advise", "chart_column"]

"""Where the first release kept the Blackjack coach."""

from casino_tui.games.blackjack.coach import Accuracy, Advice, Coach, Decision, advise, chart_column

__all__ = ["Accuracy", "Advice", "Coach", "Decision", "advise", "chart_column"]

"""Where earlier releases had these names."""

from casino_tui.store.history.daily import DAILY_QUESTIONS, Mark, Score
from casino_tui.store.history.skill import Habit

__all__ = ["DAILY_QUESTIONS", "Habit", "Mark", "Score"]

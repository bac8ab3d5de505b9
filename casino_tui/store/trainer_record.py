"""Where earlier releases had these names."""

from casino_tui.store.history.learning import Attempt, Tally

__all__ = ["Attempt", "Tally"]

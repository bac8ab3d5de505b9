"""Only an old import path. Nothing in the program uses it: see `compat/tables.py`."""

from casino_tui.compat.tables import MOST_SEATS, Table
from casino_tui.play.seats import Guest, Wager

__all__ = ["MOST_SEATS", "Guest", "Table", "Wager"]

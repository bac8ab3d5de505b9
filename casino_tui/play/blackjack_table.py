"""Only an old import path. Nothing in the program uses it: see `compat/tables.py`."""

from casino_tui.compat.tables import BlackjackTable

__all__ = ["BlackjackTable"]

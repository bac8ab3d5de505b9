"""Only an old import path. Nothing in the program uses it: see `compat/matches.py`."""

from casino_tui.compat.matches import Match, with_computers

__all__ = ["Match", "with_computers"]

"""Only an old import path. Nothing in the program uses it: see `compat/matches.py`."""

from casino_tui.compat.matches import BarrelParty

__all__ = ["BarrelParty"]

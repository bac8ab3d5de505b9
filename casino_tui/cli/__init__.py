"""The command line. Textual and NumPy are loaded only by the commands that need them."""

from casino_tui.cli.entry import main

__all__ = ["main"]

"""All that touches the disk: the player file, the history and the options."""

from casino_tui.store.history import Entry, History
from casino_tui.store.location import find_player_file
from casino_tui.store.options import OptionsFile
from casino_tui.store.repository import PlayerRepository

__all__ = [
    "Entry",
    "History",
    "OptionsFile",
    "PlayerRepository",
    "find_player_file",
]

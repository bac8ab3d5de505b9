"""All that touches the disk: the player file, barrel files, the history and the options."""

from typing import TYPE_CHECKING

from casino_tui.lazy import on_first_use
from casino_tui.store.barrel_file import read_barrel
from casino_tui.store.history import Entry, History
from casino_tui.store.location import find_player_file
from casino_tui.store.options import OptionsFile
from casino_tui.store.repository import PlayerRepository

if TYPE_CHECKING:
    from casino_tui.compat.options import Options
else:
    __getattr__, __dir__ = on_first_use(__name__, "casino_tui.compat.options")

__all__ = [
    "Entry",
    "History",
    "Options",
    "OptionsFile",
    "PlayerRepository",
    "find_player_file",
    "read_barrel",
]

"""Video poker. The worth of every hold is in `holds` and `returns`, which load NumPy."""

from typing import TYPE_CHECKING

from casino_tui.lazy import on_first_use

if TYPE_CHECKING:
    from casino_tui.games.video_poker.game import MachineView, VideoPokerGame
    from casino_tui.games.video_poker.rules import PAYTABLES, Hold, Made, PayTable
else:
    __getattr__, __dir__ = on_first_use(__name__, "rules", "game")

__all__ = ["PAYTABLES", "Hold", "MachineView", "Made", "PayTable", "VideoPokerGame"]

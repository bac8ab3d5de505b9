"""Video poker. The worth of every hold is in `holds` and `returns`, which load NumPy."""

from typing import TYPE_CHECKING

from casino_tui.lazy import on_first_use

if TYPE_CHECKING:
    from casino_tui.compat.video_poker import Made
    from casino_tui.games.video_poker.game import MachineView, VideoPokerGame
    from casino_tui.games.video_poker.rules import PAYTABLES, HandRank, Hold, PayTable
else:
    __getattr__, __dir__ = on_first_use(__name__, "rules", "game", "casino_tui.compat.video_poker")

__all__ = ["PAYTABLES", "HandRank", "Hold", "MachineView", "Made", "PayTable", "VideoPokerGame"]

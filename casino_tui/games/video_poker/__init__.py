"""Video poker. The worth of every hold is in `holds` and `returns`, which load NumPy."""

from casino_tui.games.video_poker.game import MachineView, VideoPokerGame
from casino_tui.games.video_poker.rules import PAYTABLES, Hold, Made, PayTable

__all__ = ["PAYTABLES", "Hold", "MachineView", "Made", "PayTable", "VideoPokerGame"]

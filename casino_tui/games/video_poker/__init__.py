"""Video poker. The worth of every hold is in `holds` and `returns`, which load NumPy."""

from casino_tui.games.video_poker.game import MachineView, VideoPokerGame
from casino_tui.games.video_poker.rules import PAYTABLES, HandRank, Hold, PayTable

__all__ = ["PAYTABLES", "HandRank", "Hold", "MachineView", "PayTable", "VideoPokerGame"]

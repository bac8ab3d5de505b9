"""What `HandRank` was called in an earlier release."""

from casino_tui.games.video_poker.rules import HandRank

Made = HandRank

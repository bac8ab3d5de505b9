"""A visit to the casino, with no screen: signing in, sitting at a table, settling rounds."""

from casino_tui.play.cashier import Cashier
from casino_tui.play.casino import Casino
from casino_tui.play.profile import Profile

__all__ = ["Cashier", "Casino", "Profile"]

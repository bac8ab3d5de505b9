"""A visit to the casino, with no screen: signing in, sitting at a table, settling rounds."""

from typing import TYPE_CHECKING

from casino_tui.lazy import on_first_use

if TYPE_CHECKING:
    from casino_tui.play.cashier import Cashier
    from casino_tui.play.casino import Casino
    from casino_tui.play.profile import Profile
else:
    __getattr__, __dir__ = on_first_use(__name__, "cashier", "casino", "profile")

__all__ = ["Cashier", "Casino", "Profile"]

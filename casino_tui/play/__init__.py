"""Playing, with no screen and no game by name: seats, bets, rounds and where results go."""

from typing import TYPE_CHECKING

from casino_tui.lazy import on_first_use

if TYPE_CHECKING:
    from casino_tui.play.cashier import Cashier
    from casino_tui.play.casino import Casino
    from casino_tui.play.profile import Profile
else:
    __getattr__, __dir__ = on_first_use(__name__, "cashier", "casino", "profile")

__all__ = ["Cashier", "Casino", "Profile"]

"""The way to a betting table."""

from collections.abc import Sequence
from typing import Any

from casino_tui.player import Player
from casino_tui.rounds import GameInfo
from casino_tui.ui.kit.host import Entrance, Host
from casino_tui.ui.table.screen import TableScreen
from casino_tui.ui.table.seating import SeatingScreen


def entrance(
    info: GameInfo, screen: type[TableScreen[Any, Any]], *, one_will_do: bool = False
) -> Entrance:
    """Seats the named players or asks for names, and for only one if `one_will_do`."""

    def enter(app: Host, names: Sequence[str]) -> None:
        def sit(players: Sequence[Player], news: str = "") -> None:
            screen(
                app.casino.open_sitting(info, screen.fillers_for(app.casino.options.choices))
            ).start(players, news)

        if names:
            sit(*app.casino.cashier.admit_all(names))
        else:
            app.open(SeatingScreen(info, screen.help_pages, sit, one_will_do=one_will_do))

    return enter

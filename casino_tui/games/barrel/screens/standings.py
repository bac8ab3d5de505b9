"""The standings of a sitting at the Barrel."""

from collections.abc import Sequence

from casino_tui.games.barrel.game import BarrelGame
from casino_tui.games.barrel.screens import HELP
from casino_tui.play.sitting import Sitting
from casino_tui.ui.kit.text import Line, Span
from casino_tui.ui.table.standings import Board, PartingScreen, Place
from casino_tui.words import counted


class BarrelStandingsScreen(PartingScreen):
    """Everyone, ranked by the games that they won."""

    help_pages = HELP

    def __init__(self, sitting: Sitting[BarrelGame]) -> None:
        super().__init__()
        self.heading, self._sitting = sitting.title, sitting

    def people(self) -> Sequence[str]:
        """The computers stay behind."""
        return self._sitting.people

    def board(self) -> Board:
        """This sitting's wins, and beside them tonight's net."""

        def tonight(name: str) -> Line:
            return self.tonight(name) if name in self.people() else Span("computer", "dim")

        places = [
            Place(rank, guest.name, counted(guest.firsts, "win"), [tonight(guest.name)])
            for rank, guest in self._sitting.standings()
        ]
        return Board(
            self._sitting.summary() or "Nobody has won a game.", ["Won", "Tonight"], places
        )

"""The standings of a Barrel match."""

from collections.abc import Sequence

from casino_tui.games.barrel.game import BarrelGame
from casino_tui.play.match import Match
from casino_tui.ui.games.barrel import HELP
from casino_tui.ui.kit.text import Line, Span
from casino_tui.ui.table.standings import Board, PartingScreen, Place
from casino_tui.words import counted


class MatchScreen(PartingScreen):
    """Everyone, ranked by the games that they won."""

    help_pages = HELP

    def __init__(self, match: Match[BarrelGame]) -> None:
        super().__init__()
        self.heading, self._match = match.info.title, match

    def people(self) -> Sequence[str]:
        """The computers stay behind."""
        return self._match.people

    def board(self) -> Board:
        """This match's wins, and beside them tonight's net."""

        def tonight(name: str) -> Line:
            return self.tonight(name) if name in self.people() else Span("computer", "dim")

        places = [
            Place(rank, name, counted(wins, "win"), [tonight(name)])
            for rank, name, wins in self._match.standings()
        ]
        return Board(self._match.leave() or "Nobody has won a game.", ["Won", "Tonight"], places)

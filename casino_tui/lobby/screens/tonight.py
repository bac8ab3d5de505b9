"""The winner of the night."""

from casino_tui import catalogue
from casino_tui.ui.kit.commands import Command
from casino_tui.ui.kit.text import Line, Span, net_span
from casino_tui.ui.table.standings import Board, BoardScreen, Place


class TonightScreen(BoardScreen):
    """Everyone's results at every game since launch."""

    heading = "Tonight"

    def notices(self) -> list[Line]:
        """What counts."""
        return [
            "Tournaments won count first, then money, and then wins at a free game.",
            "Only a win against a friend counts, and money from a restart does not.",
        ]

    def commands(self) -> list[Command]:
        """Back again."""
        back = Command("escape", "Back", self.app.back, also=("enter", "w"))
        return [back, *self.scrolling()]

    def board(self) -> Board:
        """A column for each game that was played."""
        tonight = self.casino.cashier.tonight
        standings = tonight.standings()
        betting = catalogue.in_order({game for _, each in standings for game in each.nets})
        free = catalogue.in_order({game for _, each in standings for game in each.free_wins})
        has_restarts = any(each.restarts for _, each in standings)
        has_tournaments = any(each.tournaments for _, each in standings)
        headings = [
            *(["Tournaments"] if has_tournaments else []),
            "In all",
            *map(catalogue.title_of, betting),
            *(f"{game.title()} wins" for game in free),
        ]
        places = [
            Place(
                rank,
                each.name,
                f"{each.tournaments_won} won" if has_tournaments else net_span(each.net),
                [
                    *([net_span(each.net)] if has_tournaments else []),
                    *(
                        each.nets[game].signed() if game in each.nets else Span("-", "dim")
                        for game in betting
                    ),
                    *(str(each.free_wins[game]) for game in free),
                    *([str(each.restarts)] if has_restarts else []),
                ],
            )
            for rank, each in standings
        ]
        return Board(tonight.summary(), headings + (["Restarts"] if has_restarts else []), places)

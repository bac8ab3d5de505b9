"""The page with all five roads."""

from pathlib import Path

from casino_tui.games.punto_banco import Roads, Side
from casino_tui.ui.games.punto_banco.roads import BOARD_HEIGHT, draw_roads
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.columns import draw_columns
from casino_tui.ui.kit.commands import Command
from casino_tui.ui.kit.screen import CasinoScreen
from casino_tui.ui.kit.text import Line, Span
from casino_tui.words import counted


class RoadsScreen(CasinoScreen):
    """All five roads, with counts and streaks."""

    heading, help_pages = "The five roads", (Path(__file__).with_name("roads.txt"),)
    has_prompt = False

    def __init__(self, roads: Roads) -> None:
        super().__init__()
        self._roads = roads
        self.notice = "The roads record the past. They predict nothing."

    def commands(self) -> list[Command]:
        """Back to the table."""
        return [
            Command("escape", "Back", self.app.back, also=("v",)),
            Command("enter", "", self.app.back),
        ]

    def details(self) -> tuple[Line, Line]:
        """The number of rounds, and the streak that is running."""
        streak = ""
        if self._roads.streaks:
            side, length = self._roads.streaks[-1]
            streak = f"Current streak: {side.title()}, {length}"
        return counted(len(self._roads.winners), "round"), streak

    def draw(self, canvas: Canvas) -> None:
        """The boards, and under them each side's figures."""
        boards = 2 * BOARD_HEIGHT + 1
        page = canvas.middle(canvas.width - 2, boards + 5)
        draw_roads(page.part(0, 0, page.width, boards), self._roads)
        winners = self._roads.winners
        rows: list[list[Line]] = [
            [
                Span(side.title(), f"{side} bold"),
                f"{winners.count(side):,}",
                f"{winners.count(side) / max(len(winners), 1):.0%}",
                "" if side is Side.TIE else str(self._roads.longest_streak(side)),
            ]
            for side in Side
        ]
        table = page.part(0, boards + 1).middle(42, 4)
        draw_columns(table, rows, "*>>>", ["", "Rounds", "Share", "Longest streak"])

"""The page with all five roads."""

from pathlib import Path

from casino_tui.games.punto_banco import Side
from casino_tui.games.punto_banco.roads import ROWS, Roads
from casino_tui.games.punto_banco.screens import roads
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.columns import draw_columns
from casino_tui.ui.kit.commands import Command
from casino_tui.ui.kit.screen import CasinoScreen
from casino_tui.ui.kit.text import Line, Span, joined
from casino_tui.words import counted

_LARGE_FROM = 38
"""The rows of a window in which the rings are drawn large."""


class RoadsScreen(CasinoScreen):
    """All five roads, with counts and streaks."""

    heading, help_pages = "The five roads", (Path(__file__).with_name("roads.txt"),)
    has_prompt = False

    def __init__(self, shown: Roads, cards_left: int) -> None:
        super().__init__()
        self._roads, self._cards_left = shown, cards_left

    def commands(self) -> list[Command]:
        """Back to the table."""
        return [
            Command("escape", "Back", self.app.back, also=("v",)),
            Command("enter", "", self.app.back),
        ]

    def details(self) -> tuple[Line, Line]:
        """The number of rounds and of cards left, and the streak that is running."""
        streak = ""
        if self._roads.streaks:
            side, length = self._roads.streaks[-1]
            streak = f"Current streak: {side.title()}, {length}"
        rounds, cards = (
            counted(len(self._roads.winners), "round"),
            counted(self._cards_left, "card"),
        )
        return f"{rounds} · {cards} left", streak

    def notices(self) -> list[Line]:
        """The key to the Big Road, and the truth about all of them."""
        marks = {"●": "natural", "/": "tie", "'": "Banker pair", ".": "Player pair", ":": "both"}
        if self._has_large_rings:
            marks = {
                "filled": "natural",
                "/": "tie",
                "top left": "Banker pair",
                "bottom right": "Player pair",
            }
        key = (
            [Span(f" {mark} ", "chalk bold on board"), Span(f" {means}")]
            for mark, means in marks.items()
        )
        return [joined(key, "   "), "The roads record the past. They predict nothing."]

    @property
    def _has_large_rings(self) -> bool:
        width, height = self.app.size
        return width >= 100 and height >= _LARGE_FROM and not self.app.look().outlines

    def draw(self, canvas: Canvas) -> None:
        """The two boards of results, the three derived roads, and each side's figures."""
        upper = ROWS * (roads.LARGE if self._has_large_rings else 1) + 2
        gap = min((canvas.height - upper - roads.BOARD_HEIGHT - 5) // 2, 2)
        page = canvas.middle(min(canvas.width - 2, 160), upper + roads.BOARD_HEIGHT + 5 + 2 * gap)
        beads = page.width // 18 * 6 + 1
        roads.draw_bead_plate(page.part(0, 0, beads, upper), self._roads)
        page.write(beads + 1, 0, "Big Road", "dim")
        roads.draw_big_road(page.part(beads + 1, 1, None, upper - 1), self._roads)
        roads.draw_derived_roads(page.part(0, upper + gap), self._roads)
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
        table = page.part(0, page.height - 4).middle(42, 4)
        draw_columns(table, rows, "*>>>", ["", "Rounds", "Share", "Longest streak"])

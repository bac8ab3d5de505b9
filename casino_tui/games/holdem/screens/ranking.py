"""The ranking of hands."""

from collections.abc import Sequence
from pathlib import Path

from casino_tui.cards import Card
from casino_tui.games.holdem.hands import Category, made_hand
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.commands import Command
from casino_tui.ui.kit.screen import CasinoScreen
from casino_tui.ui.kit.text import Line, Span
from casino_tui.ui.table.cards import TINY, draw_hand, paper_spans

ALL_HANDS = 133_784_560
RANKING = {
    Category.STRAIGHT_FLUSH: ("9H 8H 7H 6H 5H", "A straight of one suit", 41_584),
    Category.FOUR_OF_A_KIND: ("QS QH QD QC", "Four of one rank", 224_848),
    Category.FULL_HOUSE: ("8S 8H 8D KC KH", "Three and a pair", 3_473_184),
    Category.FLUSH: ("AC JC 8C 5C 2C", "Five of one suit", 4_047_644),
    Category.STRAIGHT: ("8D 7S 6H 5C 4D", "Five ranks in a row", 6_180_020),
    Category.THREE_OF_A_KIND: ("7S 7H 7C", "Three of one rank", 6_461_620),
    Category.TWO_PAIR: ("KS KD 9H 9C", "Two different pairs", 31_433_400),
    Category.ONE_PAIR: ("JH JS", "Two of one rank", 58_627_800),
    Category.HIGH_CARD: ("AD", "None of these", 23_294_460),
}
"""An example, the meaning, and how many of all the hands of seven cards make it."""


class RankingScreen(CasinoScreen):
    """From the best down, with the reader's own hand marked."""

    heading = "The ranking of hands"

    def __init__(
        self, help_pages: Sequence[Path], hole: Sequence[Card] = (), board: Sequence[Card] = ()
    ) -> None:
        super().__init__()
        self.help_pages, self.cloth = help_pages, self.app.look().cloth
        self._own = made_hand(hole, board).category if hole and len(board) not in (1, 2) else None

    def commands(self) -> list[Command]:
        """The key that opened it closes it too."""
        return [Command("escape", "Back", self.app.back, also=("h", "enter"))]

    def details(self) -> tuple[Line, Line]:
        """What the last column is."""
        return "the best is first", Span("How often, by the last card", "dim")

    def notices(self) -> list[Line]:
        """How two of a kind are told apart."""
        return [
            "Your hand is the best five of your own two cards and the five shared ones.",
            "Within a row, higher cards win. An ace is the highest, except in A 2 3 4 5.",
        ]

    def draw(self, canvas: Canvas) -> None:
        """A row for each, with real cards where there is room."""
        step = TINY.height if canvas.height >= 9 * TINY.height and canvas.width > 96 else 2
        page = canvas.middle(78 if step == 2 else 94, 9 * step + 1)
        page.fill("text on shade")
        for at, (category, (example, meaning, count)) in enumerate(RANKING.items()):
            block, cards = page.part(0, at * step + 1, None, step), Card.parse_all(example)
            row, is_own = block.part(0, step // 4, None, 1), category is self._own
            title = category.name.replace("_", " ").capitalize()
            pointer, ink = ("▸", "gold") if is_own else (" ", "text")
            row.write(1, 0, f"{pointer} {title}", f"{ink} bold")
            if step == 2:
                row.write(21, 0, paper_spans(cards, canvas.look))
            else:
                draw_hand(block.part(20, 0, len(cards) * (TINY.width + 1)), cards, TINY)
            row.write(row.width - 35, 0, "You have this now" if is_own else meaning, ink)
            row.right(0, f"1 in {ALL_HANDS / count:,.0f} ", "dim")

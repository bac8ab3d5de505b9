"""A screen that is just a menu."""

from collections.abc import Sequence

from casino_tui.cards import Card
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.commands import Command
from casino_tui.ui.kit.lists import Menu
from casino_tui.ui.kit.screen import CasinoScreen
from casino_tui.ui.table.cards import draw_hand, size_within


class MenuScreen(CasinoScreen):
    """A menu under a hand of cards."""

    has_prompt = False

    def __init__(self, cards: str, rows: Sequence[tuple[Command, str]]) -> None:
        super().__init__()
        self._cards, self.menu = Card.parse_all(cards), Menu(rows)

    def commands(self) -> list[Command]:
        """The menu, and the way back."""
        return [*self.menu.commands(), *super().commands()]

    def accepted(self) -> str:
        """The menu's keys."""
        return self.menu.accepted

    def draw(self, canvas: Canvas) -> None:
        """The cards, and the menu spaced out if there is room."""
        spaced = 2 * len(self.menu) + 3
        height = spaced if spaced + 6 <= canvas.height else len(self.menu) + 2
        size = size_within(canvas.width, canvas.height - height - 3)
        page = canvas.middle(canvas.width, size.height + 1 + height)
        draw_hand(page, self._cards, size)
        self.menu.draw(page.part(0, size.height + 1).middle(68, height).frame())

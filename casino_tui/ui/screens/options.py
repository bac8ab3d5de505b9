"""The options."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from casino_tui.cards import Card
from casino_tui.errors import FileError
from casino_tui.games.blackjack.house_edges import full_shoe_edge
from casino_tui.games.punto_banco import Side
from casino_tui.games.punto_banco.odds import exact_odds
from casino_tui.store.options import CHOICES, Choice
from casino_tui.ui.art.canvas import Canvas
from casino_tui.ui.art.cards import draw_hand, size_within
from casino_tui.ui.art.text import Line, Span, joined
from casino_tui.ui.commands import Command
from casino_tui.ui.screens.base import CasinoScreen

if TYPE_CHECKING:
    from casino_tui.ui.app import CasinoApp

_SECTIONS = {
    "Punto Banco": {"punto_rules": "Rules"},
    "Blackjack": {
        "decks": "Decks",
        "soft17": "Dealer on soft 17",
        "payout": "Blackjack pays",
        "das": "Double after split",
        "surrender": "Late surrender",
        "coach": "Coach",
    },
    "Table": {
        "speed": "Dealing speed",
        "theme": "Theme",
        "four_colour": "Four-colour deck",
        "ascii": "ASCII only",
    },
}
_ORDER = [name for section in _SECTIONS.values() for name in section]
_PREVIEW = Card.parse_all("AS KH 7D 10C")


def enter(app: CasinoApp) -> None:
    """Open the options."""
    app.open(OptionsScreen())


class OptionsScreen(CasinoScreen):
    """Every option on one page. A change applies and is stored at once."""

    heading, help_topic = "Options", "options"
    has_prompt = False

    def __init__(self) -> None:
        super().__init__()
        self._selected = _ORDER[0]

    def commands(self) -> list[Command]:
        """Moving between options, and changing one."""
        return [
            Command("up", "", partial(self._move, -1), also=("k",)),
            Command("down", "Move", partial(self._move, 1), also=("tab", "j")),
            Command("left", "", partial(self._step, -1)),
            Command("right", "Change", partial(self._step, 1)),
            Command("enter", "", partial(self._step, 1), also=(" ",)),
            *super().commands(),
        ]

    def notices(self) -> list[Line]:
        """Whether a flag overrides the selected option."""
        by_flag = self._selected in self.casino.options.flags
        return [Span("A flag set this for this run. A change here is stored." * by_flag, "dim")]

    def draw(self, canvas: Canvas) -> None:
        """The three sections, and some cards to show the look."""
        size = size_within(canvas.width // 4, canvas.height - 21)
        has_preview = canvas.height >= 23 + size.height // 2 + 3
        page = canvas.middle(78, 17 + has_preview * (size.height + 1))
        y = 0
        for title, names in _SECTIONS.items():
            section = page.part(0, y, page.width, len(names) + 2)
            inside = section.frame(title)
            section.part(0, 0, section.width - 2).right(0, self._edge(title))
            for line, (name, label) in enumerate(names.items()):
                self._draw_option(inside.part(0, line, inside.width, 1), name, label)
            y += section.height
        if has_preview:
            draw_hand(page.part(0, y + 1), _PREVIEW, size)

    def _draw_option(self, canvas: Canvas, name: str, label: str) -> None:
        selected, current = name == self._selected, getattr(self.casino.options.current, name)
        canvas.write(
            0, 0, f"{'▸' if selected else ' '} {label}", "gold bold" if selected else "text"
        )
        choices = []
        for choice in CHOICES[name]:
            words = ("no", "yes")[choice] if isinstance(choice, bool) else str(choice)
            choose = Command.click(partial(self._change, name, choice))
            if choice == current:
                choices.append(
                    Span(f"[{words}]", "ink bold on chip" if selected else "gold bold", choose)
                )
            else:
                choices.append(Span(f" {words} ", "dim", choose))
        canvas.write(24, 0, joined(choices, " "))

    def _edge(self, section: str) -> str:
        options = self.casino.options.current
        if section == "Blackjack":
            return f" House edge {full_shoe_edge(options.blackjack):.2%} "
        if section == "Punto Banco":
            odds = exact_odds(options.punto_banco)
            edges = (f"{side.title()} {float(odds.house_edge(side)):.2%}" for side in Side)
            return f" House edge: {', '.join(edges)} "
        return ""

    def _move(self, rows: int) -> None:
        self._selected = _ORDER[(_ORDER.index(self._selected) + rows) % len(_ORDER)]

    def _step(self, by: int) -> None:
        choices = CHOICES[self._selected]
        current = choices.index(getattr(self.casino.options.current, self._selected))
        self._change(self._selected, choices[(current + by) % len(choices)])

    def _change(self, name: str, choice: Choice) -> None:
        self._selected = name
        try:
            self.casino.options.change(name, choice)
            self.complaint = self.casino.options.notice or ""
        except FileError as error:
            self.complaint = f"{error} The change holds for this run."

"""Picking one of three favours."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING

from casino_tui.tour.run import Favour, FavourKind, Run
from casino_tui.tour.screens import HEADING, HELP, wording
from casino_tui.tournament.screens.wording import percent
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.commands import Command
from casino_tui.ui.kit.host import Host
from casino_tui.ui.kit.lists import ListCursor
from casino_tui.ui.kit.look import Look
from casino_tui.ui.kit.pixels import Picture, line_art, sprite
from casino_tui.ui.kit.screen import CasinoScreen
from casino_tui.ui.kit.text import Line, Span, wrapped
from casino_tui.ui.table.names import named, who_key

if TYPE_CHECKING:  # It loads NumPy.
    from casino_tui.tour.simulation import Worth


def measure(app: Host, run: Run, name: str) -> dict[Favour, Worth]:
    """What each favour on offer is worth. Each appears in the answer once it is known."""
    worths: dict[Favour, Worth] = {}
    for favour in sorted(run.offers, key=lambda each: each.stop is None):  # A ticket is slowest.
        app.think(
            partial(_worth, run, favour, name), partial(worths.__setitem__, favour), long=True
        )
    return worths


class FavourScreen(CasinoScreen):
    """A card for each. What each is worth may still be being measured."""

    heading, help_pages, has_prompt = HEADING, HELP, False

    def __init__(
        self,
        run: Run,
        name: str,
        worths: Mapping[Favour, Worth],
        pick: Callable[[Favour], object],
        hand_over: Callable[[], object],
    ) -> None:
        super().__init__()
        self._run, self._offers, self._worths, self._pick = run, run.offers, worths, pick
        self._player, self._hand_over = name, hand_over
        self._selection = ListCursor(lambda: len(self._offers))

    def commands(self) -> list[Command]:
        """By number, or by the arrows. A doubled Enter from the podium must not pick."""
        at, select = self._selection.index, self._selection.select
        return [
            Command("enter", "Take it", partial(self._take, at), commits=True),
            Command("left", "", partial(select, at - 1)),
            Command("right", "Choose", partial(select, at + 1), also=("tab",)),
            *(Command(str(n + 1), "", partial(self._take, n)) for n in range(len(self._offers))),
            who_key(self, self._hand_over),
            Command("escape", "Decide later", self.app.go_home),
        ]

    def details(self) -> tuple[Line, Line]:
        """The tickets that are left, and whose they are."""
        return named(self, self._player, "Pick a favour", wording.tickets(self._run))

    def notices(self) -> list[Line]:
        """What the figure on the selected card means."""
        favour = self._offers[self._selection.index]
        if (worth := self._worths.get(favour)) is None:
            return []
        of = "finishing this run" if favour.stop is None else "winning that stop"
        change = f"from {percent(worth.before)} to {percent(worth.after)}"
        return [f"In trial games, the chance of {of} went {change}."]

    def draw(self, canvas: Canvas) -> None:
        """The three cards."""
        width = min((canvas.width - 2) // len(self._offers), 32)
        top = 5 if canvas.height >= 22 else 0
        page = canvas.middle(width * len(self._offers), top + 16)
        page.headline(0, "PICK A FAVOUR" if top else "", "logo3")
        for index, favour in enumerate(self._offers):
            card = page.part(index * width + 1, top, width - 1, 16)
            self._draw_card(card, index, favour)
            card.on_click(str(index + 1))

    def _draw_card(self, canvas: Canvas, index: int, favour: Favour) -> None:
        is_selected = index == self._selection.index
        inside = canvas.board(str(index + 1), "gold" if is_selected else "line")
        icon = favour_icon(favour.kind, canvas.look)
        inside.paste((inside.width - icon.width) // 2, 0, icon)
        if is_selected:
            inside.part(0, 6, height=1).fill("ink on chip")
            inside.point_at(0, 6)
        inside.centre(6, favour.title, "ink bold" if is_selected else "gold bold")
        for y, row in enumerate(wrapped(favour.words, inside.width), 8):
            inside.centre(y, row)
        if (worth := self._worths.get(favour)) is None:
            inside.centre(12, "Measuring…", "dim")
            return
        points = max(round(100 * worth.after) - round(100 * worth.before), 0)
        inside.centre(12, Span(f"+{points} point{'s' * (points != 1)}", "good bold"))
        inside.centre(13, "to finish the run" if favour.stop is None else "to win there", "dim")

    def _take(self, index: int) -> None:
        self._pick(self._offers[index])


def _worth(run: Run, favour: Favour, name: str) -> Worth:
    from casino_tui.tour.simulation import worth_of

    return worth_of(run, favour, name)


_ART = Path(__file__).with_name("icons.txt")


@cache
def favour_icon(kind: FavourKind, look: Look) -> Picture:
    """It is 13 cells wide and 5 high, on a clear ground."""
    name = kind.replace(" ", "-")
    if not look.outlines:
        return Picture.of(sprite(_ART, name))
    rows = line_art(_ART, name)
    canvas = Canvas.clear(len(rows[0]), len(rows), look)
    for y, row in enumerate(rows):
        canvas.stamp(0, y, row, "gold")
    return canvas.picture()

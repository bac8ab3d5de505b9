"""Picking one of three favours."""

from collections.abc import Callable
from functools import partial

from casino_tui.tour.favours import FAVOURS, partners, title_of
from casino_tui.tour.run import Run
from casino_tui.tour.screens import HEADING, HELP, wording
from casino_tui.tour.screens.art import ICON_ROWS, draw_icon
from casino_tui.tour.venues import VENUES
from casino_tui.tournament.perks import Perk
from casino_tui.tournament.settings import GAMES
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.commands import Command
from casino_tui.ui.kit.lists import ListCursor
from casino_tui.ui.kit.screen import CasinoScreen
from casino_tui.ui.kit.text import Line, Span, wrapped
from casino_tui.ui.table.names import named, who_key
from casino_tui.words import listed


class FavourScreen(CasinoScreen):
    """A card for each."""

    heading, help_pages = HEADING, HELP

    def __init__(
        self, run: Run, name: str, pick: Callable[[Perk], object], hand_over: Callable[[], object]
    ) -> None:
        super().__init__()
        self._run, self._offers, self._pick = run, run.offers, pick
        self._player, self._hand_over = name, hand_over
        self._selection = ListCursor(lambda: len(self._offers))

    def commands(self) -> list[Command]:
        """By number, or by the arrows. A doubled Enter from the podium must not pick."""
        at, select = self._selection.index, self._selection.select
        return [
            Command("enter", "Take it", partial(self._pick, self._offers[at]), commits=True),
            Command("left", "", partial(select, at - 1)),
            Command("right", "Choose", partial(select, at + 1), also=("tab",)),
            *(Command(str(n), "", partial(self._pick, p)) for n, p in enumerate(self._offers, 1)),
            who_key(self, self._hand_over),
            Command("escape", "Decide later", self.app.go_home),
        ]

    def details(self) -> tuple[Line, Line]:
        """The tickets that are left, and whose they are."""
        return named(self, self._player, "Pick a favour to keep", wording.tickets(self._run))

    def notices(self) -> list[Line]:
        """What is held, and what comes next."""
        venues = (VENUES[at] for at in self._run.route[self._run.stop])
        ahead = listed([f"{at.name} ({GAMES[at.game].title})" for at in venues], "or")
        return [wording.favours(self._run), Span(f"Next: {ahead}.", "dim")]

    def draw(self, canvas: Canvas) -> None:
        """The three cards."""
        times = 1 + (canvas.height >= 30)
        width, top = min(canvas.width // len(self._offers), 26 + 10 * times), 5 * (times - 1)
        rows = max(len(self._words(perk, width - 2 * times - 2)) for perk in self._offers)
        page = canvas.middle(width * len(self._offers), top + ICON_ROWS * times + rows + 6)
        page.headline(0, "PICK A FAVOUR" if top else "", "logo3")
        for index, perk in enumerate(self._offers):
            card = page.part(index * width + times - 1, top, width - 2 * (times - 1))
            self._draw_card(card, index, perk, times)
            card.on_click(str(index + 1))

    def _draw_card(self, canvas: Canvas, index: int, perk: Perk, times: int) -> None:
        favour, is_selected = FAVOURS[perk], index == self._selection.index
        inside = canvas.board(str(index + 1), "gold" if is_selected else "line")
        draw_icon(inside, perk, times)
        words = inside.part(0, ICON_ROWS * times + 1)
        if is_selected:
            words.part(0, 0, height=1).fill("ink on chip")
            words.point_at(0, 0)
        words.centre(0, favour.title, "ink bold" if is_selected else "gold bold")
        for y, row in enumerate(self._words(perk, words.width), 2):
            words.centre(y, row)

    def _words(self, perk: Perk, width: int) -> list[Line]:
        favour = FAVOURS[perk]
        games = listed([GAMES[game].title for game in favour.games])
        with_it = [*map(title_of, partners(perk, self._run.favours))]
        lines = [
            Span(favour.words, "text"),
            Span(favour.price, "bad bold"),
            Span(f"Once at each stop, with {favour.key.upper()}." * bool(favour.key), "gold"),
            Span(f"At {games} only." * (len(favour.games) < len(GAMES)), "dim"),
            Span(f"Goes well with your {listed(with_it[:2])}." if with_it else "", "good bold"),
        ]
        return [row for line in lines if line.text for row in wrapped(line, width)]

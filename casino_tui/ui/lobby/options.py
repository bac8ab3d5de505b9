"""The options."""

from asyncio import Future
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from casino_tui import catalogue
from casino_tui.cards import Card
from casino_tui.errors import FileError
from casino_tui.option import Choice, Option, choice_words
from casino_tui.rounds import GameInfo
from casino_tui.store.options import TABLE_OPTIONS
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.commands import Command
from casino_tui.ui.kit.screen import CasinoScreen
from casino_tui.ui.kit.selection import Selection
from casino_tui.ui.kit.text import Line, Span, joined
from casino_tui.ui.table import tables
from casino_tui.ui.table.cards import draw_hand, size_within

_PREVIEW = Card.parse_all("AS KH 7D 10C")
_WIDTH = 78


class OptionsScreen(CasinoScreen):
    """Every option on one page, which scrolls. A change applies and is stored at once."""

    heading, help_pages = "Options", (Path(__file__).with_suffix(".txt"),)
    has_prompt = False

    def __init__(self) -> None:
        super().__init__()
        self._games = [info for info in catalogue.infos() if info.options]
        self._sections = [
            *((info.title, info.options) for info in self._games),
            ("Table", TABLE_OPTIONS),
        ]
        self._prices: dict[str, str] = {}
        self._pricing: dict[str, Future[str]] = {}
        self._options = catalogue.options()
        self._selection = Selection(len(self._options))
        self._scrolled = 0
        for info in self._games:
            self._price(info)

    def commands(self) -> list[Command]:
        """Moving between options, and changing one."""
        return [
            *self._selection.commands(),
            Command("left", "", partial(self._step, -1)),
            Command("right", "Change", partial(self._step, 1)),
            Command("enter", "", partial(self._step, 1), also=(" ",)),
            *(
                Command(tables.KEY, f"{info.title} tables", partial(self._compare, info))
                for info in self._games
                if info.tables
            ),
            *super().commands(),
        ]

    def notices(self) -> list[Line]:
        """Whether a flag overrides the selected option."""
        if self._selected.name in self.casino.options.flags:
            return [Span("A flag set this for this run. A change here is stored.", "dim")]
        return []

    def draw(self, canvas: Canvas) -> None:
        """The sections and, if there is room, some cards to show the look."""
        height = len(self._options) + 2 * len(self._sections)
        size = size_within(canvas.width // 4, canvas.height - height - 4)
        has_preview = canvas.height >= height + size.height // 2 + 9
        page = canvas.middle(_WIDTH, height + size.height + 1 if has_preview else height)
        y = -self._scroll(page.height, height)
        for title, options in self._sections:
            section = page.part(0, y, page.width, len(options) + 2)
            inside = section.frame(title)
            if words := self._prices.get(title):
                section.part(0, 0, section.width - 2).right(0, f" {words} ")
            for line, option in enumerate(options):
                self._draw_option(inside.part(0, line, inside.width, 1), option)
            y += section.height
        if has_preview:
            draw_hand(page.part(0, y + 1), _PREVIEW, size)
        if self._scrolled:
            page.right(0, Span(" ↑ more ", "gold bold", "up"))
        if y > page.height:
            page.right(page.height - 1, Span(" ↓ more ", "gold bold", "down"))

    def _scroll(self, in_view: int, height: int) -> int:
        """The first row to show, so that the selected one has a row above and below it."""
        section = next(n for n, each in enumerate(self._sections) if self._selected in each[1])
        row = self._selection.index + 2 * section + 1
        nearest = min(max(self._scrolled, row + 2 - in_view), row - 1)
        self._scrolled = max(min(nearest, height - in_view), 0)
        return self._scrolled

    def _draw_option(self, canvas: Canvas, option: Option) -> None:
        selected = option is self._selected
        label = Span(f"▸ {option.label}", "gold bold") if selected else f"  {option.label}"
        canvas.write(0, 0, label)
        choices, current = [], self.casino.options.choices[option.name]
        shown = _nearest(option.choices, current, canvas.width - 26)
        for choice in shown:
            words, choose = (
                choice_words(choice),
                Command.click(partial(self._change, option, choice)),
            )
            if choice == current:
                ink = "ink bold on chip" if selected else "gold bold"
                choices.append(Span(f"[{words}]", ink, choose))
            else:
                choices.append(Span(f" {words} ", "dim", choose))
        canvas.write(23, 0, "…" if shown[0] != option.choices[0] else "", "dim")
        more = Span("…" if shown[-1] != option.choices[-1] else "", "dim")
        canvas.write(24, 0, joined([*choices, more], " "))

    @property
    def _selected(self) -> Option:
        return self._options[self._selection.index]

    def _step(self, by: int) -> None:
        choices = self._selected.choices
        current = choices.index(self.casino.options.choices[self._selected.name])
        self._change(self._selected, choices[(current + by) % len(choices)])

    def _change(self, option: Option, choice: Choice) -> None:
        self._selection.select(self._options.index(option))
        try:
            self.casino.options.change(option.name, choice)
            self.complaint = self.casino.options.notice or ""
        except FileError as error:
            self.complaint = f"{error} The change holds for this run."
        for info in self._games:
            if option in info.options:
                self._price(info)

    def _compare(self, info: GameInfo) -> None:
        def picked(trouble: str) -> None:
            self.complaint = trouble
            self._price(info)

        self.app.open(tables.TablesScreen(info, picked))

    def _price(self, info: GameInfo) -> None:
        """Work the edge out off the main thread. An earlier answer must not stand for new rules."""
        if info.price is None:
            return
        choices = dict(self.casino.options.choices)
        name = info.tables.name_of(choices) if info.tables else None
        lead = f"The {name} table · " if name else ""

        def show(words: str) -> None:
            if self._pricing[info.id] is work:
                self._prices[info.title] = lead + words

        if earlier := self._pricing.get(info.id):
            earlier.cancel()
        self._prices[info.title] = f"{lead}House edge …"
        self._pricing[info.id] = work = self.app.think(
            partial(info.price, choices), show, long=True
        )


def _nearest(choices: Sequence[Choice], current: Choice, width: int) -> Sequence[Choice]:
    """As many as fit, round the current one."""
    at = choices.index(current)
    shown = list(range(len(choices)))
    while sum(len(choice_words(choices[n])) + 3 for n in shown) > width + 1:
        shown.remove(max(shown, key=lambda n: abs(n - at)))
    return [choices[n] for n in shown]

"""The options."""

from asyncio import Future
from functools import partial
from pathlib import Path

from casino_tui import catalogue
from casino_tui.cards import Card
from casino_tui.catalogue import FELT
from casino_tui.errors import Refusal
from casino_tui.option import Choice, Option, choice_words
from casino_tui.rounds import GameInfo
from casino_tui.tour.history import Tours
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.commands import Command
from casino_tui.ui.kit.form import Form, FormRow
from casino_tui.ui.kit.help_page import read_rows
from casino_tui.ui.kit.screen import CasinoScreen
from casino_tui.ui.kit.text import Line, Span, wrapped
from casino_tui.ui.table import tables
from casino_tui.ui.table.cards import draw_hand, size_within

_PREVIEW = Card.parse_all("AS KH 7D 10C")
_WIDTH, _LIST_WIDTH, _LEAST_BESIDE, _MOST_BESIDE = 78, 70, 38, 70
_MEANINGS = Path(__file__).with_name("option_meanings.txt")
_NO_FELTS = "Nobody here has won a felt yet. Win a stop of the Tour: press U on the main menu."


class OptionsScreen(CasinoScreen):
    """Every option on one page, which scrolls. A change applies and is stored at once."""

    heading, help_pages = "Options", (Path(__file__).with_suffix(".txt"),)

    def __init__(self) -> None:
        super().__init__()
        self._games = [info for info in catalogue.infos() if info.options]
        self._sections = [
            *((info.title, info.options) for info in self._games),
            ("All games", catalogue.TABLE_OPTIONS),
        ]
        names = (player.name for player in self.casino.lineup.people())
        self._felts = Tours(self.casino.cashier.history).felts(names)
        self._prices: dict[str, str] = {}
        self._pricing: dict[str, Future[str]] = {}
        self._options = catalogue.options()
        self._form = Form(self._options, self._row_of)
        self._scrolled = 0
        for info in self._games:
            self._price(info)

    def commands(self) -> list[Command]:
        """Moving between options, and changing one."""
        return [
            *self._form.moves(),
            *self._form.steps("enter", " "),
            *(
                Command(tables.KEY, f"Compare {info.title} tables", partial(self._compare, info))
                for info in self._games
                if info.tables
            ),
            *super().commands(),
        ]

    def details(self) -> tuple[Line, Line]:
        """Whether a flag overrides the selected option."""
        if self._form.selected.name in self.casino.options.flags:
            return "", "A flag set this for this run. A change here is stored."
        return "", Span("A change is saved at once", "dim")

    def notices(self) -> list[Line]:
        """What the selected option does, unless there is room for that beside the list."""
        return [] if self._is_wide or self.complaint else [" ".join(self._meaning).strip()]

    def draw(self, canvas: Canvas) -> None:
        """The sections and, in a wide window, what the option does and some cards beside them."""
        lines = len(self._options) + 2 * len(self._sections)
        margin = int(lines + 2 * len(self._sections) <= canvas.height)
        height = lines + 2 * margin * len(self._sections)
        if not self._is_wide:
            self._draw_list(canvas.middle(_WIDTH, height), height, margin)
            return
        page = canvas.middle(min(canvas.width - 4, _LIST_WIDTH + 2 + _MOST_BESIDE), height)
        self._draw_list(page.part(0, 0, _LIST_WIDTH), height, margin)
        self._draw_beside(page.part(_LIST_WIDTH + 2, 0))

    def _draw_list(self, page: Canvas, height: int, margin: int) -> None:
        page.fill("text on shade")
        y = -self._scroll(page.height, height)
        for title, options in self._sections:
            section = page.part(0, y, page.width, len(options) + 2 + 2 * margin)
            inside = section.frame(title)
            if words := self._prices.get(title):
                section.part(0, 0, section.width - 2).right(0, f" {words} ")
            for line, option in enumerate(options, margin):
                self._draw_option(inside.part(0, line, inside.width, 1), option)
            y += section.height
        if self._scrolled:
            page.right(0, Span(" ↑ more ", "gold bold", "up"))
        if y > page.height:
            page.right(page.height - 1, Span(" ↓ more ", "gold bold", "down"))

    def _draw_beside(self, canvas: Canvas) -> None:
        """The option in words, and under it some cards that show the look."""
        panel = canvas.part(0, 0, height=11)
        inside, y = panel.board(self._form.selected.label, "gold"), 1
        for words, ink in zip(self._meaning, ("text", "gold"), strict=True):
            for row in wrapped(words, inside.width):
                inside.write(0, y, row, ink)
                y += 1
            y += 1
        felt = canvas.part(0, panel.height + 1)
        hands = [_PREVIEW[:2], _PREVIEW[2:]] if felt.height >= 19 else [_PREVIEW]
        size = size_within(felt.width // 2, felt.height // len(hands))
        felt = felt.middle(felt.width, size.height * len(hands))
        for index, hand in enumerate(hands):
            draw_hand(felt.part(0, index * size.height), hand, size)

    @property
    def _is_wide(self) -> bool:
        return self.app.size.width >= _LIST_WIDTH + _LEAST_BESIDE + 6

    @property
    def _meaning(self) -> tuple[str, str]:
        option = self._form.selected
        return meaning_of(option, self._current(option))

    def _scroll(self, in_view: int, height: int) -> int:
        """The first row to show, so that the selected one has a row above and below it."""
        section = next(n for n, each in enumerate(self._sections) if self._form.selected in each[1])
        row = self._options.index(self._form.selected) + 2 * section + 1
        nearest = min(max(self._scrolled, row + 2 - in_view), row - 1)
        self._scrolled = max(min(nearest, height - in_view), 0)
        return self._scrolled

    def _draw_option(self, canvas: Canvas, option: Option) -> None:
        self._form.draw_row(canvas, option)
        if len(self._on_offer(option)) == 1:
            canvas.right(0, "Win more on the Tour", "dim")

    def _row_of(self, option: Option) -> FormRow:
        choices, change = self._on_offer(option), partial(self._change, option)
        step = _refuse_a_felt if len(choices) == 1 else None
        return FormRow(option.label, self._current(option), change, choices, step)

    def _on_offer(self, option: Option) -> tuple[Choice, ...]:
        return self._felts if option is FELT else option.choices

    def _current(self, option: Option) -> Choice:
        """A stored felt that nobody here has won is not in use."""
        stored = self.casino.options.choices[option.name]
        return stored if stored in self._on_offer(option) else option.default

    def _change(self, option: Option, choice: Choice) -> None:
        self.complaint = self.casino.options.change({option.name: choice})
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
        work = self.app.think(partial(info.price, choices), show, long=True)
        self._pricing[info.id] = work


def _refuse_a_felt(_: int) -> None:
    raise Refusal(_NO_FELTS)


def meaning_of(option: Option, choice: Choice) -> tuple[str, str]:
    """What an option does, and what this choice does. Either is empty if none is written."""
    meanings = read_rows(_MEANINGS)
    return meanings.get(option.name, ""), meanings.get(f"{option.name}={choice_words(choice)}", "")

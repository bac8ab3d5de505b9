"""Setting a tournament up. Enter accepts whatever stands there."""

from collections.abc import Callable, Sequence
from functools import partial

from casino_tui.errors import Refusal
from casino_tui.option import Choice, Option
from casino_tui.player import Player
from casino_tui.tournament.driving import TournamentRequest, rivals_for
from casino_tui.tournament.rivals.styles import STYLES
from casino_tui.tournament.screens import broadcast, portraits
from casino_tui.tournament.screens.form import Form
from casino_tui.tournament.settings import GAMES, SEATS, Contestant
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.choices import CHOICES_AT, draw_choices, draw_label
from casino_tui.ui.kit.commands import Command
from casino_tui.ui.kit.lists import ListCursor
from casino_tui.ui.kit.screen import CasinoScreen
from casino_tui.ui.kit.text import Line, Span, cut, joined, key_hint, wrapped
from casino_tui.ui.kit.typed_word import WORD_GAP
from casino_tui.ui.table.seating import SeatingScreen
from casino_tui.words import listed

_FORM_WIDTH, _LEAST_CARD, _MOST_DIGITS = 78, 25, 9


class SetupScreen(CasinoScreen):
    """The choices, over the rivals that they give."""

    heading, has_prompt = "Tournament", False

    def __init__(
        self, form: Form, seed: int, start: Callable[[TournamentRequest, bool], object]
    ) -> None:
        """`start` is told the plan, and whether there is a coach."""
        super().__init__()
        self._form, self._seed, self._start = form, seed, start
        self._selection = ListCursor(lambda: len(form.options()), leaving=self._end_the_number)
        self._number = ""
        """The digits that have been typed into the selected row."""
        self._before: Choice = 0
        """What that row held until then."""
        self._refused_at: float | None = None

    def commands(self) -> list[Command]:
        """Start, or change something first."""
        return [
            Command("enter", "Start", self._begin),
            *self._selection.commands(),
            Command("left", "", partial(self._step, -1)),
            Command("right", "Change", partial(self._step, 1), also=(" ",)),
            Command("n", "Who plays", partial(self._ask_names, self.app.back)),
            Command("escape", "Back", self.app.back),
        ]

    def take(self, key: str) -> bool:
        """A number of hands or of rivals can be typed."""
        option = self._selected
        if not key.isdecimal() or option.name not in ("hands", "rivals"):
            return False
        if self._refused_at is not None and self.clock.now() - self._refused_at > WORD_GAP:
            self._end_the_number()
        if not self._number:
            self._before = self._form[option.name]
        self._number = (self._number + key)[:_MOST_DIGITS]
        if int(self._number) not in option.choices:
            self._form[option.name], self._refused_at = self._before, self.clock.now()
            raise self._refusal()
        self._form[option.name], self._refused_at = int(self._number), None
        return True

    def help_rows(self) -> list[Line]:
        """The tournament's page, with these rivals."""
        return broadcast.help_rows(self._form.plan(self._seed).game, self._rivals)

    def details(self) -> tuple[Line, Line]:
        """What it is."""
        return "", Span("The most chips after the last hand wins", "dim")

    def notices(self) -> list[Line]:
        """What the selected row decides."""
        return [self._form.meaning(self._selected.name)]

    def draw(self, canvas: Canvas) -> None:
        """The form, and under it the rivals."""
        rows = len(self._form.options()) + 1
        step = 2 if canvas.height >= 34 else 1
        height = step * rows + step + 1
        page = canvas.middle(min(canvas.width - 2, 118), min(canvas.height, height + 17))
        self._draw_form(page.part(0, 0, height=height).middle(_FORM_WIDTH, height), step)
        _draw_rivals(page.part(0, height + (page.height > height + 9)), self._rivals)

    @property
    def _selected(self) -> Option:
        return self._form.options()[self._selection.index]

    @property
    def _rivals(self) -> list[Contestant]:
        return rivals_for(self._form.plan(self._seed), self._seed)

    def _draw_form(self, canvas: Canvas, step: int) -> None:
        canvas.fill("text on shade")
        inside = canvas.frame("A new tournament").part(0, step - 1)
        inside.write(0, 0, "  Who plays")
        names = (
            cut(listed(self._form.names), inside.width - CHOICES_AT - 13)
            if self._form.names
            else "You"
        )
        inside.write(
            CHOICES_AT + 1, 0, joined([Span(names, "gold bold"), key_hint("n", "Change")], "   ")
        )
        for index, option in enumerate(self._form.options()):
            row, is_selected = (
                inside.part(0, step * (index + 1), height=1),
                index == self._selection.index,
            )
            draw_label(row, option.label, is_selected, partial(self._selection.select, index))
            draw_choices(
                row, option, self._form[option.name], is_selected, partial(self._choose, index)
            )

    def _end_the_number(self) -> None:
        self._number, self._refused_at = "", None

    def _refusal(self) -> Refusal:
        choices = self._selected.choices
        limits = f"{choices[0]} to {choices[-1]}"
        return Refusal(f"Type a number from {limits}. For now it stays at {self._before}.")

    def _step(self, by: int) -> None:
        choices = self._selected.choices
        current = choices.index(self._form[self._selected.name])
        self._choose(self._selection.index, choices[(current + by) % len(choices)])

    def _choose(self, row: int, choice: Choice) -> None:
        self._selection.select(row)
        self._form[self._selected.name] = choice

    def _begin(self) -> None:
        if self._refused_at is not None:  # Enter may have come before the refusal was read.
            self._end_the_number()
            raise self._refusal()
        if self._form.names:
            self._start(self._form.plan(self._seed), bool(self._form["coach"]))
        else:
            self._ask_names(self._begin)

    def _ask_names(self, then: Callable[[], object]) -> None:
        def seat(players: Sequence[Player]) -> None:
            self._form.names = [player.name for player in players]
            then()

        game = self._form.plan(self._seed).game
        for_no_money = GAMES[game]._replace(title=self.heading, spots=())
        self.app.open(SeatingScreen(for_no_money, broadcast.help_pages(game), seat, room=SEATS[-1]))


def _draw_rivals(canvas: Canvas, rivals: Sequence[Contestant]) -> None:
    """A card for each or, if they are too many for that, a row."""
    if not rivals:
        return
    width = min(canvas.width // len(rivals), 38)
    if width < _LEAST_CARD:
        _list_rivals(canvas, rivals)
        return
    is_tall = canvas.height >= 15
    cards = canvas.part(0, 0, height=14 if is_tall else 9)
    cards = cards.middle(width * len(rivals), cards.height)
    for index, (name, style) in enumerate(rivals):
        assert style is not None
        card = cards.part(index * width, 0, width)
        card.fill("text on shade")
        inside = card.frame()
        size = portraits.LARGE if is_tall else portraits.SMALL
        inside.paste(0, 0, portraits.portrait(name, True, size, canvas.look))
        beside = inside.part(size.width + 1, (size.height - 2) // 2)
        beside.write(0, 0, name, "gold bold")
        beside.write(0, 1, STYLES[style].level, "dim")
        for y, row in enumerate(wrapped(STYLES[style].line, inside.width), size.height + is_tall):
            inside.write(0, y, row)


def _list_rivals(canvas: Canvas, rivals: Sequence[Contestant]) -> None:
    size = portraits.SMALL
    has_faces = canvas.height >= size.height + len(rivals) + 2
    panel = canvas.part(0, 0, height=len(rivals) + 2 + (size.height + 1) * has_faces)
    panel.fill("text on shade")
    inside = panel.frame("Your rivals")
    faces = inside.part(0, 0, height=size.height).middle(
        (size.width + 3) * len(rivals) - 3, size.height
    )
    rows = inside.part(0, inside.height - len(rivals))
    column = max(len(name) for name, _ in rivals) + 2
    for index, (name, style) in enumerate(rivals):
        assert style is not None
        if has_faces:
            faces.paste(
                index * (size.width + 3), 0, portraits.portrait(name, True, size, canvas.look)
            )
        rows.write(0, index, name, "gold bold")
        rows.write(column, index, cut(STYLES[style].line, rows.width - column))

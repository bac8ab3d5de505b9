"""Setting a tournament up. Enter accepts whatever stands there."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from itertools import zip_longest
from random import Random

from casino_tui.cast import STYLES, Contestant
from casino_tui.errors import Refusal
from casino_tui.option import Choice, Option
from casino_tui.player import Player
from casino_tui.tournament.driving import MIXED, TournamentRequest, rivals_for, styles_for
from casino_tui.tournament.screens import wording
from casino_tui.tournament.settings import (
    FINALISTS,
    GAMES,
    HANDS,
    SEATS,
    UNTIL_ONE_IS_LEFT,
    USUAL_HANDS,
    knockout_hands,
    seats_at,
    style_words,
    usual_seats,
)
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.commands import Command
from casino_tui.ui.kit.form import CHOICES_AT, Form, FormRow
from casino_tui.ui.kit.keyboard import WORD_GAP
from casino_tui.ui.kit.screen import CasinoScreen
from casino_tui.ui.kit.text import Line, Span, cut, joined, key_hint, wrapped
from casino_tui.ui.table import portraits
from casino_tui.ui.table.seating import SeatingScreen
from casino_tui.words import counted, listed

_NO_OR_YES = False, True
_GAMES = {info.title: info.id for info in GAMES.values()}
_SECONDS_A_HAND, _SECONDS_A_PERSON = 8, 10

_WITH_BLINDS = {
    "game": "Everyone starts with 1,000 chips. It is free, and takes about ten minutes.",
    "strength": "Easy rivals have habits that you can use against them. Strong ones learn yours.",
    "coach": "With the coach, A says what to do and why, and V shows what the others may hold.",
}


class SetupChoices:
    """A choice that nobody has made follows the number of people."""

    def __init__(self, names: Sequence[str], game: str) -> None:
        self.names = list(names)
        self._chosen: dict[str, Choice] = {"game": GAMES[game].title}
        self._styles: Sequence[str | None] = ()
        """The rivals' styles as the command line named them, until their strength is chosen."""
        self._blinds_hands = UNTIL_ONE_IS_LEFT
        """At a game with blinds, only the command line can set a limit."""

    def take_from(self, plan: TournamentRequest) -> None:
        """Start from what the command line asked for."""
        self["game"], self["hands"] = GAMES[plan.game].title, plan.hands
        self._blinds_hands = plan.hands if GAMES[plan.game].has_rivals else UNTIL_ONE_IS_LEFT
        self["knockout"], self["secret"] = plan.knockout, plan.secret_last_bet
        if plan.rivals is not None:
            self["rivals"], self._styles = len(plan.rivals), plan.rivals

    @property
    def game(self) -> str:
        """The id of the game that is chosen."""
        return _GAMES[str(self._chosen["game"])]

    @property
    def rows(self) -> list[str]:
        """The names of the options that this game has."""
        if GAMES[self.game].has_rivals:
            return ["game", "rivals", "strength", "coach"]
        return [*self.options]

    @property
    def options(self) -> dict[str, Option]:
        """By name, with the choices that these people have."""
        people = max(len(self.names), 1)
        rivals = range(max(SEATS[0] - people, 0), max(seats_at(self.game)[-1] - people, 0) + 1)
        free_seats = max(usual_seats(self.game) - people, 0)
        options = [
            Option("game", "Game", tuple(_GAMES), next(iter(_GAMES))),
            Option("hands", "Hands", tuple(HANDS), USUAL_HANDS),
            Option("rivals", "Computer rivals", tuple(rivals), free_seats),
            Option("strength", "Their strength", ("easy", "mixed", "medium", "strong"), "mixed"),
            Option("knockout", "Knockouts", _NO_OR_YES, False),
            Option("secret", "Secret last bet", _NO_OR_YES, False),
            Option("coach", "Coach", _NO_OR_YES, people == 1),
        ]
        return {option.name: option for option in options}

    def __getitem__(self, name: str) -> Choice:
        option, chosen = self.options[name], self._chosen.get(name)
        return chosen if chosen is not None and chosen in option.choices else option.default

    def __setitem__(self, name: str, choice: Choice) -> None:
        self._chosen[name] = choice

    def plan(self, seed: int) -> TournamentRequest:
        """The tournament that is asked for. The seed picks the rivals' styles."""
        levels = MIXED if self["strength"] == "mixed" else [str(self["strength"])]
        styles = styles_for(levels, int(self["rivals"]), Random(f"{seed} styles"))
        if "strength" not in self._chosen:
            named = self._styles[: len(styles)]
            styles = tuple(own or any_one for own, any_one in zip_longest(named, styles))
        rest = int(self["hands"]), styles, bool(self["knockout"]), bool(self["secret"])
        if GAMES[self.game].has_rivals:
            rest = self._blinds_hands, styles, False, False
        return TournamentRequest(self.game, tuple(self.names), *rest)

    def meaning(self, name: str) -> str:
        """What a row decides, as it now stands."""
        people, hands = max(len(self.names), 1), int(self["hands"])
        minutes = max(round(hands * (_SECONDS_A_HAND + _SECONDS_A_PERSON * people) / 60), 1)
        if GAMES[self.game].has_rivals and name != "rivals":
            return _WITH_BLINDS[name]
        return {
            "game": "Everyone starts with 1,000 chips. They are not money, and entry is free.",
            "hands": f"That takes about {counted(minutes, 'minute')}. You can pause at any "
            "moment, and go on another day.",
            "rivals": "Rivals see only what you see: the chips, the bets and the open cards.",
            "strength": "Easy rivals have habits that you can use against them. Strong ones work "
            "out their chances before every bet.",
            "knockout": self._knockouts(people + int(self["rivals"]), hands),
            "secret": "With a secret last bet, the last hand's bets are made unseen, and then "
            "turned over together.",
            "coach": "With the coach, A gives the best bets and the chance of winning that each "
            "leaves. It also speaks up after a costly bet.",
        }[name]

    @staticmethod
    def _knockouts(seats: int, hands: int) -> str:
        if seats <= FINALISTS:
            return "Knockouts thin the table down to three, so they need at least four seats."
        out = Counter(knockout_hands(seats, hands))
        after = [f"{hand} ({n} go out)" if n > 1 else str(hand) for hand, n in out.items()]
        when = f"hand{'s' * (len(after) > 1)} {listed(after)}"
        return f"With knockouts, whoever has the fewest chips after {when} is out."


_FORM_WIDTH, _LEAST_CARD, _MOST_DIGITS = 78, 25, 9


class SetupScreen(CasinoScreen):
    """The choices, over the rivals that they give."""

    heading = "Tournament"

    def __init__(
        self, choices: SetupChoices, seed: int, start: Callable[[TournamentRequest, bool], object]
    ) -> None:
        """`start` is told the plan, and whether there is a coach."""
        super().__init__()
        self._choices, self._seed, self._start = choices, seed, start
        self._rows = choices.rows
        self._form = Form(self._rows, self._row_of, self._end_the_number)
        self._number = ""
        """The digits that have been typed into the selected row."""
        self._before: Choice = 0
        """What that row held until then."""
        self._refused_at: float | None = None

    def commands(self) -> list[Command]:
        """Start, or change something first."""
        return [
            Command("enter", "Start", self._begin),
            *self._form.moves(),
            *self._form.steps(" "),
            Command("n", "Who plays", partial(self._ask_names, self.app.back, expects_more=True)),
            Command("escape", "Back", self.app.back),
        ]

    def take(self, key: str) -> bool:
        """A number of hands or of rivals can be typed."""
        option = self._choices.options[self._form.selected]
        if not key.isdecimal() or option.name not in ("hands", "rivals"):
            return False
        if self._refused_at is not None and self.clock.now() - self._refused_at > WORD_GAP:
            self._end_the_number()
        if not self._number:
            self._before = self._choices[option.name]
        self._number = (self._number + key)[:_MOST_DIGITS]
        if int(self._number) not in option.choices:
            self._choices[option.name], self._refused_at = self._before, self.clock.now()
            raise self._refusal()
        self._choices[option.name], self._refused_at = int(self._number), None
        return True

    def help_rows(self) -> list[Line]:
        """The tournament's page, with these rivals."""
        return wording.help_rows(self._choices.game, self._rivals)

    def details(self) -> tuple[Line, Line]:
        """What it is."""
        is_open_ended = self._choices.plan(self._seed).hands == UNTIL_ONE_IS_LEFT
        winner = "The last one in" if is_open_ended else "The most chips after the last hand"
        return "", Span(f"{winner} wins", "dim")

    def notices(self) -> list[Line]:
        """What the selected row decides."""
        return [self._choices.meaning(self._form.selected)]

    def draw(self, canvas: Canvas) -> None:
        """The form, and under it the rivals."""
        rows = len(self._rows) + 1
        step = 2 if canvas.height >= 34 else 1
        height = step * rows + step + 1
        page = canvas.middle(min(canvas.width - 2, 118), min(canvas.height, height + 17))
        self._draw_form(page.part(0, 0, height=height).middle(_FORM_WIDTH, height), step)
        below = page.part(0, height + (page.height > height + 9))
        _draw_rivals(below, self._rivals, self._choices.game)

    def _row_of(self, name: str) -> FormRow:
        def change(choice: Choice) -> None:
            self._choices[name] = choice
            self._rows[:] = self._choices.rows  # The form has this very list.

        option = self._choices.options[name]
        return FormRow(option.label, self._choices[name], change, option.choices)

    @property
    def _rivals(self) -> list[Contestant]:
        return rivals_for(self._choices.plan(self._seed), self._seed)

    def _draw_form(self, canvas: Canvas, step: int) -> None:
        inside = canvas.board("A new tournament").part(0, step - 1)
        inside.write(0, 0, "  Who plays")
        names = cut(listed(self._choices.names) or "You", inside.width - CHOICES_AT - 13)
        change = key_hint("n", "Change")
        inside.write(CHOICES_AT + 1, 0, joined([Span(names, "gold bold"), change], "   "))
        for index, name in enumerate(self._rows, 1):
            self._form.draw_row(inside.part(0, step * index, height=1), name)

    def _end_the_number(self) -> None:
        self._number, self._refused_at = "", None

    def _refusal(self) -> Refusal:
        choices = self._choices.options[self._form.selected].choices
        limits = f"{choices[0]} to {choices[-1]}"
        return Refusal(f"Type a number from {limits}. For now it stays at {self._before}.")

    def _begin(self) -> None:
        if self._refused_at is not None:  # Enter may have come before the refusal was read.
            self._end_the_number()
            raise self._refusal()
        if self._choices.names:
            self._start(self._choices.plan(self._seed), bool(self._choices["coach"]))
        else:
            self._ask_names(self._begin)

    def _ask_names(self, then: Callable[[], object], *, expects_more: bool = False) -> None:
        def seat(players: Sequence[Player]) -> None:
            self._choices.names = [player.name for player in players]
            then()

        game = self._choices.game
        for_no_money = GAMES[game]._replace(title=self.heading, spots=())
        pages, room = wording.help_pages(game), seats_at(game)[-1]
        self.app.open(
            SeatingScreen(for_no_money, pages, seat, room=room, expects_more=expects_more)
        )


def _draw_rivals(canvas: Canvas, rivals: Sequence[Contestant], game: str) -> None:
    """A card for each or, if they are too many for that, a row."""
    if not rivals:
        return
    width = min(canvas.width // len(rivals), 38)
    if width < _LEAST_CARD:
        _list_rivals(canvas, rivals, game)
        return
    is_tall = canvas.height >= 15
    cards = canvas.part(0, 0, height=14 if is_tall else 9)
    cards = cards.middle(width * len(rivals), cards.height)
    for index, (name, style) in enumerate(rivals):
        assert style is not None
        inside = cards.part(index * width, 0, width).board()
        size = portraits.LARGE if is_tall else portraits.SMALL
        inside.paste(0, 0, portraits.portrait(name, True, size, canvas.look))
        beside = inside.part(size.width + 1, (size.height - 2) // 2)
        beside.write(0, 0, name, "gold bold")
        beside.write(0, 1, STYLES[style].level, "dim")
        rows = wrapped(style_words(game, style), inside.width)
        for y, row in enumerate(rows, size.height + is_tall):
            inside.write(0, y, row)


def _list_rivals(canvas: Canvas, rivals: Sequence[Contestant], game: str) -> None:
    size = portraits.SMALL
    has_faces = canvas.height >= size.height + len(rivals) + 2
    panel = canvas.part(0, 0, height=len(rivals) + 2 + (size.height + 1) * has_faces)
    inside = panel.board("Your rivals")
    pitch = size.width + 3
    faces = inside.part(0, 0, height=size.height).middle(pitch * len(rivals) - 3, size.height)
    rows = inside.part(0, inside.height - len(rivals))
    column = max(len(name) for name, _ in rivals) + 2
    for index, (name, style) in enumerate(rivals):
        assert style is not None
        if has_faces:
            faces.paste(index * pitch, 0, portraits.portrait(name, True, size, canvas.look))
        rows.write(0, index, name, "gold bold")
        rows.write(column, index, cut(style_words(game, style), rows.width - column))

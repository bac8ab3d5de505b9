"""The map: where the run stands, what waits at each stop, and a friend's code."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from casino_tui.cast.styles import STYLES
from casino_tui.errors import Refusal
from casino_tui.tour.record import TourProgress
from casino_tui.tour.run import SEED_BITS, Run, run_from
from casino_tui.tour.saves import SavedTour
from casino_tui.tour.screens import HEADING, HELP, wording
from casino_tui.tour.screens.map_art import Marker, draw_map
from casino_tui.tour.stops import LEVELS, STOPS
from casino_tui.tournament.settings import Settings
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.commands import Command
from casino_tui.ui.kit.fields import Field
from casino_tui.ui.kit.removal import RemovalScreen
from casino_tui.ui.kit.screen import CasinoScreen
from casino_tui.ui.kit.text import Line, Span, cut, fitting, spans, wrapped
from casino_tui.ui.table import portraits
from casino_tui.ui.table.names import named, who_key
from casino_tui.words import listed


class MapScreen(CasinoScreen):
    """With no run under way, it shows the one that Enter would start."""

    heading, help_pages, has_prompt = HEADING, HELP, False

    def __init__(
        self,
        traveller: SavedTour,
        go_on: Callable[[], object],
        play: Callable[[], object],
        practise: Callable[[int, Settings], object],
        hand_over: Callable[[], object],
    ) -> None:
        super().__init__()
        self._traveller, self._go_on, self._play, self._practise = traveller, go_on, play, practise
        self._hand_over, run = hand_over, traveller.run
        self._is_under_way = run is not None and not run.is_over
        self._run = (
            run if run and self._is_under_way else self._new_run(traveller.progress.levels_open - 1)
        )
        self._selected, self._player = self._run.stop, traveller.name
        self.notice, traveller.news = traveller.news, ""

    def commands(self) -> list[Command]:
        """The way on, a look round, and what can be done between runs or within one."""
        hand = self._traveller.hand_under_way
        label = f"Play hand {hand}" if hand else "Play" if self._is_under_way else "Start"
        commands = [
            Command("enter", label, self._start, commits=True),
            Command("left", "", partial(self._select, self._selected - 1), also=("shift+tab",)),
            Command("right", "Look", partial(self._select, self._selected + 1), also=("tab",)),
            Command("p", "Practise", self._practise_here),
        ]
        if self._is_under_way:
            commands.append(Command("g", "Give up", self._ask_to_give_up))
        else:
            has_levels = self._traveller.progress.levels_open > 1
            commands += [
                Command("f", "Code", self._ask_for_a_code),
                Command("l", "Level" if has_levels else "", self._next_level),
            ]
        return [
            *commands,
            who_key(self, self._hand_over),
            Command("escape", "Leave", self.app.go_home),
        ]

    def details(self) -> tuple[Line, Line]:
        """Which Tour it is, whose, and the tickets."""
        return named(self, self._player, LEVELS[self._run.level], wording.tickets(self._run))

    def notices(self) -> list[Line]:
        """Before a first run or a harder one, how it goes. Otherwise, the selected stop's idea."""
        if self._run.level and not (self.notice or self._is_under_way or self._selected):
            return [Span(wording.how_it_is_harder(self._run.level), "gold")]
        if self.notice or self._traveller.progress.runs or self._selected:
            return [self.notice or Span(STOPS[self._selected].idea.lesson, "gold")]
        return [
            "Six tournaments lead from a kitchen table to a televised final. Finish in the top "
            "half to go on. A failure costs one of your three tickets."
        ]

    def draw(self, canvas: Canvas) -> None:
        """The map, over the selected stop's card."""
        run, progress = self._run, self._traveller.progress
        page = canvas.middle(min(canvas.width - 2, 150), min(canvas.height, 44))
        below = _card_height(page.height)
        markers = [
            Marker(progress.stars(run.level, at), at < self._reached, at < run.stop)
            for at in range(len(STOPS))
        ]
        above = page.part(0, 0, height=page.height - below)
        draw_map(above, markers, self._selected, run.stop, self._select)
        _draw_card(page.part(0, above.height), run, self._selected, self._player, progress)

    @property
    def _reached(self) -> int:
        return self._traveller.progress.reached(self._run.level)

    def _new_run(self, level: int) -> Run:
        return Run(level, self.casino.rng.getrandbits(SEED_BITS))

    def _select(self, stop: int) -> None:
        self._selected, self.notice = stop % len(STOPS), ""

    def _start(self) -> None:
        if not self._is_under_way:
            self._traveller.set_out(self._run)
        self._play()

    def _practise_here(self) -> None:
        if self._selected >= self._reached:
            raise Refusal("You can practise a stop once a run has reached it.")
        # Another seed, or practice would show the run's own cards.
        settings = self._new_run(self._run.level).settings(self._traveller.name, self._selected)
        self._practise(self._selected, replace(settings, advantage=None, going_on=1))

    def _next_level(self) -> None:
        levels = self._traveller.progress.levels_open
        if levels == 1:
            raise Refusal(f"Finish the {LEVELS[0]} to open a harder one.")
        self._run, self.notice = self._new_run((self._run.level + 1) % levels), ""

    def _ask_for_a_code(self) -> None:
        def use(run: Run) -> None:
            self._run, self._selected = run, 0
            self.notice = "This is your friend's run. Press Enter to start it."

        self.app.open(CodeScreen(use))

    def _ask_to_give_up(self) -> None:
        def give_up() -> None:
            self._traveller.give_up()
            self._go_on()

        question = "Give up this run? Your stars, felts and trophies are kept."
        self.app.open(RemovalScreen(self, question, "Give it up", "Keep it", give_up))


_LOW, _TALL = 8, 13


def _card_height(room: int) -> int:
    """How many of so many rows the card takes."""
    return _TALL if room >= 32 else _LOW


def _draw_card(canvas: Canvas, run: Run, index: int, name: str, progress: TourProgress) -> None:
    """The format on the first row, and the rivals under it."""
    stop, rivals = STOPS[index], run.rivals(index, name)
    inside = canvas.board(f"{index + 1}. {stop.name}", "gold")
    counts = Counter(each.title.lower() for each in run.favours if each.stop == index)
    if favours := [title + f" ({count})" * (count > 1) for title, count in counts.items()]:
        held = Span(f" You have {listed(favours)} ", "good bold")
        canvas.part(0, 0, canvas.width - 2).right(0, held)
    played, goal = wording.format_of(stop), wording.goal(stop)
    wordings = f"{played} ({stop.rules_words}). {goal}.", f"{played}. {goal}."
    inside.centre(0, fitting(inside.width, *wordings), "text bold")
    is_tall = canvas.height >= _TALL
    face, width = (
        portraits.MEDIUM if is_tall else portraits.SMALL,
        min(inside.width // len(rivals), 44),
    )
    row = inside.part(0, 1 + is_tall)
    row = row.middle(width * len(rivals), row.height)
    for place, (rival, style) in enumerate(rivals):
        assert style is not None
        seat = row.part(place * width, 0, width - 1)
        picture = portraits.portrait(rival, True, face, canvas.look)
        record = _record(*progress.record_against(rival), STYLES[style].level)
        if width < face.width + 22:
            seat.paste((seat.width - face.width) // 2, 0, picture)
            seat.centre(face.height, cut(rival, seat.width), "gold bold")
            seat.centre(face.height + 1, fitting(seat.width, *record))
            continue
        seat.paste(0, 1, picture)
        text = seat.part(face.width + 1, 0)
        text.write(
            0,
            0,
            [
                Span(f"{rival} ", "gold bold"),
                *spans(fitting(text.width - len(rival) - 1, *record, "")),
            ],
        )
        for y, words in enumerate(wrapped(STYLES[style].line, text.width), 1):
            text.write(0, y, words)


def _record(ahead: int, behind: int, level: str) -> list[Span]:
    """How the player has done against a rival or, if they have never met, how strong it is."""
    if not ahead + behind:
        return [Span(level, "dim")]
    ink = "good" if ahead > behind else "bad" if behind > ahead else "text"
    verb = "lead" if ahead > behind else "trail" if behind > ahead else "are level at"
    return [Span(f"{lead}{ahead}-{behind}", ink) for lead in (f"you {verb} ", "")]


class CodeScreen(CasinoScreen):
    """A code that is refused stays in the field, to be mended."""

    heading, help_pages, takes_text, has_prompt = HEADING, HELP, True, False

    def __init__(self, then: Callable[[Run], object]) -> None:
        super().__init__()
        self._then, self._field = then, Field()

    def commands(self) -> list[Command]:
        """Enter takes the code."""
        return [Command("enter", "Use this code", self._submit), *super().commands()]

    def take(self, key: str) -> bool:
        """Type in the field."""
        return self._field.take(key)

    def draw(self, canvas: Canvas) -> None:
        """What a code is, and the field."""
        inside = canvas.middle(68, 8).board("A friend's code")
        inside.centre(1, "Every run ends on a line with a code. Type it here,")
        inside.centre(2, "and you meet the same rivals and the same cards.")
        inside.centre(4, self._field.line(14))

    def _submit(self) -> None:
        run = run_from(self._field.text)
        self.app.back()
        self._then(run)

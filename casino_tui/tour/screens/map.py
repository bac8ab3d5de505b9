"""The map: where the run stands, and the choice of a venue."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from casino_tui.errors import Refusal
from casino_tui.tour.codes import how_far
from casino_tui.tour.record import TourProgress
from casino_tui.tour.run import SEED_BITS, Run, venue_of
from casino_tui.tour.saves import SavedTour
from casino_tui.tour.screens import HEADING, HELP, wording
from casino_tui.tour.screens.art import SCENERY_ROWS, draw_map, draw_scenery
from casino_tui.tour.screens.runs import CodeScreen, DayScreen, PastRunsScreen
from casino_tui.tour.venues import FINAL, LEVELS, VENUES
from casino_tui.tournament.settings import Settings
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.commands import Command
from casino_tui.ui.kit.removal import RemovalScreen
from casino_tui.ui.kit.screen import CasinoScreen
from casino_tui.ui.kit.text import Line, Span, fitting, joined, key_hint, wrapped
from casino_tui.ui.table import portraits
from casino_tui.ui.table.names import named, who_key

_CARD_ROWS, _WIDEST_CARD = 9, 80
_FIRST_TIME = (
    "Six short stops lead to a televised final. Meet a stop's goal, and you go on and pick a "
    "favour. A failure costs one of your three tickets."
)


class MapScreen(CasinoScreen):
    """With no run under way, it shows the one that Enter would start."""

    heading, help_pages = HEADING, HELP

    def __init__(
        self,
        tour: SavedTour,
        go_on: Callable[[], object],
        play: Callable[[int], object],
        practise: Callable[[Settings], object],
        hand_over: Callable[[], object],
    ) -> None:
        super().__init__()
        self._tour, self._player, self._is_under_way = tour, tour.name, bool(tour.run_under_way)
        self._go_on, self._play, self._practise, self._hand_over = go_on, play, practise, hand_over
        self._show(tour.run_under_way or self._new_run(tour.progress.levels_open - 1))
        self.notice, tour.news = tour.news, ""

    def commands(self) -> list[Command]:
        """The way on, a look round, and what can be done between runs or within one."""
        paused, is_new = self._tour.stop_under_way, not self._is_under_way
        label = "Start" if is_new else "Play here"
        if paused:
            label = f"Play hand {paused.standing.hands_played + 1}"
        choices = dict(enumerate(self._choices, 1))
        step = "Choose" if len(choices) > 1 else "Look"
        return [
            Command("enter", label, self._start, commits=True),
            Command("left", "", partial(self._step, -1), ("shift+tab", "up")),
            Command("right", step, partial(self._step, 1), ("tab", "down")),
            *(Command(str(n), "", partial(self._select, at)) for n, at in choices.items()),
            Command("p", "Practise", self._practise_here),
            *(self._between_runs() if is_new else [Command("g", "Give up", self._ask_to_give_up)]),
            Command("d", "Tour of the day", self._show_the_day, in_bar=False),
            Command("r", "Past runs", self._show_past_runs, in_bar=False),
            who_key(self, self._hand_over),
            Command("escape", "Leave", self.app.go_home),
        ]

    def details(self) -> tuple[Line, Line]:
        """Which Tour it is, whose, and the tickets."""
        return named(self, self._player, self._run.title, wording.tickets(self._run))

    def notices(self) -> list[Line]:
        """In a run, the favours. Before one, how it goes and what else there is."""
        runs, harder = self._tour.progress.runs, LEVELS[self._run.level].harder
        if self._is_under_way:
            choose = f"Pick a venue for stop {self._run.stop + 1}." * (len(self._choices) > 1)
            return [self.notice or Span(choose, "gold"), wording.favours(self._run)]
        if self.notice or not runs:
            return [self.notice or _FIRST_TIME]
        if harder:
            return [Span(f"On this Tour, {harder}.", "gold")]
        keys = key_hint("d", "Tour of the day"), key_hint("r", "Past runs, to copy or play again")
        return [Span(f"Your last run: {how_far(runs[-1])}.", "gold"), joined(keys, "   ")]

    def draw(self, canvas: Canvas) -> None:
        """The map, over a card for each venue of the selected stop."""
        below = _CARD_ROWS + 4 * (canvas.height >= 34) + SCENERY_ROWS * (canvas.height >= 44)
        run, above = self._run, canvas.part(0, 0, height=canvas.height - below)
        passed = [each.venue for each in run.tries if each.went_on]
        draw_map(above, run.route, passed, self._selected, self._select)
        venues = run.route[self._stop_of(self._selected)]
        width = min(canvas.width // len(venues), _WIDEST_CARD)
        row = canvas.part(0, above.height).middle(width * len(venues), below)
        for at, venue in enumerate(venues):
            card = row.part(at * width, 0, width)
            settings, is_lit = self._settings_at(venue), venue == self._selected
            _draw_card(card, settings, run, self._tour.progress, is_lit=is_lit)
            card.on_click(Command.click(partial(self._select, venue)))

    @property
    def _choices(self) -> tuple[int, ...]:
        paused = self._tour.stop_under_way
        return (venue_of(paused.settings),) if paused else self._run.route[self._run.stop]

    def _settings_at(self, venue: int) -> Settings:
        if (paused := self._tour.stop_under_way) and venue_of(paused.settings) == venue:
            return paused.settings
        return self._run.settings(self._player, venue, self._stop_of(venue))

    def _between_runs(self) -> list[Command]:
        has_levels = self._tour.progress.levels_open > 1
        return [
            Command("f", "Code", lambda: self.app.open(CodeScreen(self._take_a_code))),
            Command("l", "Level" if has_levels else "", self._next_level),
        ]

    def _stop_of(self, venue: int) -> int:
        return next(stop for stop, venues in enumerate(self._run.route) if venue in venues)

    def _new_run(self, level: int) -> Run:
        return Run.new(level, self.casino.rng.getrandbits(SEED_BITS))

    def _show(self, run: Run, notice: str = "") -> None:
        self._run = run
        self._selected, self.notice = self._choices[0], notice

    def _select(self, venue: int) -> None:
        self._selected, self.notice = venue, ""

    def _step(self, by: int) -> None:
        venues = [venue for pair in self._run.route for venue in pair]
        self._select(venues[(venues.index(self._selected) + by) % len(venues)])

    def _start(self) -> None:
        choices = self._choices
        if len(choices) > 1 and self._selected not in choices:
            self._select(choices[0])
            raise Refusal(f"Stop {self._run.stop + 1} is next. Pick one of these two.")
        if not self._is_under_way:
            self._tour.set_out(self._run)
        self._play(self._selected if len(choices) > 1 else choices[0])

    def _practise_here(self) -> None:
        self._tour.check_the_account()
        if not self._tour.progress.has_reached(self._selected):
            raise Refusal("You can practise at a venue once a run has reached it.")
        # Another seed, or practice would show the run's own cards.
        run = replace(self._run, seed=self._new_run(0).seed)
        self._practise(run.settings(self._tour.name, self._selected, self._stop_of(self._selected)))

    def _next_level(self) -> None:
        levels = self._tour.progress.levels_open
        if levels == 1:
            raise Refusal(f"Finish the {LEVELS[0].name} to open a harder one.")
        self._show(self._new_run((self._run.level + 1) % levels))

    def _take_a_code(self, run: Run, words: str = "This is the run with that code.") -> None:
        if self._is_under_way:
            raise Refusal("Finish this run, or give it up, before you start another.")
        if run.level >= self._tour.progress.levels_open:
            level = LEVELS[run.level].name
            words = f"You have not opened the {level}, which is harder, but the code lets you in."
        self._show(run, f"{words} Press Enter to start it.")
        self.app.back()

    def _show_the_day(self) -> None:
        self.app.open(DayScreen(self._tour, partial(self._take_a_code, words="This is today's.")))

    def _show_past_runs(self) -> None:
        if not (runs := [run for run in self._tour.progress.runs if run.is_over]):
            raise Refusal("You have not finished a run yet.")
        again = partial(self._take_a_code, words="This is the same run again.")
        self.app.open(PastRunsScreen(self._player, runs[::-1], again))

    def _ask_to_give_up(self) -> None:
        def give_up() -> None:
            self._tour.give_up()
            self._go_on()

        question = "Give up this run? Your stars, felts and trophies are kept."
        self.app.open(RemovalScreen(self, question, "Give it up", "Keep it", give_up))


def _draw_card(
    canvas: Canvas, settings: Settings, run: Run, progress: TourProgress, *, is_lit: bool
) -> None:
    """The game, the goal, the twist and the rivals, with pictures as far as there is room."""
    venue = venue_of(settings)
    at = VENUES[venue]
    canvas.fill("text on shade")
    inside = canvas.frame(at.name, "gold" if is_lit else "line", heavy=is_lit)
    stars = wording.star_marks(progress.stars(run.level, venue))
    canvas.part(0, 0, canvas.width - 2).right(0, [" ", *stars, " "])
    if inside.height >= _CARD_ROWS + SCENERY_ROWS:
        draw_scenery(canvas.part(1, 1, canvas.width - 2, SCENERY_ROWS), at.id)
        inside = inside.part(0, SCENERY_ROWS)
    elif inside.width > 70:
        draw_scenery(canvas.part(canvas.width - 39, 1, 38, inside.height), at.id)
        inside = inside.part(0, 0, inside.width - 38)
    rivals = [seat for seat in settings.seats if seat.style]
    is_known = venue != FINAL or run.stop == FINAL
    # At poker a style goes by another name, which the table gives.
    styles = ["" if settings.has_blinds else str(style) for _, style in rivals]
    labelled = (f"{r.name} ({s})" if s else r.name for r, s in zip(rivals, styles, strict=True))
    who = ", ".join(labelled) if is_known else "Who will it be?"
    twist = "" if settings.stop and settings.stop.is_from_1_2 else at.twist
    lines: list[Line] = [
        Span(f"{settings.hands} hands of {settings.info.title}", "text bold"),
        Span(f"Goal: {wording.goal(settings)}. {wording.odds_against(settings)}", "gold"),
        twist,
    ]
    rows = [row for line in lines for row in wrapped(line, inside.width)]
    has_faces = is_known and inside.height > _CARD_ROWS
    if not has_faces:
        named_rows = wrapped(Span(who, "dim"), inside.width)
        names = Span(", ".join(name for name, _ in rivals), "dim")
        rows += named_rows if len(rows) + len(named_rows) <= inside.height else [[names]]
    for y, row in enumerate(rows):
        inside.write(0, y, row)
    width = min(inside.width // len(rivals), 14)
    if has_faces and inside.height == canvas.height - 2 and inside.width == canvas.width - 4:
        draw_scenery(inside.part(width * len(rivals), inside.height - 6, None, 6), at.id)
    for place, (name, _) in enumerate(rivals if has_faces else ()):
        seat = inside.part(place * width, inside.height - 5, width)
        face = portraits.portrait(name, True, portraits.SMALL, canvas.look)
        seat.paste((width - 7) // 2, 0, face)
        ahead, behind = progress.record_against(name)
        label = Span(name, "gold bold")
        record = Span(f" {ahead}-{behind}" * bool(ahead + behind), "dim")
        seat.centre(3, fitting(width - 1, [label, record], label))
        seat.centre(4, styles[place], "dim")

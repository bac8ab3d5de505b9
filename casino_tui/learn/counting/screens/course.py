"""The course as a path of stages, each stage's lesson with its drills, and how a drill went."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from casino_tui.cards import Card
from casino_tui.games.blackjack.chart import UP_CARDS, Row
from casino_tui.games.blackjack.counting import indices, yields_to_surrender
from casino_tui.games.blackjack.info import rules_for
from casino_tui.games.blackjack.reasons import dealer_busts
from casino_tui.games.blackjack.screens.chart import ChartScreen
from casino_tui.learn.counting.course import Course, CourseReport, Quiz, latest_report, reports_of
from casino_tui.learn.counting.exam import Exam, ExamPart
from casino_tui.learn.counting.screens.exam import ExamScreen
from casino_tui.learn.counting.screens.parts import draw_counted, draw_discards, draw_figures
from casino_tui.learn.counting.screens.quiz import QuizScreen
from casino_tui.learn.counting.stages import EVERY_DRILL, STAGES, TEST, CourseStage, Drill, Setting
from casino_tui.learn.history import Attempt
from casino_tui.learn.learner import awarding_medals, learning_at
from casino_tui.learn.planner.screens.planner import PlannerScreen
from casino_tui.learn.screens import COURSE_HELP, key_or_w, key_to_the_menu
from casino_tui.learn.strategy import table_words
from casino_tui.money import Money
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.charts import Bar, draw_bars
from casino_tui.ui.kit.columns import draw_columns
from casino_tui.ui.kit.commands import Command
from casino_tui.ui.kit.lists import ListCursor, ListKind, draw_list_row
from casino_tui.ui.kit.screen import CasinoScreen
from casino_tui.ui.kit.text import Line, Span, joined, wrapped
from casino_tui.ui.table.names import named
from casino_tui.words import counted, signed, up_card


class CourseScreen(CasinoScreen):
    """Any stage can be opened. Until one is chosen, the next to pass is selected."""

    heading, help_pages = "The course", COURSE_HELP

    def __init__(self) -> None:
        super().__init__()
        choices, choose = self.casino.options.choices, partial(setattr, self, "_has_chosen", True)
        self._rules, self._table = rules_for(choices), table_words(choices).capitalize()
        self._stages = ListCursor(lambda: len(STAGES), leaving=choose)
        self._take_the_learner()

    def commands(self) -> list[Command]:
        """A stage's number, or the arrows and Enter."""
        report = latest_report(self.casino, self._course, EVERY_DRILL)
        return [
            *self._selection.choosing("Open", self._open, numbered=True),
            *([Command("r", "Last report", partial(self._show, report))] if report else []),
            Command("n", "Planner", lambda: self.app.open(PlannerScreen(self._course.settings))),
            key_or_w(self, self._take_the_learner),
            *super().commands(),
        ]

    def accepted(self) -> str:
        """The numbers."""
        return f"Press 1 to {len(STAGES)}, or use the arrows and Enter."

    def details(self) -> tuple[Line, Line]:
        """The table, and how far the learner is."""
        passed = sum(not self._course.to_pass(stage) for stage in STAGES)
        name = self._course.learning.name
        return named(self, name, self._table, f"{passed} of {len(STAGES)} stages passed")

    def notices(self) -> list[Line]:
        """Whose the progress and the medals are."""
        if name := self._course.learning.name:
            return [Span(f"Progress and medals go to {name}. Press @ to change that.", "dim")]
        return [Span("Passing stages earns medals. Press @ to say who gets them.", "dim")]

    def draw(self, canvas: Canvas) -> None:
        """The sign, and the path."""
        step, times = (3, 2) if canvas.height >= 30 else (2, 1)
        top = 3 * times + 2
        page = canvas.middle(canvas.width, top + step * len(STAGES) - (step > 2))
        page.headline(1, "COUNT CARDS", "gold", times=times)
        path, weak = page.part(0, top).middle(76, page.height), self._course.weak_spots()
        for index, stage in enumerate(STAGES):
            row = path.part(0, index * step, path.width, step)
            self._draw_stage(row, index, weak[stage.id])
            row.on_click(str(index + 1))

    def _draw_stage(self, canvas: Canvas, index: int, weak: list[str]) -> None:
        stage, is_selected = STAGES[index], index == self._selection.index
        is_passed = not self._course.to_pass(stage)
        ink = "white bold on green" if is_passed else "text on shade"
        canvas.write(0, 0, f" {index + 1} ", ink)
        for y in range(1, canvas.height if stage is not STAGES[-1] else 0):
            canvas.stamp(1, y, "┃" if is_passed else "│", "good" if is_passed else "line")
        card = canvas.part(4, 0, canvas.width - 4, 2)
        card.fill("text on shade")
        words = self._standing(stage)
        if is_selected:
            words.ink = "ink"
        draw_list_row(card, stage.title, is_selected)
        card.right(0, [words, " "])
        if weak:
            card.write(2, 1, f"To practise: {', '.join(map(_spelled_out, weak))}", "bad")
        else:
            drills = stage.drills
            marks = drills[0].mark if len(drills) == 1 else counted(len(drills), "drill")
            card.write(2, 1, f"To pass: {marks}", "dim")

    def _standing(self, stage: CourseStage) -> Span:
        if not self._course.is_prepared(stage):
            return Span("…", "dim")
        if len(stage.drills) == 1:
            return standing(self._course.best(stage.drills[0]))
        left = len(self._course.to_pass(stage))
        words = f"{len(stage.drills) - left} of {len(stage.drills)} passed"
        return Span(words, "dim") if left else Span(f"✓ {words}", "good bold")

    @property
    def _selection(self) -> ListCursor:
        if not self._has_chosen:
            self._stages.index = STAGES.index(self._course.next_stage() or STAGES[-1])
        return self._stages

    def _show(self, report: CourseReport) -> None:
        self.app.open(report_screen(report, [Command("enter", "Go on", self.app.back)]))

    def _take_the_learner(self) -> None:
        self.stop_thinking()
        self._course = course = Course(self._rules, learning_at(self.casino), self.casino.rng)
        self._has_chosen = False
        for drill in EVERY_DRILL:
            self.think(partial(course.prepare, drill))

    def _open(self, index: int) -> None:
        self._stages.select(index)
        onwards = partial(setattr, self, "_has_chosen", False)
        self.app.open(LessonScreen(self._course, STAGES[index], onwards))


def _spelled_out(topic: str) -> str:
    """The record names a hand in short, as in `pair 1 v 10`."""
    if hand := re.fullmatch(r"(hard|soft|pair) (\d+) v (\d+)", topic):
        return f"{Row(hand[1], int(hand[2]))} against {up_card(int(hand[3]))}"
    return topic


_SURRENDER_FIRST = "* Surrender comes first. This is for when you cannot, as after a hit."


def _busts(canvas: Canvas, setting: Setting) -> None:
    chances = {"A" if up == 1 else str(up): dealer_busts(setting.rules, up) for up in UP_CARDS}
    bars = [Bar(up, p, f"{p:.0%}", "good" if p > 1 / 3 else "bad") for up, p in chances.items()]
    draw_bars(canvas.board("How often the dealer busts, by the card that they show"), bars)


def _tags(canvas: Canvas, setting: Setting) -> None:
    cards = Card.parse_all("2S 3H 4C 5D 6S 7H 8C 9D TS JH QC KD AS")
    draw_counted(canvas, [(card,) for card in cards])


def _tray(canvas: Canvas, setting: Setting) -> None:
    decks = setting.rules.decks
    draw_discards(canvas, decks, 26 * decks, marked=True)


def _division(canvas: Canvas, setting: Setting) -> None:
    draw_figures(canvas, [("Running count", "+9"), ("Decks left", "2.5"), ("True count", "+3")])


def _indices(canvas: Canvas, setting: Setting) -> None:
    known = sorted(indices(setting.rules), key=lambda each: (each.play, each.index))
    starred = [each for each in known if yields_to_surrender(setting.rules, each)]
    rows: list[list[Line]] = [
        [
            f"{each.play.title()} {each.hand}{' *' if each in starred else ''}".strip(),
            Span(signed(each.index), "gold bold"),
        ]
        for each in known
    ]
    height = -(-len(rows) // 3)
    panel = canvas.middle(canvas.width, height + 2 + 2 * bool(starred))
    inside = panel.board("Make the play from this true count up (v means against)")
    if starred:
        inside.write(0, height + 1, _SURRENDER_FIRST, "gold")
    width = (inside.width + 4) // 3
    for column in range(3):
        place = inside.part(column * width, 0, width - 4)
        draw_columns(place, rows[column * height :][:height], "*>")


def _ramp(canvas: Canvas, setting: Setting) -> None:
    bars = [Bar(signed(count), n, str(n), "gold") for count, n in enumerate(setting.ramp)]
    title = "Your ramp: units to bet at each true count"
    draw_bars(canvas.board(title), bars)


PICTURES: dict[str, Callable[[Canvas, Setting], None]] = {
    "strategy": _busts,
    "running-count": _tags,
    "decks": _tray,
    "true-count": _division,
    "indices": _indices,
    "bets": _ramp,
    "test": _ramp,
}


_LESSONS = Path(__file__).with_name("lessons.txt")


def standing(best: Attempt | None) -> Span:
    """How a drill's best attempt went."""
    if best is None:
        return Span("not tried", "dim")
    words = f"{best.correct} of {best.asked}, {best.seconds:g} s"
    return Span(f"✓ {words}", "good bold") if best.passed else Span(f"best {words}")


class LessonScreen(CasinoScreen):
    """The words, a picture, and the drills with their marks. `then` is for when it is passed."""

    help_pages = COURSE_HELP

    def __init__(self, course: Course, stage: CourseStage, then: Callable[[], object]) -> None:
        super().__init__()
        self.heading, self._course, self._stage, self._then = stage.title, course, stage, then
        lessons = _LESSONS.read_text(encoding="utf-8")
        words = lessons.partition(f"# {stage.id}\n")[2].partition("\n")[0]
        self._words = words.format(decks=counted(course.rules.decks, "deck"))

    def commands(self) -> list[Command]:
        """Enter starts the first drill that is not passed, and a number any."""
        drills, rules = self._stage.drills, self._course.rules
        return [
            Command("enter", "Start", lambda: self._start(self._next_drill())),
            *(Command(str(n), "", partial(self._start, d)) for n, d in enumerate(drills, 1)),
            *([Command("r", "Last report", self._show_report)] if self._report else []),
            Command("v", "Chart", lambda: self.app.open(ChartScreen(rules))),
            Command("n", "Planner", lambda: self.app.open(PlannerScreen(self._course.settings))),
            key_to_the_menu(self),
            *super().commands(),
        ]

    def details(self) -> tuple[Line, Line]:
        """Where in the course this is."""
        place = f"stage {STAGES.index(self._stage) + 1} of {len(STAGES)}"
        return named(self, self._course.learning.name, place)

    def draw(self, canvas: Canvas) -> None:
        """The picture takes the room that the words and the drills leave."""
        drills, width = self._stage.drills, min(canvas.width - 2, 110)
        words = wrapped(self._words, min(width - 2, 84))
        page = canvas.middle(width, 32)
        text = page.middle(min(width - 2, 84), page.height)
        gap = int(page.height > 22)
        for y, row in enumerate(words, 1):
            text.write(0, y, row)
        top, bottom = len(words) + 2 + gap, page.height - len(drills) - 1
        if self._course.is_prepared(self._stage):
            picture = page.part(0, top, width, bottom - top - gap)
            PICTURES[self._stage.id](picture, self._course.setting)
        else:
            page.centre((top + bottom) // 2, "Working it out for these rules…", "dim")
        rows: list[list[Line]] = [
            [
                [Span(f"{n} ", "gold bold", str(n)), Span(drill.title, "text bold", str(n))],
                drill.mark,
                standing(self._course.best(drill)),
            ]
            for n, drill in enumerate(drills, 1)
        ]
        draw_columns(text.part(0, bottom), rows, "*<>", ["  Drill", "To pass", "So far"])

    def _next_drill(self) -> Drill:
        for drill in self._stage.drills:
            self._course.prepare(drill)
        return (self._course.to_pass(self._stage) or self._stage.drills)[0]

    def _start(self, drill: Drill) -> None:
        if drill is TEST:
            self.app.open(ExamScreen(self._course, self._report_on_the_test))
        else:
            self.app.open(QuizScreen(self._course, drill, self._grade, self._show_report))

    def _grade(self, go: Quiz | Exam) -> None:
        course = self._course
        with awarding_medals(self.casino, course.learning.name):
            attempt = course.finish(go.drill, go.accuracy, go.pace)
        reports_of(self.casino, course.learning).append(CourseReport(course.rules, go, attempt))

    def _report_on_the_test(self, exam: Exam) -> None:
        self._grade(exam)
        self._show_report()

    @property
    def _report(self) -> CourseReport | None:
        return latest_report(self.casino, self._course, self._stage.drills)

    def _show_report(self) -> None:
        if report := self._report:
            self.app.open(report_screen(report, self._ways_on(report.go.drill)))

    def _ways_on(self, drill: Drill) -> list[Command]:
        def again() -> None:
            self.app.back()
            self._start(drill)

        def go_on() -> None:
            self.app.back()
            if not self._course.to_pass(self._stage):
                self.app.back()
                self._then()

        return [Command("enter", "Go on", go_on), Command("a", "Again", again)]


def report_screen(report: CourseReport, keys: Sequence[Command]) -> CasinoScreen:
    """The screen for a quiz's report or the test's, with the keys that lead on from it."""
    if isinstance(report.go, Exam):
        return ExamReportScreen(report, report.go, keys)
    return ReportScreen(report, keys, report.go.missed)


class ReportScreen(CasinoScreen):
    """The result against the mark, and the reasons that were missed."""

    help_pages = COURSE_HELP

    def __init__(self, report: CourseReport, keys: Sequence[Command], missed: list[str]) -> None:
        super().__init__()
        self._drill, self._attempt = report.go.drill, report.attempt
        self.heading, self._missed, self._keys = self._drill.title, dict.fromkeys(missed), keys
        self._hidden = 0
        self._scroller = ListCursor(lambda: self._hidden, ListKind.TEXT)

    def commands(self) -> list[Command]:
        """Onwards, or again."""
        scrolling = self._scroller.commands() if self._hidden else []
        return [*self._keys, *scrolling, *super().commands()]

    def details(self) -> tuple[Line, Line]:
        """The mark."""
        return f"to pass: {self._drill.mark}", ""

    def figures(self) -> list[Line]:
        """The lines under the verdict."""
        drill, attempt = self._drill, self._attempt
        parts = {
            f"{attempt.correct} of {attempt.asked} right": drill.is_passed(*attempt[2:4], 0),
            f"{attempt.seconds:g} s {drill.each}": attempt.seconds <= drill.seconds,
        }
        marked = (
            Span(f"{'✓' if holds else 'x'} {words}", "good bold" if holds else "bad bold")
            for words, holds in parts.items()
        )
        return [joined(marked, "      ")]

    def misses(self, width: int) -> list[list[Line]]:
        """Rows of words, each with any price."""
        return [[row, ""] for reason in self._missed for row in wrapped(reason, width - 2)]

    def draw(self, canvas: Canvas) -> None:
        """The verdict in large print, and the rest under it."""
        times, width = 1 + (canvas.height >= 30), min(canvas.width - 2, 96)
        figures, rows = self.figures(), self.misses(width - 4)
        top = 3 * times + 2 + len(figures)
        page = canvas.middle(width, top + (len(rows) + 2 if rows else 0) + 1).part(0, 1)
        words, colour = ("PASSED", "gold") if self._attempt.passed else ("NOT YET", "text")
        page.headline(0, words, colour, times=times)
        for y, line in enumerate(figures, 3 * times + 1):
            page.centre(y, line)
        if rows:
            inside = page.part(0, top).board("To look at again")
            self._hidden = len(rows) if len(rows) > inside.height else 0
            first = self._scroller.first_in_view(inside.height)
            draw_columns(inside, rows[first:], "*>")


class ExamReportScreen(ReportScreen):
    """The test's report adds a grade for each skill, and a price for each error."""

    def __init__(self, report: CourseReport, exam: Exam, keys: Sequence[Command]) -> None:
        super().__init__(report, keys, [])
        self._exam = exam
        self._prices: dict[int, Money] = {}
        for index, slip in enumerate(exam.slips):
            if slip.price:
                self.think(slip.price, partial(self._prices.__setitem__, index), long=True)

    def figures(self) -> list[Line]:
        """The three grades, and the cost of all the errors."""
        grades = ([Span(f"{s} ", "dim"), Span(str(self._exam.grades[s]))] for s in ExamPart)
        is_priced = len(self._prices) == sum(bool(slip.price) for slip in self._exam.slips)
        cost = Money.sum(self._prices.values()) if is_priced else "…"
        words = f"Your errors cost {cost} on average. The chips ended {self._exam.net.signed()}."
        return [*super().figures(), joined(grades, "    "), words]

    def misses(self, width: int) -> list[list[Line]]:
        """An error that happens to lose nothing on these cards is an error all the same."""
        rows: list[list[Line]] = []
        for index, slip in enumerate(self._exam.slips):
            price = self._prices.get(index)
            cost = "" if not slip.price else "…" if price is None else str(price)
            words: Line = [Span(f"Round {slip.round:<3}", "dim"), slip.words]
            rows.append([words, Span(cost, "bad")])
        return rows

"""The course as a path of stages, and each stage's lesson with the way into its drills."""

import re
from collections.abc import Callable
from functools import partial
from pathlib import Path

from casino_tui.cards import Card
from casino_tui.games.blackjack import BlackjackRules
from casino_tui.games.blackjack.chart import UP_CARDS, Row
from casino_tui.games.blackjack.counting import indices, yields_to_surrender
from casino_tui.games.blackjack.reasons import dealer_busts
from casino_tui.games.blackjack.screens.chart import ChartScreen
from casino_tui.learn.counting.course import Course, CourseReport, Quiz, latest_report, reports_of
from casino_tui.learn.counting.exam import Exam
from casino_tui.learn.counting.screens.exam import ExamScreen
from casino_tui.learn.counting.screens.parts import draw_counted, draw_discards, draw_figures
from casino_tui.learn.counting.screens.quiz import QuizScreen
from casino_tui.learn.counting.screens.report import report_screen
from casino_tui.learn.counting.stages import STAGES, TEST, CourseStage, Drill, Setting
from casino_tui.learn.history import Attempt
from casino_tui.learn.learner import awarding_medals, learning_at
from casino_tui.learn.planner.screens.planner import PlannerScreen
from casino_tui.learn.screens import COURSE_HELP, key_or_w, key_to_the_menu
from casino_tui.rounds.accuracy import Accuracy
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.charts import Bar, draw_bars
from casino_tui.ui.kit.columns import draw_columns
from casino_tui.ui.kit.commands import Command
from casino_tui.ui.kit.lists import ListCursor, draw_list_row
from casino_tui.ui.kit.screen import CasinoScreen
from casino_tui.ui.kit.text import Line, Span, wrapped
from casino_tui.ui.table.names import named
from casino_tui.words import counted, signed, up_card


class CourseScreen(CasinoScreen):
    """Any stage can be opened. Until one is chosen, the next to pass is selected."""

    heading, help_pages, has_prompt = "The course", COURSE_HELP, False

    def __init__(self, rules: BlackjackRules, table: Line) -> None:
        super().__init__()
        self._rules, self._table = rules, table
        self._stages = ListCursor(
            lambda: len(STAGES), leaving=partial(setattr, self, "_has_chosen", True)
        )
        self._take_the_learner()

    def commands(self) -> list[Command]:
        """A stage's number, or the arrows and Enter."""
        report = latest_report(reports_of(self.casino, self._course.learning), self._rules)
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
        canvas.write(
            0, 0, f" {index + 1} ", "white bold on green" if is_passed else "text on shade"
        )
        for y in range(1, canvas.height if stage is not STAGES[-1] else 0):
            canvas.stamp(1, y, "┃" if is_passed else "│", "good" if is_passed else "line")
        card = canvas.part(4, 0, canvas.width - 4, 2)
        card.fill("text on shade")
        words = self._standing(stage)
        if is_selected:
            words.ink = "ink"
        draw_list_row(card, stage.title, is_selected)
        card.right(0, [words, " "])
        marks = (
            stage.drills[0].mark if len(stage.drills) == 1 else counted(len(stage.drills), "drill")
        )
        note = (
            Span(f"To practise: {', '.join(map(_spelled_out, weak))}", "bad")
            if weak
            else Span(f"To pass: {marks}", "dim")
        )
        card.write(2, 1, note)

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
        for drill in (drill for stage in STAGES for drill in stage.drills):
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

    help_pages, has_prompt = COURSE_HELP, False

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
            self.app.open(QuizScreen(self._course, drill, self._grade_a_quiz, self._show_report))

    def _grade_a_quiz(self, quiz: Quiz) -> None:
        attempt = self._finish(quiz.drill, quiz.accuracy, quiz.pace)
        self._reports.append(CourseReport(self._course.rules, quiz.drill, attempt, quiz.missed))

    def _report_on_the_test(self, exam: Exam, pace: float) -> None:
        attempt = self._finish(TEST, exam.accuracy, pace)
        self._reports.append(CourseReport(self._course.rules, TEST, attempt, exam=exam))
        self._show_report()

    def _finish(self, drill: Drill, accuracy: Accuracy, pace: float) -> Attempt:
        with awarding_medals(self.casino, self._course.learning.name):
            return self._course.finish(drill, accuracy, pace)

    @property
    def _reports(self) -> list[CourseReport]:
        return reports_of(self.casino, self._course.learning)

    @property
    def _report(self) -> CourseReport | None:
        return latest_report(self._reports, self._course.rules, self._stage)

    def _show_report(self) -> None:
        if report := self._report:
            self.app.open(report_screen(report, self._ways_on(report.drill)))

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

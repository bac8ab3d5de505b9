"""A stage's lesson, and the way into its drills."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from casino_tui.games.blackjack.screens.chart import ChartScreen
from casino_tui.learn.counting.course import Course
from casino_tui.learn.counting.exam import Exam
from casino_tui.learn.counting.quiz import Quiz
from casino_tui.learn.counting.report import CourseReport, latest_report
from casino_tui.learn.counting.screens.exam import ExamScreen
from casino_tui.learn.counting.screens.lesson_art import PICTURES
from casino_tui.learn.counting.screens.quiz import QuizScreen
from casino_tui.learn.counting.screens.report import report_screen
from casino_tui.learn.counting.stages import STAGES, TEST, CourseStage, Drill
from casino_tui.learn.learner import awarding_medals, reports_of
from casino_tui.learn.planner.screens.planner import PlannerScreen
from casino_tui.learn.screens import COURSE_HELP, who
from casino_tui.rounds.accuracy import Accuracy
from casino_tui.store.history.learning import Attempt
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.columns import draw_columns
from casino_tui.ui.kit.commands import Command
from casino_tui.ui.kit.screen import CasinoScreen
from casino_tui.ui.kit.text import Line, Span, wrapped
from casino_tui.ui.table.names import named
from casino_tui.words import counted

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
            who.key_to_the_menu(self),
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

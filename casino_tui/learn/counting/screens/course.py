"""The course, as a path of stages."""

import re
from asyncio import Future
from functools import partial

from casino_tui.games.blackjack import BlackjackRules
from casino_tui.games.blackjack.chart import Row
from casino_tui.learn.counting.course import Course
from casino_tui.learn.counting.report import CourseReport, latest_report
from casino_tui.learn.counting.screens.lesson import LessonScreen, standing
from casino_tui.learn.counting.screens.report import report_screen
from casino_tui.learn.counting.stages import STAGES, CourseStage
from casino_tui.learn.learner import reports_of
from casino_tui.learn.planner.screens.planner import PlannerScreen
from casino_tui.learn.screens import COURSE_HELP, who
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.commands import Command
from casino_tui.ui.kit.lists import ListCursor, draw_list_row
from casino_tui.ui.kit.screen import CasinoScreen
from casino_tui.ui.kit.text import Line, Span
from casino_tui.ui.table.names import named
from casino_tui.words import counted, up_card


class CourseScreen(CasinoScreen):
    """Any stage can be opened. Until one is chosen, the next to pass is selected."""

    heading, help_pages, has_prompt = "The course", COURSE_HELP, False

    def __init__(self, rules: BlackjackRules, table: Line) -> None:
        super().__init__()
        self._rules, self._table = rules, table
        self._stages = ListCursor(
            lambda: len(STAGES), leaving=partial(setattr, self, "_has_chosen", True)
        )
        self._work: list[Future[None]] = []
        self._take_the_learner()

    def on_unmount(self) -> None:
        """Drop the work that nobody is waiting for."""
        for each in self._work:
            each.cancel()

    def commands(self) -> list[Command]:
        """A stage's number, or the arrows and Enter."""
        report = latest_report(reports_of(self.casino, self._course.learning), self._rules)
        return [
            *self._selection.choosing("Open", self._open, numbered=True),
            *([Command("r", "Last report", partial(self._show, report))] if report else []),
            Command("n", "Planner", lambda: self.app.open(PlannerScreen(self._course.settings))),
            who.key_or_w(self, self._take_the_learner),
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
        self.on_unmount()
        self._course = course = Course(self._rules, self.casino.learning, self.casino.rng)
        self._has_chosen = False
        drills = (drill for stage in STAGES for drill in stage.drills)
        self._work = [self.app.think(partial(course.prepare, drill), id) for drill in drills]

    def _open(self, index: int) -> None:
        self._stages.select(index)
        onwards = partial(setattr, self, "_has_chosen", False)
        self.app.open(LessonScreen(self._course, STAGES[index], onwards))


def _spelled_out(topic: str) -> str:
    """The record names a hand in short, as in `pair 1 v 10`."""
    if hand := re.fullmatch(r"(hard|soft|pair) (\d+) v (\d+)", topic):
        return f"{Row(hand[1], int(hand[2]))} against {up_card(int(hand[3]))}"
    return topic

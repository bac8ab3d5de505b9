"""How a drill went, or the test."""

from collections.abc import Sequence
from functools import partial

from casino_tui.learn.counting.course import CourseReport
from casino_tui.learn.counting.exam import Exam, ExamPart
from casino_tui.learn.screens import COURSE_HELP
from casino_tui.money import Money
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.columns import draw_columns
from casino_tui.ui.kit.commands import Command
from casino_tui.ui.kit.lists import ListCursor, ListKind
from casino_tui.ui.kit.screen import CasinoScreen
from casino_tui.ui.kit.text import Line, Span, joined, wrapped


def report_screen(report: CourseReport, keys: Sequence[Command]) -> CasinoScreen:
    """The screen for a quiz's report or the test's, with the keys that lead on from it."""
    return (
        ExamReportScreen(report, report.exam, keys) if report.exam else ReportScreen(report, keys)
    )


class ReportScreen(CasinoScreen):
    """The result against the mark, and the reasons that were missed."""

    help_pages, has_prompt = COURSE_HELP, False

    def __init__(self, report: CourseReport, keys: Sequence[Command]) -> None:
        super().__init__()
        self.heading, self._drill, self._attempt = report.drill.title, report.drill, report.attempt
        self._missed, self._keys = list(dict.fromkeys(report.missed)), keys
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
        super().__init__(report, keys)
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

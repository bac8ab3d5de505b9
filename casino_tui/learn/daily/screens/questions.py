"""The Daily Ten's questions, each on its own game's table."""

from collections.abc import Callable
from typing import Any

from casino_tui import catalogue
from casino_tui.learn.daily.questions import DailyTen, questions_for
from casino_tui.learn.daily.screens import HEADING, HELP
from casino_tui.store.history.daily import DAILY_QUESTIONS
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.commands import MOST_HINTS, Command
from casino_tui.ui.kit.text import Line, Span
from casino_tui.ui.table.names import named, who_key
from casino_tui.ui.table.questions import PoseScreen, draw_marks


class DailyScreen(PoseScreen):
    """An answer, its exact values, and on to the next."""

    heading, help_pages = HEADING, HELP

    def __init__(
        self,
        daily: DailyTen,
        then: Callable[[DailyTen], object],
        open_calendar: Callable[[], object],
        hand_over: Callable[[], object],
    ) -> None:
        super().__init__()
        self._open_calendar, self._hand_over = open_calendar, hand_over
        self._daily, self._then, self._questions = daily, then, questions_for(daily.day)
        self._ask()
        if daily.is_practice:
            self.notice = "This is practice, and does not count."
        elif daily.is_past:
            self.notice = "This is an earlier day's ten, so it counts for no streak or ranking."
        elif daily.marks:
            self.notice = "You go on from where you left."
        else:
            self.notice = "Find the best play in ten hands, for no money. Your first answers count."

    def other_keys(self) -> list[Command]:
        """The calendar, the next player and the way out."""
        keys = [] if self.is_answered else self.answer_keys()
        has_room = sum(each.in_bar for each in keys) + 2 <= MOST_HINTS
        return [
            Command("e", "Earlier days", self._leave_for_the_calendar, in_bar=has_room),
            who_key(self, self._hand_over),
            Command("escape", "Leave", self._leave),
        ]

    def details(self) -> tuple[Line, Line]:
        """The day and the number, and whose go it is."""
        place = f"{self._daily.day} · {self._place + 1} of {DAILY_QUESTIONS}"
        return named(self, self._daily.player.name, place)

    def instructions(self) -> list[Line]:
        """What this go counts for."""
        return [Span(self.notice, "dim"), Span("" if self._place else self.pose.welcome, "dim")]

    def verdict(self) -> Line:
        """Right, or what was given up."""
        if self._mark.is_right:
            return [Span("Right.", "good bold"), " Press Enter."]
        words = f" {self._answered} gives up {self._mark.cost} on average. Press Enter."
        return [Span("Not the best.", "bad bold"), words]

    def explanation(self) -> list[Line]:
        """The exact values."""
        return self.pose.values()

    def room_for_the_table(self, canvas: Canvas) -> Canvas:
        """Under the marks so far."""
        return draw_marks(canvas, [mark.is_right for mark in self._daily.marks], DAILY_QUESTIONS)

    def answer(self, given: Any) -> None:
        """Mark it, and keep the mark."""
        self._mark, self._answered = self._question.mark(given), self.pose.name_of(given)
        self._daily.answer(self._mark)
        self.is_answered, self.onward = True, "Result" if self._daily.is_over else "Next hand"
        if self._daily.marks[-1] != self._mark:
            self.complaint = "You answered this in another terminal, and that answer stands."
        is_todays = not (self._daily.is_practice or self._daily.is_past)
        if self._daily.is_over and is_todays:  # Also for a Ctrl+C from here.
            self.casino.to_share[self._daily.player.name] = self._daily.line_to_share()

    def go_on(self) -> None:
        """To the next hand, or the result."""
        if self._daily.is_over:
            self.app.back()
            self._then(self._daily)
        else:
            self._ask()

    def _ask(self) -> None:
        self._place, self.is_answered, self.notice = len(self._daily.marks), False, ""
        self._question = self._questions[self._place]
        self.pose = catalogue.poses()[self._question.game](self._question)

    def _leave(self) -> None:
        if self._daily.is_over:
            self.go_on()
        elif self._daily.is_past:
            self._leave_for_the_calendar()
        else:
            self.app.back()

    def _leave_for_the_calendar(self) -> None:
        self.app.back()
        self._open_calendar()

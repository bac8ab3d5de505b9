"""The drill of one's own mistakes, each on its own game's table."""

from collections.abc import Callable
from typing import Any

from casino_tui import catalogue
from casino_tui.learn.mistakes.drill import MistakeDrill
from casino_tui.learn.mistakes.screens.wording import HEADING, when
from casino_tui.learn.screens import HELP
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.commands import Command
from casino_tui.ui.kit.text import Line, Span
from casino_tui.ui.table.names import named, who_key
from casino_tui.ui.table.questions import PoseScreen, draw_marks
from casino_tui.words import counted


class MistakeDrillScreen(PoseScreen):
    """Each verdict stands beside its cards, and says when the mistake will come back."""

    heading, help_pages = HEADING, HELP

    def __init__(self, drill: MistakeDrill, name: str, then: Callable[[], object] = bool) -> None:
        super().__init__()
        self._drill, self._player_name, self._then = drill, name, then
        self.idle_keys = [key for pose in catalogue.poses().values() for key in pose.letters]
        self._ask()

    def other_keys(self) -> list[Command]:
        """Another player, and the way out."""
        return [who_key(self, self._finish), Command("escape", "Finish", self._finish)]

    def details(self) -> tuple[Line, Line]:
        """How many are left, and whose they are."""
        left = len(self._drill.waiting)
        return named(self, self._player_name, f"{counted(left, 'hand')} to go" if left else "")

    def instructions(self) -> list[Line]:
        """The rules."""
        return [Span(f"The rules are as they were: {self._drill.hand.rules}.", "dim")]

    def verdict(self) -> Line:
        """With when it comes back."""
        return [*self._verdict(), " Press Enter."]

    def explanation(self) -> list[Line]:
        """The game's reasons."""
        return self.pose.reasons(self._given, self.app.look())

    def room_for_the_table(self, canvas: Canvas) -> Canvas:
        """Under the latest marks."""
        marks = self._drill.marks[-canvas.width // 4 :]
        return draw_marks(canvas, marks, len(marks) + len(self._drill.waiting))

    def answer(self, given: Any) -> None:
        """What would be no mistake at the table is right."""
        drill, self._given = self._drill, given
        drill.today = self.casino.cashier.today()  # The hand may have waited overnight.
        drill.answer(is_right=drill.hand.ruling(given).is_right)
        self.is_answered, self.onward = True, "Next hand" if drill.waiting else "Done"

    def go_on(self) -> None:
        """To the next hand, if any is waiting."""
        if self._drill.waiting:
            self._drill.go_on()
            self._ask()
        else:
            self._finish()

    def _ask(self) -> None:
        hand = self._drill.hand
        self.pose, self.is_answered = catalogue.poses()[hand.game](hand), False

    def _verdict(self) -> list[Span]:
        drill, kind, right = self._drill, self._drill.mistake.kind, Span("Right.", "good bold")
        if not drill.marks[-1]:
            return [Span("Wrong.", "bad bold"), Span(" You will get it again, in other cards.")]
        if kind not in drill.due_on:
            return [right]
        if due_on := drill.due_on[kind]:
            return [right, Span(f" It comes back {when(due_on, drill.today)}.")]
        if any(each.kind == kind for each in drill.waiting):  # It may yet be missed.
            return [right]
        return [right, Span(" You have learned this one!", "gold bold")]

    def _finish(self) -> None:
        self.app.back()
        self._then()

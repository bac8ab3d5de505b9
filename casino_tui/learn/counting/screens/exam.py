"""The course's test, at the table."""

from collections.abc import Callable, Sequence
from functools import partial

from casino_tui.games.blackjack import Move, TableView
from casino_tui.games.blackjack.coach import Decision
from casino_tui.games.blackjack.screens.art import FULL_TABLE, lay_table
from casino_tui.games.blackjack.screens.coach_voice import move_keys
from casino_tui.games.blackjack.screens.scene import (
    BlackjackPlace,
    BlackjackScene,
    before_the_deal,
    shots_of,
)
from casino_tui.games.blackjack.screens.wording import question
from casino_tui.learn.counting.course import Course
from casino_tui.learn.counting.exam import LEARNER, UNIT, Exam
from casino_tui.learn.counting.screens.parts import NumberField, draw_discards
from casino_tui.learn.counting.stages import TEST
from casino_tui.learn.screens import COURSE_HELP
from casino_tui.rounds import Step
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.commands import Command
from casino_tui.ui.kit.text import Line, Span, net_span
from casino_tui.ui.table.furniture import Shoe
from casino_tui.ui.table.motion import Layout, Manner
from casino_tui.ui.table.moving import MovingScreen, Shot
from casino_tui.ui.table.names import named
from casino_tui.words import counted, signed

_SHUFFLED = "The cards have been shuffled. Count from 0 again."
_RAN_OUT = "The shoe ran out, so the discards are dealt. The rest of this round is not graded."


class ExamScreen(MovingScreen[BlackjackScene]):
    """Bet beside the tray, play the hand, look the table over, and now and then give the count."""

    shape = FULL_TABLE  # Seven seats need the corners.
    heading, help_pages = TEST.title, COURSE_HELP

    def __init__(self, course: Course, then: Callable[[Exam], object]) -> None:
        super().__init__()
        self._exam, self._then = Exam(course.setting, course.settings.bankroll), then
        self._rules, self._learner = course.rules, course.learning.name
        self._field, self._is_a_new_shoe = NumberField(), False
        self._view: TableView | None = None
        """None between rounds."""
        self._decision: Decision | None = None
        self._is_dealing = False
        self._asked_at = self.clock.now()
        self.notice = "The shoe is new, so count from 0. Nothing here keeps the count for you."

    def commands(self) -> list[Command]:
        """A number, a move, or on to the next round."""
        if self._decision:
            keys = move_keys(self._decision, self._play)
        elif self._view:
            label = "" if self._is_dealing else "Clear the table"
            keys = [Command("enter", label, self._clear, also=(" ",), commits=True)]
        else:
            label = "Answer" if self._exam.wants_the_count else "Deal"
            keys = [Command("enter", label, self._take_the_number, commits=True)]
        words = "Stop the test? It is not graded."
        stop = partial(self.confirm, words, "Stop", "Go on", self.app.back)
        return [*keys, Command("escape", "Stop", stop)]

    def take(self, key: str) -> bool:
        """Type a bet or the count."""
        return self._view is None and self._field.take(key)

    def accepted(self) -> str:
        """What a number looks like, or the keys."""
        return super().accepted() if self._view else self._field.accepted

    def details(self) -> tuple[Line, Line]:
        """The round, and the practice chips."""
        exam = self._exam
        about = f"round {exam.rounds + (self._view is None and not exam.wants_the_count)}"
        chips: Line = ["Practice chips: net ", net_span(exam.net)]
        about = f"{counted(self._rules.decks, 'deck')} · {about}"
        return named(self, self._learner, about, "" if self._is_dealing else chips)

    def notices(self) -> list[Line]:
        """Any shuffle, since the count starts again with it."""
        if self._view and self._exam.has_run_out:
            return [Span(_RAN_OUT, "gold bold")]
        return [self.notice, Span(_SHUFFLED if self._is_a_new_shoe else "", "gold bold")]

    def prompt(self) -> Line:
        """What is asked now."""
        if self._decision and self._view:
            return question(self._decision, self._view, self.app.size.width)
        if self._is_dealing:
            return Span("Dealing", "dim")
        if self._view:
            return "Count the cards, then press Enter."
        if self._exam.wants_the_count:
            return [Span("What is the running count? ", "gold bold"), *self._field.line(9)]
        return [f"How many units of {UNIT} do you bet? ", *self._field.line(9)]

    def draw(self, canvas: Canvas) -> None:
        """The round or, between two, the tray."""
        if self._view:
            super().draw(canvas)
        else:
            draw_discards(canvas, self._rules.decks, len(self._exam.game.shoe), marked=False)

    def scene(self) -> BlackjackScene:
        """The round as far as it has been shown."""
        view, rules = self._view, self._rules
        assert view is not None
        turn, chips = dict([view.turn] if view.turn else []), self._exam.chips
        spots = [
            BlackjackPlace(seat, chips if seat.name == LEARNER else None, turn.get(index))
            for index, seat in enumerate(view.seats)
        ]
        shoe = Shoe(52 * rules.decks, view.cards_left, self._exam.cut)
        return BlackjackScene(rules, view.dealer, view.hole_is_hidden, spots, shoe)

    def lay_out(self, canvas: Canvas, scene: BlackjackScene) -> Layout:
        """The table."""
        return lay_table(canvas, scene)

    def _take_the_number(self) -> None:
        exam, number = self._exam, int(self._field.read())
        if not exam.wants_the_count:
            steps = exam.bet(number)
            self._view, self._is_a_new_shoe = before_the_deal(steps[0].view), False
            self._deal(steps)
            return
        count = exam.check_the_count(number)
        self.notice = f"{'Right' if count == number else 'Wrong'}: the count is {signed(count)}."
        self._stop_the_clock()
        self._shuffle_or_end()

    def _shuffle_or_end(self) -> None:
        exam = self._exam
        self._is_a_new_shoe = exam.shuffle_if_due()
        if exam.is_over:
            self.app.back()
            self._then(exam)

    def _play(self, move: Move) -> None:
        self._deal(self._exam.play(move))

    def _deal(self, steps: Sequence[Step[TableView]]) -> None:
        def rest() -> None:
            game = self._exam.game
            self._decision = Decision.at(game) if game.turn else None
            self._is_dealing, self._asked_at = False, self.clock.now()

        self._stop_the_clock()
        self.notice, self._decision, self._is_dealing = "", None, True
        show = partial(setattr, self, "_view")
        last = Shot(partial(show, steps[-1].view), 1, Manner.MOVE)
        self.film([*shots_of(steps, show), last], rest)

    def _clear(self) -> None:
        self._view, self._asked_at = None, self.clock.now()
        self._shuffle_or_end()

    def _stop_the_clock(self) -> None:
        now = self.clock.now()
        self._exam.seconds += TEST.counted(now - self._asked_at)
        self._asked_at = now

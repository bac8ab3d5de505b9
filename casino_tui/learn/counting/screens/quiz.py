"""A drill of the course, one question after another."""

from collections.abc import Callable
from fractions import Fraction
from functools import partial

from casino_tui.games.blackjack.screens.art import HALF_MOON, lay_table
from casino_tui.games.blackjack.screens.coach_voice import MOVE_KEYS
from casino_tui.games.blackjack.screens.scene import posed
from casino_tui.learn.counting.course import Course, Quiz
from casino_tui.learn.counting.screens.parts import (
    Flashes,
    NumberField,
    draw_counted,
    draw_discards,
    draw_figures,
    draw_flash,
    pace_keys,
)
from casino_tui.learn.counting.stages import COUNTDOWN, Answer, Drill
from casino_tui.learn.screens import COURSE_HELP
from casino_tui.rounds.questions import STAKE
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.commands import Command
from casino_tui.ui.kit.room import Shape
from casino_tui.ui.kit.text import Line, Span
from casino_tui.ui.table.names import named
from casino_tui.ui.table.questions import QuestionScreen, draw_marks
from casino_tui.words import signed


class QuizScreen(QuestionScreen):
    """A right answer leads straight on. A wrong one stays, with the clock stopped."""

    help_pages, onward = COURSE_HELP, "Go on"

    def __init__(
        self,
        course: Course,
        drill: Drill,
        grade: Callable[[Quiz], object],
        then: Callable[[], object],
    ) -> None:
        """`grade` comes with the last answer, so that no way of leaving can lose a pass."""
        super().__init__()
        self.heading, self._course, self._then = drill.title, course, then
        self._quiz, self._grade = Quiz(drill, course.setting, course.learning), grade
        self._results: list[bool] = []
        self._begin()

    def answer_keys(self) -> list[Command]:
        """The keys for dealing, and then for answering."""
        if self._is_waiting:
            return [Command("enter", "Deal", self._deal, also=(" ",))]
        if self._run and self._run.showing:
            return [Command(" ", "Next cards", self._run.step, also=("right",))]
        return [
            Command(key, move.title(), partial(self._answer, move), commits=True)
            for move, key in MOVE_KEYS.items()
            if move in self._quiz.question.moves
        ] or [Command("enter", "Answer", lambda: self._answer(self._field.read()), commits=True)]

    def other_keys(self) -> list[Command]:
        """The pace, and the way out."""
        if self._quiz.is_over:
            return [Command("escape", "Result", self.go_on)]
        change = partial(self._course.settings.change_pace, mark=self._quiz.drill.seconds)
        pace = pace_keys(change) if self._is_paced else []
        return [*pace, Command("escape", "Stop", self.app.back)]

    def take(self, key: str) -> bool:
        """Type a number."""
        if self._run:
            self._run.make_way_for(key)
        return self._wants_a_number and self._field.take(key)

    def how_to_answer(self) -> str:
        """What a number looks like."""
        return self._field.accepted if self._wants_a_number else ""

    def details(self) -> tuple[Line, Line]:
        """The mark, and the pace so far."""
        quiz = self._quiz
        pace = f"{quiz.pace:.1f} s" if self._results else ""
        return named(self, self._course.learning.name, f"to pass: {quiz.drill.mark}", pace)

    def instructions(self) -> list[Line]:
        """That the last answer was right, and a warning of a pace that cannot pass."""
        verdict = Span("Right." if self._results and self._results[-1] else "", "good bold")
        if self._is_waiting and self._is_paced and self._pace > self._quiz.drill.seconds:
            return [verdict, Span("This pace is too slow for a pass. Up makes it faster.", "gold")]
        return [verdict]

    def question(self) -> Line:
        """How to deal, or what to answer."""
        question, run = self._quiz.question, self._run
        if self._is_waiting and self._quiz.drill is COUNTDOWN:
            return "Enter starts the clock, and Space turns each card."
        if self._is_waiting:
            return f"Press Enter for the cards, at {self._pace:g} s each."
        if run and run.showing:
            return Span(f"{run.at + 1} of {len(run.groups)}   {run.seconds:.0f} s", "dim")
        if question.moves:
            return [Span(question.words, "gold bold"), " Your move?"]
        return [f"{question.words} ", *self._field.line(9)]

    def verdict(self) -> Line:
        """The way on."""
        return "Press Enter to go on."

    def explanation(self) -> list[Line]:
        """The right answer's reason."""
        return [[Span("Wrong. ", "bad bold"), self._quiz.question.reason]]

    def go_on(self) -> None:
        """To the next question, or the result."""
        if self._quiz.is_over:
            self.app.back()
            self._then()
        else:
            self._quiz.ask()
            self._begin()

    @property
    def shape(self) -> Shape | None:
        """A hand is shown at the table."""
        return HALF_MOON if self._quiz.question.moves else None

    def draw(self, canvas: Canvas) -> None:
        """Whatever the question shows."""
        question, rules = self._quiz.question, self._course.rules
        felt = draw_marks(canvas, self._results, self._quiz.drill.length)
        running = signed(question.running_count or 0)
        if question.up:
            count = question.true_count
            caption = ("", "") if count is None else ("true count", signed(count))
            lay_table(felt, posed(rules, question.hand, question.up, STAKE, caption)).draw(felt)
        elif self._is_waiting:
            draw_figures(felt, [("Start counting from", running)])
        elif self._run and self.is_answered:
            draw_counted(felt, [(card,) for card in question.hand] or question.flashes)
        elif self._run:
            draw_flash(felt, self._run.showing, self._run.at)
        elif question.running_count is None:
            draw_discards(felt, rules.decks, question.cards_left, marked=self.is_answered)
        else:
            decks = f"{question.cards_left / 52:g}"
            draw_figures(felt, [("Running count", running), ("Decks left", decks)])

    @property
    def _is_paced(self) -> bool:
        return bool(self._quiz.question.flashes) and self._quiz.drill is not COUNTDOWN

    @property
    def _pace(self) -> float:
        return self._course.settings.pace(self._quiz.drill.seconds)

    @property
    def _is_waiting(self) -> bool:
        return bool(self._quiz.question.flashes) and self._run is None

    @property
    def _wants_a_number(self) -> bool:
        is_dealing = self._is_waiting or (self._run and self._run.showing)
        return not (self._quiz.question.moves or self.is_answered or is_dealing)

    def _begin(self) -> None:
        self._run: Flashes | None = None
        self._field = NumberField(halves=isinstance(self._quiz.question.answer, Fraction))
        self.is_answered, self._asked_at = False, self.clock.now()

    def _deal(self) -> None:
        pace = (lambda: self._pace) if self._is_paced else None
        self._run = Flashes(self, self._quiz.question.flashes, pace)

    def _answer(self, given: Answer) -> None:
        seconds = self._run.seconds if self._run else self.clock.now() - self._asked_at
        self._results.append(self._quiz.answer(given, seconds))
        self.is_answered = not self._results[-1]
        if self._quiz.is_over:
            self._grade(self._quiz)
        if not self.is_answered:
            self.go_on()

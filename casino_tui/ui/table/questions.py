"""The one way of asking: a question, an answer, the verdict, and Enter for the next."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.commands import Command
from casino_tui.ui.kit.host import Host
from casino_tui.ui.kit.look import Look
from casino_tui.ui.kit.room import Shape
from casino_tui.ui.kit.screen import CasinoScreen
from casino_tui.ui.kit.text import Line, Span, fitting, joined

_MARKS = {True: Span("✓", "good bold"), False: Span("x", "bad bold")}


class QuestionScreen(CasinoScreen):
    """A subclass says what is asked, and sets `is_answered` for as long as a verdict is to stay."""

    is_answered = False
    onward = "Next hand"
    """What Enter is called once it is answered."""
    idle_keys: Iterable[str] = ()
    """Moves that do nothing then: they were meant for the next hand, which is unseen."""

    def answer_keys(self) -> list[Command]:
        """The keys that answer."""
        raise NotImplementedError

    def how_to_answer(self) -> str:
        """What to say of any other key, if a list of the keys will not do."""
        return ""

    def question(self) -> Line:
        """The prompt until it is answered."""
        raise NotImplementedError

    def instructions(self) -> list[Line]:
        """The notices until it is answered."""
        return []

    def verdict(self) -> Line:
        """The prompt once it is answered."""
        raise NotImplementedError

    def explanation(self) -> list[Line]:
        """The notices once it is answered."""
        raise NotImplementedError

    def go_on(self) -> None:
        """Ask the next, or close."""
        raise NotImplementedError

    def other_keys(self) -> list[Command]:
        """Those that neither answer nor go on. The way out is the last."""
        return super().commands()

    def commands(self) -> list[Command]:
        """The answers or else the way on, and then the rest."""
        if not self.is_answered:
            return [*self.answer_keys(), *self.other_keys()]
        idle = [Command(key, "", lambda: None, commits=True) for key in self.idle_keys]
        enter = Command("enter", self.onward, self.go_on, also=(" ",), commits=True)
        return [*idle, enter, *self.other_keys()]

    def accepted(self) -> str:
        """How to answer, or else the keys."""
        return (not self.is_answered and self.how_to_answer()) or super().accepted()

    def notices(self) -> list[Line]:
        """The instructions, and then the explanation."""
        return self.explanation() if self.is_answered else self.instructions()

    def prompt(self) -> Line:
        """The question, and then the verdict."""
        return self.verdict() if self.is_answered else self.question()


class Pose:
    """A game's `Question` on that game's table, and the answer that is being put together."""

    shape: Shape | None = None
    letters: Iterable[str] = ()
    """The keys that can answer a question at one stroke."""
    how_to_answer = ""
    welcome = ""
    """For someone who may never have played the game."""

    def __init__(self, question: Any) -> None:
        """Pose one of the game's own questions."""
        raise NotImplementedError

    def keys(self, answer: Callable[[Any], object]) -> list[Command]:
        """Those that put an answer together, and hand it to `answer`."""
        raise NotImplementedError

    def prompt(self) -> Line:
        """What is asked."""
        raise NotImplementedError

    def draw(self, canvas: Canvas, *, is_answered: bool) -> None:
        """The table."""
        raise NotImplementedError

    def name_of(self, answer: Any) -> str:
        """An answer, to begin a sentence with."""
        raise NotImplementedError

    def values(self) -> list[Line]:
        """What each answer is worth, unless the table shows that."""
        return []

    def reasons(self, answer: Any, look: Look) -> list[Line]:
        """Why the best is best."""
        raise NotImplementedError

    def further_keys(self, app: Host) -> list[Command]:
        """What else can be looked at once it is answered."""
        return []


class PoseScreen(QuestionScreen):
    """It leaves the table, the keys and the question to a game's `Pose`."""

    pose: Pose

    def answer(self, given: Any) -> None:
        """Take one of the game's moves."""
        raise NotImplementedError

    def room_for_the_table(self, canvas: Canvas) -> Canvas:
        """Draw anything else first."""
        return canvas

    def answer_keys(self) -> list[Command]:
        """The game's."""
        return self.pose.keys(self.answer)

    def how_to_answer(self) -> str:
        """The game's words."""
        return self.pose.how_to_answer

    def question(self) -> Line:
        """The game's words."""
        return self.pose.prompt()

    @property
    def shape(self) -> Shape | None:
        """The game's."""
        return self.pose.shape

    def draw(self, canvas: Canvas) -> None:
        """The game's table."""
        self.pose.draw(self.room_for_the_table(canvas), is_answered=self.is_answered)


def marked(*, is_right: bool, words: str) -> Line:
    """The verdict on a second try."""
    return [Span("Right. ", "good bold") if is_right else Span("Not quite. ", "bad bold"), words]


def draw_marks(canvas: Canvas, results: Sequence[bool], length: int) -> Canvas:
    """A mark for each answer and a dot for each that is to come. Returns the room below."""
    strip = canvas.part(0, 0, canvas.width, 1)
    strip.fill("text on floor")
    marks = [*(_MARKS[each] for each in results), *[Span("·", "dim")] * (length - len(results))]
    strip.centre(0, fitting(canvas.width, joined(marks, " "), marks))
    return canvas.part(0, 1)

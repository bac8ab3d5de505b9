"""The Trainer's drill of close holds."""

from casino_tui.games.video_poker import Hold
from casino_tui.games.video_poker.coach import Judgement
from casino_tui.games.video_poker.info import paytable_for
from casino_tui.games.video_poker.questions import HoldQuestion
from casino_tui.games.video_poker.screens import HELP, voice
from casino_tui.games.video_poker.screens.review import HoldPose
from casino_tui.learn.holds import HoldDrill
from casino_tui.learn.learner import learning_at
from casino_tui.rounds.questions import STAKE
from casino_tui.ui.kit.commands import Command
from casino_tui.ui.kit.text import Line, Span
from casino_tui.ui.table.names import named, who_key
from casino_tui.ui.table.questions import PoseScreen


class HoldDrillScreen(PoseScreen):
    """One close hand after another, on the options' machine. A miss stays until it is read."""

    heading, help_pages, is_a_table = "Video poker drill", HELP, True
    _right: Judgement | None
    _wrong: Judgement

    def __init__(self) -> None:
        super().__init__()
        self._paytable = paytable_for(self.casino.options.choices)
        self._take_the_learner()

    def other_keys(self) -> list[Command]:
        """Another player, and the way out."""
        return [who_key(self, self._take_the_learner), Command("escape", "Finish", self.app.back)]

    def details(self) -> tuple[Line, Line]:
        """The machine, and the score so far."""
        return named(self, self._drill.learning.name, self._paytable.title, self._drill.score)

    def instructions(self) -> list[Line]:
        """What to do, or that the last answer was right."""
        if self._right is None:
            return [Span("Choose the cards to keep. Two choices are nearly as good here.", "dim")]
        kept = voice.described(self._paytable, self._right.chosen, self.app.look())
        return [[Span("Right: ", "good bold"), *kept]]

    def verdict(self) -> Line:
        """The way on."""
        return "Press Enter for the next hand."

    def explanation(self) -> list[Line]:
        """The better hold."""
        better = voice.review(self._paytable, self._wrong, STAKE, self.app.look())
        return [[Span("Wrong. ", "bad bold"), *better]]

    def answer(self, given: Hold) -> None:
        """A right answer leads straight on."""
        judgement = self._drill.answer(given)
        if judgement.is_right:
            self.go_on()
            self._right = judgement
        else:
            self._wrong, self.is_answered = judgement, True

    def go_on(self) -> None:
        """Show the hand that the drill has dealt."""
        self.pose = HoldPose(HoldQuestion(self._drill.cards, self._paytable), shows_values=False)
        self.is_answered = False
        self._right = None

    def _take_the_learner(self) -> None:
        self._drill = HoldDrill(self._paytable, learning_at(self.casino), self.casino.rng)
        self.go_on()

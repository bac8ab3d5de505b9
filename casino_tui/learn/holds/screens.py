"""The Trainer's drill of close holds."""

from casino_tui.cards import Card
from casino_tui.games.video_poker import Hold, MachineView
from casino_tui.games.video_poker.coach import Judgement
from casino_tui.games.video_poker.info import paytable_for
from casino_tui.games.video_poker.screens import HELP, voice
from casino_tui.games.video_poker.screens.art import MachineScene, lay_machine
from casino_tui.learn.holds.drill import HoldDrill
from casino_tui.learn.tallies import STAKE
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.commands import Command
from casino_tui.ui.kit.text import Line, Span
from casino_tui.ui.table.motion import Layout
from casino_tui.ui.table.moving import MovingScreen
from casino_tui.ui.table.names import named, who_key


class HoldDrillScreen(MovingScreen[MachineScene]):
    """One close hand after another, on the machine that the options have."""

    heading, help_pages = "Video poker drill", HELP

    def __init__(self) -> None:
        super().__init__()
        self._paytable = paytable_for(self.casino.options.choices)
        self._take_the_learner()

    def _take_the_learner(self) -> None:
        learning = self.casino.learning
        self._drill = HoldDrill(self._paytable, learning, self.casino.rng)
        self._learner = learning.name
        self._held = Hold(0)
        self._last: Judgement | None = None
        self._missed: tuple[Card, ...] = ()
        """A hand that was missed stays until its verdict has been read."""

    def commands(self) -> list[Command]:
        """The holds, the answer and the end."""
        keys = [
            *voice.hold_keys(self._toggle),
            Command("enter", "Answer", self._answer, commits=True),
        ]
        if self._missed:
            keys = [Command("enter", "Next hand", self._go_on, also=(" ",), commits=True)]
        return [
            *keys,
            who_key(self, self._take_the_learner),
            Command("escape", "Finish", self.app.back),
        ]

    def accepted(self) -> str:
        """The holds."""
        return super().accepted() if self._missed else voice.HOW_TO_ANSWER

    def details(self) -> tuple[Line, Line]:
        """The machine, and the score so far."""
        drill = self._drill
        score = f"Accuracy {drill.accuracy}   Streak {drill.streak}" if drill.accuracy.made else ""
        return named(self, self._learner, self._paytable.title, score)

    def notices(self) -> list[Line]:
        """The verdict on the last answer."""
        last, look = self._last, self.app.look()
        if last is None:
            return [Span("Choose the cards to keep. Two choices are nearly as good here.", "dim")]
        if last.is_right:
            return [
                [Span("Right: ", "good bold"), *voice.described(self._paytable, last.chosen, look)]
            ]
        return [[Span("Wrong. ", "bad bold"), *voice.review(self._paytable, last, STAKE, look)]]

    def prompt(self) -> Line:
        """The question."""
        return (
            "Press Enter for the next hand."
            if self._missed
            else voice.which_do_you_hold(self._held)
        )

    def scene(self) -> MachineScene:
        """The hand, at a bet that is only for show."""
        cards = self._missed or self._drill.cards
        view = MachineView(cards, STAKE, self._held, self._paytable.judge(cards))
        return MachineScene(
            self._paytable, view, f"as if you bet {STAKE}", can_hold=not self._missed
        )

    def lay_out(self, canvas: Canvas, scene: MachineScene) -> Layout:
        """The machine."""
        return lay_machine(canvas, scene)

    def _toggle(self, card: Hold) -> None:
        self._held ^= card

    def _answer(self) -> None:
        cards, self._last = self._drill.cards, self._drill.answer(self._held)
        if self._last.is_right:
            self._held = Hold(0)
        else:
            self._missed = cards

    def _go_on(self) -> None:
        self._missed, self._last, self._held = (), None, Hold(0)

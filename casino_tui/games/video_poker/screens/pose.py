"""A deal of video poker that is only asked about."""

from collections.abc import Callable
from dataclasses import replace

from casino_tui.games.video_poker import Hold, MachineView
from casino_tui.games.video_poker.coach import judge
from casino_tui.games.video_poker.questions import HoldQuestion
from casino_tui.games.video_poker.screens import art, voice
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.commands import Command
from casino_tui.ui.kit.look import Look
from casino_tui.ui.kit.text import Line
from casino_tui.ui.table.questions import Pose


class HoldPose(Pose):
    """The machine, at a bet that is only for show."""

    how_to_answer = voice.HOW_TO_ANSWER
    welcome = "This is video poker. Pick the cards to keep, to make a hand listed above."

    def __init__(self, question: HoldQuestion, *, shows_values: bool = True) -> None:
        self._paytable, self._cards, self._stake = question.rules, question.hand, question.stake
        self._held, self._shows_values = Hold(0), shows_values

    def keys(self, answer: Callable[[Hold], object]) -> list[Command]:
        """The holds, and Enter."""
        enter = Command("enter", "Answer", lambda: answer(self._held), commits=True)
        return [*voice.hold_keys(self._toggle), enter]

    def prompt(self) -> Line:
        """With what Enter would keep."""
        return voice.which_do_you_hold(self._held)

    def draw(self, canvas: Canvas, *, is_answered: bool) -> None:
        """Once it is answered, the display has the best holds beside the one that was made."""
        paytable, cards, stake = self._paytable, self._cards, self._stake
        view = MachineView(cards, stake, self._held, paytable.judge(cards))
        scene = art.MachineScene(paytable, view, f"as if you bet {stake}", can_hold=not is_answered)
        if is_answered and self._shows_values:
            own = judge(paytable, cards, self._held).chosen
            best = voice.best_holds(paytable, cards, stake, canvas.look, own)
            scene = replace(scene, advice=best)
        art.lay_machine(canvas, scene).draw(canvas)

    def name_of(self, answer: Hold) -> str:
        """The machine shows which."""
        return "Your hold"

    def reasons(self, answer: Hold, look: Look) -> list[Line]:
        """After a mistake, the better hold."""
        judgement = judge(self._paytable, self._cards, answer)
        if judgement.is_right:
            return []
        return [voice.review(self._paytable, judgement, self._stake, look)]

    def _toggle(self, card: Hold) -> None:
        self._held ^= card

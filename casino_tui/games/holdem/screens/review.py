"""The review of a sitting at poker."""

from functools import partial

from casino_tui.games.holdem.questions import PokerQuestion
from casino_tui.games.holdem.rooms import cloth_for
from casino_tui.games.holdem.screens import COACH_HELP, GLOSSARY
from casino_tui.games.holdem.screens.art import SHAPE, HoldemScene, lay_table
from casino_tui.games.holdem.screens.pose import PokerPose
from casino_tui.games.holdem.screens.replay import HoldemReplay
from casino_tui.games.holdem.view import HoldemMove
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.commands import Command
from casino_tui.ui.kit.room import Shape
from casino_tui.ui.kit.text import Line, Span
from casino_tui.ui.table.motion import Layout
from casino_tui.ui.table.review import TableReviewScreen


class HoldemReview(TableReviewScreen[HoldemScene]):
    """Each decision again, from the seat of whoever made it."""

    help_pages, replay_screen = (COACH_HELP, GLOSSARY), HoldemReplay
    idle_keys = PokerPose.letters

    def pose(self) -> None:
        """The table as it stood."""
        super().pose()
        game = self.game_as_it_was()
        view = game.view()
        self._question = PokerQuestion(view, game.hole(view.turn.seat))
        self._pose = PokerPose(self._question)
        self.cloth = cloth_for(view.big_blind)
        self._is_covered = sum(not seat.style for seat in view.seats) > 1
        """Friends may be watching, and this hand may never have been shown."""

    def answer_keys(self) -> list[Command]:
        """The moves."""
        if self._is_covered:
            return [
                Command(" ", "Look", partial(setattr, self, "_is_covered", False), commits=True)
            ]
        return self._pose.keys(self._answer)

    def further_keys(self) -> list[Command]:
        """The ranges, and the whole hand."""
        return [*self._pose.further_keys(self.app), *super().further_keys()]

    def question(self) -> Line:
        """As in a drill."""
        if self._is_covered:
            return f"{self.who}, press Space to look, or Right to keep these cards to yourself."
        return self._pose.prompt()

    def instructions(self) -> list[Line]:
        """With the cost."""
        cost = f"On average it cost about {self.mistake.ruling.cost}."
        return [*super().instructions(), Span(cost, "dim")]

    def verdict(self) -> Line:
        """On the second try."""
        return self._pose.verdict(self._given)

    def explanation(self) -> list[Line]:
        """The coach's reasons."""
        return self._pose.reasons(self._given, self.app.look())

    def table_shape(self) -> Shape:
        """As at the table."""
        return SHAPE

    def scene(self) -> HoldemScene:
        """Once it is answered, with what was done at the time."""
        if self._is_covered:
            near, *others = self._pose.scene.seats
            return self._pose.scene._replace(seats=[near._replace(cards=(None, None)), *others])
        then = f"At the table: {self.mistake.ruling.chosen}"
        return self._pose.scene._replace(hint=then if self.is_answered else "")

    def lay_out(self, canvas: Canvas, scene: HoldemScene) -> Layout:
        """The table."""
        return lay_table(canvas, scene)

    def _answer(self, given: HoldemMove) -> None:
        self._given, question = given, self._question
        self.take_the_answer(lambda: question.ruling(given).is_right)

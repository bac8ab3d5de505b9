"""A decision at poker that is only asked about, and the review that asks a sitting's again."""

from collections.abc import Callable
from functools import partial

from casino_tui.cast import Contestant
from casino_tui.games.holdem import coach
from casino_tui.games.holdem.questions import PokerQuestion
from casino_tui.games.holdem.rooms import cloth_for
from casino_tui.games.holdem.screens import COACH_HELP, GLOSSARY, wording
from casino_tui.games.holdem.screens.art import SHAPE, HoldemScene, PokerFelt, lay_table
from casino_tui.games.holdem.screens.coach import advice, move_words, on_a_choice
from casino_tui.games.holdem.screens.ranges import ranges_key
from casino_tui.games.holdem.screens.replay import HoldemReplay
from casino_tui.games.holdem.screens.staging import HandShown
from casino_tui.games.holdem.view import HoldemMove, Play, Unit
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.commands import Command
from casino_tui.ui.kit.host import Host
from casino_tui.ui.kit.look import Look
from casino_tui.ui.kit.text import Line, Span
from casino_tui.ui.table.questions import Pose, marked
from casino_tui.ui.table.review import TableReviewScreen

_UNIT = Unit.DOLLARS


class PokerPose(Pose):
    """The table, with the betting so far beside one's cards."""

    shape, letters = SHAPE, "fcrm"

    def __init__(self, question: PokerQuestion) -> None:
        self._question, self._view, shown = question, question.view, HandShown()
        shown.view = view = question.view
        chairs = [(Contestant(seat.name, seat.style), seat.stack) for seat in view.seats]
        scene = shown.scene(chairs, view.seats[view.turn.seat].name, question.hole)
        self.scene = scene._replace(aside=wording.story(view, _UNIT))

    def keys(self, answer: Callable[[HoldemMove], object]) -> list[Command]:
        """R raises by the coach's own amount. If that is all in, so does M."""
        moves = self._question.answers()
        raises = [move for move in moves if isinstance(move, int)]
        keys = {Play.FOLD: "f", Play.CALL: "c"} | dict(zip(raises[::-1], "mr", strict=False))
        return [
            Command(
                keys[move],
                self.name_of(move),
                partial(answer, move),
                ("r",) if raises == [move] else (),
                commits=True,
            )
            for move in moves
        ]

    def prompt(self) -> Line:
        """What one holds, and what a call costs."""
        held, owed = wording.holding(self._question.hole, self._view.board), self._view.turn.owed
        price = f"A call costs {_UNIT.words(owed)}." if owed else "A check is free."
        return [Span(held.capitalize(), "text bold"), f". {price} ", Span("What now?", "gold bold")]

    def draw(self, canvas: Canvas, *, is_answered: bool) -> None:
        """The table."""
        lay_table(canvas, self.scene).draw(canvas)

    def name_of(self, answer: HoldemMove) -> str:
        """Such as `Raise to $36`."""
        return move_words(self._view, answer, _UNIT).capitalize()

    def verdict(self, answer: HoldemMove) -> Line:
        """Whether it would be a mistake at the table, and what that costs."""
        verdict = coach.judge(self._view, self._question.hole, answer)
        close = "" if answer == verdict.best else "It is close enough to the coach's choice."
        words = on_a_choice(self._view, verdict, _UNIT) or close
        return marked(is_right=not verdict.cost, words=words)

    def reasons(self, answer: HoldemMove, look: Look) -> list[Line]:
        """The coach's advice."""
        return [advice(self._view, self._question.hole, _UNIT)]

    def further_keys(self, app: Host) -> list[Command]:
        """The ranges."""
        return [ranges_key(app, self._view, self._question.hole, _UNIT)]


class HoldemReview(PokerFelt, TableReviewScreen[HoldemScene]):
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

    def scene(self) -> HoldemScene:
        """Once it is answered, with what was done at the time."""
        if self._is_covered:
            near, *others = self._pose.scene.seats
            return self._pose.scene._replace(seats=[near._replace(cards=(None, None)), *others])
        then = f"At the table: {self.mistake.ruling.chosen}"
        return self._pose.scene._replace(hint=then if self.is_answered else "")

    def _answer(self, given: HoldemMove) -> None:
        self._given, question = given, self._question
        self.take_the_answer(lambda: question.ruling(given).is_right)

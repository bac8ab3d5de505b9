"""The Trainer's drill of close decisions at Hold'em."""

from functools import partial
from random import Random

from casino_tui.games.holdem.questions import PokerQuestion
from casino_tui.games.holdem.screens import COACH_HELP, GLOSSARY
from casino_tui.games.holdem.screens.ranking import RankingScreen
from casino_tui.games.holdem.screens.review import PokerPose
from casino_tui.games.holdem.view import HoldemMove
from casino_tui.learn.learner import learning_at
from casino_tui.learn.poker import questions
from casino_tui.rounds.accuracy import Accuracy
from casino_tui.ui.kit.commands import Command
from casino_tui.ui.kit.playback import Cue
from casino_tui.ui.kit.text import Line, Span
from casino_tui.ui.table.names import named, who_key
from casino_tui.ui.table.questions import PoseScreen


class PokerDrillScreen(PoseScreen):
    """Every answer stays with its reasons. A wrong one joins My mistakes."""

    heading, help_pages, is_a_table = "Hold'em drill", (COACH_HELP, GLOSSARY), True
    idle_keys = PokerPose.letters
    pose: PokerPose
    _accuracy: Accuracy

    def __init__(self) -> None:
        super().__init__()
        self._questions = questions(Random(self.casino.rng.getrandbits(32)))
        self._take_the_learner()
        self._ask(*next(self._questions))

    def other_keys(self) -> list[Command]:
        """The ranges once it is answered, the ranking, another player, and the way out."""
        hole, board = self._question.hole, self._question.view.board
        ranking = partial(RankingScreen, self.help_pages, hole, board)
        return [
            *(self.pose.further_keys(self.app) if self.is_answered else []),
            Command("h", "Hands", lambda: self.app.open(ranking()), in_bar=False),
            who_key(self, self._take_the_learner),
            Command("escape", "Finish", self.app.back),
        ]

    def details(self) -> tuple[Line, Line]:
        """The score so far."""
        score = f"Accuracy {self._accuracy}" if self._accuracy.made else ""
        return named(self, self._learning.name, "No money at stake", score)

    def instructions(self) -> list[Line]:
        """What this one is about."""
        return [Span(self._topic, "dim")]

    def verdict(self) -> Line:
        """With the cost of a mistake."""
        return self.pose.verdict(self._given)

    def explanation(self) -> list[Line]:
        """The coach's reasons."""
        return self.pose.reasons(self._given, self.app.look())

    def answer(self, given: HoldemMove) -> None:
        """What would be no mistake at the table is right."""
        question, self._given, self.is_answered = self._question, given, True
        ruling = question.ruling(given)
        self._accuracy = self._accuracy.after(ruling.is_right)
        if not ruling.is_right:
            self._learning.add_error(question.game, question.rules, ruling)

    def go_on(self) -> None:
        """The next has been dealt meanwhile."""
        self.playback.add([Cue(0, lambda: self._ask(*self._next.result()), needs=self._next)])

    def _ask(self, topic: str, question: PokerQuestion) -> None:
        self._topic, self._question = topic, question
        self.pose, self.is_answered = PokerPose(question), False
        self._next = self.app.think(partial(next, self._questions))

    def _take_the_learner(self) -> None:
        self._learning, self._accuracy = learning_at(self.casino), Accuracy()

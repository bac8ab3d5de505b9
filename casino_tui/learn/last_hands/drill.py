"""Which puzzle comes next, and the score."""

from collections.abc import Callable
from functools import partial
from random import Random

from casino_tui.games.blackjack.info import BLACKJACK
from casino_tui.games.punto_banco.info import PUNTO_BANCO
from casino_tui.learn.history import Learning
from casino_tui.learn.last_hands.maker import make_puzzle
from casino_tui.learn.last_hands.puzzle import Puzzle, PuzzleKind
from casino_tui.learn.tallies import SHARE_OF_MISSED, note_answer, owed_for
from casino_tui.play.seats import Wager
from casino_tui.rounds.accuracy import Accuracy

Topic = tuple[str, PuzzleKind]
"""A game, and a kind of puzzle that comes up in it."""

TOPICS: list[Topic] = [
    *(
        (BLACKJACK.id, kind)
        for kind in (PuzzleKind.COVER, PuzzleKind.SURVIVE, PuzzleKind.HOLD_BACK, PuzzleKind.DOUBLE)
    ),
    *((PUNTO_BANCO.id, kind) for kind in (PuzzleKind.COVER, PuzzleKind.OTHER_SIDE, PuzzleKind.TIE)),
]
_CELL_PREFIX = "last hand "


class LastHandDrill:
    """Takes every topic in turn, in a shuffled order, and brings back those that were missed."""

    def __init__(self, learning: Learning, rng: Random) -> None:
        self._learning, self._rng, self._tallies = learning, rng, learning.tallies()
        self._waiting: list[Topic] = []
        self._topic: Topic | None = None
        self.accuracy, self.streak = Accuracy(), 0

    def plan_a_puzzle(self) -> Callable[[], Puzzle]:
        """The slow work of making the next one. It shares nothing, so any thread may do it."""
        self._topic = self._next_topic()
        return partial(make_puzzle, *self._topic, Random(self._rng.getrandbits(64)))

    def answer(self, puzzle: Puzzle, bet: Wager) -> None:
        """Add a legal bet to the score and to the learner's tally."""
        is_right = puzzle.is_solved_by(bet)
        cell = _cell_of((puzzle.view.game, puzzle.kind))
        note_answer(self._learning, self._tallies, cell, is_right=is_right)
        self.accuracy = self.accuracy.after(is_right)
        self.streak = self.streak + 1 if is_right else 0

    def _next_topic(self) -> Topic:
        if self._topic is None:
            # Punto Banco's odds are ready at once. Blackjack's rounds are dealt meanwhile.
            first = self._rng.choice([each for each in TOPICS if each[0] == PUNTO_BANCO.id])
            self._waiting = self._shuffled_without(first)
            return first
        others = [each for each in TOPICS if each != self._topic]
        owed = [owed_for(self._tallies, _cell_of(each)) for each in others]
        if any(owed) and self._rng.random() < SHARE_OF_MISSED:
            [topic] = self._rng.choices(others, owed)
            self._waiting = [each for each in self._waiting if each != topic]
            return topic
        self._waiting = self._waiting or self._shuffled_without(self._topic)
        return self._waiting.pop()

    def _shuffled_without(self, topic: Topic) -> list[Topic]:
        return self._rng.sample([each for each in TOPICS if each != topic], len(TOPICS) - 1)


def _cell_of(topic: Topic) -> str:
    game, kind = topic
    return f"{_CELL_PREFIX}{game}: {kind.name.lower()}"

"""One go at a drill of the course."""

from casino_tui.games.blackjack import Move
from casino_tui.learn.counting.questions import Answer, Setting
from casino_tui.learn.counting.stages import COUNTDOWN, Drill
from casino_tui.learn.strategy.drill import note_error, places_of
from casino_tui.learn.tallies import SHARE_OF_MISSED, cell_name, note_answer, owed_for
from casino_tui.rounds.accuracy import Accuracy
from casino_tui.store.history.learning import Learning


class Quiz:
    """Takes every topic in turn, in a shuffled order, and brings back those that were missed."""

    def __init__(self, drill: Drill, setting: Setting, learning: Learning) -> None:
        assert drill.topics is not None
        self.drill, self._rng, self._learning = drill, setting.rng, learning
        self._topics, self._tallies = drill.topics(setting), learning.tallies()
        self._rules = setting.rules
        self._waiting: list[str] = []
        self._topic, self._seconds = "", 0.0
        self.accuracy = Accuracy()
        self.missed: list[str] = []
        """The reason for each answer that was missed."""
        self.ask()

    @property
    def is_over(self) -> bool:
        """Whether every question has been answered."""
        return self.accuracy.made == self.drill.length

    @property
    def pace(self) -> float:
        """The average of the seconds that the answers took."""
        return self._seconds / max(self.accuracy.made, 1)

    def ask(self) -> None:
        """Turn to the next question."""
        names = [name for name in self._topics if name != self._topic]
        owed = [owed_for(self._tallies, name) for name in names]
        if any(owed) and self._rng.random() < SHARE_OF_MISSED:
            [self._topic] = self._rng.choices(names, owed)
        else:
            self._waiting = self._waiting or self._rng.sample([*self._topics], len(self._topics))
            self._topic = self._waiting.pop()
        self.question = self._topics[self._topic]()

    def answer(self, given: Answer, seconds: float) -> bool:
        """Judge an answer, and say whether it is right."""
        is_right = given == self.question.answer
        if self._topic:
            note_answer(self._learning, self._tallies, self._topic, is_right=is_right)
        if not is_right:
            self.missed.append(self.question.reason)
            self._note_a_wrong_play(given)
        self.accuracy = self.accuracy.after(is_right)
        if self.question.flashes and self.drill is not COUNTDOWN:  # These are timed by the card.
            seconds /= sum(map(len, self.question.flashes))
        self._seconds += self.drill.counted(seconds)
        return is_right

    def _note_a_wrong_play(self, given: Answer) -> None:
        """Only a play from the chart has a price. A count or an index has none here."""
        cell = self._topic.partition(" = ")[0]
        place = next((place for place in places_of() if cell_name(place) == cell), None)
        if place and isinstance(given, Move):
            note_error(self._learning, self._rules, place, given)

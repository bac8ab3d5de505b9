"""How far the learner has come at one table."""

from random import Random

from casino_tui.games.blackjack import BlackjackRules
from casino_tui.learn.counting.questions import Setting
from casino_tui.learn.counting.quiz import Quiz
from casino_tui.learn.counting.stages import STAGES, CourseStage, Drill
from casino_tui.learn.settings import LearnerSettings
from casino_tui.learn.tallies import owed_for
from casino_tui.rounds.accuracy import Accuracy
from casino_tui.store.history.learning import Attempt, Learning


class Course:
    """Until `prepare` has been called for a drill, nothing is known of it."""

    def __init__(self, rules: BlackjackRules, learning: Learning, rng: Random) -> None:
        self.rules, self.learning, self._rng = rules, learning, rng
        self.settings = LearnerSettings(learning)
        self._attempts = learning.attempts()
        self._answers: dict[str, str] = {}
        self._topics: dict[str, list[str]] = {}

    @property
    def setting(self) -> Setting:
        """What questions are made from now."""
        return Setting(self.rules, self.settings.ramp, self._rng)

    def prepare(self, drill: Drill) -> None:
        """Work out the table's answers. That takes up to a second, and any thread may do it."""
        self._topics[drill.id] = [*drill.topics(self.setting)] if drill.topics else []
        self._answers[drill.id] = drill.answers_at(self.rules)

    def is_prepared(self, stage: CourseStage) -> bool:
        """Whether all its drills are."""
        return all(drill.id in self._answers for drill in stage.drills)

    def best(self, drill: Drill) -> Attempt | None:
        """The best attempt at any table with the same answers."""
        here = drill.id, self._answers.get(drill.id)
        return max(
            (each for each in self._attempts if (each.drill, each.answers) == here),
            key=lambda each: (each.passed, each.correct / max(each.asked, 1), -each.seconds),
            default=None,
        )

    def to_pass(self, stage: CourseStage) -> list[Drill]:
        """The drills of a stage that are not passed yet."""
        return [drill for drill in stage.drills if not ((best := self.best(drill)) and best.passed)]

    def next_stage(self) -> CourseStage | None:
        """The first that is not passed."""
        return next((stage for stage in STAGES if self.to_pass(stage)), None)

    def find_next_stage(self) -> CourseStage | None:
        """As `next_stage`, but it first prepares the drills that were ever passed. It is slow."""
        passed = {each.drill for each in self._attempts if each.passed}
        for stage in STAGES:
            for drill in stage.drills:
                if drill.id in passed:
                    self.prepare(drill)
            if self.to_pass(stage):
                return stage
        return None

    def weak_spots(self) -> dict[str, list[str]]:
        """For each stage's id, the topics that will come back, the weakest first."""
        tallies, spots = self.learning.tallies(), {}
        for stage in STAGES:
            names = [name for drill in stage.drills for name in self._topics.get(drill.id, ())]
            names.sort(key=lambda name: -owed_for(tallies, name))
            owed = (name for name in names if owed_for(tallies, name))
            spots[stage.id] = [name.partition(" = ")[0].removeprefix("index ") for name in owed]
        return spots

    def quiz(self, drill: Drill) -> Quiz:
        """A fresh go."""
        return Quiz(drill, self.setting, self.learning)

    def finish(self, drill: Drill, accuracy: Accuracy, pace: float) -> Attempt:
        """Grade and record a go. The pace counts to a tenth of a second, as it is shown."""
        self.prepare(drill)
        figures = accuracy.right, accuracy.made, round(pace, 1)
        attempt = Attempt(drill.id, self._answers[drill.id], *figures, drill.is_passed(*figures))
        self._attempts.append(attempt)
        self.learning.add_attempt(attempt)
        return attempt

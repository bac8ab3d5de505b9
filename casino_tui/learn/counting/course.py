"""A learner's way through the course: a go at a drill, how far they have come, and reports."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from casino_tui.games.blackjack import BlackjackRules, Move
from casino_tui.learn.counting.exam import Exam
from casino_tui.learn.counting.stages import COUNTDOWN, STAGES, Answer, CourseStage, Drill, Setting
from casino_tui.learn.history import Attempt, Learning
from casino_tui.learn.learner import LearnerSettings, TalliedDrill, owed_for
from casino_tui.learn.strategy import at_any_table, cell_name, places_of, rule_on
from casino_tui.play.casino import Casino
from casino_tui.rounds.accuracy import Accuracy


class Quiz(TalliedDrill):
    """Takes every topic in turn, in a shuffled order, and brings back those that were missed."""

    def __init__(self, drill: Drill, setting: Setting, learning: Learning) -> None:
        assert drill.topics is not None
        super().__init__(learning, setting.rng)
        self.drill, self._rules, self._topics = drill, setting.rules, drill.topics(setting)
        self._waiting: list[str] = []
        self._topic, self._seconds = "", 0.0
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
        owed = [owed_for(self.tallies, name) for name in names]
        if self.revisits(owed):
            [self._topic] = self.rng.choices(names, owed)
        else:
            self._waiting = self._waiting or self.rng.sample([*self._topics], len(self._topics))
            self._topic = self._waiting.pop()
        self.question = self._topics[self._topic]()

    def answer(self, given: Answer, seconds: float) -> bool:
        """Judge an answer, and say whether it is right."""
        is_right = given == self.question.answer
        self.note(self._topic, is_right=is_right)
        if not is_right:
            self.missed.append(self.question.reason)
            self._note_a_wrong_play(given)
        if self.question.flashes and self.drill is not COUNTDOWN:  # These are timed by the card.
            seconds /= sum(map(len, self.question.flashes))
        self._seconds += self.drill.counted(seconds)
        return is_right

    def _note_a_wrong_play(self, given: Answer) -> None:
        """Only a play from the chart has a price. A count or an index has none here."""
        cell = at_any_table(self._topic)
        place = next((place for place in places_of() if cell_name(place) == cell), None)
        if place and isinstance(given, Move):
            rule_on(self.learning, self._rules, place, given)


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
            spots[stage.id] = [at_any_table(name).removeprefix("index ") for name in owed]
        return spots

    def finish(self, drill: Drill, accuracy: Accuracy, pace: float) -> Attempt:
        """Grade and record a go. The pace counts to a tenth of a second, as it is shown."""
        self.prepare(drill)
        figures = accuracy.right, accuracy.made, round(pace, 1)
        attempt = Attempt(drill.id, self._answers[drill.id], *figures, drill.is_passed(*figures))
        self._attempts.append(attempt)
        self.learning.add_attempt(attempt)
        return attempt


class CourseReport(NamedTuple):
    """A go that was taken to its end, and its grade."""

    rules: BlackjackRules
    go: Quiz | Exam
    attempt: Attempt


def latest_report(casino: Casino, course: Course, drills: Sequence[Drill]) -> CourseReport | None:
    """The learner's last one at this table, of any of these drills."""
    reports = reversed(reports_of(casino, course.learning))
    return next((r for r in reports if r.rules == course.rules and r.go.drill in drills), None)


def reports_of(casino: Casino, learning: Learning) -> list[CourseReport]:
    """A learner's reports from the course since the launch, oldest first."""
    return casino.course_reports.setdefault(learning.name, [])

"""The learner's medals and settings, and how any drill brings back what they missed.

The learner is the person whom the casino knows to be at the keyboard, or else a guest.
"""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from random import Random

from casino_tui.errors import Refusal
from casino_tui.learn.history import Learning, SharedRecord, Tally, drills_passed
from casino_tui.learn.planner.figures import USUAL_BANKROLL, USUAL_RAMP, read_bankroll, read_ramp
from casino_tui.play.casino import Casino
from casino_tui.play.medals import MedalProgress, awards
from casino_tui.rounds import Medal
from casino_tui.rounds.accuracy import Accuracy
from casino_tui.store import History
from casino_tui.words import counted, listed

DRILLS = {
    "strategy": Medal("by-heart", "By Heart", "Pass basic strategy"),
    "deck": Medal("countdown", "Countdown", "Count a deck down in time"),
    "test": Medal("graduate", "Graduate", "Pass the test"),
}
"""By the id of the drill."""


def learning_at(casino: Casino) -> Learning:
    """The learner's record. Read it anew whenever a screen resumes: it may be someone else's."""
    return Learning(casino.cashier.history, casino.learner, casino.cashier.now)


def welcome_the_learner(casino: Casino, *, was_the_guest: bool = False) -> Learning:
    """The learner's record. It takes in the guest's, if they say or it is plain that it is theirs.

    It is plain when the player file has no other account.
    """
    learning = learning_at(casino)
    if learning.name and (was_the_guest or len(casino.cashier.players.by_key()) == 1):
        with awarding_medals(casino, learning.name):
            learning.take_the_guests()
        reports = casino.course_reports
        reports.setdefault(learning.name, []).extend(reports.pop("", []))
    return learning


def course_medals(history: History, name: str) -> list[MedalProgress]:
    """Where a player stands with the course's medals."""
    passed = drills_passed(history, name)
    return [MedalProgress(medal, "The course", drill in passed) for drill, medal in DRILLS.items()]


@contextmanager
def awarding_medals(casino: Casino, name: str) -> Iterator[None]:
    """Announce the course's medals that a person wins meanwhile. A guest's wait for a name."""
    history = casino.cashier.history
    before = course_medals(history, name)
    yield
    if name:
        casino.cashier.awards += awards(name, before, course_medals(history, name))


def shared_record_on_offer(casino: Casino, learning: Learning) -> str:
    """What the record of earlier releases holds, or nothing once this learner has answered."""
    if learning.has_chosen_a_start():
        return ""
    history = casino.cashier.history
    shared = SharedRecord(history)
    answers = sum(tally.asked for tally in shared.tallies().values())
    has = {
        counted(answers, "answer"): answers > 0,
        "the course so far": any(attempt.answers for attempt in shared.attempts()),
        "settings": bool(history.accounts.settings().keys() & {"pace", "ramp", "bankroll"}),
    }
    return listed([words for words, is_there in has.items() if is_there])


_PACES = 3.0, 2.0, 1.5, 1.0, 0.75, 0.5, 0.3
_USUAL_PACE = 1.0


class LearnerSettings:
    """The pace of cards, the ramp and the bankroll. A stored value that is bad is the default."""

    def __init__(self, learning: Learning) -> None:
        self.learning, kept = learning, learning.settings()
        self._pace = next((pace for pace in _PACES if str(pace) == kept.get("pace")), None)
        self.ramp, self.bankroll = read_ramp(USUAL_RAMP), read_bankroll(USUAL_BANKROLL)
        with suppress(Refusal):
            self.ramp = read_ramp(kept.get("ramp", USUAL_RAMP))
        with suppress(Refusal):
            self.bankroll = read_bankroll(kept.get("bankroll", USUAL_BANKROLL))

    def pace(self, mark: float = _USUAL_PACE) -> float:
        """The seconds for a card: those chosen or, until then, the most that meet a mark."""
        return self._pace or max(pace for pace in _PACES if pace <= mark)

    def change_pace(self, steps: int, mark: float = _USUAL_PACE) -> None:
        """Go faster or, with negative steps, slower."""
        self._pace = _PACES[min(max(_PACES.index(self.pace(mark)) + steps, 0), len(_PACES) - 1)]
        self.learning.keep_setting("pace", str(self._pace))

    def change_ramp(self, typed: str) -> None:
        """Keep the units to bet at each true count, unless they are refused."""
        self.ramp = read_ramp(typed)
        self.learning.keep_setting("ramp", ",".join(map(str, self.ramp)))

    def change_bankroll(self, typed: str) -> None:
        """Keep a number of units, unless it is refused."""
        self.bankroll = read_bankroll(typed)
        self.learning.keep_setting("bankroll", str(self.bankroll))


_SHARE_OF_MISSED = 0.4
"""Of the questions, while any right answers are owed."""
_OWED_FOR_A_MISS = 2


def owed_after(owed: int, *, is_right: bool) -> int:
    """The right answers that a cell needs after one more answer."""
    return max(owed - 1, 0) if is_right else max(owed, 0) + _OWED_FOR_A_MISS


def owed_for(tallies: Mapping[str, Tally], cell: str) -> int:
    """The right answers that a cell still needs."""
    return max(tallies.get(cell, Tally()).owed, 0)


class TalliedDrill:
    """A go at any drill that keeps the learner's tallies."""

    def __init__(self, learning: Learning, rng: Random) -> None:
        self.learning, self.rng, self.tallies = learning, rng, learning.tallies()
        self.accuracy, self.streak = Accuracy(), 0

    @property
    def score(self) -> str:
        """For a heading, once there is an answer."""
        return f"Accuracy {self.accuracy}   Streak {self.streak}" if self.accuracy.made else ""

    def note(self, cell: str, *, is_right: bool) -> None:
        """Add an answer to the score and, if its cell has a name, to that cell's tally."""
        self.accuracy = self.accuracy.after(is_right)
        self.streak = self.streak + 1 if is_right else 0
        if cell:
            before, missed = self.tallies.get(cell, Tally()), int(not is_right)
            owed = owed_after(before.owed, is_right=is_right)
            self.tallies[cell] = Tally(before.asked + 1, before.missed + missed, owed)
            self.learning.add_to_tally(cell, Tally(1, missed, owed - before.owed))

    def revisits(self, owed: Iterable[object]) -> bool:
        """Whether the next question is to be one that was missed, if anything is owed."""
        return any(owed) and self.rng.random() < _SHARE_OF_MISSED

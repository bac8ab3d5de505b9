"""Who is learning: the person whom the casino knows to be at the keyboard, or else a guest."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import TypeVar

from casino_tui.errors import Refusal
from casino_tui.learn.history import Learning, SharedRecord, drills_passed
from casino_tui.learn.planner.figures import (
    USUAL_BANKROLL,
    USUAL_RAMP,
    Ramp,
    read_bankroll,
    read_ramp,
)
from casino_tui.play.casino import Casino
from casino_tui.play.medals import MedalProgress, awards
from casino_tui.rounds import Medal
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
    parts = [words for words, is_there in has.items() if is_there]
    return listed(parts) if parts else ""


T = TypeVar("T")
_PACES = 3.0, 2.0, 1.5, 1.0, 0.75, 0.5, 0.3
_USUAL_PACE = 1.0


class LearnerSettings:
    """The pace of cards, the ramp and the bankroll. A stored value that is bad is the default."""

    def __init__(self, learning: Learning) -> None:
        self._learning, self._kept = learning, learning.settings()
        self.learner = learning.name

    @property
    def pace(self) -> float:
        """The seconds for which a card is shown."""
        return self.pace_for(_USUAL_PACE)

    def pace_for(self, mark: float) -> float:
        """The pace that was chosen or, until one is, the slowest that meets a drill's mark."""
        chosen = (pace for pace in _PACES if str(pace) == self._kept.get("pace"))
        return next(chosen, max(pace for pace in _PACES if pace <= mark))

    def change_pace(self, steps: int, mark: float = _USUAL_PACE) -> None:
        """Go faster or, with negative steps, slower."""
        at = min(max(_PACES.index(self.pace_for(mark)) + steps, 0), len(_PACES) - 1)
        self._keep("pace", str(_PACES[at]))

    @property
    def ramp(self) -> Ramp:
        """The units bet at each true count."""
        return self._read("ramp", read_ramp, USUAL_RAMP)

    @ramp.setter
    def ramp(self, ramp: Ramp) -> None:
        self._keep("ramp", ",".join(map(str, ramp)))

    @property
    def bankroll(self) -> int:
        """In units."""
        return self._read("bankroll", read_bankroll, USUAL_BANKROLL)

    @bankroll.setter
    def bankroll(self, units: int) -> None:
        self._keep("bankroll", str(units))

    def _read(self, name: str, read: Callable[[str], T], usual: str) -> T:
        with suppress(Refusal):
            return read(self._kept.get(name, usual))
        return read(usual)

    def _keep(self, name: str, value: str) -> None:
        self._kept[name] = value
        self._learning.keep_setting(name, value)

"""Who is learning: the person whom the casino knows to be at the keyboard, or else a guest.

Any screen finds out by reading `casino.learning`, which is that learner's record:

    learning = casino.learning
    learning.name         # "Ann", or "" for a guest
    learning.tallies()    # their answers in the drills
    Settings(learning)    # their pace, ramp and bankroll

Read it anew whenever a screen opens or resumes, since someone else may have been named. To ask for
a name, offer `ui.table.names.who_key`.

Every drill already adds its wrong answers to `history.mistakes.of(learning.name)`, a guest's too.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from casino_tui.learn.counting.report import CourseReport
from casino_tui.play.casino import Casino
from casino_tui.play.medals import awards, course_medals
from casino_tui.store.history.learning import Learning
from casino_tui.words import counted, listed


def welcome_the_learner(casino: Casino, *, was_the_guest: bool = False) -> Learning:
    """The learner's record. It takes in the guest's, if they say or it is plain that it is theirs.

    It is plain when the player file has no other account.
    """
    learning = casino.learning
    if learning.name and (was_the_guest or len(casino.cashier.players.by_key()) == 1):
        with awarding_medals(casino, learning.name):
            learning.take_the_guests()
        reports_of(casino, learning).extend(casino.course_reports.pop("", []))
    return learning


@contextmanager
def awarding_medals(casino: Casino, name: str) -> Iterator[None]:
    """Announce the course's medals that a person wins meanwhile. A guest's wait for a name."""
    history = casino.cashier.history
    before = course_medals(history, name)
    yield
    if name:
        casino.cashier.awards += awards(name, before, course_medals(history, name))


def reports_of(casino: Casino, learning: Learning) -> list[CourseReport]:
    """A learner's reports from the course since the launch, oldest first."""
    return casino.course_reports.setdefault(learning.name, [])


def shared_record_on_offer(casino: Casino, learning: Learning) -> str:
    """What the record of earlier releases holds, or nothing once this learner has answered."""
    if learning.has_chosen_a_start():
        return ""
    shared = casino.cashier.history.learning
    answers = sum(tally.asked for tally in shared.tallies().values())
    has = {
        counted(answers, "answer"): answers > 0,
        "the course so far": any(attempt.answers for attempt in shared.attempts()),
        "settings": bool(shared.settings().keys() & {"pace", "ramp", "bankroll"}),
    }
    parts = [words for words, is_there in has.items() if is_there]
    return listed(parts) if parts else ""

"""What there is to tell of one go at a drill or the test."""

from collections.abc import Sequence
from typing import NamedTuple

from casino_tui.games.blackjack import BlackjackRules
from casino_tui.learn.counting.exam import Exam
from casino_tui.learn.counting.stages import CourseStage, Drill
from casino_tui.store.history.learning import Attempt


class CourseReport(NamedTuple):
    """A quiz has the reasons that were missed, and the test has its own record of slips."""

    rules: BlackjackRules
    drill: Drill
    attempt: Attempt
    missed: Sequence[str] = ()
    exam: Exam | None = None


def latest_report(
    reports: Sequence[CourseReport], rules: BlackjackRules, stage: CourseStage | None = None
) -> CourseReport | None:
    """The last one at a table, of one stage or of any."""
    at_the_table = (each for each in reversed(reports) if each.rules == rules)
    return next((each for each in at_the_table if not stage or each.drill in stage.drills), None)

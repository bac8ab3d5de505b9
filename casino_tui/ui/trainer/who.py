"""Saying whose record the Trainer keeps, and asking for another name."""

from collections.abc import Callable

from casino_tui.play import Casino
from casino_tui.store.history.learning import Learning
from casino_tui.training.learner import welcome_the_learner
from casino_tui.ui.kit.text import cut
from casino_tui.ui.table.names import WhoScreen
from casino_tui.ui.trainer import HELP

KEY = "w"


def whose_record(learning: Learning) -> str:
    """Such as `Ann's record`, short enough for a heading."""
    return f"{cut(learning.name, 20) or 'A guest'}'s record"


def who_is_learning(casino: Casino, then: Callable[[], object] = lambda: None) -> WhoScreen:
    """Asks for the learner's name. A guest who gives one keeps what they have done so far."""
    was_the_guest = not casino.learning.name

    def welcome(_: object) -> None:
        welcome_the_learner(casino, was_the_guest=was_the_guest)
        then()

    return WhoScreen("Trainer", HELP, "Who is learning?", welcome)

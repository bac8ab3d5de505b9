"""Whose the course's medals are. The course itself needs no name."""

from casino_tui.play import Casino
from casino_tui.play.medals import awards, course_medals
from casino_tui.player import Player, name_key
from casino_tui.training.settings import Settings


def credit_the_learner(casino: Casino, settings: Settings) -> Player | None:
    """Give what is nobody's yet to the one who was named, or else to the lone player."""
    cashier, history = casino.cashier, casino.cashier.history
    cashier.players.refresh()
    # A rename changes the stored names, also when another terminal makes it.
    named = history.learning.settings().get("learner", settings.learner if history.failure else "")
    renamed = history.accounts.former_names().get(name_key(named), "")
    accounts = filter(None, map(cashier.players.find, filter(None, [named, renamed])))
    learner = next(accounts, None) or casino.lineup.lone_player()
    if learner:
        before = course_medals(history, learner.name)
        history.learning.credit_attempts(learner.name)
        cashier.awards += awards(learner.name, before, course_medals(history, learner.name))
    return learner

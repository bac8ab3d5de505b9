"""Whose the course's medals are. The course itself needs no name."""

from casino_tui.play import Casino
from casino_tui.play.medals import awards, course_medals
from casino_tui.player import Player, name_key
from casino_tui.training.settings import Settings


def credit_the_learner(casino: Casino, settings: Settings) -> Player | None:
    """Give what is nobody's yet to the one who was named, or else to whoever last played alone."""
    cashier, history, party = casino.cashier, casino.cashier.history, casino.party.names
    renamed = history.renames().get(name_key(settings.learner), "")
    names = filter(None, [settings.learner, renamed, *(party if len(party) == 1 else [])])
    learner = next(filter(None, map(cashier.players.find, names)), None)
    if learner:
        before = course_medals(history, learner.name)
        history.credit_attempts(learner.name)
        cashier.awards += awards(learner.name, before, course_medals(history, learner.name))
    return learner

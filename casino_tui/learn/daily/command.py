"""`daily`."""

from datetime import datetime

from casino_tui import catalogue
from casino_tui.cli.parser import Flags
from casino_tui.learn.daily.questions import questions_for
from casino_tui.rounds import Report


def daily(flags: Flags) -> Report:
    """A day's questions, without the answers."""
    day = flags.date or datetime.now().astimezone().date()
    questions = questions_for(day)
    fields = [{"game": each.game, **each.as_json()} for each in questions]
    rows = [
        (number, catalogue.title_of(each.game), *each.as_words())
        for number, each in enumerate(questions, 1)
    ]
    return Report(fields, f"The Daily Ten, {day}", [">", "Game", "Cards", "Question"], rows)

"""`daily`."""

from datetime import datetime

from casino_tui import catalogue
from casino_tui.cli.output import print_json, print_table
from casino_tui.cli.parser import Flags
from casino_tui.learn.daily.questions import questions_for


def daily(flags: Flags) -> int:
    """A day's questions, without the answers."""
    day = flags.date or datetime.now().astimezone().date()
    questions = questions_for(day)
    if "json" in flags:
        print_json([{"game": each.game, **each.as_json()} for each in questions])
    else:
        rows = [
            (number, catalogue.title_of(each.game), *each.as_words())
            for number, each in enumerate(questions, 1)
        ]
        print_table(flags, f"The Daily Ten, {day}", [">", "Game", "Cards", "Question"], rows)
    return 0

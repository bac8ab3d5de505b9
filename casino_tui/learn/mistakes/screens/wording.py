"""How the screens of My mistakes speak of a mistake, and of a day."""

from datetime import date
from functools import lru_cache

from casino_tui import catalogue
from casino_tui.store.history.mistakes import DAILY, MistakeRecord

HEADING = "My mistakes"


@lru_cache(maxsize=128)
def what_you_do(mistake: MistakeRecord) -> str:
    """Such as `You stand on 16 against a ten`."""
    if mistake.game == DAILY:
        return f"A hand from the Daily Ten of {mistake.made_on}"
    words = catalogue.question_maker(mistake.game).mistake_words
    return f"You {words(mistake.habit, mistake.best)}"


def when(day: date, today: date) -> str:
    """Such as `tomorrow` or `in 11 days`."""
    days = (day - today).days
    return "today" if days <= 0 else "tomorrow" if days == 1 else f"in {days:,} days"

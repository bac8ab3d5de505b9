"""The main menu's greeting, and what it says is waiting."""

from collections.abc import Callable, Sequence
from datetime import date

from casino_tui.learn.daily.history import Daily
from casino_tui.learn.mistakes.history import Mistakes
from casino_tui.player import STARTING_BALANCE, Player
from casino_tui.store import History
from casino_tui.store.history.schema import DAILY_QUESTIONS
from casino_tui.store.history.unfinished import TOURNAMENT
from casino_tui.tour.history import Tours
from casino_tui.words import counted, listed


def greetings(
    people: Sequence[Player], title_of: Callable[[str], str] = lambda name: ""
) -> list[str]:
    """Wordings of the main menu's greeting, the fullest first."""
    if not people:
        return [f"Welcome! A new player starts with {STARTING_BALANCE}."]
    if len(people) == 1:
        name, balance = people[0].name, people[0].balance
        titled = ", ".join(filter(None, [name, title_of(name)]))
        return [
            f"Welcome back, {titled}. You have {balance}.",
            f"{titled}: {balance}",
            f"{name}: {balance}",
        ]
    return [
        f"Welcome back, {listed([f'{each.name} ({each.balance})' for each in people])}.",
        f"Welcome back, {listed([each.name for each in people])}.",
        f"Welcome back, all {len(people)} of you.",
    ]


def _daily_ten(history: History, people: Sequence[Player], today: date) -> str:
    answered = min(len(Daily(history).marks(each.name, today)) for each in people)
    if answered == DAILY_QUESTIONS:
        return ""
    if answered and len(people) == 1:
        return f"{DAILY_QUESTIONS - answered} of today's ten to go"
    return "Today's ten are waiting"


def _tournament(history: History, people: Sequence[Player], today: date) -> str:
    logs = (game.log for game in history.unfinished.all(TOURNAMENT) if game.shares)
    return next((f"Go on from {log.progress}" for log in logs), "")


def _mistakes(history: History, people: Sequence[Player], today: date) -> str:
    due = sum(Mistakes(history).count_due(each.name, today) for each in people)
    return f"{counted(due, 'mistake')} to practise" if due else ""


def _tour(history: History, people: Sequence[Player], today: date) -> str:
    stop = Tours(history).next_stop(people[0].name) if len(people) == 1 else None
    return f"Your run waits at stop {stop}" if stop else ""


_REMINDERS: dict[str, Callable[[History, Sequence[Player], date], str]] = {
    "c": _tournament,
    "u": _tour,
    "d": _daily_ten,
    "t": _mistakes,
}
"""By a row's key on the main menu, what says in a few words that something waits there.

Each runs at launch, so it must be quick and must load no game.
"""


def waiting(history: History, people: Sequence[Player], today: date) -> dict[str, str]:
    """What is waiting for these people, by the key of the main menu that leads to it."""
    found = {key: remind(history, people, today) for key, remind in _REMINDERS.items() if people}
    return {key: words for key, words in found.items() if words}

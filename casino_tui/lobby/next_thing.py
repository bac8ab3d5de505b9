"""What someone could do next: what is unfinished, what is due, and what is nearly reached.

The main menu asks at launch, so all of this must be quick and must load no game.
"""

from collections.abc import Iterator, Sequence
from datetime import date
from typing import NamedTuple

from casino_tui import catalogue
from casino_tui.learn.daily.history import Daily
from casino_tui.learn.mistakes.history import Mistakes
from casino_tui.money import Money
from casino_tui.player import Player
from casino_tui.store import History
from casino_tui.store.history.schema import DAILY_QUESTIONS
from casino_tui.store.history.unfinished import TOURNAMENT
from casino_tui.tour.history import Tours
from casino_tui.words import counted


class Suggestion(NamedTuple):
    """A key of the main menu, and why to press it."""

    key: str
    news: str
    purpose: str
    """It follows "Press X"."""
    reminder: str = ""
    """A few words for that key's row, if something waits there."""


def suggestions(history: History, people: Sequence[Player], today: date) -> list[Suggestion]:
    """The most pressing first. There is always one."""
    first = catalogue.FIRST_GAME
    start = Suggestion(first.key, "New here?", f"for {first.title}, which teaches you as you play")
    if not people:
        return [start]
    played = {game for each in people for game in history.rounds.totals(each.name)}
    answered = min(len(Daily(history).marks(each.name, today)) for each in people)
    daily = [*_daily_ten(answered if len(people) == 1 or answered == DAILY_QUESTIONS else 0)]
    found = [*_unfinished(history, people), *(daily if answered else ())]
    if due := sum(Mistakes(history).count_due(each.name, today) for each in people):
        mistakes = counted(due, "mistake")
        news = f"You have {mistakes} to practise."
        found.append(Suggestion("t", news, "and then X", f"{mistakes} to practise"))
    if not played and not history.accounts.has_record(people[0].name):
        found.append(start)
    found += milestones(max(each.balance for each in people), played, nearly=True)
    untried = [
        Suggestion(info.key, f"You have not tried {info.title}.", "to play")
        for info in catalogue.infos()
        if info.id not in played
    ]
    against_rivals = {info.key for info in catalogue.infos() if info.has_rivals}
    found += (each for each in untried if each.key in against_rivals)
    contests = [
        Suggestion("u", "There is a title to be won.", "for a run of the Tour"),
        Suggestion("c", "Who can win the most chips?", "for a tournament"),
    ]
    contests = contests[::-1] if len(people) > 1 else contests
    own_page = Suggestion("y", "You have a page of your own, and a face.", "to see them")
    return [*found, *(() if answered else daily), *contests, *untried, own_page]


def milestones(balance: Money, games: set[str], *, nearly: bool = False) -> Iterator[Suggestion]:
    """What more money would open at these games. It is `nearly` reached from half way."""
    for info in catalogue.infos():
        milestone = info.next_milestone(balance) if info.id in games else None
        if milestone and (not nearly or balance * 2 >= milestone.needs):
            news = f"{milestone.title} needs {milestone.needs}, and you have {balance}."
            yield Suggestion(info.key, news, "to play")


def _unfinished(history: History, people: Sequence[Player]) -> Iterator[Suggestion]:
    for game in [each for each in history.unfinished.all(TOURNAMENT) if each.shares][:1]:
        hand = game.log.progress
        yield Suggestion("c", f"A tournament waits at {hand}.", "to go on", f"Go on from {hand}")
    if len(people) == 1 and (stop := Tours(history).next_stop(people[0].name)):
        words = f"Your run waits at stop {stop}"
        yield Suggestion("u", f"{words} of the Tour.", "to go on", words)


def _daily_ten(answered: int) -> Iterator[Suggestion]:
    if not answered:
        yield Suggestion(
            "d", "Today's quiz is new.", "for the Daily Ten", "Today's ten are waiting"
        )
    elif left := DAILY_QUESTIONS - answered:
        words = f"{left} of today's ten to go"
        yield Suggestion("d", f"You have {words}.", "to finish the Daily Ten", words)

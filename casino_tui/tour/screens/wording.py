"""The words that the Tour's screens share."""

from collections.abc import Sequence

from casino_tui.tour.run import TICKETS, Run
from casino_tui.tour.stops import HANDICAPS, LEVELS, Stop
from casino_tui.tournament.screens.wording import estimate
from casino_tui.tournament.settings import GAMES, chips_words
from casino_tui.ui.kit.text import Line, Span, joined
from casino_tui.words import ordinal

_STARS = "Went on", "Won", "Bet well"


def goal(stop: Stop) -> str:
    """What it takes to go on."""
    return "You must win" if stop.going_on == 1 else f"The top {stop.going_on} go on"


def place_that_is_enough(stop: Stop) -> str:
    """A bold bet is often the best way to win, and the worst way to keep a ticket."""
    return f"{ordinal(stop.going_on)} place is enough to go on, but only 1st earns a favour."


def chance_to_go_on(chance: float, *, is_sure: bool) -> list[Line]:
    """From the fullest wording to the briefest. Only a table that is small enough makes it sure."""
    if is_sure:
        return [Span(words, "gold") for words in ("You are sure to go on.", "You go on.")]
    figure = Span(estimate(chance), "gold bold")
    return [[Span("Your chance to go on: ", "dim"), figure], [figure, Span(" to go on", "dim")]]


def how_it_is_harder(level: int) -> str:
    """For any Tour but the first."""
    behind = f"you start each stop {chips_words(HANDICAPS[level])} chips behind them"
    return f"On the {LEVELS[level]} the rivals are stronger, and {behind}."


def format_of(stop: Stop) -> str:
    """The game, its length and its variation."""
    variation = ", with knockouts" * stop.knockout + ", last bet secret" * stop.secret_last_bet
    return f"{stop.hands} hands of {GAMES[stop.game].title}{variation}"


def tickets(run: Run) -> Line:
    """A mark for each that is left, and for each of the first three that is gone."""
    spent = "○" * max(TICKETS - run.tickets, 0)
    return [Span("Tickets ", "dim"), Span("●" * run.tickets, "gold bold"), Span(spent, "dim")]


def stars(earned: Sequence[bool | None]) -> Line:
    """The three, by name. None is one that is still being judged."""
    marks = {True: "★", False: "○", None: "…"}
    return joined(
        [
            Span(f"{marks[star]} {name}", "gold bold" if star else "dim")
            for star, name in zip(earned, _STARS, strict=True)
        ],
        "   ",
    )

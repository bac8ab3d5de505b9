"""The words that the Tour's screens share."""

from collections.abc import Sequence

from casino_tui.tour.favours import title_of
from casino_tui.tour.run import Run, stop_of
from casino_tui.tournament.settings import Settings, chips_words
from casino_tui.ui.kit.text import Line, Span, joined
from casino_tui.words import listed

_STARS = "Went on", "Won", "Played well"


def goal(settings: Settings) -> str:
    """What it takes to go on, to follow "You must"."""
    stop = stop_of(settings)
    places, chips, is_race = stop.goal
    if is_race:
        return f"be first to {chips_words(chips)} chips"
    place = f"end in the top {places}" if places > 1 else "end with the most chips"
    return place + f", with {chips_words(chips)} chips" * bool(chips)


def odds_against(settings: Settings) -> str:
    """How far behind the player starts, if they do."""
    stop = stop_of(settings)
    lead = max(each.head_start for each in stop.advantages) - stop.advantages[stop.seat].head_start
    return f"You start {chips_words(lead)} behind." if lead else ""


def tickets(run: Run) -> Line:
    """A mark for each that is left, and for each that is gone."""
    spent = "○" * (run.tickets_given - run.tickets)
    return [Span("Tickets ", "dim"), Span("●" * run.tickets, "gold bold"), Span(spent, "dim")]


def favours(run: Run) -> Line:
    """Those that are held."""
    titles = listed([*map(title_of, run.favours)])
    return [Span("Favours: " * bool(titles), "dim"), Span(titles, "good")]


def star_marks(earned: Sequence[bool]) -> list[Span]:
    """Without their names."""
    return [Span("★", "gold bold") if star else Span("○", "dim") for star in earned]


def stars(earned: Sequence[bool | None]) -> Line:
    """The three, by name. None is one that is still being judged."""
    marks = {True: "★", False: "○", None: "…"}
    named = zip(earned, _STARS, strict=True)
    spans = (Span(f"{marks[star]} {name}", "gold bold" if star else "dim") for star, name in named)
    return joined(spans, "   ")

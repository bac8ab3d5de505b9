"""A profile's page on skill, apart from luck."""

from collections.abc import Callable, Sequence
from datetime import date

from casino_tui import catalogue
from casino_tui.lobby.profile import KindRecord, Profile, by_kind
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.charts import Bar, draw_bars, draw_line
from casino_tui.ui.kit.columns import draw_columns
from casino_tui.ui.kit.text import Line, Span, fitting, net_span
from casino_tui.words import listed

NUMBERED_HABITS = 9
"""So many have a digit, which drills them."""
_LOWEST_BARS = 6


def draw_skill(
    canvas: Canvas, profile: Profile, chosen: int, choose: Callable[[int], object], today: date
) -> None:
    """The net in its parts, the accuracy by kind and by date, and the costliest habits.

    `chosen` counts the kinds, round and round, to the one whose dates are shown.
    """
    page = canvas.middle(min(canvas.width - 2, 140), 40)
    kinds = by_kind(profile.days, catalogue.infos())
    if not kinds:
        inside = page.middle(60, 7).frame("No decisions at the tables yet")
        judged = listed([info.title for info in catalogue.infos() if info.judge], "or")
        inside.centre(1, f"Play {judged}, and your accuracy")
        inside.centre(2, "and your costliest habits appear here.")
        inside.centre(3, "Hands in tournaments do not count.", "dim")
        return
    page.fill("text on shade")
    below = min(max(len(profile.habits), 2) + 3, page.height * 2 // 5)
    top, half = page.height - below, page.width // 2
    net, chosen = profile.net.signed(), chosen % len(kinds)
    split = max(top - len(kinds) - 2, len(profile.parts) + 2)
    title = fitting(half - 5, f"Your net of {net}", f"Net {net}")
    _draw_split(page.part(0, 0, half, split).frame(title), profile)
    title = "Accuracy (Left/Right picks)" if len(kinds) > 1 else "Accuracy"
    _draw_kinds(page.part(0, split, half, top - split).frame(title), kinds, chosen, choose)
    chart = page.part(half, 0, height=top).frame(f"{kinds[chosen].title} by date")
    # A day that has not come is from a wrong clock, and would always stand as the latest.
    if days := {day: own for day, own in kinds[chosen].days.items() if day <= today}:
        _draw_dates(chart, kinds[chosen]._replace(days=days))

    hint = " (press a number to practise one)" if profile.habits else ""
    inside = page.part(0, top).frame(f"Costliest habits{hint}")
    rows: list[list[Line]] = []
    for habit, best, times, cost, _ in profile.habits[: inside.height - 1]:
        for reword in filter(None, (info.habit_words for info in catalogue.infos())):
            habit, best = reword(habit, best)
        key = str(len(rows) + 1) if len(rows) < NUMBERED_HABITS else ""
        words = [Span(f"{key:2}", "gold bold", key or None), Span(f"You {habit}", "", key or None)]
        rows.append([words, best, f"{times:,}", Span(str(cost), "bad")])
    if rows:
        draw_columns(inside, rows, "<*>>", ["", "Better", "Times", "Cost"])
    else:
        inside.centre(inside.height // 2, "None: you have made no mistake.", "good")


def _draw_split(canvas: Canvas, profile: Profile) -> None:
    parts = profile.parts
    step = min(canvas.width // len(parts), 15)
    is_too_wide = any(max(len(net.signed()), len(name)) >= step for name, net in parts.items())
    if is_too_wide or canvas.height < _LOWEST_BARS:
        rows: list[list[Line]] = [[name, net_span(net)] for name, net in parts.items()]
        draw_columns(canvas.middle(min(canvas.width, 40), len(rows)), rows, "*>")
        return
    bars = [
        Bar(name, net.cents, net.signed(), "good" if net.cents > 0 else "bad")
        for name, net in parts.items()
    ]
    draw_bars(canvas, bars, step)


_BAR_WIDTH = 7


def _draw_kinds(
    canvas: Canvas, kinds: Sequence[KindRecord], chosen: int, choose: Callable[[int], object]
) -> None:
    """A click on a row chooses it."""
    rows: list[list[Line]] = []
    for index, kind in enumerate(kinds):
        title, own = ("▸ " if index == chosen else "  ") + kind.title, kind.accuracy
        rows.append([title, Span(own.percent(), "gold"), Span(f"of {own.made:,}", "dim")])
    first = max(chosen + 1 - canvas.height, 0)
    draw_columns(
        canvas, rows[first:], "*>>", selected=chosen - first, choose=lambda at: choose(first + at)
    )


def _draw_dates(canvas: Canvas, kind: KindRecord) -> None:
    """A bar for each day of play or, once there are too many for that, a line through them."""
    days = list(kind.days)
    shares = [each.right / each.made for each in kind.days.values()]
    if len(days) * _BAR_WIDTH > canvas.width:
        chart, own = canvas.part(0, 0, height=canvas.height - 1), kind.accuracy
        draw_line(chart, shares, ("overall", own.right / own.made), _percent)
        canvas.write(0, canvas.height - 1, str(days[0]), "dim")
        canvas.right(canvas.height - 1, str(days[-1]), "dim")
        return
    bars = [
        Bar(_brief(day), share, own.percent(), "good")
        for share, (day, own) in zip(shares, kind.days.items(), strict=True)
    ]
    # The tallest bar fills what it is drawn on, and only 100% should reach the top.
    height = 2 + max(round(max(shares) * (canvas.height - 2)), 1)
    draw_bars(canvas.part(0, canvas.height - height), bars)


def _brief(day: date) -> str:
    return f"{day:%b} {day.day}"


def _percent(share: float) -> str:
    """Rounded down, as an accuracy is."""
    return f"{int(round(100 * share, 6))}%"

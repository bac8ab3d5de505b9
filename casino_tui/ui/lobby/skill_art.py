"""A profile's page on skill, apart from luck."""

from casino_tui import catalogue
from casino_tui.play import Profile
from casino_tui.ui.kit.bars import Bar, draw_bars
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.columns import draw_columns
from casino_tui.ui.kit.text import Line, Span, fitting, net_span
from casino_tui.ui.lobby.line_chart import draw_line
from casino_tui.words import listed


def draw_skill(canvas: Canvas, profile: Profile) -> None:
    """The net in its three parts, the accuracy over time, and the costliest habits."""
    page = canvas.middle(min(canvas.width - 2, 140), 40)
    share = profile.accuracy.share
    if share is None:
        inside = page.middle(60, 6).frame("No decisions at the tables yet")
        judged = listed([info.title for info in catalogue.infos() if info.judge], "or")
        inside.centre(1, f"Play {judged}, and your accuracy")
        inside.centre(2, "and your costliest habits appear here.")
        return
    page.fill("text on shade")
    below = min(max(len(profile.habits), 2) + 3, page.height * 2 // 5)
    top, half = page.height - below, page.width // 2
    net, accuracy = profile.net.signed(), profile.accuracy
    title = fitting(half - 5, f"Your net of {net}", f"Net {net}")
    _draw_split(page.part(0, 0, half, top).frame(title), profile)
    title = fitting(half - 5, f"Accuracy {accuracy}", f"Accuracy {accuracy.percent()}")
    chart = page.part(half, 0, height=top).frame(title)
    draw_line(chart, profile.accuracy_over_time(chart.width), ("overall", share), _percent)

    inside = page.part(0, top).frame("Costliest habits")
    rows: list[list[Line]] = []
    for habit, best, times, cost in profile.habits[: inside.height - 1]:
        for reword in filter(None, (info.habit_words for info in catalogue.infos())):
            habit, best = reword(habit, best)
        rows.append([f"You {habit}", best, f"{times:,}", Span(str(cost), "bad")])
    if rows:
        draw_columns(inside, rows, "<*>>", ["", "Better", "Times", "Cost"])
    else:
        inside.centre(inside.height // 2, "None: you have made no mistake.", "good")


def _draw_split(canvas: Canvas, profile: Profile) -> None:
    parts = {"The edge": profile.expected_net, "Mistakes": -profile.mistakes, "Luck": profile.luck}
    step = min(canvas.width // len(parts), 15)
    if any(len(net.signed()) >= step for net in parts.values()):  # Too wide to stand on a bar.
        rows: list[list[Line]] = [[name, net_span(net)] for name, net in parts.items()]
        draw_columns(canvas.middle(min(canvas.width, 40), len(rows)), rows, "*>")
        return
    bars = [
        Bar(name, net.cents, net.signed(), "good" if net.cents > 0 else "bad")
        for name, net in parts.items()
    ]
    draw_bars(canvas, bars, step)


def _percent(share: float) -> str:
    """Rounded down, as an accuracy is."""
    return f"{int(round(100 * share, 6))}%"

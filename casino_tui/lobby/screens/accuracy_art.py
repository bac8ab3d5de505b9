"""The Skill page's accuracy: a row for each kind of decision, and one kind's chart by date."""

from collections.abc import Callable, Sequence
from datetime import date
from functools import partial

from casino_tui.lobby.accuracy import KindRecord
from casino_tui.lobby.screens.line_chart import draw_line
from casino_tui.ui.kit.bars import Bar, draw_bars
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.columns import draw_columns
from casino_tui.ui.kit.commands import Command
from casino_tui.ui.kit.text import Line, Span

_BAR_WIDTH = 7


def draw_kinds(
    canvas: Canvas, kinds: Sequence[KindRecord], chosen: int, choose: Callable[[int], object]
) -> None:
    """A click on a row chooses it."""
    rows: list[list[Line]] = []
    for index, kind in enumerate(kinds):
        line, own = canvas.part(0, index, height=1), kind.accuracy
        line.on_click(Command.click(partial(choose, index)))
        inks = ["text", "gold", "dim"]
        if index == chosen:
            line.fill("ink on chip")
            inks = ["ink bold"] * 3
        title = ("▸ " if index == chosen else "  ") + kind.title
        cells = title, own.percent(), f"of {own.made:,}"
        rows.append([Span(*cell) for cell in zip(cells, inks, strict=True)])
    draw_columns(canvas, rows, "*>>")


def draw_dates(canvas: Canvas, kind: KindRecord) -> None:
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

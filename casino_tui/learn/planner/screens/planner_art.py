"""The planner's figures and charts."""

from math import sqrt

from casino_tui.learn.planner.planner import Outlook, Sums
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.charts import Bar, draw_bars
from casino_tui.ui.kit.columns import draw_columns
from casino_tui.ui.kit.pixels import CLEAR
from casino_tui.ui.kit.text import Line, Span
from casino_tui.words import signed

_HORIZON = 100_000
_BANDS = {"chip": "█", "blue": "▒", "slate": "░", CLEAR: " "}


def draw_outlook(canvas: Canvas, outlook: Outlook) -> None:
    """The win, the swing and the risk."""
    places = 2 if outlook.standard_error < 10 else 0
    win = Span(f"{outlook.win_per_100:+.{places}f}", "good bold" if outlook.n0 else "bad bold")
    risk = f"{outlook.risk_of_ruin:.1%}" if outlook.risk_of_ruin >= 0.001 else "under 0.1%"
    figures: dict[str, Line] = {
        "Win per 100 rounds": [win, Span(f" +/- {outlook.standard_error:.{places}f}", "dim")],
        "Swing per 100 rounds": f"{10 * outlook.deviation:,.0f}",
        "Risk of losing it all": Span(
            risk, "bad bold" if outlook.risk_of_ruin > 0.05 else "good bold"
        ),
        "Likely ahead after": f"{round(outlook.n0, -2):,.0f} rounds" if outlook.n0 else "never",
        "SCORE (higher is better)": f"{outlook.score:.1f}" if outlook.score else "none",
    }
    for index, row in enumerate(figures.items()):
        draw_columns(canvas.part(0, index * (1 + (canvas.height > 8))), [row], "*>")


def draw_edges(canvas: Canvas, sums: Sums) -> None:
    """The counts at the two ends stand for all beyond them."""
    low, high = (-3, 6) if canvas.width >= 50 else (-2, 4)
    ends = {low: f"<{low + 1}", high: f">+{high - 1}"}
    bars = [
        Bar(ends.get(count, signed(count)), edge, signed(100 * edge), "good" if edge > 0 else "bad")
        for count, _, edge in sums.by_true_count(low, high)
    ]
    draw_bars(canvas, bars)


def draw_spread(canvas: Canvas, outlook: Outlook, bankroll: int) -> None:
    """The average, and one and two deviations round it."""

    def reach(rounds: float, deviations: int) -> float:
        swing = outlook.deviation * sqrt(rounds)
        return bankroll + outlook.win_per_100 * rounds / 100 + deviations * swing

    rows = canvas.height - 1
    high = max(reach(_HORIZON * tenth / 10, 2) for tenth in range(11)) * 1.02
    labels = {0: high, rows - 1: 0, min(int(rows * (1 - bankroll / high)), rows - 1): bankroll}
    left = max(len(f"{units:,.0f}") for units in labels.values()) + 1
    for y, units in labels.items():
        canvas.part(0, 0, left - 1).right(
            y, f"{units:,.0f}", "text" if units == bankroll else "dim"
        )
    plot = canvas.part(left, 0, height=rows)
    height = rows if canvas.look.outlines else 2 * rows

    def role(x: int, y: int) -> str:
        rounds, units = _HORIZON * (x / (plot.width - 1)), high * (1 - (y + 0.5) / height)
        apart = abs(units - reach(rounds, 0))
        if apart <= max(high / height, abs(reach(_HORIZON / plot.width, 0) - bankroll)) / 2:
            return "chip"
        swing = outlook.deviation * sqrt(rounds)
        return "blue" if apart <= swing else "slate" if apart <= 2 * swing else CLEAR

    pixels = [[role(x, y) for x in range(plot.width)] for y in range(height)]
    if canvas.look.outlines:
        for y, row in enumerate(pixels):
            plot.stamp(0, y, "".join(_BANDS[each] for each in row), "text")
    else:
        plot.pixels(0, 0, pixels)
    canvas.write(left, rows, "now", "dim")
    canvas.right(rows, f"after {_HORIZON:,} rounds", "dim")

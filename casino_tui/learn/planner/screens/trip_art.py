"""A trip's three figures, and the spread of its endings."""

from itertools import count
from math import ceil

from casino_tui.learn.planner.trip_odds import TripEndings
from casino_tui.money import ZERO, Money
from casino_tui.ui.kit.canvas import Canvas

_BROKE, _BEHIND, _AHEAD = "road_red", "road_blue", "road_green"
_SHADES = {_BROKE: "█", _BEHIND: "▒", _AHEAD: "█"}
_GAP = 2
_TAIL = 0.1
"""The percentage of trips that is left off each end of the chart."""


def chance_words(chance: float) -> str:
    """Rounding never makes a thing look impossible or certain."""
    if chance < 0.001:
        return "under 0.1%"
    return "over 99.9%" if chance > 0.999 else f"{chance:.1%}"


def draw_figures(canvas: Canvas, endings: TripEndings) -> None:
    """Side by side, each over what it means."""
    average = "average gain" if endings.cost < ZERO else "average cost"
    figures = (
        (chance_words(endings.broke), "chance of going broke", "bad"),
        (str(abs(endings.cost)), average, "gold"),
        (chance_words(endings.ahead), "chance of ending ahead", "good"),
    )
    width = canvas.width // len(figures)
    for index, (figure, meaning, ink) in enumerate(figures):
        place = canvas.part(index * width, 0, width)
        place.centre(0, figure, f"{ink} bold")
        place.centre(1, meaning)


def draw_endings(canvas: Canvas, endings: TripEndings) -> None:
    """Going broke is a bar of its own. A cell of any colour stands for the same chance."""
    # A likely end gets a wide bar, or its height would flatten the rest.
    trip, bar_width = endings.trip, max(len("broke"), round(endings.broke * canvas.width / 3))
    low = min(endings.percentile(_TAIL), trip.bankroll) - trip.bet
    low = max(low, trip.bet - endings.step.estimate(0.5))
    high = max(endings.percentile(100 - _TAIL), trip.bankroll) + trip.bet
    plot, rows = canvas.part(bar_width + _GAP, 0), canvas.height - 2

    def column_of(amount: Money) -> int:
        return min((amount - low).cents * plot.width // (high - low).cents, plot.width - 1)

    start, broke = column_of(trip.bankroll), endings.broke / bar_width
    chances = endings.spread(low, high, plot.width)
    tallest = max(broke, *chances) * (1 + 0.5 / rows)
    for x in range(bar_width):
        _draw_column(canvas.part(x, 0, 1, rows), broke / tallest, _BROKE)
    for x, chance in enumerate(chances):
        colour = _AHEAD if x > start else _BEHIND
        _draw_column(plot.part(x, 0, 1, rows), chance / tallest, colour)

    canvas.stamp(0, rows, "─" * bar_width + " " * _GAP + "─" * plot.width, "line")
    canvas.part(0, 0, bar_width).centre(rows + 1, "broke", "bad")
    plot.stamp(start, rows, "↑", "gold bold")
    label = f"your {trip.bankroll}"
    at = max(min(start - len(label) // 2, plot.width - len(label)), 0)
    plot.write(at, rows + 1, label, "gold bold")
    for amount in _round_amounts(low, high, plot.width // (len(f"${high.whole_dollars:,}") + 2)):
        words = str(amount)
        x = column_of(amount) - len(words) // 2
        is_clear = x + len(words) + 1 < at or x > at + len(label) + 1
        if is_clear and 0 <= x <= plot.width - len(words):
            plot.stamp(column_of(amount), rows, "·", "text")
            plot.write(x, rows + 1, words, "dim")


def likely_range(endings: TripEndings) -> str:
    """The chart's title."""
    low, high = endings.percentile(5), endings.percentile(95)
    return f"What you leave with: {low} to {high} on nine trips in ten"


def _draw_column(canvas: Canvas, share: float, colour: str) -> None:
    if canvas.look.outlines:
        for y in range(canvas.height - round(share * canvas.height), canvas.height):
            canvas.stamp(0, y, _SHADES[colour], colour)
    elif pixels := round(2 * share * canvas.height):
        canvas.block(0, 2 * canvas.height - pixels, 1, pixels, colour)


def _round_amounts(low: Money, high: Money, most: int) -> list[Money]:
    """No more than about so many, at a step such as $50, $100 or $200."""
    steps = (first * 10**power for power in count(2) for first in (1, 2, 5))
    step = next(step for step in steps if step * most >= (high - low).cents)
    return [Money(cents) for cents in range(ceil(low.cents / step) * step, high.cents, step)]

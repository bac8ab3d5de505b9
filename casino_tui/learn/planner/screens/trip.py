"""The planner's first page: so much money, at such a table, for so long."""

from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction
from functools import partial
from itertools import count
from math import ceil
from pathlib import Path

from casino_tui.games.blackjack.info import BLACKJACK, rules_for
from casino_tui.learn.learner import LearnerSettings, learning_at
from casino_tui.learn.planner import trip_odds
from casino_tui.learn.planner.figures import Trip, read_bet, read_hours, read_money_taken
from casino_tui.learn.planner.screens.planner import PlannerScreen
from casino_tui.learn.planner.trip_odds import MistakeRate, TripEndings, mistake_rate
from casino_tui.learn.screens import key_to_the_menu
from casino_tui.learn.strategy import table_words
from casino_tui.money import ZERO, Money
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.commands import Command
from casino_tui.ui.kit.form import Form, FormRow
from casino_tui.ui.kit.screen import CasinoScreen
from casino_tui.ui.kit.text import Line, Span, width_of, wrapped
from casino_tui.ui.table import tables
from casino_tui.ui.table.names import named
from casino_tui.words import counted, noun_for

_ROWS = _BANKROLL, _BET, _HOURS = range(3)
_STOPS = (
    (20, 50, *range(100, 1000, 100), 1000, 1250, 1500, 2000, 2500, 3000, 4000, 5000, 7500, 10_000),
    (1, 2, 3, 5, 10, 15, 20, 25, 50, 75, 100, 200, 500),
    (*range(1, 13), 16, 20, 30, 40, 50, 100),
)
"""Where Left and Right take each number. Any other can be typed."""
_SEED = 0
"""The same trip always shows the same figures."""


class TripScreen(CasinoScreen):
    """Each answer is worked out off the main thread, and shown only under its own sentence."""

    heading, help_pages = "Planner", (Path(__file__).with_suffix(".txt"),)

    def __init__(self, on_new_rules: Callable[[str], object]) -> None:
        super().__init__()
        self._settings, self._on_new_rules = LearnerSettings(learning_at(self.casino)), on_new_rules
        self._learner = name = self._settings.learning.name
        self._rate = mistake_rate(self.casino.cashier.history, name) if name else MistakeRate()
        self._trip, self._is_untouched = Trip(), True
        self._form = Form(_ROWS, self._row_of)
        self._endings: TripEndings | None = None
        self._work_it_out()

    def commands(self) -> list[Command]:
        """Picking a number and changing it. While one is typed, letters are part of it."""
        moves = self._form.moves("Pick", letters=False)
        if self._form.typed:
            apply = Command("enter", "Apply what you type", self._form.apply)
            return [*moves, apply, Command("escape", "Cancel", self._form.cancel)]
        return [
            *moves,
            *self._form.steps("+", "=", back=("-",)),
            Command("enter", "", self._form.apply),
            Command(tables.KEY, "Table", self._compare),
            Command("c", "Counting", lambda: self.app.open(PlannerScreen(self._settings))),
            key_to_the_menu(self),
            *super().commands(),
        ]

    def accepted(self) -> str:
        """The keys, in short."""
        return "Type a number, or change it with Left and Right. Tab picks the next one."

    def take(self, key: str) -> bool:
        """What is typed replaces the number, unless it begins by rubbing that out."""
        typed = self._form.typed
        if key == " " and not (typed and typed.text):
            return False
        if is_taken := self._form.take(key, afresh=not typed):
            self._is_untouched = False
        return is_taken

    def details(self) -> tuple[Line, Line]:
        """The table, and the rounds that there is time for."""
        table = table_words(self.casino.options.choices)
        rounds = f"{counted(self._trip.rounds, 'round')} of correct play"
        return named(self, self._learner, f"Blackjack, {table}", rounds)

    def notices(self) -> list[Line]:
        """Which way the average goes, over how to change the trip."""
        if not self._endings:
            return ["Working it out…"]
        return [
            Span(trip_odds.on_the_average(self._endings, self._rules), "gold bold"),
            Span(self.accepted() if self._is_untouched else "", "dim"),
        ]

    def draw(self, canvas: Canvas) -> None:
        """The sentence, its figures, the chart, and what would change the cost."""
        page = canvas.middle(min(canvas.width, 116), 34)
        page.fill("text on shade")
        gap = int(page.height >= 28)
        page.centre(1, self._sentence(page.width), "text bold")
        if not (endings := self._endings):
            return
        advice = (
            trip_odds.on_mistakes(endings, self._learner, self._rate),
            trip_odds.on_other_tables(endings, self._rules),
        )
        rows = [row for words in advice for row in wrapped(words, page.width - 2)]
        top, bottom = 6 + gap, page.height - len(rows) - 2 * gap
        _draw_figures(page.part(0, 3 + gap), endings)
        chart = page.part(0, top, height=bottom - top)
        likely = f"{endings.percentile(5)} to {endings.percentile(95)} on nine trips in ten"
        _draw_endings(chart.frame(f"What you leave with: {likely}"), endings)
        for y, row in enumerate(rows, bottom + gap):
            page.centre(y, row)

    def _sentence(self, width: int) -> list[Span]:
        hours = f" {noun_for(self._trip.hours, 'hour')}."
        article = "an" if _is_said_with_a_vowel(self._trip.bet.whole_dollars) else "a"
        befores = "I take ", f" to {article} ", " table for "
        line: list[Span] = []
        for index, before in zip(_ROWS, befores, strict=True):
            line.append(Span(before))
            is_selected, typed = index == self._form.selected, self._form.typed
            if is_selected and typed:
                line += typed.line(min(width_of(typed.text) + 5, width // 4))
            else:
                ink = "ink bold on chip" if is_selected else "gold bold"
                line.append(Span(str(self._row_of(index).value), ink, self._form.click(index)))
        return [*line, Span(hours)]

    def _row_of(self, index: int) -> FormRow:
        """The sentence stands in for labels."""
        numbers = str(self._trip.bankroll), str(self._trip.bet), self._trip.hours_in_words
        return FormRow("", numbers[index], self._set, step=self._step)

    def _step(self, by: int) -> None:
        trip, self._is_untouched = self._trip, False
        values = Fraction(trip.bankroll.cents, 100), trip.bet.whole_dollars, trip.hours
        stops = _STOPS[self._form.selected][::by]
        if stop := next((n for n in stops if (n - values[self._form.selected]) * by > 0), None):
            self._set(str(stop))

    def _set(self, typed: str) -> None:
        if self._form.selected == _BANKROLL:
            self._trip = replace(self._trip, bankroll=read_money_taken(typed))
        elif self._form.selected == _BET:
            self._trip = replace(self._trip, bet=read_bet(typed))
        else:
            self._trip = replace(self._trip, hours=read_hours(typed))
        self._work_it_out()

    def _compare(self) -> None:
        def take_the_rules(trouble: str) -> None:
            self._on_new_rules(trouble)
            self.complaint = trouble
            self._work_it_out()

        self._is_untouched = False
        self.app.open(tables.TablesScreen(BLACKJACK, take_the_rules))

    def _work_it_out(self) -> None:
        self.stop_thinking()
        self._endings, self._rules = None, rules_for(self.casino.options.choices)
        work = partial(trip_odds.simulate_trip, self._trip, self._rules, _SEED)
        self.think(work, partial(setattr, self, "_endings"), long=True)


def _is_said_with_a_vowel(number: int) -> bool:
    """As eight, eleven, eighteen and eighty are."""
    first = f"{number:,}".split(",")[0]
    return first.startswith("8") or first in ("11", "18")


_BROKE, _BEHIND, _AHEAD = "road_red", "road_blue", "road_green"
_SHADES = {_BROKE: "█", _BEHIND: "▒", _AHEAD: "█"}
_GAP = 2
_TAIL = 0.1
"""The percentage of trips that is left off each end of the chart."""


def _chance_words(chance: float) -> str:
    """Rounding never makes a thing look impossible or certain."""
    if chance < 0.001:
        return "under 0.1%"
    return "over 99.9%" if chance > 0.999 else f"{chance:.1%}"


def _draw_figures(canvas: Canvas, endings: TripEndings) -> None:
    """Side by side, each over what it means."""
    average = "average gain" if endings.cost < ZERO else "average cost"
    figures = (
        (_chance_words(endings.broke), "chance of going broke", "bad"),
        (str(abs(endings.cost)), average, "gold"),
        (_chance_words(endings.ahead), "chance of ending ahead", "good"),
    )
    width = canvas.width // len(figures)
    for index, (figure, meaning, ink) in enumerate(figures):
        place = canvas.part(index * width, 0, width)
        place.centre(0, figure, f"{ink} bold")
        place.centre(1, meaning)


def _draw_endings(canvas: Canvas, endings: TripEndings) -> None:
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

"""The planner's first page: so much money, at such a table, for so long."""

from asyncio import Future
from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction
from functools import partial
from pathlib import Path
from typing import NamedTuple

from casino_tui.games.blackjack.info import BLACKJACK, TABLES, rules_for
from casino_tui.games.blackjack.rules import BlackjackRules
from casino_tui.learn.planner import trip_advice
from casino_tui.learn.planner.screens.planner import PlannerScreen
from casino_tui.learn.planner.screens.trip_art import draw_endings, draw_figures, likely_range
from casino_tui.learn.planner.trip import Trip, read_bet, read_hours, read_money_taken
from casino_tui.learn.planner.trip_odds import TripEndings, simulate_trip
from casino_tui.learn.screens import who
from casino_tui.learn.settings import LearnerSettings
from casino_tui.store.history.mistake_rates import MistakeRate
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.commands import Command
from casino_tui.ui.kit.fields import Field
from casino_tui.ui.kit.screen import CasinoScreen
from casino_tui.ui.kit.text import Line, Span, width_of, wrapped
from casino_tui.ui.table import tables
from casino_tui.ui.table.names import named
from casino_tui.words import counted

_BANKROLL, _BET, _HOURS = range(3)
_STOPS = (
    (20, 50, *range(100, 1000, 100), 1000, 1250, 1500, 2000, 2500, 3000, 4000, 5000, 7500, 10_000),
    (1, 2, 3, 5, 10, 15, 20, 25, 50, 75, 100, 200, 500),
    (*range(1, 13), 16, 20, 30, 40, 50, 100),
)
"""Where Left and Right take each number. Any other can be typed."""
_SEED = 0
"""The same trip always shows the same figures."""


class _Answer(NamedTuple):
    endings: TripEndings
    rules: BlackjackRules


class TripScreen(CasinoScreen):
    """Each answer is worked out off the main thread, and shown only under its own sentence."""

    heading, help_pages, has_prompt = "Planner", (Path(__file__).with_suffix(".txt"),), False

    def __init__(
        self, settings: LearnerSettings, name: str | None, on_new_rules: Callable[[str], object]
    ) -> None:
        """`name` is whose mistakes to price."""
        super().__init__()
        self._settings, self._learner, self._on_new_rules = settings, name, on_new_rules
        history = self.casino.cashier.history
        self._rate = trip_advice.mistake_rate(history, name) if name else MistakeRate()
        self._trip, self._selected, self._is_untouched = Trip(), _BANKROLL, True
        self._field: Field | None = None
        """What is being typed over the selected number."""
        self._answer: _Answer | None = None
        self._work: Future[_Answer] | None = None
        self._work_it_out()

    def on_unmount(self) -> None:
        """Drop an answer that nobody is waiting for."""
        if self._work:
            self._work.cancel()

    def commands(self) -> list[Command]:
        """Picking a number and changing it. While one is typed, letters are part of it."""
        moves = [
            Command("up", "", partial(self._move, -1), also=("shift+tab",)),
            Command("down", "Pick", partial(self._move, 1), also=("tab",)),
        ]
        if self._field:
            apply = Command("enter", "Apply what you type", self._apply)
            return [*moves, apply, Command("escape", "Cancel", self._stop_typing)]
        return [
            *moves,
            Command("left", "", partial(self._step, -1), also=("-",)),
            Command("right", "Change", partial(self._step, 1), also=("+", "=")),
            Command("enter", "", self._apply),
            Command(tables.KEY, "Table", self._compare),
            Command("c", "Counting", lambda: self.app.open(PlannerScreen(self._settings))),
            who.key_to_the_menu(self),
            *super().commands(),
        ]

    def accepted(self) -> str:
        """The keys, in short."""
        return "Type a number, or change it with Left and Right. Tab picks the next one."

    def take(self, key: str) -> bool:
        """What is typed replaces the number, unless it begins by rubbing that out."""
        field = self._field or Field()
        if not self._field and len(key) > 1:
            field.set(self._numbers()[self._selected])
        if key == " " and not field.text:
            return False
        if is_taken := field.take(key):
            self._field, self._is_untouched = field, False
        return is_taken

    def details(self) -> tuple[Line, Line]:
        """The table, and the rounds that there is time for."""
        name = TABLES.name_of(self.casino.options.choices)
        table = f"the {name} table" if name else "your own rules"
        rounds = f"{counted(self._trip.rounds, 'round')} of correct play"
        return named(self, self._settings.learner, f"Blackjack, {table}", rounds)

    def notices(self) -> list[Line]:
        """Which way the average goes, over how to change the trip."""
        if not self._answer:
            return ["Working it out…"]
        return [
            Span(trip_advice.on_the_average(*self._answer), "gold bold"),
            Span(self.accepted() if self._is_untouched else "", "dim"),
        ]

    def draw(self, canvas: Canvas) -> None:
        """The sentence, its figures, the chart, and what would change the cost."""
        page = canvas.middle(min(canvas.width, 116), 34)
        page.fill("text on shade")
        gap = int(page.height >= 28)
        page.centre(1, self._sentence(page.width), "text bold")
        if not self._answer:
            return
        endings, rules = self._answer
        advice = (
            trip_advice.on_mistakes(endings, self._learner, self._rate),
            trip_advice.on_other_tables(endings, rules),
        )
        rows = [row for words in advice for row in wrapped(words, page.width - 2)]
        top, bottom = 6 + gap, page.height - len(rows) - 2 * gap
        draw_figures(page.part(0, 3 + gap), endings)
        chart = page.part(0, top, height=bottom - top)
        draw_endings(chart.frame(likely_range(endings)), endings)
        for y, row in enumerate(rows, bottom + gap):
            page.centre(y, row)

    def _sentence(self, width: int) -> list[Span]:
        hours = " hour." if self._trip.hours == 1 else " hours."
        article = "an" if _is_said_with_a_vowel(self._trip.bet.whole_dollars) else "a"
        befores = "I take ", f" to {article} ", " table for "
        line: list[Span] = []
        for index, (before, number) in enumerate(zip(befores, self._numbers(), strict=True)):
            line.append(Span(before))
            if index == self._selected and self._field:
                line += self._field.line(min(width_of(self._field.text) + 5, width // 4))
            else:
                ink = "ink bold on chip" if index == self._selected else "gold bold"
                line.append(Span(number, ink, Command.click(partial(self._select, index))))
        return [*line, Span(hours)]

    def _numbers(self) -> tuple[str, str, str]:
        return str(self._trip.bankroll), str(self._trip.bet), self._trip.hours_in_words

    def _move(self, by: int) -> None:
        self._select((self._selected + by) % len(_STOPS))

    def _select(self, index: int) -> None:
        self._apply()
        self._selected = index

    def _apply(self) -> None:
        """What is refused stays in its field, to be mended."""
        if self._field and self._field.text.strip():
            self._set(self._field.text)
        self._stop_typing()

    def _stop_typing(self) -> None:
        self._field = None

    def _step(self, by: int) -> None:
        trip, self._is_untouched = self._trip, False
        values = Fraction(trip.bankroll.cents, 100), trip.bet.whole_dollars, trip.hours
        stops = _STOPS[self._selected][::by]
        if stop := next((n for n in stops if (n - values[self._selected]) * by > 0), None):
            self._set(str(stop))

    def _set(self, typed: str) -> None:
        if self._selected == _BANKROLL:
            self._trip = replace(self._trip, bankroll=read_money_taken(typed))
        elif self._selected == _BET:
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
        trip, rules = self._trip, rules_for(self.casino.options.choices)

        def show(answer: _Answer) -> None:
            if self._work is work:
                self._answer = answer

        self.on_unmount()
        self._answer = None
        self._work = work = self.app.think(
            lambda: _Answer(simulate_trip(trip, rules, _SEED), rules), show, long=True
        )


def _is_said_with_a_vowel(number: int) -> bool:
    """As eight, eleven, eighteen and eighty are."""
    first = f"{number:,}".split(",")[0]
    return first.startswith("8") or first in ("11", "18")

"""The planner's page for counters: is this table worth playing, and with how much?"""

from collections.abc import Iterator
from functools import partial
from math import sqrt
from pathlib import Path

from casino_tui.errors import Refusal
from casino_tui.games.blackjack.info import PENETRATION, TABLES, rules_for
from casino_tui.learn.learner import LearnerSettings
from casino_tui.learn.planner.figures import USUAL_ROUNDS
from casino_tui.learn.planner.planner import SAFE_RISK, Outlook, Sums, batches, verdict
from casino_tui.learn.screens import key_to_the_menu
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.charts import Bar, draw_bars
from casino_tui.ui.kit.clock import Alarm
from casino_tui.ui.kit.columns import draw_columns
from casino_tui.ui.kit.commands import Command
from casino_tui.ui.kit.form import Form, FormRow
from casino_tui.ui.kit.lists import draw_list_row
from casino_tui.ui.kit.pixels import CLEAR
from casino_tui.ui.kit.screen import CasinoScreen
from casino_tui.ui.kit.text import Line, Span
from casino_tui.ui.table.names import named
from casino_tui.words import signed

_ROWS = _TABLE, _DEALT, _INDICES, _RAMP, _BANKROLL = "Table", "Dealt", "Indices", "Ramp", "Bankroll"
_MEANINGS = {
    _TABLE: "Rules to try, without changing your options. A unit is your smallest bet.",
    _DEALT: "How much of the shoe (the stack of cards) is dealt before it is shuffled.",
    _INDICES: "Whether you change a few close plays as the count rises and falls.",
    _RAMP: "Units to bet at true counts of 0, 1, 2 and so on. A unit is your smallest bet.",
    _BANKROLL: "All the money that you set aside to play with. A unit is your smallest bet.",
}
_TYPED = _RAMP, _BANKROLL
_BREATH = 0.01


class PlannerScreen(CasinoScreen):
    """It plays a batch at a time off the main thread. A ramp or a bankroll needs no new rounds."""

    heading, help_pages = "Planner", (Path(__file__).with_suffix(".txt"),)

    def __init__(self, settings: LearnerSettings) -> None:
        super().__init__()
        choices = self.casino.options.choices
        own = TABLES.name_of(choices) or "your own"
        tables = {**TABLES.by_name, own: choices}
        self._tables = {name: rules_for(each) for name, each in tables.items()}
        self._settings, self._table = settings, own
        self._form = Form(_ROWS, self._row_of, self._apply)
        self._dealt, self._has_indices = self._tables[own].penetration, True
        self._seed = self.casino.rng.getrandbits(64)
        self._is_untouched = True
        self._breath: Alarm | None = None
        self._start()

    def stop_thinking(self) -> None:
        """Also between two batches."""
        super().stop_thinking()
        if self._breath:
            self._breath.cancel()

    def commands(self) -> list[Command]:
        """Picking a row, and changing it."""
        keys = self._form.moves(letters=False)
        if self._form.selected in _TYPED:
            keys.append(Command("enter", "Apply what you type", self._apply))
        else:
            keys += self._form.steps("enter")
        return [*keys, key_to_the_menu(self), Command("escape", "Back", self._leave)]

    def take(self, key: str) -> bool:
        """Type a ramp or a bankroll. It replaces what is there, unless a comma carries that on."""
        if self._form.selected not in _TYPED:
            return False
        afresh, self._is_untouched = self._is_untouched and key not in ", ", False
        return self._form.take(key, afresh=afresh)

    def details(self) -> tuple[Line, Line]:
        """The system, and the rounds so far."""
        more = "…" if self._sums.rounds < USUAL_ROUNDS else ""
        played = f"{self._sums.rounds:,} rounds played{more}"
        return named(self, self._settings.learning.name, "counting cards alone", played)

    def notices(self) -> list[Line]:
        """The answer in plain words and, if that leaves room, what the selected row means."""
        if not self._sums.rounds:
            return ["Working it out for these rules…"]
        words = verdict(self._sums, self._settings.ramp, self._settings.bankroll)
        if self.complaint or self.asking:
            return []
        meaning = _MEANINGS[self._form.selected] if len(words) < self.app.size.width - 2 else ""
        return [Span(words, "gold bold"), Span(meaning, "dim")]

    def draw(self, canvas: Canvas) -> None:
        """The plan and its figures, over the two charts."""
        page = canvas.middle(min(canvas.width, 140), 36)
        half, top = page.width // 2, 11 if page.height >= 30 else 7
        page.fill("text on shade")
        self._draw_plan(page.part(0, 0, half, top).frame("Your plan"))
        figures = page.part(half, 0, height=top).frame("What to expect, in units")
        edges = page.part(0, top, half).frame("% that a bet gains, by true count")
        spread = page.part(half, top).frame("The bankroll, over time")
        if self._sums.rounds:
            outlook = self._sums.outlook(self._settings.ramp, self._settings.bankroll)
            _draw_outlook(figures, outlook)
            _draw_edges(edges, self._sums)
            _draw_spread(spread, outlook, self._settings.bankroll)

    def _draw_plan(self, canvas: Canvas) -> None:
        values = {
            _TABLE: self._table,
            _DEALT: f"{self._dealt}% of the shoe",
            _INDICES: "played" if self._has_indices else "not played",
            _RAMP: str(self._row_of(_RAMP).value),
            _BANKROLL: f"{self._settings.bankroll:,} units",
        }
        for index, (name, value) in enumerate(values.items()):
            row = canvas.part(0, index * (1 + (canvas.height > 8)), canvas.width, 1)
            row.on_click(self._form.click(name))
            if name != self._form.selected:
                row.write(2, 0, [Span(f"{name:12}", "dim"), value])
                continue
            draw_list_row(row, name, is_selected=True)
            if name in _TYPED:
                row.write(13, 0, self._form.field.line(row.width - 13), "ink bold")
            else:
                arrows = [Span("◂ ", "", "left"), Span(value), Span(" ▸", "", "right")]
                row.write(12, 0, arrows, "ink bold")

    def _row_of(self, name: str) -> FormRow:
        settings = self._settings
        if name == _RAMP:
            return FormRow(name, ",".join(map(str, settings.ramp)), settings.change_ramp)
        if name == _BANKROLL:
            return FormRow(name, settings.bankroll, settings.change_bankroll)
        if name == _TABLE:
            return FormRow(name, self._table, self._take_table, [*self._tables])
        if name == _INDICES:
            return FormRow(name, self._has_indices, self._take_indices, (False, True))
        return FormRow(name, self._dealt, self._take_dealt, step=self._step_dealt)

    def _apply(self) -> None:
        """What is refused stays in its field, to be mended or typed over."""
        self._is_untouched = True
        self._form.apply()

    def _leave(self) -> None:
        try:
            self._apply()
        except Refusal as refusal:
            question = f"{refusal} Leave without what you typed?"
            self.confirm(question, "Leave", "Mend it", self.app.back)
        else:
            self.app.back()

    def _take_table(self, table: str) -> None:
        self._table = table
        self._start()

    def _take_indices(self, has_indices: bool) -> None:
        self._has_indices = has_indices
        self._start()

    def _take_dealt(self, dealt: int) -> None:
        if dealt not in PENETRATION.choices:
            least, *_, most = PENETRATION.choices
            raise Refusal(f"From {least}% to {most}% of a shoe is dealt.")
        self._dealt = dealt
        self._start()

    def _step_dealt(self, by: int) -> None:
        self._take_dealt((self._dealt + (5 if by > 0 else -1)) // 5 * 5)

    def _start(self) -> None:
        self.stop_thinking()
        table, self._sums = self._tables[self._table], Sums()
        self._play_on(batches(table, self._dealt, self._has_indices, self._seed))

    def _play_on(self, run: Iterator[Sums]) -> None:
        def take(batch: Sums | None) -> None:
            if batch:
                self._sums += batch
                self._breath = self.app.clock.after(_BREATH, partial(self._play_on, run))

        self.think(partial(next, run, None), take, long=True)


_HORIZON = 100_000
_BANDS = {"chip": "█", "blue": "▒", "slate": "░", CLEAR: " "}


def _draw_outlook(canvas: Canvas, outlook: Outlook) -> None:
    """The win, the swing and the risk."""
    ruin, places = outlook.risk_of_ruin, 2 if outlook.standard_error < 10 else 0
    win = Span(f"{outlook.win_per_100:+.{places}f}", "good bold" if outlook.n0 else "bad bold")
    risk = f"{ruin:.1%}" if ruin >= 0.001 else "under 0.1%"
    figures: dict[str, Line] = {
        "Win per 100 rounds": [win, Span(f" +/- {outlook.standard_error:.{places}f}", "dim")],
        "Swing per 100 rounds": f"{10 * outlook.deviation:,.0f}",
        "Risk of losing it all": Span(risk, "bad bold" if ruin > SAFE_RISK else "good bold"),
        "Likely ahead after": f"{round(outlook.n0, -2):,.0f} rounds" if outlook.n0 else "never",
        "Rating: higher is better": f"{outlook.score:.1f}" if outlook.score else "none",
    }
    for index, row in enumerate(figures.items()):
        draw_columns(canvas.part(0, index * (1 + (canvas.height > 8))), [row], "*>")


def _draw_edges(canvas: Canvas, sums: Sums) -> None:
    """The counts at the two ends stand for all beyond them."""
    low, high = (-3, 6) if canvas.width >= 50 else (-2, 4)
    ends = {low: f"<{low + 1}", high: f">+{high - 1}"}
    bars = [
        Bar(ends.get(count, signed(count)), edge, signed(100 * edge), "good" if edge > 0 else "bad")
        for count, _, edge in sums.by_true_count(low, high)
    ]
    draw_bars(canvas, bars)


def _draw_spread(canvas: Canvas, outlook: Outlook, bankroll: int) -> None:
    """The average, and one and two deviations round it."""

    def reach(rounds: float, deviations: int) -> float:
        swing = outlook.deviation * sqrt(rounds)
        return bankroll + outlook.win_per_100 * rounds / 100 + deviations * swing

    rows = canvas.height - 1
    high = max(reach(_HORIZON * tenth / 10, 2) for tenth in range(11)) * 1.02
    labels = {0: high, rows - 1: 0, min(int(rows * (1 - bankroll / high)), rows - 1): bankroll}
    left = max(len(f"{units:,.0f}") for units in labels.values()) + 1
    for y, units in labels.items():
        ink = "text" if units == bankroll else "dim"
        canvas.part(0, 0, left - 1).right(y, f"{units:,.0f}", ink)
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

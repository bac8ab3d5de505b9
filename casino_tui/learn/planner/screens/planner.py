"""The planner's page for counters: is this table worth playing, and with how much?"""

from asyncio import Future
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

from casino_tui.errors import Refusal
from casino_tui.games.blackjack.info import PENETRATION, TABLES, rules_for
from casino_tui.learn.planner.planner import Sums, batches, verdict
from casino_tui.learn.planner.ramp import USUAL_ROUNDS, read_bankroll, read_ramp
from casino_tui.learn.planner.screens.planner_art import draw_edges, draw_outlook, draw_spread
from casino_tui.learn.screens import who
from casino_tui.learn.settings import LearnerSettings
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.clock import Alarm
from casino_tui.ui.kit.commands import Command, Confirmation
from casino_tui.ui.kit.fields import Field
from casino_tui.ui.kit.lists import ListCursor
from casino_tui.ui.kit.screen import CasinoScreen
from casino_tui.ui.kit.text import Line, Span
from casino_tui.ui.table.names import named

_ROWS = _TABLE, _DEALT, _INDICES, _RAMP, _BANKROLL = "Table", "Dealt", "Indices", "Ramp", "Bankroll"
_MEANINGS = {
    _TABLE: "Rules to try, without changing your options. A unit is your smallest bet.",
    _DEALT: "How much of the shoe (the stack of cards) is dealt before it is shuffled.",
    _INDICES: "Whether you change a few close plays as the count rises and falls.",
    _RAMP: "Units to bet at true counts of 0, 1, 2 and so on. A unit is your smallest bet.",
    _BANKROLL: "All the money that you set aside to play with. A unit is your smallest bet.",
}
_BREATH = 0.01


class PlannerScreen(CasinoScreen):
    """It plays a batch at a time off the main thread. A ramp or a bankroll needs no new rounds."""

    heading, help_pages, has_prompt = "Planner", (Path(__file__).with_suffix(".txt"),), False

    def __init__(self, settings: LearnerSettings) -> None:
        super().__init__()
        choices = self.casino.options.choices
        own = TABLES.name_of(choices) or "your own"
        self._tables = {
            name: rules_for(each) for name, each in {**TABLES.by_name, own: choices}.items()
        }
        self._settings, self._table = settings, own
        self._selection = ListCursor(lambda: len(_ROWS), leaving=self._apply)
        self._dealt, self._has_indices = self._tables[own].penetration, True
        self._fields = {_RAMP: Field(), _BANKROLL: Field()}
        self._seed = self.casino.rng.getrandbits(64)
        self._is_untouched = True
        self._work: Alarm | Future[Any] | None = None
        self._fill_the_fields()
        self._start()

    def on_unmount(self) -> None:
        """Stop playing."""
        self._batches: Iterator[Sums] = iter(())
        if self._work:
            self._work.cancel()

    def commands(self) -> list[Command]:
        """Picking a row, and changing it."""
        keys = self._selection.commands(letters=False)
        if self._row in self._fields:
            keys.append(Command("enter", "Apply what you type", self._apply))
        else:
            keys.append(Command("left", "", partial(self._change, -1)))
            keys.append(Command("right", "Change", partial(self._change, 1), also=("enter",)))
        return [*keys, who.key_to_the_menu(self), Command("escape", "Back", self._leave)]

    def take(self, key: str) -> bool:
        """Type a ramp or a bankroll. It replaces what is there, unless a comma carries that on."""
        if (field := self._fields.get(self._row)) is None:
            return False
        if self._is_untouched and len(key) == 1 and key not in ", ":
            field.set("")
        self._is_untouched = False
        return field.take(key)

    def details(self) -> tuple[Line, Line]:
        """The system, and the rounds so far."""
        more = "…" if self._sums.rounds < USUAL_ROUNDS else ""
        played = f"{self._sums.rounds:,} rounds played{more}"
        return named(self, self._settings.learner, "counting cards alone", played)

    def notices(self) -> list[Line]:
        """The answer in plain words and, if that leaves room, what the selected row means."""
        if not self._sums.rounds:
            return ["Working it out for these rules…"]
        words = verdict(self._sums, self._settings.ramp, self._settings.bankroll)
        if self.complaint or self.asking:
            return []
        has_room = len(words) < self.app.size.width - 2
        return [Span(words, "gold bold"), Span(_MEANINGS[self._row] if has_room else "", "dim")]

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
            draw_outlook(figures, outlook)
            draw_edges(edges, self._sums)
            draw_spread(spread, outlook, self._settings.bankroll)

    def _draw_plan(self, canvas: Canvas) -> None:
        values = {
            _TABLE: self._table,
            _DEALT: f"{self._dealt}% of the shoe",
            _INDICES: "played" if self._has_indices else "not played",
            _RAMP: self._fields[_RAMP].text,
            _BANKROLL: f"{self._settings.bankroll:,} units",
        }
        for index, (name, value) in enumerate(values.items()):
            row = canvas.part(0, index * (1 + (canvas.height > 8)), canvas.width, 1)
            row.on_click(Command.click(partial(self._selection.select, index)))
            if name != self._row:
                row.write(2, 0, [Span(f"{name:12}", "dim"), value])
                continue
            row.fill("ink on chip")
            arrows = [Span("◂ ", "", "left"), Span(value), Span(" ▸", "", "right")]
            shown = self._fields[name].line(row.width - 13) if name in self._fields else arrows
            row.write(0, 0, f"▸ {name}", "ink bold")
            row.write(12 + (name in self._fields), 0, shown, "ink bold")

    @property
    def _row(self) -> str:
        return _ROWS[self._selection.index]

    def _fill_the_fields(self) -> None:
        self._fields[_RAMP].set(",".join(map(str, self._settings.ramp)))
        self._fields[_BANKROLL].set(str(self._settings.bankroll))

    def _apply(self) -> None:
        """What is refused stays in its field, to be mended or typed over."""
        self._is_untouched = True
        if self._row == _RAMP and (typed := self._fields[_RAMP].text.strip()):
            self._settings.ramp = read_ramp(typed)
        elif self._row == _BANKROLL and (typed := self._fields[_BANKROLL].text.strip()):
            self._settings.bankroll = read_bankroll(typed)
        self._fill_the_fields()

    def _leave(self) -> None:
        try:
            self._apply()
        except Refusal as refusal:
            question = f"{refusal} Leave without what you typed?"
            self.confirm(Confirmation(question, "Leave", "Mend it", self.app.back))
        else:
            self.app.back()

    def _change(self, by: int) -> None:
        if self._row == _TABLE:
            names = [*self._tables]
            self._table = names[(names.index(self._table) + by) % len(names)]
        elif self._row == _INDICES:
            self._has_indices = not self._has_indices
        elif (dealt := (self._dealt + (5 if by > 0 else -1)) // 5 * 5) in PENETRATION.choices:
            self._dealt = dealt
        else:
            least, *_, most = PENETRATION.choices
            raise Refusal(f"From {least}% to {most}% of a shoe is dealt.")
        self._start()

    def _start(self) -> None:
        self.on_unmount()
        table, self._sums = self._tables[self._table], Sums()
        self._batches = batches(table, self._dealt, self._has_indices, self._seed)
        self._play_on()

    def _play_on(self) -> None:
        run = self._batches

        def take(batch: Sums | None) -> None:
            if batch and run is self._batches:
                self._sums += batch
                self._work = self.app.clock.after(_BREATH, self._play_on)

        self._work = self.app.think(partial(next, run, None), take, long=True)

"""A game's usual tables, compared by house edge."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from casino_tui.money import Money
from casino_tui.option import Choices
from casino_tui.rounds import GameInfo
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.commands import Command
from casino_tui.ui.kit.lists import ListCursor, draw_list_row
from casino_tui.ui.kit.screen import CasinoScreen
from casino_tui.ui.kit.text import Line, wrapped

KEY = "g"
_STAKED = Money.dollars(1000)
_OWN = "your own"


class TablesScreen(CasinoScreen):
    """Picking one stores its rules in the options. `then` hears of any trouble with that."""

    help_pages = (Path(__file__).with_suffix(".txt"),)

    def __init__(
        self,
        info: GameInfo,
        then: Callable[[str], object],
        whose_edge: str = "These are for perfect play",
    ) -> None:
        super().__init__()
        assert info.tables is not None
        self.heading, self._tables, self._then = f"{info.title} tables", info.tables, then
        self._whose_edge = whose_edge
        choices = self.casino.options.choices
        self._rows: dict[str, Choices] = dict(info.tables.by_name)
        self._current = info.tables.name_of(choices) or _OWN
        if self._current == _OWN:
            self._rows[_OWN] = {name: choices[name] for name in next(iter(self._rows.values()))}
        self._selection = ListCursor(
            lambda: len(self._rows), index=list(self._rows).index(self._current)
        )
        self._edges: dict[str, float] = {}
        for name, rules in self._rows.items():
            take = partial(self._edges.__setitem__, name)
            self.think(partial(info.tables.house_edge, rules), take, long=True)

    def commands(self) -> list[Command]:
        """A table's number, or the arrows and Enter."""
        return [*self._selection.choosing("Choose", self._pick, numbered=True), *super().commands()]

    def accepted(self) -> str:
        """The numbers."""
        return f"Press 1 to {len(self._rows)}, or use the arrows and Enter."

    def notices(self) -> list[Line]:
        """What the figures mean."""
        return [
            "The house edge is the share of each bet that you lose on average. "
            f"{self._whose_edge}. The lower, the better for you."
        ]

    def draw(self, canvas: Canvas) -> None:
        """Each table's name, its edge as a figure and a bar, and its rules."""
        step = min((canvas.height - 1) // len(self._rows), 4)
        page = canvas.middle(min(canvas.width - 2, 100), step * len(self._rows) + 1)
        page.write(19, 0, f"House edge  Lost per {_STAKED}", "dim")
        for index, name in enumerate(self._rows):
            row = page.part(0, 1 + index * step, page.width, min(step, 3))
            self._draw_row(row, index, name)
            row.on_click(str(index + 1))

    def _draw_row(self, canvas: Canvas, index: int, name: str) -> None:
        is_selected, edge = index == self._selection.index, self._edges.get(name)
        rules = self._tables.describe(self._rows[name])
        rows = wrapped(f"{rules[0].upper()}{rules[1:]}.", canvas.width - 6)
        canvas.part(0, 0, canvas.width, 1 + len(rows)).fill("text on shade")
        top, ink = canvas.part(0, 0, 39, 1), "ink bold" if is_selected else "text bold"
        draw_list_row(top, f"{index + 1}  {name}", is_selected)
        top.part(0, 0, 29).right(0, "…" if edge is None else f"{edge:.2%}", ink)
        if edge is not None:
            top.part(0, 0, 37).right(0, str(_STAKED.estimate(edge)), ink)
            share = max(edge, 0) / max(*self._edges.values(), 0.01)
            canvas.stamp(40, 0, "━" * round(share * (canvas.width - 52)), "bad")
        canvas.right(0, "✓ in use " if name == self._current else "", "good")
        for y, row in enumerate(rows, 1):
            canvas.write(5, y, row, "dim")

    def _pick(self, index: int) -> None:
        name, rules = list(self._rows.items())[index]
        self.app.back()
        if name != self._current:
            self._then(self.casino.options.change(rules))

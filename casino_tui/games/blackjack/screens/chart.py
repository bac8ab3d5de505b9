"""The basic strategy chart, with the hand in play marked."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path

from casino_tui.games.blackjack import BlackjackRules, Move
from casino_tui.games.blackjack.chart import ROWS, UP_CARDS, Column, Place, Row
from casino_tui.games.blackjack.coach import chart_column
from casino_tui.games.blackjack.counting import Index, indices
from casino_tui.games.blackjack.screens.coach_voice import MOVE_KEYS
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.commands import Command
from casino_tui.ui.kit.look import mix
from casino_tui.ui.kit.screen import CasinoScreen
from casino_tui.ui.kit.text import Line, Span, fitting, joined
from casino_tui.words import counted, signed

_GROUNDS = {"H": "slate", "S": "red", "D": "blue", "P": "hue2", "R": "hue5"}
_HOW_TO_READ = "Find your hand on the left, and the", "dealer's card along the top."
_LABEL = 6
_TALL = 2 * sum(row.kind == "hard" for row in ROWS) + 1

Marker = Callable[[Place], tuple[str, str | None]]
"""For a cell: the character before its code, and an ink in place of the move's own."""


def _move_ink(code: str) -> str:
    """The ink of a cell with this code."""
    return f"white on {_GROUNDS[code[0]]}"


def _draw_chart(canvas: Canvas, codes: Mapping[Place, str], marker: Marker) -> None:
    """Hard totals, soft totals and pairs. Cells may still be missing."""
    if canvas.height >= _TALL and canvas.width >= 3 * (_LABEL + 30) + 4:
        # With two rows for each hand the three blocks stand side by side.
        cell, pitch = min((canvas.width - 3 * _LABEL - 8) // 30, 6), 2
        block = _LABEL + 10 * cell
        canvas = canvas.middle(3 * block + 6, _TALL)
        places = ("hard", 0, 0), ("soft", block + 3, 0), ("pair", 2 * block + 6, 0)
        corner = canvas.part(block + 3, 20)
    else:
        cell, pitch = min(max((canvas.width - 2 * _LABEL - 6) // 20, 3), 6), 1
        block, gap = _LABEL + 10 * cell, int(canvas.height > 20)
        canvas = canvas.middle(2 * block + 4, 20 + gap)
        places = ("hard", 0, 0), ("soft", block + 4, 0), ("pair", block + 4, 9 + gap)
        corner = canvas.part(0, 18)
    for y, words in enumerate(_HOW_TO_READ):
        corner.write(0, y, words, "dim")
    for kind, x, y in places:
        part = canvas.part(x, y)
        part.write(0, 0, kind.title(), "gold bold")
        for index, up in enumerate(UP_CARDS):
            part.write(_LABEL + index * cell + (cell - 1) // 2, 0, _value(up), "text bold")
        for line, row in enumerate((row for row in ROWS if row.kind == kind), 1):
            part.write(0, line * pitch, _row_label(row), "text bold")
            for index, up in enumerate(UP_CARDS):
                if (row, up) in codes:
                    tile = part.part(_LABEL + index * cell, 0, cell)
                    _draw_tile(tile, line * pitch, codes[row, up], marker((row, up)), pitch)


def _draw_tile(canvas: Canvas, y: int, code: str, mark: tuple[str, str | None], pitch: int) -> None:
    sign, ink = mark[0], mark[1] or _move_ink(code)
    width = canvas.width - (pitch > 1 and canvas.width > 4)
    if pitch > 1 and not canvas.look.outlines:
        canvas.block(0, 2 * y - 1, width, 3, mix(ink, "felt").ground)
    indent = min((canvas.width - 1) // 2, width - len(code))
    canvas.stamp(0, y, (sign.rjust(indent)[:indent] + code).ljust(width), ink)


def _value(points: int) -> str:
    return "A" if points == 1 else str(points)


def _row_label(row: Row) -> str:
    if row.kind == "pair":
        return f"{_value(row.number)},{_value(row.number)}"
    return f"A,{row.number - 11}" if row.kind == "soft" else str(row.number)


_MOVES = {"H": "hit", "S": "stand", "D": "double", "P": "split", "R": "surrender"}
MARKED = "ink bold on chip"


class ChartScreen(CasinoScreen):
    """The chart for one set of rules. Its columns appear as the engine works them out."""

    heading, help_pages = "Basic strategy", (Path(__file__).with_suffix(".txt"),)

    def __init__(self, rules: BlackjackRules, current: Place | None = None) -> None:
        super().__init__()
        self._rules, self._current = rules, current
        self._columns: dict[int, Column] = {}
        self._indices: Sequence[Index] = ()
        self._shows_indices = False
        for up in sorted(UP_CARDS, key=lambda up: current is None or up != current[1]):
            self.think(partial(chart_column, rules, up), partial(self._columns.__setitem__, up))

    def commands(self) -> list[Command]:
        """The indices, and back again."""
        back = self.app.back
        other_page = "Chart" if self._shows_indices else "Plays for card counters"
        return [
            Command("i", other_page, self._toggle_indices),
            Command("escape", "Back", back, also=("v",)),
            Command("enter", "", back),
        ]

    def details(self) -> tuple[Line, Line]:
        """The rules that the chart is for."""
        rules = self._rules
        clauses = [
            counted(rules.decks, "deck"),
            f"{'hit' if rules.hits_soft_17 else 'stand on'} soft 17",
            f"{'' if rules.double_after_split else 'no '}double after split",
            "surrender" if rules.surrender else "no surrender",
        ]
        full = " · ".join([*clauses, *rules.further_clauses])
        clauses[2] = "DAS" if rules.double_after_split else "no DAS"
        shorter = " · ".join([*clauses, *rules.further_clauses])
        clauses[1] = "H17" if rules.hits_soft_17 else "S17"
        brief = " · ".join([*clauses[: 3 + rules.hole_card], *rules.further_clauses])
        return fitting(self.app.size.width - 18, full, shorter, brief), ""

    def notices(self) -> list[Line]:
        """The key to the chart."""
        moves = ([Span(f" {c} ", _move_ink(c)), Span(f" {name}")] for c, name in _MOVES.items())
        is_ready = len(self._columns) == len(UP_CARDS)
        if not is_ready or (self._shows_indices and not self._indices):
            return [joined(moves), "Working it out for these rules…"]
        if not self._shows_indices:
            return [joined(moves), self.footnote()]
        shown = self._index_in_each_cell().values()
        others = (f"{str(each).capitalize()}." for each in self._indices if each not in shown)
        key = "From this true count: double 9 to 11, stand on 12 to 16, split; R surrender."
        return [key, " ".join(others)]

    def footnote(self) -> Line:
        """The second line of the key."""
        mark = [Span("▸", MARKED), Span(" your hand.  ")] if self._current else []
        return [*mark, Span("Dh is double if you may, or else hit. Ds and Rh work alike.", "dim")]

    def mark(self, place: Place) -> tuple[str, str | None]:
        """How a cell is marked."""
        return ("▸", MARKED) if place == self._current else ("", None)

    def draw(self, canvas: Canvas) -> None:
        """The three blocks of the chart."""
        columns = self._columns.items()
        codes = {(row, up): cell.code for up, column in columns for row, cell in column.items()}
        if not self._shows_indices:
            _draw_chart(canvas, codes, self.mark)
            return
        shown = self._index_in_each_cell()
        codes, inks = dict.fromkeys(codes, "·"), {}
        for place, each in shown.items():
            codes[place] = f"R{each.index}" if each.play is Move.SURRENDER else signed(each.index)
            inks[place] = _move_ink(MOVE_KEYS[each.play].upper())
        _draw_chart(canvas, codes, lambda place: ("", inks.get(place, "dim on shade")))

    def _index_in_each_cell(self) -> dict[Place, Index]:
        return {(each.row, each.up): each for each in reversed(self._indices) if each.row}

    def _toggle_indices(self) -> None:
        self._shows_indices = not self._shows_indices
        if not self._indices:
            self.think(partial(indices, self._rules), partial(setattr, self, "_indices"))

"""What each opponent may hold, on the grid of starting hands, action by action."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np

from casino_tui.cards import Card
from casino_tui.games.holdem.insight import Narrowing, Prospects, make_up, narrowings, outlook
from casino_tui.games.holdem.notation import kind_name
from casino_tui.games.holdem.rivals.manners import MANNERS
from casino_tui.games.holdem.screens import GLOSSARY, wording
from casino_tui.games.holdem.starting_hands import KIND_OF
from casino_tui.games.holdem.view import HoldemView, Street, Unit
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.commands import Command
from casino_tui.ui.kit.host import Host
from casino_tui.ui.kit.screen import CasinoScreen
from casino_tui.ui.kit.text import Line, Span, cut_name, fitting, joined
from casino_tui.ui.table import portraits
from casino_tui.ui.table.cards import paper_spans
from casino_tui.ui.table.review import THINKING
from casino_tui.words import counted, listed, percent

_SHADES = (
    (0.6, "likely", "ink bold on chip"),
    (0.25, "less so", "white bold on hue0"),
    (0.06, "seldom", "white on brown"),
    (0, "hardly ever", "ash3 on board"),
)
"""By how likely a kind of hand is, beside the likeliest."""
_SHARES = {
    "nearly all": 0.97,
    "three quarters": 0.75,
    "two thirds": 0.67,
    "half": 0.5,
    "two fifths": 0.4,
    "a third": 0.33,
    "a quarter": 0.25,
    "a fifth": 0.2,
}
_CELLS = (180, 46, 9, 3), (112, 33, 6, 2), (0, 0, 4, 1)
"""The least width and height of the felt, and then those of a cell of the grid."""


class _Opponent(NamedTuple):
    seat: int
    steps: list[Narrowing]
    sorts: list[dict[str, float]]
    outlook: Prospects


def _read_the_opponents(view: HoldemView, hole: tuple[Card, ...]) -> list[_Opponent]:
    """Whoever has put in the most is first."""
    seats = sorted(set(view.still_in) - {view.turn.seat}, key=lambda at: -view.seats[at].put_in)
    opponents = []
    for at in seats:
        steps = narrowings(view, at, hole)
        sorts = [make_up(step.chances, step.board) for step in steps]
        opponents.append(_Opponent(at, steps, sorts, outlook(view, hole, (at,))))
    return opponents


def ranges_key(app: Host, view: HoldemView, hole: Sequence[Card], unit: Unit) -> Command:
    """V, wherever a decision is on the felt."""
    return Command("v", "Their hands", lambda: app.open(RangesScreen(view, tuple(hole), unit)))


class RangesScreen(CasinoScreen):
    """It is given only what the seat whose turn it is can see."""

    heading = "What they may hold"
    help_pages = Path(__file__).with_suffix(".txt"), GLOSSARY

    def __init__(self, view: HoldemView, hole: tuple[Card, ...], unit: Unit) -> None:
        super().__init__()
        self._view, self._hole, self._unit, self.cloth = view, hole, unit, self.app.look().cloth
        self._opponents: list[_Opponent] = []
        self._at = 0
        self.think(partial(_read_the_opponents, view, hole), self._take)

    def commands(self) -> list[Command]:
        """Through the actions, and round the table."""
        back = Command("escape", "Back", self.app.back, also=("v", "enter"))
        if not self._opponents:
            return [back]
        return [
            Command("right", "Action by action", partial(self._go_to, self._at + 1), ("down",)),
            Command("left", "", partial(self._go_to, self._at - 1), ("up",)),
            Command("tab", "Next player" if self._opponents[1:] else "", self._next_opponent),
            back,
        ]

    def details(self) -> tuple[Line, Line]:
        """How the coach knows."""
        if not self._opponents:
            return "", ""
        is_known = self._view.seats[self._opponents[0].seat].style in MANNERS
        how = "By how this rival plays" if is_known else "If they play as a strong rival does"
        return "", Span(how, "dim")

    def notices(self) -> list[Line]:
        """What the range amounts to, and how to read a cell."""
        if not self._opponents:
            return [THINKING]
        sorts = sorted(self._opponents[0].sorts[self._at].items(), key=lambda each: -each[1])
        parts = [
            f"{min(_SHARES, key=lambda words: abs(_SHARES[words] - share))} are {sort}"
            for sort, share in sorts[:2]
            if share > 0.15
        ]
        return [
            Span(f"Of these hands, {listed(parts)}.", "gold bold"),
            Span("AKs is an ace and a king of one suit, and AKo of two. T is a ten.", "dim"),
        ]

    def draw(self, canvas: Canvas) -> None:
        """The grid over one's own chance, and beside it the actions and the sorts of hand."""
        if not self._opponents:
            return
        _, _, width, height = next(
            c for c in _CELLS if c[0] <= canvas.width and c[1] <= canvas.height
        )
        side = min(canvas.width - 13 * width - 3, 44)
        page = canvas.middle(13 * width + 3 + side, 13 * height + 7)
        page.fill("text on shade")
        step = self._opponents[0].steps[self._at]
        _draw_grid(page.part(1, 1), step, width, height)
        self._draw_own_hand(page.part(1, 13 * height + 3, page.width - 2), step)
        self._draw_the_side(page.part(13 * width + 3, 1, side - 1, 13 * height + 3))

    def _draw_own_hand(self, canvas: Canvas, step: Narrowing) -> None:
        look, (equity, outs) = canvas.look, self._opponents[0].outlook
        board = [Span(" on "), *paper_spans(step.board, look)] if step.board else []
        canvas.write(0, 0, ["You have ", *paper_spans(self._hole, look), *board])
        if step is not self._opponents[0].steps[-1]:
            return
        wins = Span(percent(equity), "gold bold")
        canvas.write(0, 1, ["If nobody bet again, you would win ", wins, " against these hands."])
        if outs:
            canvas.write(0, 2, f"{counted(len(outs), 'card')} would help you most:")
            cards = paper_spans(outs, look)
            without_gaps = [each for each in cards if each.text.strip()]
            canvas.write(0, 3, fitting(canvas.width, cards, without_gaps))
        elif Street.FLOP <= len(step.board) < Street.RIVER and equity < 0.5:
            canvas.write(0, 2, "No next card would make you the favourite.")

    def _draw_the_side(self, canvas: Canvas) -> None:
        seat, steps, sorts, _ = self._opponents[0]
        name, style = self._view.seats[seat][:2]
        face = portraits.MEDIUM if canvas.height > 20 else portraits.SMALL
        canvas.paste(0, 0, portraits.portrait(name, bool(style), face, canvas.look))
        beside = canvas.part(face.width + 1, (face.height - 2) // 2)
        beside.write(0, 0, cut_name(name, beside.width), "text bold")
        beside.write(0, 1, MANNERS[style].tag if style in MANNERS else "", "dim")
        top = face.height + 1
        room = min(canvas.height - top - 7, len(steps))
        first = min(max(self._at - room + 1, 0), len(steps) - room)
        for y, at in enumerate(range(first, first + room), top):
            words = f"{'▸' if at == self._at else ' '} {self._step_words(steps[at])}"
            choose = Command.click(partial(self._go_to, at))
            canvas.write(0, y, Span(words, "gold bold" if at == self._at else "text", choose))
        has_bars = canvas.width > 34
        for y, (sort, share) in enumerate(sorts[self._at].items(), top + room + 1):
            ink = "text" if share >= 0.005 else "dim"
            canvas.write(0, y, f"{share:4.0%} {sort}", ink)
            if has_bars:
                canvas.stamp(26, y, "█" * round(share * (canvas.width - 26)), "gold")

    def _step_words(self, step: Narrowing) -> str:
        street = Street(len(step.board)).name.title() if step.board else ""
        if step.action is None:
            return f"{street}: yet to act" if street else "Any two cards"
        deed = wording.deed(step.action, self._unit)
        return f"{street}: {deed}" if street else deed.capitalize()

    def _take(self, opponents: list[_Opponent]) -> None:
        self._opponents, self._at = opponents, len(opponents[0].steps) - 1

    def _next_opponent(self) -> None:
        self._take([*self._opponents[1:], self._opponents[0]])

    def _go_to(self, at: int) -> None:
        self._at = min(max(at, 0), len(self._opponents[0].steps) - 1)


def _draw_grid(canvas: Canvas, step: Narrowing, width: int, height: int) -> None:
    """A kind's shade is by each way of holding it that is left, so that pairs are not fainter."""
    ways = np.maximum(np.bincount(KIND_OF, step.chances > 0), 1)
    likely = np.bincount(KIND_OF, step.chances) / ways
    for kind, share in enumerate(likely / likely.max()):
        level = next(at for at, shade in enumerate(_SHADES) if share >= shade[0])
        cell = canvas.part(kind % 13 * width, kind // 13 * height, width, height)
        _draw_cell(cell, kind_name(kind), level)
    legend = [
        [Span(_marked(canvas, "AKs", level), ink), Span(f" {words}", "dim")]
        for level, (_, words, ink) in enumerate(_SHADES)
    ]
    canvas.write(0, 13 * height, joined(legend, "  "))


def _draw_cell(cell: Canvas, name: str, level: int) -> None:
    ink = _SHADES[level][2]
    if cell.height > 1:  # There is room for a line between the cells.
        cell = cell.part(0, 0, cell.width - 1)
        if not cell.look.outlines:
            cell.block(0, 2 * cell.height - 2, cell.width, 1, ink.partition(" on ")[2])
        cell = cell.part(0, 0, None, cell.height - 1)
    cell.fill(ink)
    cell.write((cell.width - 3) // 2, cell.height // 2, _marked(cell, name, level), ink)


def _marked(canvas: Canvas, name: str, level: int) -> str:
    """Without colour the shades are reversed, bold and plain, and the last is a dot."""
    return " · " if canvas.look.no_colour and level == len(_SHADES) - 1 else name

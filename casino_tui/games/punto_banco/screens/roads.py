"""Baccarat's score boards, lit on a dark display, and the page with all five of them."""

from collections.abc import Sequence
from pathlib import Path

from casino_tui.games.punto_banco import Side
from casino_tui.games.punto_banco.roads import ROWS, Road, RoadMark, Roads
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.columns import draw_columns
from casino_tui.ui.kit.commands import Command
from casino_tui.ui.kit.pixels import CLEAR, Pixels
from casino_tui.ui.kit.screen import CasinoScreen
from casino_tui.ui.kit.text import Line, Span, fitting, joined
from casino_tui.words import counted

BOARD_HEIGHT = ROWS + 1
"""A row of titles or letters, and the grid."""
LARGE = 3
"""The rows of a ring that is drawn in pixels."""
COLOURS: dict[str, str] = {Side.PLAYER: "blue", Side.BANKER: "red", Side.TIE: "green"}
# Red and blue differ in shape too, so that a road can be read without its colours.
DERIVED = {"Big Eye Boy": "○◦", "Small Road": "●•", "Cockroach Pig": "/\\"}
_PAIRS = {
    frozenset[Side](): (" ", "chalk"),
    frozenset([Side.BANKER]): ("'", "road_red bold"),
    frozenset([Side.PLAYER]): (".", "road_blue bold"),
    frozenset([Side.PLAYER, Side.BANKER]): (":", "chalk bold"),
}


def tally(roads: Roads, width: int) -> Line:
    """How often each side has won."""
    counts = [(side, roads.winners.count(side)) for side in Side]
    return fitting(
        width,
        joined(Span(f"{side.title()} {count}", side) for side, count in counts),
        joined(Span(f"{side[0].upper()} {count}", side) for side, count in counts),
    )


def _derived_mark(title: str, colour: str | None) -> Span:
    """A mark of one of the derived roads, or a dash where it has not begun."""
    if colour is None:
        return Span("-", "chalk on board")
    return Span(DERIVED[title][colour == "blue"], f"road_{colour} bold on board")


def _draw_bead_plate(canvas: Canvas, roads: Roads) -> None:
    """Under its title, a letter for each round. A tall canvas gets beads."""
    canvas.write(0, 0, "Bead Plate", "dim")
    scale = LARGE if canvas.height > LARGE * ROWS else 1
    canvas.part(0, 1, canvas.width, 1).fill("chalk on board")
    canvas.centre(1, counted(len(roads.winners), "round"), "chalk")
    grid = canvas.part(0, 2, canvas.width, ROWS * scale)
    for x, mark in _in_view(grid, roads.bead_plate(), 2 * scale, scale):
        letter, colour = mark.kind[0].upper(), COLOURS[mark.kind]
        if scale == 1:
            grid.stamp(x + 1, mark.row, letter, f"road_{colour} bold")
            continue
        grid.pixels(x + 1, 2 * LARGE * mark.row + 1, _disc(colour, colour))
        grid.stamp(x + 3, LARGE * mark.row + 1, letter, "white bold")


def draw_big_road(canvas: Canvas, roads: Roads) -> None:
    """Rings in columns, each under its side's letter. A tall canvas gets large ones."""
    scale = LARGE if canvas.height > LARGE * ROWS else 1
    canvas.part(0, 0, canvas.width, 1).fill("chalk on board")
    grid, step = canvas.part(0, 1, canvas.width, ROWS * scale), 3 if scale == 1 else 6
    road = roads.big_road(columns=grid.width // step)
    for x, mark in _in_view(grid, road, step, scale):
        ink, y = f"road_{COLOURS[mark.kind]} bold", mark.row * scale
        if mark.row == 0:
            canvas.stamp(x + scale, 0, mark.kind[0].upper(), ink)
        if scale == 1:
            grid.stamp(x + 1, y, "●" if mark.natural else "○", ink)
            grid.stamp(x, y, *_PAIRS[mark.pairs])
            grid.stamp(x + 2, y, _ties(mark.ties), "road_green bold")
        else:
            _draw_large_ring(grid.part(x + 1, y), mark)
    if not road:
        grid.stamp(1, 0, _ties(len(roads.winners)), "road_green bold")


def _draw_large_ring(canvas: Canvas, mark: RoadMark) -> None:
    """As in a casino, a Banker pair is at the top left and a Player pair at the bottom right."""
    canvas.pixels(0, 1, _disc(f"road_{COLOURS[mark.kind]}", "crown" if mark.natural else "board"))
    for side, x, top in ((Side.BANKER, 0, 1), (Side.PLAYER, 4, 5)):
        if side in mark.pairs:
            canvas.block(x, top, 1, 1, "white")
    canvas.stamp(2, 1, _ties(mark.ties), "ink bold" if mark.natural else "road_green bold")


def _disc(rim: str, middle: str) -> Pixels:
    end, row = [CLEAR, rim, rim, rim, CLEAR], [rim, middle, middle, middle, rim]
    return [end, row, row, row, end]


def _ties(count: int) -> str:
    return "/" * count if count < 2 else str(count) if count < 10 else "+"


def _draw_derived_roads(canvas: Canvas, roads: Roads) -> None:
    """The three side by side. Under its title, each says what a win for either side would add."""
    width = (canvas.width + 1) // len(DERIVED)
    asked = [(side, roads.next_marks(side)) for side in (Side.PLAYER, Side.BANKER)]
    for index, title in enumerate(DERIVED):
        board = canvas.part(index * width, 0, width - 1)
        board.write(0, 0, title, "dim")
        board.part(0, 1, board.width, 1).fill("chalk on board")
        wordings = (
            joined(
                [Span(lead)]
                + [
                    [
                        Span(f"{side.title()[:letters]} ", f"road_{COLOURS[side]}"),
                        _derived_mark(title, marks[index]),
                    ]
                    for side, marks in asked
                ]
            )
            for lead, letters in (("Next, if", 6), ("Next", 1), ("", 1))
        )
        board.centre(1, fitting(board.width - 1, *wordings), "chalk")
        grid = board.part(0, 2, board.width, ROWS)
        for x, mark in _in_view(grid, roads.derived(index + 1), 2):
            span = _derived_mark(title, mark.kind)
            grid.stamp(x + 1, mark.row, span.text, span.ink)


def _in_view(grid: Canvas, road: Road, step: int, scale: int = 1) -> Sequence[tuple[int, RoadMark]]:
    """Rule the grid, and give the newest marks that fit on it, each with its first column."""
    columns = (grid.width - (step == 2)) // step
    dots = ("·".center(step + 1 - step % 2)[:step] * columns).ljust(grid.width)
    for y in range(grid.height):
        grid.stamp(0, y, dots if y % scale == scale // 2 else " " * grid.width, "grid on board")
    hidden = max(max((mark.column for mark in road), default=0) + 1 - columns, 0)
    return [(step * (mark.column - hidden), mark) for mark in road if mark.column >= hidden]


_LARGE_FROM = 38
"""The rows of a window in which the rings are drawn large."""


class RoadsScreen(CasinoScreen):
    """All five roads, with counts and streaks."""

    heading, help_pages = "The five roads", (Path(__file__).with_name("roads.txt"),)

    def __init__(self, shown: Roads, cards_left: int) -> None:
        super().__init__()
        self._roads, self._cards_left = shown, cards_left

    def commands(self) -> list[Command]:
        """Back to the table."""
        return [
            Command("escape", "Back", self.app.back, also=("v",)),
            Command("enter", "", self.app.back),
        ]

    def details(self) -> tuple[Line, Line]:
        """The number of rounds and of cards left, and the streak that is running."""
        streak = ""
        if self._roads.streaks:
            side, length = self._roads.streaks[-1]
            streak = f"Current streak: {side.title()}, {length}"
        rounds = counted(len(self._roads.winners), "round")
        return f"{rounds} · {counted(self._cards_left, 'card')} left", streak

    def notices(self) -> list[Line]:
        """The key to the Big Road, and the truth about all of them."""
        marks = {"●": "natural", "/": "tie", "'": "Banker pair", ".": "Player pair", ":": "both"}
        if self._has_large_rings:
            marks = {
                "filled": "natural",
                "/": "tie",
                "top left": "Banker pair",
                "bottom right": "Player pair",
            }
        key = (
            [Span(f" {mark} ", "chalk bold on board"), Span(f" {means}")]
            for mark, means in marks.items()
        )
        return [joined(key, "   "), "The roads record the past. They predict nothing."]

    @property
    def _has_large_rings(self) -> bool:
        width, height = self.app.size
        return width >= 100 and height >= _LARGE_FROM and not self.app.look().outlines

    def draw(self, canvas: Canvas) -> None:
        """The two boards of results, the three derived roads, and each side's figures."""
        upper = ROWS * (LARGE if self._has_large_rings else 1) + 2
        gap = min((canvas.height - upper - BOARD_HEIGHT - 5) // 2, 2)
        page = canvas.middle(min(canvas.width - 2, 160), upper + BOARD_HEIGHT + 5 + 2 * gap)
        beads = page.width // 18 * 6 + 1
        _draw_bead_plate(page.part(0, 0, beads, upper), self._roads)
        page.write(beads + 1, 0, "Big Road", "dim")
        draw_big_road(page.part(beads + 1, 1, None, upper - 1), self._roads)
        _draw_derived_roads(page.part(0, upper + gap), self._roads)
        winners = self._roads.winners
        rows: list[list[Line]] = [
            [
                Span(side.title(), f"{side} bold"),
                f"{winners.count(side):,}",
                f"{winners.count(side) / max(len(winners), 1):.0%}",
                "" if side is Side.TIE else str(self._roads.longest_streak(side)),
            ]
            for side in Side
        ]
        table = page.part(0, page.height - 4).middle(42, 4)
        draw_columns(table, rows, "*>>>", ["", "Rounds", "Share", "Longest streak"])

"""Baccarat's score boards."""

from casino_tui.games.punto_banco import Roads, Side
from casino_tui.games.punto_banco.roads import ROWS, Road
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.text import Line, Span, joined

BOARD_HEIGHT = ROWS + 1
_BEADS = {Side.PLAYER.value: "blue", Side.BANKER.value: "red", Side.TIE.value: "green"}
_DERIVED = {"red": ("●", "banker"), "blue": ("○", "player")}


def tally(roads: Roads) -> Line:
    """How often each side has won."""
    return joined(Span(f"{side.title()} {roads.winners.count(side)}", side) for side in Side)


def draw_roads(canvas: Canvas, roads: Roads) -> None:
    """The Bead Plate and the Big Road, and below them the derived roads if there is room."""
    beads = canvas.width // 6 * 2
    _draw_board(canvas.part(0, 0, beads), "Bead Plate", roads.bead_plate(), solid=True)
    draw_big_road(canvas.part(beads + 1, 0), roads)
    if canvas.height >= 2 * BOARD_HEIGHT:
        derived = {
            "Big Eye Boy": roads.big_eye_boy(),
            "Small Road": roads.small_road(),
            "Cockroach Pig": roads.cockroach_pig(),
        }
        for index, (title, road) in enumerate(derived.items()):
            width = None if index == 2 else beads
            _draw_board(
                canvas.part(index * (beads + 1), canvas.height - BOARD_HEIGHT, width), title, road
            )


def draw_big_road(canvas: Canvas, roads: Roads) -> None:
    """The Big Road, with the tally if there is room."""
    _draw_board(canvas, "Big Road", roads.big_road())
    if canvas.width >= 40:
        canvas.right(0, tally(roads))


def _draw_board(canvas: Canvas, title: str, road: Road, *, solid: bool = False) -> None:
    columns = canvas.width // 2
    hidden = max(max((mark.column for mark in road), default=0) + 1 - columns, 0)
    canvas.write(0, 0, title + (" ◂" if hidden > 0 else ""), "dim")
    grid = canvas.part(0, 1, canvas.width, ROWS)
    for y in range(ROWS):
        grid.stamp(0, y, ("· " * columns).rjust(grid.width), "line on shade")
    for mark in road:
        x = grid.width - 2 * (columns + hidden - mark.column)
        if x < 0:
            continue
        if mark.kind in _DERIVED:
            grid.stamp(x, mark.row, *_DERIVED[mark.kind])
        else:
            ink = f"white bold on {_BEADS[mark.kind]}" if solid else f"{mark.kind} bold"
            grid.stamp(x, mark.row, mark.kind[0].upper() + (" " if solid else ""), ink)
        if mark.ties:
            grid.stamp(x + 1, mark.row, str(mark.ties) if mark.ties < 10 else "+", "tie")

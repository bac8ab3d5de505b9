"""Side panels, for windows with room to spare."""

from collections.abc import Sequence

from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.columns import draw_columns
from casino_tui.ui.kit.text import Line

PANEL_FROM_WIDTH = 116


def draw_latest(canvas: Canvas, rounds: Sequence[Sequence[Line]]) -> None:
    """The latest rounds, newest first: each a result and a net."""
    inside = canvas.frame("Latest rounds")
    draw_columns(inside, rounds[: inside.height], "*>")
    if not rounds:
        inside.centre(inside.height // 2, "None yet", "dim")

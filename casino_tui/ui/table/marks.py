"""How a set of questions is going, along the top of the felt."""

from collections.abc import Sequence

from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.text import Span, fitting, joined

_MARKS = {True: Span("✓", "good bold"), False: Span("x", "bad bold")}


def draw_marks(canvas: Canvas, results: Sequence[bool], length: int) -> Canvas:
    """A mark for each answer and a dot for each that is to come. Returns the room below."""
    strip = canvas.part(0, 0, canvas.width, 1)
    strip.fill("text on floor")
    marks = [*(_MARKS[each] for each in results), *[Span("·", "dim")] * (length - len(results))]
    strip.centre(0, fitting(canvas.width, joined(marks, " "), marks))
    return canvas.part(0, 1)

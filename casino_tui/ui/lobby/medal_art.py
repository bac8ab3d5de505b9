"""A profile's page of medals."""

from collections.abc import Callable, Sequence
from functools import partial

from casino_tui.play.medals import Progress, in_reach
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.ceremony import LARGE_MEDAL, SMALL_MEDAL, draw_medal
from casino_tui.ui.kit.columns import draw_columns
from casino_tui.ui.kit.commands import Command
from casino_tui.ui.kit.text import Line, Span

MEDALS_IN_A_ROW = 7
_ROWS, _IN_REACH = 3, 3
_EMBLEMS = "★✓•♦♠●♥♣"
_RIBBONS = "five", "road_blue", "purple", "quarter", "white", "hue3", "hue4", "hue1"


def draw_medals(
    canvas: Canvas, medals: Sequence[Progress], chosen: int, choose: Callable[[int], object]
) -> None:
    """The case, with a ribbon for each group, and under it the next in reach."""
    is_large = canvas.height >= 32 and canvas.width >= 110
    (width, height), gap = (LARGE_MEDAL, 1) if is_large else (SMALL_MEDAL, 0)
    across, down = width + 4, height + 1 + gap
    page = canvas.middle(across * MEDALS_IN_A_ROW + 1, _ROWS * down + gap + _IN_REACH + 2)
    page.fill("text on shade")
    groups = [*dict.fromkeys(each.group for each in medals)]
    first = max(chosen // MEDALS_IN_A_ROW - _ROWS + 1, 0) * MEDALS_IN_A_ROW
    for index, each in enumerate(medals[first : first + _ROWS * MEDALS_IN_A_ROW], first):
        row, column = divmod(index - first, MEDALS_IN_A_ROW)
        cell = page.part(column * across, gap + row * down, across + 1, height + 1)
        kind = groups.index(each.group) % len(_EMBLEMS)
        draw_medal(
            cell.part(2, 0, width, height), _RIBBONS[kind], _EMBLEMS[kind], is_won=each.is_won
        )
        ink = "ink bold on chip" if index == chosen else "gold bold" if each.is_won else "dim"
        cell.centre(height, each.medal.title, ink)
        cell.on_click(Command.click(partial(choose, index)))

    inside = page.part(0, page.height - _IN_REACH - 2).frame("Next in reach")
    rows: list[list[Line]] = [
        [
            Span(each.medal.title, "text bold"),
            Span(each.group, "dim"),
            each.medal.task,
            _meter(each),
        ]
        for each in in_reach(medals)[:_IN_REACH]
    ]
    draw_columns(inside, rows, "<<*>")
    if not rows:
        inside.centre(1, "You have them all.", "gold bold")


def medal_words(progress: Progress) -> Line:
    """What a medal is for, and whether it is won."""
    medal = progress.medal
    state = Span("✓ Won.", "good bold") if progress.is_won else Span("Not yet.", "dim")
    return [Span(medal.title, "gold bold"), f" ({progress.group}): {medal.task}. ", state]


def _meter(progress: Progress) -> Line:
    have, need = progress.have, progress.medal.need
    return Span(f"{have} of {need}", "gold") if need > 1 else ""

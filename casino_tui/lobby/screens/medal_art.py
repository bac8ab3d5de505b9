"""A profile's page of medals."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil

from casino_tui.play.medals import MedalProgress, in_reach
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.ceremony import LARGE_MEDAL, SMALL_MEDAL, draw_medal
from casino_tui.ui.kit.columns import draw_columns
from casino_tui.ui.kit.commands import Command
from casino_tui.ui.kit.text import Line, Span, joined

MEDALS_IN_A_ROW = 7
_IN_REACH = 3
_RIBBONS = "five", "road_blue", "purple", "quarter", "hue0", "hue3", "hue4", "hue1"


def draw_medals(
    canvas: Canvas, medals: Sequence[MedalProgress], chosen: int, choose: Callable[[int], object]
) -> None:
    """The case, with a ribbon for each group, and under it the next in reach."""
    is_large = canvas.height >= 34 and canvas.width >= 110
    width, height = LARGE_MEDAL if is_large else SMALL_MEDAL
    across, down = 15 if is_large else 11, height + 1
    below = _IN_REACH + 2 if is_large else 1
    rows = min((canvas.height - below - 1) // down, ceil(len(medals) / MEDALS_IN_A_ROW))
    page = canvas.middle(across * MEDALS_IN_A_ROW + 1, rows * down + 1 + below)
    page.fill("text on shade")
    # The lining is dark in every theme, so that pale emblems show.
    page.part(0, 0, page.width, rows * down + 1).fill("chalk on board")
    groups = [*dict.fromkeys(each.group for each in medals)]
    first = max(chosen // MEDALS_IN_A_ROW - rows + 1, 0) * MEDALS_IN_A_ROW
    in_view = range(first, min(first + rows * MEDALS_IN_A_ROW, len(medals)))
    for index in in_view:
        each, (row, column) = medals[index], divmod(index - first, MEDALS_IN_A_ROW)
        cell = page.part(column * across + 1, row * down, across, down)
        ribbon = _RIBBONS[groups.index(each.group) % len(_RIBBONS)]
        place = cell.part((across - width) // 2, 0, width, height)
        draw_medal(place, each.medal.id, ribbon, is_won=each.is_won)
        ink = "ink bold on chip" if index == chosen else "chip bold" if each.is_won else "chalk"
        cell.centre(height, each.medal.title, ink)
        cell.on_click(Command.click(partial(choose, index)))

    page.centre(rows * down, _out_of_view(in_view, len(medals), choose))
    _draw_in_reach(page.part(0, page.height - below), in_reach(medals)[:_IN_REACH])


def _out_of_view(in_view: range, count: int, choose: Callable[[int], object]) -> Line:
    """How many medals are above and below the case. A click goes to the nearest of them."""
    ends = (
        ("↑ {} more above", in_view.start, in_view.start - 1),
        ("↓ {} more below", count - in_view.stop, in_view.stop),
    )
    return joined(
        Span(words.format(more), "chip", Command.click(partial(choose, nearest)))
        for words, more, nearest in ends
        if more
    )


def _draw_in_reach(canvas: Canvas, nearest: Sequence[MedalProgress]) -> None:
    """A list, or in a single row only the first."""
    if not nearest:
        canvas.centre(canvas.height // 2, "You have them all.", "gold bold")
    elif canvas.height == 1:
        medal = nearest[0].medal
        title = [Span("Next in reach: ", "dim"), Span(f"{medal.title}.", "text bold")]
        canvas.centre(0, joined([title, f"{medal.task}.", _meter(nearest[0])], " "))
    else:
        rows: list[list[Line]] = [
            [
                Span(each.medal.title, "text bold"),
                Span(each.group, "dim"),
                each.medal.task,
                _meter(each),
            ]
            for each in nearest
        ]
        draw_columns(canvas.frame("Next in reach"), rows, "<<*>")


def medal_words(progress: MedalProgress) -> Line:
    """What a medal is for, and whether it is won."""
    medal = progress.medal
    state = Span("✓ Won.", "good bold") if progress.is_won else Span("Not yet.", "dim")
    return [Span(medal.title, "gold bold"), f" ({progress.group}): {medal.task}. ", state]


def _meter(progress: MedalProgress) -> Line:
    have, need = progress.have, progress.medal.need
    return Span(f"{have} of {need}", "gold") if need > 1 else ""

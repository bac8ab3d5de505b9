"""A medal, and its short moment. That runs on its own clock, so it takes no key."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from casino_tui.play.medals import Award
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.clock import Clock, PausableClock
from casino_tui.ui.kit.look import read_sections
from casino_tui.ui.kit.pixels import sprite
from casino_tui.ui.kit.playback import Cue, Playback
from casino_tui.ui.kit.text import Span, cut_name, fitting

_ART = Path(__file__).with_name("medal.txt")
_SWEEP, _STAY = 0.3, 2.9
SMALL_MEDAL, LARGE_MEDAL = (7, 5), (13, 8)
"""Width and height, in cells."""
_DARK = {"dark_blue": "board", "ink": "board", "brass": "grid", "silver": "grid"}
"""A medal that is not yet won is grey. These of its colours are the darker greys."""


def draw_medal(canvas: Canvas, medal_id: str, ribbon: str, *, is_won: bool) -> None:
    """Fill a canvas of one of the two sizes."""
    marks = {row[0]: row[1] for row in read_sections(_ART)["marks"]}
    emblem = medal_id if medal_id in marks else "star"
    if canvas.look.outlines:
        badge, ink = canvas.part(0, canvas.height - 4).middle(7, 4), "chip" if is_won else "chalk"
        if is_won:
            badge.centre(0, "\\ /", ink)
            badge.part(0, 1).frame(ink=ink)
        badge.centre(2, marks[emblem], f"{ink} bold" if is_won else ink)
        return
    small, large = (("clasp", 1), (emblem, 3)), (("ribbon", 0), ("disc", 3), (emblem, 6))
    for name, top in large if canvas.width == LARGE_MEDAL[0] else small:
        pixels = sprite(_ART, name, ribbon)
        if not is_won:
            pixels = [[role and _DARK.get(role, "slate") for role in row] for row in pixels]
        canvas.pixels((canvas.width - len(pixels[0])) // 2, top, pixels)


class Ceremony:
    """Shows new medals one after another, over whichever screen is in front."""

    def __init__(self, clock: Clock, in_turn: Callable[[Callable[[], object]], None]) -> None:
        self.clock = PausableClock(clock)
        self._playback = Playback(self.clock, in_turn)
        self._award: Award | None = None
        self._way = 0, 0
        """How far across the news is, from 0 to 1, before and after the present wait."""

    def begin(self, waiting: list[Award], *, moves: bool) -> None:
        """Take the next that is waiting, unless one is being shown."""
        if waiting and self._award is None:
            self._award, self._way = waiting.pop(0), (0, 1)
            sweep = _SWEEP if moves else 0
            self._playback.add(
                [
                    Cue(sweep, partial(self._go, 1, 1), moves=True),
                    Cue(_STAY, partial(self._go, 1, 0)),
                    Cue(sweep, self._end, moves=True),
                ]
            )

    def draw(self, heading: Canvas) -> None:
        """The news sweeps across the heading, so that it hides nothing of the game."""
        if self._award is None:
            return
        name, medal = self._award
        start, end = self._way
        band = heading.part(
            0, 0, round(heading.width * (start + (end - start) * self._playback.progress))
        )
        band.fill("ink on chip")
        title = Span(medal.title.upper(), "ink bold")
        news = Span(f"★ {cut_name(name, heading.width - 29)} wins a medal: "), title
        band.write(1, 0, fitting(heading.width - 2, [*news, f". {medal.task}."], news), "ink")

    def _go(self, start: int, end: int) -> None:
        self._way = start, end

    def _end(self) -> None:
        self._award = None

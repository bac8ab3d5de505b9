"""A medal, and its short moment. That runs on its own clock, so it takes no key."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from casino_tui.rounds.medal import Award
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.clock import Clock, PausableClock
from casino_tui.ui.kit.playback import Cue, Playback
from casino_tui.ui.kit.sprites import sprite
from casino_tui.ui.kit.text import Span, cut, fitting

_ART = Path(__file__).with_name("medal.txt")
_SLIDE, _HANG, _LINGER = 0.3, 1.5, 1.4
SMALL_MEDAL, LARGE_MEDAL = (7, 4), (11, 7)
"""Width and height, in cells."""


def draw_medal(canvas: Canvas, ribbon: str, emblem: str, *, is_won: bool = True) -> None:
    """Fill a canvas of one of the two sizes."""
    width, middle = canvas.width, (canvas.height + 1) // 2
    if not canvas.look.outlines:
        band = sprite(_ART, f"ribbon-{width}", ribbon if is_won else "slate")
        disc = sprite(_ART, f"disc-{width}", *(("crown", "brass") if is_won else ("grid", "board")))
        canvas.pixels(0, 0, [*band, *disc])
        canvas.centre(middle, emblem, "ink bold on crown" if is_won else "chalk on grid")
    elif is_won:
        canvas.centre(middle - 2, "\\ /", "gold")
        canvas.part(width // 2 - 2, middle - 1, 5, 3).frame(ink="gold")
        canvas.centre(middle, emblem, "gold bold")
    else:
        canvas.centre(middle, "·", "dim")


class Ceremony:
    """Shows new medals one after another, over whichever screen is in front."""

    def __init__(self, clock: Clock, in_turn: Callable[[Callable[[], object]], None]) -> None:
        self.clock = PausableClock(clock)
        self._playback = Playback(self.clock, in_turn)
        self._award: Award | None = None
        self._way = 0, 0
        """How far down the medal is, from 0 to 1, before and after the present wait."""

    def begin(self, waiting: list[Award], *, moves: bool) -> None:
        """Take the next that is waiting, unless one is being shown."""
        if waiting and self._award is None:
            self._award, self._way = waiting.pop(0), (0, 1)
            slide = _SLIDE if moves else 0
            self._playback.add(
                [
                    Cue(slide, partial(self._go, 1, 1), moves=True),
                    Cue(_HANG, partial(self._go, 1, 0)),
                    Cue(slide, partial(self._go, 0, 0), moves=True),
                    Cue(_LINGER, self._end),
                ]
            )

    def draw(self, canvas: Canvas) -> None:
        """The news takes the first row. The medal hides a corner, so it goes sooner."""
        if self._award is None:
            return
        name, medal = self._award
        width, height = LARGE_MEDAL if canvas.height >= 32 else SMALL_MEDAL
        start, end = self._way
        fallen = round(height * (start + (end - start) * self._playback.progress))
        plate = canvas.part(0, fallen - height, width + 2, height + 1)
        plate.fill("text on rail")
        draw_medal(plate.part(1, 0, width, height), "five", "★")
        if not fallen:
            canvas.part(0, 0, plate.width, 1).centre(0, "★", "gold bold")
        band = canvas.part(plate.width, 0, height=1)
        band.fill("ink on chip")
        title = Span(medal.title.upper(), "ink bold")
        news = Span(f"{cut(name, band.width - 27)} wins a medal: "), title
        band.write(1, 0, fitting(band.width - 2, [*news, f". {medal.task}."], news), "ink")

    def _go(self, start: int, end: int) -> None:
        self._way = start, end

    def _end(self) -> None:
        self._award = None

"""The end of a run: how each try went, and the line to share."""

from collections.abc import Callable

from casino_tui.tour.run import Run, Try, line_to_share
from casino_tui.tour.screens import HEADING, HELP
from casino_tui.tour.stops import LEVELS, STOPS
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.columns import draw_columns
from casino_tui.ui.kit.commands import Command
from casino_tui.ui.kit.screen import CasinoScreen
from casino_tui.ui.kit.text import Line, Span
from casino_tui.words import ordinal


class RunEndScreen(CasinoScreen):
    """`run` is asked afresh, since the last stars may still be being judged."""

    heading, help_pages, has_prompt = HEADING, HELP, False

    def __init__(self, run: Callable[[], Run], name: str, to_the_map: Callable[[], object]) -> None:
        super().__init__()
        self._run, self._to_the_map = run, to_the_map
        self._line = self.casino.to_share[f"{name}'s Tour"] = line_to_share(run())

    def commands(self) -> list[Command]:
        """Sharing, and the way back."""
        return [
            Command("enter", "The map", self._to_the_map, commits=True),
            Command("c", "Copy the line", self._copy),
            Command("escape", "Main menu", self.app.go_home),
        ]

    def notices(self) -> list[Line]:
        """What has opened, or what the code is for."""
        run = self._run()
        if run.is_won and run.level + 1 < len(LEVELS) and not self.notice:
            return [Span(f"The {LEVELS[run.level + 1]} is now open. It is harder.", "gold bold")]
        return [self.notice or "A friend who types the code meets the same rivals and cards."]

    def draw(self, canvas: Canvas) -> None:
        """The verdict in large letters, over a row for each try."""
        run, times = self._run(), 1 + (canvas.height >= 30)
        rows = [*map(_row, run.tries)][-(canvas.height - 3 * times - 6) :]
        page = canvas.middle(canvas.width, 3 * times + len(rows) + 6)
        page.headline(0, "CHAMPION" if run.is_won else "RUN OVER", "logo3", times=times)
        inside = page.part(0, 3 * times + 1).middle(72, len(rows) + 5).board(LEVELS[run.level])
        draw_columns(inside.part(8, 0, inside.width - 16, len(rows)), rows, "*<<<")
        inside.centre(len(rows) + 1, self._line, "gold bold")

    def _copy(self) -> None:
        self.app.copy_to_clipboard(self.app.look().glyphs(self._line))
        self.notice = "Copied, if your terminal allows it. The line is also printed at exit."


def _row(played: Try) -> list[Line]:
    stop = STOPS[played.stop]
    return [
        stop.name,
        f"{ordinal(played.place)} of {stop.seats}",
        Span("champion" if stop is STOPS[-1] else "went on", "good")
        if played.went_on
        else Span("lost a ticket", "bad"),
        [Span("★", "gold bold") if star else Span("○", "dim") for star in played.stars],
    ]

"""Typing a friend's code."""

from collections.abc import Callable

from casino_tui.tour.run import Run
from casino_tui.tour.screens import HEADING, HELP
from casino_tui.tour.sharing import run_from
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.commands import Command
from casino_tui.ui.kit.fields import Field
from casino_tui.ui.kit.screen import CasinoScreen


class CodeScreen(CasinoScreen):
    """A code that is refused stays in the field, to be mended."""

    heading, help_pages, takes_text, has_prompt = HEADING, HELP, True, False

    def __init__(self, then: Callable[[Run], object]) -> None:
        super().__init__()
        self._then, self._field = then, Field()

    def commands(self) -> list[Command]:
        """Enter takes the code."""
        return [Command("enter", "Use this code", self._submit), *super().commands()]

    def take(self, key: str) -> bool:
        """Type in the field."""
        return self._field.take(key)

    def draw(self, canvas: Canvas) -> None:
        """What a code is, and the field."""
        panel = canvas.middle(68, 8)
        panel.fill("text on shade")
        inside = panel.frame("A friend's code")
        inside.centre(1, "Every run ends on a line with a code. Type it here,")
        inside.centre(2, "and you meet the same rivals and the same cards.")
        inside.centre(4, self._field.line(14))

    def _submit(self) -> None:
        run = run_from(self._field.text)
        self.app.back()
        self._then(run)

"""Asking before something is deleted for good. One letter is too easily typed by accident."""

from collections.abc import Callable

from casino_tui.errors import Refusal
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.commands import Command, as_latin
from casino_tui.ui.kit.fields import Field
from casino_tui.ui.kit.screen import CasinoScreen
from casino_tui.ui.kit.text import Line, Span, wrapped

_WIDTH = 68


class RemovalScreen(CasinoScreen):
    """It takes the word "yes" and Enter. A refusal of `action` shows on the screen that asked."""

    takes_text = True

    def __init__(
        self, asker: CasinoScreen, question: str, yes: str, no: str, action: Callable[[], object]
    ) -> None:
        super().__init__()
        self.heading, self.help_pages = asker.heading, asker.help_pages
        self._asker, self._question, self._action = asker, question, action
        self._yes, self._no, self._field = yes, no, Field()

    def commands(self) -> list[Command]:
        """Enter takes the word. Esc, or N in the empty field, goes back."""
        also = () if self._field.text else ("n",)
        return [
            Command("enter", self._yes, self._submit),
            Command("escape", self._no, self.app.back, also),
        ]

    def take(self, key: str) -> bool:
        """Type in the field."""
        return self._field.take(key)

    def accepted(self) -> str:
        """The word, or the way out."""
        return f"Type yes and press Enter, or press Esc to {self._no.lower()}."

    def draw(self, canvas: Canvas) -> None:
        """The question, and the field."""
        rows = wrapped(self._question, _WIDTH - 4)
        inside = canvas.middle(_WIDTH, len(rows) + 8).board("This cannot be undone", "bad")
        for y, row in enumerate(rows, 1):
            inside.centre(y, row, "text bold")
        how: Line = ["To go on, type ", Span("yes", "gold bold"), " and press Enter."]
        inside.centre(len(rows) + 2, how)
        inside.centre(len(rows) + 4, self._field.line(14))

    def _submit(self) -> None:
        if as_latin(self._field.text).strip().lower() != "yes":
            self._field.set("")
            raise Refusal(self.accepted())
        self.app.back()
        self._asker.attempt(self._action)

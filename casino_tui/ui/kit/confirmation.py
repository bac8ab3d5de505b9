"""A question that takes the keyboard until it has a yes or a no."""

from collections.abc import Callable
from typing import NamedTuple

from casino_tui.ui.kit.commands import Command


class Confirmation(NamedTuple):
    """The question, the labels of its two keys, and what a yes does."""

    question: str
    yes: str
    no: str
    action: Callable[[], object]

    def commands(self, close: Callable[[], object]) -> list[Command]:
        """Either answer first closes the question."""

        def agree() -> None:
            close()
            self.action()

        return [
            Command("y", self.yes, agree, commits=True),
            Command("n", self.no, close, also=("escape",)),
        ]

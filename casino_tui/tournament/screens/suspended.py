"""The tournaments that were left unfinished: go on with one, or give it up."""

from collections.abc import Callable
from functools import partial

from casino_tui.errors import Refusal
from casino_tui.tournament.saves import Saves, Suspended
from casino_tui.tournament.screens import wording
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.commands import Command
from casino_tui.ui.kit.lists import ListCursor, draw_list_row
from casino_tui.ui.kit.removal import RemovalScreen
from casino_tui.ui.kit.screen import CasinoScreen
from casino_tui.ui.kit.text import Line, cut

_MOST_LISTED = 9


class SuspendedScreen(CasinoScreen):
    """The last played is first."""

    heading, has_prompt = "Tournament", False

    def __init__(
        self, saves: Saves, resume: Callable[[Suspended], object], set_up: Callable[[], object]
    ) -> None:
        super().__init__()
        self._saves, self._resume, self._set_up = saves, resume, set_up
        self._listed = saves.suspended()[:_MOST_LISTED]
        self._selection = ListCursor(lambda: len(self._listed))

    def commands(self) -> list[Command]:
        """Go on, start another, or give up."""
        *moves, go_on = self._selection.choosing("Go on", self._go_on)
        return [
            go_on,
            *(moves if len(self._listed) > 1 else ()),
            Command("n", "New tournament", self._set_up),
            Command("g", "Give up", self._ask_to_give_up),
            Command("escape", "Back", self.app.back),
        ]

    def help_rows(self) -> list[Line]:
        """The tournament's page."""
        return wording.help_rows(self._listed[self._selection.index].game, ())

    def notices(self) -> list[Line]:
        """What going on means."""
        return ["You go on from the very decision at which you left."]

    def draw(self, canvas: Canvas) -> None:
        """A row for each."""
        inside = canvas.middle(72, len(self._listed) + 4).board("Waiting for you")
        for index, each in enumerate(self._listed):
            row, is_selected = inside.part(0, index + 1, height=1), index == self._selection.index
            note = " (in another terminal)" if each.is_open_elsewhere else ""
            words = cut(each.line, row.width - len(note) - 3) + note
            draw_list_row(row, words, is_selected, "text")
            row.on_click(Command.click(partial(self._selection.choose, index, self._go_on)))

    def _go_on(self, index: int) -> None:
        self._try(lambda: self._resume(self._listed[index]))

    def _ask_to_give_up(self) -> None:
        chosen = self._listed[self._selection.index]

        def give_up() -> None:
            self._try(lambda: self.app.go_home(remark=self._saves.give_up(chosen)))

        question = f"Give up this tournament? {chosen.line}. Whoever is still in comes last."
        self.app.open(RemovalScreen(self, question, "Give it up", "Keep it", give_up))

    def _try(self, action: Callable[[], object]) -> None:
        """A tournament that turns out to be damaged, or to have ended, leaves the list."""
        try:
            action()
        except Refusal as refusal:
            self._listed = self._saves.suspended()[:_MOST_LISTED]
            self._selection.index = 0
            if self._listed:
                raise
            self.app.go_home(remark=str(refusal))

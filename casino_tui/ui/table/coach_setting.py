"""The coach's one setting, which every game shares and the options file keeps."""

from collections.abc import Callable

from casino_tui.rounds.info import COACH
from casino_tui.store import OptionsFile
from casino_tui.ui.kit.commands import Command

_MEANINGS = {
    "off": "The coach is off. A still asks it.",
    "review": "The coach is on review: it speaks only after a mistake.",
    "hints": "The coach gives hints: it shows the best move before you choose.",
}


class CoachSetting:
    """C goes from off to review to hints, and round again. `changed` hears what that means."""

    def __init__(self, options: OptionsFile, changed: Callable[[str], object]) -> None:
        self._options, self._changed = options, changed

    @property
    def level(self) -> str:
        """One of `off`, `review` and `hints`."""
        return str(self._options.choices.get(COACH.name, COACH.default))

    def command(self) -> Command:
        """The key, which only the help lists."""
        return Command("c", f"Change the coach, now: {self.level}", self._cycle, in_bar=False)

    def _cycle(self) -> None:
        levels = list(_MEANINGS)
        level = levels[(levels.index(self.level) + 1) % len(levels)]
        trouble = self._options.change({COACH.name: level})
        self._changed(f"{_MEANINGS[level]} {trouble}".strip())

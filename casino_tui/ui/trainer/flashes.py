"""Cards that are shown for a moment each, at the learner's pace."""

from collections.abc import Callable, Sequence
from functools import partial

from casino_tui.training.questions import Cards
from casino_tui.training.settings import Settings
from casino_tui.ui.kit.commands import Command
from casino_tui.ui.kit.screen import CasinoScreen


def pace_keys(settings: Settings) -> list[Command]:
    """Up and Down."""
    return [
        Command("up", "", partial(settings.change_pace, 1)),
        Command("down", "Faster, slower", partial(settings.change_pace, -1)),
    ]


class Flashes:
    """One run, from its first cards on. With no `pace`, only a key moves it on."""

    def __init__(
        self, screen: CasinoScreen, groups: Sequence[Cards], pace: Callable[[], float] | None
    ) -> None:
        self._screen, self._clock, self._pace = screen, screen.clock, pace
        self.groups, self.at = groups, 0
        self._began = self._ended = self._clock.now()
        self._wait()

    @property
    def showing(self) -> Cards:
        """No cards, once the run is over."""
        return self.groups[self.at] if self.at < len(self.groups) else ()

    @property
    def seconds(self) -> float:
        """From the first cards to the latest step."""
        return self._ended - self._began

    def step(self) -> None:
        """Show the next cards now."""
        self.at, self._ended = self.at + 1, self._clock.now()
        self._wait()

    def _wait(self) -> None:
        # The pace is the drill itself, so it holds with animation off too.
        if self._pace and self.showing:
            tick = partial(self._screen.app.in_turn, partial(self._tick, self.at))
            self._clock.after(self._pace() * len(self.showing), tick)

    def _tick(self, at: int) -> None:
        if at == self.at:  # A key may have got there first.
            self.step()

"""Cards that are shown for a moment each, at the learner's pace."""

from collections.abc import Callable, Sequence
from functools import partial
from math import inf

from casino_tui.learn.counting.questions import Cards
from casino_tui.ui.kit.commands import Command
from casino_tui.ui.kit.screen import CasinoScreen


def pace_keys(change: Callable[[int], object]) -> list[Command]:
    """Up and Down, each of which changes the pace by a step."""
    return [
        Command("up", "", partial(change, 1)),
        Command("down", "Faster, slower", partial(change, -1)),
    ]


class Flashes:
    """One run, from its first cards on. With no `pace`, only a key moves it on."""

    def __init__(
        self, screen: CasinoScreen, groups: Sequence[Cards], pace: Callable[[], float] | None
    ) -> None:
        self._screen, self._clock, self._pace = screen, screen.clock, pace
        self.groups, self.at = groups, 0
        self.seconds = 0.0
        """For which cards have been shown, up to the latest step."""
        self._wait()

    @property
    def showing(self) -> Cards:
        """No cards, once the run is over."""
        return self.groups[self.at] if self.at < len(self.groups) else ()

    def make_way_for(self, key: str) -> None:
        """An answer may be begun over the last cards, so that its minus sign is not lost."""
        if self.at == len(self.groups) - 1 and (key in ("+", "-") or key.isdecimal()):
            self.step()

    def step(self) -> None:
        """Show the next cards now."""
        # A timer that comes late is the machine's slowness, and not the learner's.
        self.seconds += min(self._clock.now() - self._shown_at, self._allowed)
        self.at += 1
        self._wait()

    def _wait(self) -> None:
        self._shown_at, self._allowed = self._clock.now(), inf
        # The pace is the drill itself, so it holds with animation off too.
        if self._pace and self.showing:
            self._allowed = self._pace() * len(self.showing)
            tick = partial(self._screen.app.in_turn, partial(self._tick, self.at))
            self._clock.after(self._allowed, tick)

    def _tick(self, at: int) -> None:
        if at == self.at:  # A key may have got there first.
            self.step()

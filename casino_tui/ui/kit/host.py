"""The app, as far as a screen needs to know it."""

import asyncio
import os
from collections.abc import Awaitable, Callable, Sequence
from concurrent import futures
from typing import TypeVar

from rich.color import ColorSystem
from rich.console import COLOR_SYSTEMS
from textual.app import App
from textual.screen import Screen

from casino_tui.play.casino import Casino
from casino_tui.play.review import Mistake
from casino_tui.player import Player
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.ceremony import Ceremony
from casino_tui.ui.kit.clock import Clock
from casino_tui.ui.kit.commands import Command
from casino_tui.ui.kit.look import Look

T = TypeVar("T")


class Host(App[None]):
    """A stack of screens over a casino. `CasinoApp` fills in the places to go."""

    def __init__(self, casino: Casino, clock: Clock) -> None:
        super().__init__(ansi_color=True)
        self.casino, self.clock = casino, clock
        self.showing: Canvas | None = None
        """What the terminal shows now."""
        self.ceremony = Ceremony(clock, self.in_turn)
        self._screen_changes: list[Awaitable[object]] = []
        self._queues: dict[bool, futures.Executor] = {}

    @property
    def colour_system(self) -> ColorSystem:
        """The colours that the terminal has."""
        name = None if self.is_headless else self.console.color_system
        return COLOR_SYSTEMS[name or "truecolor"]

    def open(self, screen: Screen[None]) -> None:
        """Put a screen in front."""
        self._screen_changes.append(self.push_screen(screen))

    def back(self) -> None:
        """Close the screen in front."""
        self._screen_changes.append(self.pop_screen())

    async def finish_screen_changes(self) -> None:
        """Wait until the screen in front is ready for the next key."""
        while self._screen_changes:
            await self._screen_changes.pop(0)

    def think(
        self, work: Callable[[], T], then: Callable[[T], object] = id, *, long: bool = False
    ) -> asyncio.Future[T]:
        """Do slow work off the main thread, and redraw when it is done. It can be cancelled.

        Work is done in order, but `long` work has its own queue, so that the coach need not wait.
        """

        def done(future: asyncio.Future[T]) -> None:
            if not future.cancelled():
                self.in_turn(lambda: then(future.result()))

        if long not in self._queues:
            self._queues[long] = futures.ThreadPoolExecutor(max_workers=1)
        future = asyncio.wrap_future(self._queues[long].submit(work))
        future.add_done_callback(done)
        return future

    def in_turn(self, action: Callable[[], object]) -> None:
        """Do what a timer asks for, in its turn among the keys, and redraw."""

        def act() -> None:
            action()
            self.redraw()

        self.call_later(act)

    def has_shown_the_ending(self) -> None:
        """The next launch need not tell how the last game ended. No frame waits for that write."""
        if not (self.is_headless or self.is_web or os.isatty(0)):  # The window has been closed.
            return
        keeper = self.casino.cashier.keeper
        keeper.told()
        self.call_later(keeper.tidy)

    def on_unmount(self) -> None:
        """Drop the slow work that nobody is waiting for."""
        for queue in self._queues.values():
            queue.shutdown(wait=False, cancel_futures=True)

    def look(self) -> Look:
        """How to draw, by the options and the terminal."""
        raise NotImplementedError

    def title_of(self, name: str) -> str:
        """The best that someone has won on the Tour, such as `Local Champion`, if any."""
        raise NotImplementedError

    def redraw(self) -> None:
        """Bring the screen in front up to date."""
        raise NotImplementedError

    def run_visible_clocks(self, *, is_hidden: bool = False) -> None:
        """Let only the clocks of what the player can see run. With `is_hidden`, that is nothing."""
        raise NotImplementedError

    def open_game(self, screen: Screen[None]) -> None:
        """Put a game in place of the screens that led up to it."""
        raise NotImplementedError

    def go_home(self, broke: Sequence[Player] = (), remark: str = "") -> None:
        """End the open visit, and return to the main menu with the news of it."""
        raise NotImplementedError

    def open_review(self, mistakes: Sequence[Mistake]) -> None:
        """Ask a sitting's mistakes again."""
        raise NotImplementedError

    def count_a_second_try(self, mistake: Mistake, is_right: bool) -> None:
        """An answer in a review is that day's practice of the mistake."""
        raise NotImplementedError

    def ways_on(self, names: Sequence[str], leave: Callable[[], object]) -> list[Command]:
        """The main menu's keys, each of which first does `leave`. A game's seats these people."""
        raise NotImplementedError

    def welcome_the_learner(self, *, was_the_guest: bool) -> None:
        """Someone has given their name, and so may take over what a guest has learned."""
        raise NotImplementedError

    def close_up(self) -> None:
        """Settle whatever is open, and quit."""
        raise NotImplementedError


Entrance = Callable[[Host, Sequence[str]], None]
"""Opens a game: at its table if people are named, and otherwise at its sign-in."""

"""The app: it hands keys to the screen in front, in order, and owns the way out."""

import asyncio
import os
import signal
import sys
from collections.abc import Awaitable, Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import TypeVar

from textual import events
from textual.app import App

from casino_tui.play import Casino
from casino_tui.player import Player
from casino_tui.ui.art.text import Target
from casino_tui.ui.commands import keys_in
from casino_tui.ui.escape import keep_escapes
from casino_tui.ui.look import Look
from casino_tui.ui.screens.base import CasinoScreen
from casino_tui.ui.screens.main_menu import MainMenuScreen
from casino_tui.ui.widgets.drawing import Drawing

LONGEST_PASTE = 2000

T = TypeVar("T")


class CasinoApp(App[None]):
    """The casino, full screen.

    With `game` it opens at that game, with `names` seated. `notices` go on the main menu.
    """

    CSS_PATH = "casino.tcss"
    TITLE = "casino-tui"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False

    def __init__(
        self,
        casino: Casino,
        notices: Sequence[str] = (),
        game: str | None = None,
        names: Sequence[str] = (),
    ) -> None:
        super().__init__(ansi_color=True)
        keep_escapes()
        self.casino = casino
        self.last_party: list[str] = []
        """The people of the last game, for seating them again."""
        self.farewell = ""
        """How a visit went that was cut short by quitting."""
        self._opening = notices, game, names
        self._screen_changes: list[Awaitable[object]] = []
        self._thinker = ThreadPoolExecutor(max_workers=1)

    def look(self) -> Look:
        """How to draw, by the options and the terminal."""
        options = self.casino.options.current
        basic = self.console.color_system in ("standard", "windows") and not self.is_headless
        return Look(options.theme, options.four_colour, options.ascii, basic, self.no_color)

    @property
    def front(self) -> CasinoScreen:
        """The screen that has the keyboard."""
        assert isinstance(self.screen, CasinoScreen)
        return self.screen

    def open(self, screen: CasinoScreen) -> None:
        """Put a screen in front."""
        self._screen_changes.append(self.push_screen(screen))

    def back(self) -> None:
        """Close the screen in front."""
        self.front.playback.cancel()
        self._screen_changes.append(self.pop_screen())

    def open_game(self, screen: CasinoScreen) -> None:
        """Put a game in place of the screens that led up to it."""
        self._back_to_the_menu()
        self.casino.cashier.history.notice = None  # It has been on every screen until now.
        self.open(screen)

    def go_home(self, broke: Sequence[Player] = (), remark: str = "") -> None:
        """End the open visit, and return to the main menu with the news of it."""
        summary = f"{self.casino.leave()} {remark}".strip()
        self._back_to_the_menu().receive(summary, broke)

    def think(self, work: Callable[[], T], then: Callable[[T], object]) -> asyncio.Future[T]:
        """Do slow work off the main thread, and redraw when it is done. It can be cancelled."""

        def done(future: asyncio.Future[T]) -> None:
            if not future.cancelled():
                self.call_later(deliver, future)

        def deliver(future: asyncio.Future[T]) -> None:
            then(future.result())
            self.front.redraw()

        future = asyncio.wrap_future(self._thinker.submit(work))
        future.add_done_callback(done)
        return future

    def close_up(self) -> None:
        """Settle whatever is open, and only then quit: after a hang-up, the screen is gone."""
        self.farewell = self.casino.leave() or self.farewell
        self.exit()

    async def on_mount(self) -> None:
        """Open the main menu, and listen for the signals that would end the program."""
        if not self.is_headless and sys.platform != "win32":
            loop = asyncio.get_running_loop()
            loop.add_signal_handler(signal.SIGHUP, self._hang_up)
            for number in (signal.SIGTERM, signal.SIGINT):
                loop.add_signal_handler(number, self.close_up)
            # A terminal that does not control this process closes without sending a signal.
            self.set_interval(1, lambda: None if os.isatty(0) else self._hang_up())
        notices, game, names = self._opening
        menu = MainMenuScreen(notices)
        await self.push_screen(menu)
        if game:
            menu.attempt(lambda: menu.open_game(game, names))
            await self._finish_screen_changes()
            self.front.redraw()

    def on_unmount(self) -> None:
        """Drop the slow work that nobody is waiting for."""
        self._thinker.shutdown(wait=False, cancel_futures=True)

    async def on_event(self, event: events.Event) -> None:
        """Take keys here, before Textual would queue them for whichever widget had the focus."""
        if isinstance(event, events.Paste) and len(event.text) > LONGEST_PASTE:
            self.front.complaint = f"Nothing was pasted: the most is {LONGEST_PASTE:,} characters."
            self.front.redraw()
        elif isinstance(event, events.Key | events.Paste):
            await self._press(keys_in(event))
        else:
            await super().on_event(event)

    async def on_drawing_pressed(self, message: Drawing.Pressed) -> None:
        """Take a click, unless its screen has gone meanwhile."""
        if message.drawing.parent is self.screen:
            await self._press([message.target])

    async def _press(self, keys: Sequence[Target]) -> None:
        for key in keys:
            if self._exit:
                return
            if key in ("ctrl+c", "ctrl+q"):
                self.close_up()
            elif key == "ctrl+z":
                self.action_suspend_process()
            elif not self.front.is_too_small:
                with self.batch_update():  # Screens that are only passed through are not painted.
                    self.front.press(key)
                    await self._finish_screen_changes()
        self.front.redraw()

    def _back_to_the_menu(self) -> MainMenuScreen:
        while not isinstance(self.screen, MainMenuScreen):
            self.back()
        return self.screen

    async def _finish_screen_changes(self) -> None:
        while self._screen_changes:
            await self._screen_changes.pop(0)

    def _hang_up(self) -> None:
        self.close_up()
        # The terminal is gone, and Textual would wait for ever to write its last words to it.
        with suppress(OSError):
            nowhere = os.open(os.devnull, os.O_WRONLY)
            for descriptor in (1, 2):
                if not os.isatty(descriptor) and os.fstat(descriptor).st_rdev:
                    os.dup2(nowhere, descriptor)

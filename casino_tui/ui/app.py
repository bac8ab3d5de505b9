"""The app: it hands keys to the screen in front, in order, and owns the way out."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from rich.console import RenderableType
from textual import events
from textual.app import App
from textual.driver import Driver

from casino_tui.play import Casino
from casino_tui.player import Player
from casino_tui.ui import internals, process
from casino_tui.ui.art.text import Target
from casino_tui.ui.clock import Alarm, Clock, RealClock
from casino_tui.ui.commands import as_latin, keys_in
from casino_tui.ui.held_keys import STREAM_GAP, Arrival, HeldKeys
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
        clock: Clock | None = None,
    ) -> None:
        super().__init__(ansi_color=True)
        internals.mend_the_parser()
        self.clock = clock or RealClock()
        self.crashed = False
        self._is_closing_up = False
        self._held = HeldKeys()
        self._unsure: tuple[str, float, Alarm] | None = None
        self.casino = casino
        self.last_party: list[str] = []
        """The people of the last game, for seating them again."""
        self.farewell = ""
        """How a visit went that was cut short by quitting."""
        self._opening = notices, game, names
        self._screen_changes: list[Awaitable[object]] = []
        self._thinker = ThreadPoolExecutor(max_workers=1)

    def get_driver_class(self) -> type[Driver]:
        """Textual's driver for this system, mended."""
        return internals.mended_driver(super().get_driver_class())

    def panic(self, *renderables: RenderableType) -> None:
        """Textual's own exit status stays 0 if the fault was in its input thread."""
        self.crashed = True
        super().panic(*renderables)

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
        self._is_closing_up = True
        self.exit()

    async def on_mount(self) -> None:
        """Open the main menu, and listen for the signals that would end the program."""
        if not self.is_headless:
            process.listen_for_the_end(self, self.close_up)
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
            for key in keys_in(event):
                await self._arrive(key, event.time)
                if isinstance(event, events.Paste) and self.front.complaint:
                    break  # The rest of a paste was not meant for this question either.
            self.front.redraw()
        else:
            await super().on_event(event)

    async def on_drawing_pressed(self, message: Drawing.Pressed) -> None:
        """Take a click or the wheel, unless its screen has gone meanwhile."""
        if message.drawing.parent is not self.screen:
            return
        if message.over is None or self.front.takes_wheel(message.over):
            await self._settle_unsure()
            await self._press(message.target)
            self.front.redraw()

    async def _arrive(self, key: str, time: float) -> None:
        """Take a key, unless it is only being held down."""
        arrival = self._held.judge(as_latin(key), time)
        await self._settle_unsure(was_held=arrival is Arrival.REPEAT)
        if arrival is not Arrival.PRESS:
            skipped = self.front.playback.finish()  # As any key does.
            self.front.has_just_skipped = skipped and arrival is Arrival.UNSURE
        if arrival is Arrival.UNSURE:
            alarm = self.clock.after(STREAM_GAP, lambda: self.call_later(self._time_up, time))
            self._unsure = key, time, alarm
        elif arrival is Arrival.PRESS:
            await self._press_key(key, time)

    async def _time_up(self, arrived: float) -> None:
        if self._unsure and self._unsure[1] == arrived:
            await self._settle_unsure()
            self.front.redraw()

    async def _settle_unsure(self, *, was_held: bool = False) -> None:
        if self._unsure:
            (key, time, alarm), self._unsure = self._unsure, None
            alarm.cancel()
            if not was_held:
                await self._press_key(key, time)

    async def _press_key(self, key: str, time: float) -> None:
        if key in ("meta+b", "meta+f") and not self.front.takes_text:
            await self._press("escape")
            key = key[-1]
        screen = self.front
        await self._press(key if screen.takes_text else as_latin(key))
        if screen.has_committed and screen.beat:
            self._held.watch(as_latin(key), time)

    async def _press(self, key: Target) -> None:
        if self._is_closing_up:
            return
        if key in ("ctrl+c", "ctrl+q"):
            self.close_up()
        elif key == "ctrl+z":
            process.suspend(self)
        elif not self.front.is_too_small:
            with self.batch_update():  # Screens that are only passed through are not painted.
                self.front.press(key)
                await self._finish_screen_changes()

    def _back_to_the_menu(self) -> MainMenuScreen:
        while not isinstance(self.screen, MainMenuScreen):
            self.back()
        return self.screen

    async def _finish_screen_changes(self) -> None:
        while self._screen_changes:
            await self._screen_changes.pop(0)

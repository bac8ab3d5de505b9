"""Hands keys and clicks to the screen in front, in order, even across a change of screen."""

from textual import events

from casino_tui.ui.kit import process
from casino_tui.ui.kit.clock import Alarm
from casino_tui.ui.kit.commands import as_latin, keys_in
from casino_tui.ui.kit.drawing import Drawing
from casino_tui.ui.kit.held_keys import STREAM_GAP, Arrival, HeldKeys
from casino_tui.ui.kit.host import Host
from casino_tui.ui.kit.screen import CasinoScreen
from casino_tui.ui.kit.text import Target

LONGEST_PASTE = 2000


class Keyboard:
    """Takes what Textual would otherwise queue for whichever widget had the focus."""

    def __init__(self, app: Host) -> None:
        self._app = app
        self.is_closed = False
        """Whether the app is on its way out, so that no key may start anything."""
        self._held = HeldKeys()
        self._unsure: tuple[str, float, Alarm] | None = None

    async def take(self, event: events.Key | events.Paste) -> None:
        """Take a key, or a paste as far as its first refused key."""
        is_paste = isinstance(event, events.Paste)
        if isinstance(event, events.Paste) and len(event.text) > LONGEST_PASTE:
            self._front.complaint = f"Nothing was pasted: the most is {LONGEST_PASTE:,} characters."
        else:
            for key in keys_in(event):
                await self._arrive(key, event.time)
                if is_paste and self._front.complaint:
                    break
        self._front.redraw()

    async def take_click(self, message: Drawing.Pressed) -> None:
        """Take a click or the wheel, unless its screen has gone meanwhile."""
        if message.drawing.parent is not self._front:
            return
        if message.over is None or self._front.takes_wheel(message.over):
            await self._settle_unsure()
            await self._press(message.target)
            self._front.redraw()

    @property
    def _front(self) -> CasinoScreen:
        assert isinstance(self._app.screen, CasinoScreen)
        return self._app.screen

    async def _arrive(self, key: str, time: float) -> None:
        """Take a key, unless it is only being held down."""
        arrival = self._held.judge(as_latin(key), time)
        await self._settle_unsure(was_held=arrival is Arrival.REPEAT)
        if arrival is not Arrival.PRESS:
            skipped = self._front.playback.finish()  # As any key does.
            self._front.has_just_skipped = skipped and arrival is Arrival.UNSURE
        if arrival is Arrival.UNSURE:
            alarm = self._app.clock.after(
                STREAM_GAP, lambda: self._app.call_later(self._time_up, time)
            )
            self._unsure = key, time, alarm
        elif arrival is Arrival.PRESS:
            await self._press_key(key, time)

    async def _time_up(self, arrived: float) -> None:
        if self._unsure and self._unsure[1] == arrived:
            await self._settle_unsure()
            self._front.redraw()

    async def _settle_unsure(self, *, was_held: bool = False) -> None:
        if self._unsure:
            (key, time, alarm), self._unsure = self._unsure, None
            alarm.cancel()
            if not was_held:
                await self._press_key(key, time)

    async def _press_key(self, key: str, time: float) -> None:
        if key in ("meta+b", "meta+f") and not self._front.takes_text:
            await self._press("escape")
            key = key[-1]
        screen = self._front
        await self._press(key if screen.takes_text else as_latin(key))
        if screen.has_committed and screen.beat:
            self._held.watch(as_latin(key), time)

    async def _press(self, key: Target) -> None:
        if self.is_closed:
            return
        if key in ("ctrl+c", "ctrl+q"):
            self._app.close_up()
        elif key == "ctrl+z":
            self._app.run_visible_clocks(is_hidden=True)
            process.suspend(self._app)
            self._app.run_visible_clocks()
        elif not self._front.is_too_small:
            with self._app.batch_update():  # Screens that are only passed through are not painted.
                self._front.press(key)
                await self._app.finish_screen_changes()

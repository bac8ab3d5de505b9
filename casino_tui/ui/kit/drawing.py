"""The one widget: it shows whatever a function draws on a canvas."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass

from rich.segment import Segment
from textual import events
from textual.geometry import Offset, Region
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget

from casino_tui.ui.kit import internals
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.host import Host
from casino_tui.ui.kit.look import Look
from casino_tui.ui.kit.painter import changes, whole_row
from casino_tui.ui.kit.text import Target

_LOOK_AGAIN = 0.005
"""Seconds between looks at a terminal that is behind."""
_SETTLING = 0.15
"""Seconds in which Textual has done with a change of screen."""
_CURSOR_PLACES = "cursor", "question", "chosen", "prompt", "heading"
"""The parts of a canvas that can have the cursor. The first that is there does."""


class Drawing(Widget):
    """Fills the screen. It draws its canvas afresh on `redraw`, and sends only what changed."""

    ALLOW_SELECT = False
    app: Host

    @dataclass
    class Pressed(Message):
        """A click or a turn of the wheel, which the app takes in its turn among the keys."""

        drawing: Widget
        target: Target
        over: str | None = None
        """For the wheel: the named part under the pointer, or nothing."""

    def __init__(self, draw: Callable[[Canvas], None]) -> None:
        super().__init__()
        self._draw = draw
        self.canvas = Canvas(0, 0, Look())
        self._sent = self.canvas
        self._parts_to_come: list[str] = []
        """What the terminal still lacks of the canvas that was last sent."""
        self._sent_whole = False
        """Whether the terminal has just been sent everything, so that Textual has no more."""
        self._retry: asyncio.TimerHandle | None = None

    def redraw(self) -> None:
        """Draw again."""
        self._draw_afresh()
        self._send()

    def on_unmount(self) -> None:
        """Stop waiting for the terminal."""
        self._stop_waiting()

    def render_lines(self, crop: Region) -> list[Strip]:
        """The rows that Textual asks for. There are no borders or padding for it to add."""
        nothing = [Strip([Segment("", None, ())], crop.width)] * crop.height
        if not (self.app.is_headless or internals.can_send(self.screen)):
            return nothing  # Textual throws away what it paints while screens are being changed.
        if (self.canvas.width, self.canvas.height) != self.size:
            self._draw_afresh()
        if self._sent_whole and self.app.showing is self.canvas:
            return nothing
        self.app.showing = self._sent = canvas = self.canvas
        self._parts_to_come = []
        if self.app.is_headless:
            return [self.render_line(y).crop(crop.x, crop.right) for y in crop.line_range]
        # Textual would trust the terminal to measure text as it does, so it gets finished codes.
        rows = (whole_row(canvas, y, self.app.colour_system) for y in crop.line_range)
        return [Strip([Segment(codes, None, ())], crop.width) for codes in rows]

    def render_line(self, y: int) -> Strip:
        """One row's text, for an app that has no terminal to paint."""
        row = "".join(self.canvas.chars[y]) if y < self.canvas.height else ""
        return Strip([Segment(row)], self.canvas.width)

    def on_click(self, event: events.Click) -> None:
        """Pass on a click on something that takes one."""
        if event.button <= 1 and (target := self.canvas.target_at(event.x, event.y)):
            self.app.post_message(self.Pressed(self, target))

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        """The wheel is the arrow keys."""
        self._turn_wheel("up", event.offset)

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        """The wheel is the arrow keys."""
        self._turn_wheel("down", event.offset)

    def _send(self) -> None:
        """A terminal that is behind misses frames, and gets the newest once it has caught up."""
        self._stop_waiting()
        old, new, app = self._sent, self.canvas, self.app
        is_alike = (old.width, old.height, old.look) == (new.width, new.height, new.look)
        is_another_screen = app.showing is not None and app.showing is not old
        is_ready = app.showing and self.is_attached and internals.can_send(self.screen)
        if not (is_ready and (is_alike or is_another_screen)):
            self.refresh()
        elif is_another_screen:
            self._send_whole()
        else:
            if not internals.is_behind(app):
                self._send_a_part()
            if self._parts_to_come or self._sent is not new:
                self._retry = asyncio.get_running_loop().call_later(_LOOK_AGAIN, self._send)

    def _send_a_part(self) -> None:
        app = self.app
        if not self._parts_to_come:
            size = internals.most_at_once(app)
            self._parts_to_come = changes(self._sent, self.canvas, app.colour_system, size)
            app.showing = self._sent = self.canvas
        if self._parts_to_come:
            internals.send(self.screen, self._parts_to_come.pop(0))

    def _send_whole(self) -> None:
        """Textual would paint a screen that comes to the front two ticks later, and then again."""
        canvas, system = self.canvas, self.app.colour_system
        internals.send(
            self.screen, "".join(whole_row(canvas, y, system) for y in range(canvas.height))
        )
        self.app.showing = self._sent = canvas
        self._sent_whole, self._parts_to_come = True, []
        asyncio.get_running_loop().call_later(_SETTLING, setattr, self, "_sent_whole", False)

    def _stop_waiting(self) -> None:
        if self._retry:
            self._retry.cancel()

    def _turn_wheel(self, key: str, at: Offset) -> None:
        over = next((part for part, area in self.canvas.parts.items() if area.contains(*at)), "")
        self.app.post_message(self.Pressed(self, key, over))

    def _draw_afresh(self) -> None:
        # A new screen has no size until Textual lays it out, but it will fill the window.
        is_new = self.is_attached and self.app.showing and not self.size.area
        size = self.app.size if is_new else self.size
        self.canvas = Canvas(*size, self.app.look())
        if size.area:
            self._draw(self.canvas)
        # Input methods, screen readers and magnifiers follow the terminal's own cursor.
        places = (self.canvas.parts.get(part) for part in _CURSOR_PLACES)
        if (place := next(filter(None, places), None)) and self.screen.is_current:
            self.app.cursor_position = place.offset

"""The one widget: it shows whatever a function draws on a canvas."""

from collections.abc import Callable
from dataclasses import dataclass

from textual import events
from textual.geometry import Offset, Region
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget

from casino_tui.ui.kit import internals
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.host import Host
from casino_tui.ui.kit.look import Look
from casino_tui.ui.kit.painter import changes
from casino_tui.ui.kit.text import Target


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

    def redraw(self) -> None:
        """Draw again."""
        old, app = self.canvas, self.app
        new = self._draw_afresh()
        is_alike = (old.width, old.height, old.look) == (new.width, new.height, new.look)
        if is_alike and app.showing is old and internals.can_send(self.screen):
            internals.send(self.screen, changes(old, new, app.colour_system))
            app.showing = new
        else:
            self.refresh()

    def render_lines(self, crop: Region) -> list[Strip]:
        """The rows that Textual asks for. There are no borders or padding for it to add."""
        if (self.canvas.width, self.canvas.height) != self.size:
            self._draw_afresh()
        self.app.showing = self.canvas
        return [self.render_line(y).crop(crop.x, crop.right) for y in crop.line_range]

    def render_line(self, y: int) -> Strip:
        """One row."""
        return Strip(self.canvas.segments(y) if y < self.canvas.height else [], self.canvas.width)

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

    def _turn_wheel(self, key: str, at: Offset) -> None:
        over = next((part for part, area in self.canvas.parts.items() if area.contains(*at)), "")
        self.app.post_message(self.Pressed(self, key, over))

    def _draw_afresh(self) -> Canvas:
        self.canvas = Canvas(*self.size, self.app.look())
        if self.size.area:
            self._draw(self.canvas)
        # Input methods and screen magnifiers follow the terminal's own cursor.
        if (cursor := self.canvas.parts.get("cursor")) and self.screen.is_current:
            self.app.cursor_position = cursor.offset
        return self.canvas

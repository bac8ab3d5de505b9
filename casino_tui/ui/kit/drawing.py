"""The one widget: it shows whatever a function draws on a canvas."""

from collections.abc import Callable
from dataclasses import dataclass

from textual import events
from textual.geometry import Offset, Region
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget

from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.look import Look
from casino_tui.ui.kit.text import Target


class Drawing(Widget):
    """Draws its canvas afresh on `redraw`, and repaints only the rows that changed."""

    ALLOW_SELECT = False

    @dataclass
    class Pressed(Message):
        """A click or a turn of the wheel, which the app takes in its turn among the keys."""

        drawing: Widget
        target: Target
        over: str | None = None
        """For the wheel: the named part under the pointer, or nothing."""

    def __init__(
        self, id: str, draw: Callable[[Canvas], None], look: Callable[[], Look], ground: str
    ) -> None:
        super().__init__(id=id)
        self._draw, self._look, self._ground = draw, look, ground
        self.canvas = Canvas(0, 0, look())
        self._strips: dict[int, Strip] = {}

    def redraw(self) -> None:
        """Draw again."""
        old = self.canvas
        new = self._draw_afresh()
        if (old.width, old.height, old.look) != (new.width, new.height, new.look):
            self._strips.clear()
            self.refresh()
            return
        for y in range(new.height):
            if new.chars[y] != old.chars[y] or new.inks[y] != old.inks[y]:
                self._strips.pop(y, None)
                self.refresh(Region(0, y, new.width, 1))

    def place_of(self, part: str) -> Offset | None:
        """Where on the screen a named part begins, if it is drawn here."""
        area = self.canvas.parts.get(part)
        return self.region.offset + area.offset if area else None

    def render_lines(self, crop: Region) -> list[Strip]:
        """The rows that Textual asks for. There are no borders or padding for it to add."""
        if (self.canvas.width, self.canvas.height) != self.size:
            self._draw_afresh()
            self._strips.clear()
        return [self.render_line(y).crop(crop.x, crop.right) for y in crop.line_range]

    def render_line(self, y: int) -> Strip:
        """One row."""
        if y not in self._strips:
            segments = self.canvas.segments(y) if y < self.canvas.height else []
            self._strips[y] = Strip(segments, self.canvas.width)
        return self._strips[y]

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
        self.canvas = Canvas(*self.size, self._look(), self._ground)
        if self.size.area:
            self._draw(self.canvas)
        return self.canvas

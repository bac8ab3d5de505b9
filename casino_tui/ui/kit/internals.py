"""Everything that reaches past Textual's public interface.

Textual has no setting for any of this, so it is held to one minor version, and each part has a test
in `test_internals.py` that fails if Textual changes under it.
"""

import codecs
import re
import sys
from collections.abc import Iterator
from functools import partial
from typing import Any

from rich.console import Console
from textual import constants
from textual._compositor import CompositorUpdate
from textual._xterm_parser import XTermParser
from textual.app import App
from textual.driver import Driver
from textual.events import Key
from textual.message import Message
from textual.screen import Screen

_ESC = "\x1b"
_WORD_KEYS = {f"{_ESC}b": "meta+b", f"{_ESC}f": "meta+f"}
_WORD_KEYS |= dict.fromkeys((f"{_ESC}\x7f", f"{_ESC}\b"), "alt+backspace")
_ASKS_FOR_KITTY_KEYS = re.compile(rf"{_ESC}\[>\d+u")

textuals_keys = XTermParser._sequence_to_key_events
textuals_mouse = XTermParser.parse_mouse_code


def mend_the_parser() -> None:
    """Have every driver keep an Esc that is typed ahead, and count the mouse in cells."""
    XTermParser._sequence_to_key_events = _keys  # type: ignore[method-assign]
    XTermParser.parse_mouse_code = _mouse  # type: ignore[method-assign]
    constants.SMOOTH_SCROLL = False  # type: ignore[misc]


def _keys(self: XTermParser, sequence: str, alt: bool = False) -> Iterator[Key]:
    """Terminals send Alt+X as Esc and X, so Textual merges such a pair or drops its Esc.

    The casino promises that keys typed ahead arrive, so here the pair is two keys. The pairs that
    edit by word stay whole, for the screen in front to decide.
    """
    if sequence in _WORD_KEYS:
        yield Key(_WORD_KEYS[sequence], None)
        return
    # Esc [ and Esc O begin the codes of arrows, function keys and the keypad.
    is_pair = len(sequence) == 2 and sequence[0] == _ESC and sequence[1] not in "[O"
    try:
        keys = [] if is_pair else list(textuals_keys(self, sequence))
    except (ValueError, OverflowError):  # A key code that Textual cannot read.
        keys = [Key("unknown", None)]
    if is_pair or (not keys and len(sequence) == 3 and sequence.startswith(_ESC + "O")):
        keys = [key for char in sequence for key in textuals_keys(self, char)]
    if alt:
        yield Key("escape", _ESC)
    yield from keys


def _mouse(self: XTermParser, code: str) -> Message | None:
    """After a size report Textual divides by the window's pixels, which may be given as zero."""
    self.mouse_pixels = False
    return textuals_mouse(self, code)


def mended_driver(textuals: type[Driver]) -> type[Driver]:
    """The driver to use in place of the one that Textual chose."""
    if sys.platform == "win32" or textuals.__name__ != "LinuxDriver":
        return textuals
    from textual.drivers import linux_driver

    class PosixDriver(linux_driver.LinuxDriver):
        def __init__(self, app: App[Any], **settings: Any) -> None:
            super().__init__(app, **settings)
            self._file = sys.__stdout__  # Textual draws on standard error, which may be a log.

        def write(self, data: str) -> None:
            # Under that protocol Ctrl+C depends on the layout, and an input method's text is cut.
            if not _ASKS_FOR_KITTY_KEYS.fullmatch(data):
                super().write(data)

    # Textual takes the keyboard for strict UTF-8, and stops at the first other byte.
    assert sys.__stdin__ is not None
    lenient = partial(codecs.getincrementaldecoder(sys.__stdin__.encoding), "replace")
    linux_driver.getincrementaldecoder = lambda _: lenient  # type: ignore[attr-defined, assignment]
    return PosixDriver


class _Codes(CompositorUpdate):
    def __init__(self, codes: str) -> None:
        self._codes = codes

    def render_segments(self, console: Console) -> str:
        return self._codes


def can_send(screen: Screen[Any]) -> bool:
    """Whether `send` would reach a terminal that shows this screen."""
    app = screen.app
    return screen.is_active and not app.is_headless and not app._batch_count


def send(screen: Screen[Any], codes: str) -> None:
    """Write to the terminal at once, as one frame, without Textual's compositor."""
    if codes:
        screen.app._display(screen, _Codes(codes))  # type: ignore[arg-type]


def screen_text(app: App[Any]) -> list[str]:
    """The rows that the terminal shows, for tests."""
    return [strip.text for strip in app.screen._compositor.render_strips()]


def events_in(typed: str) -> list[Message]:
    """The events that a terminal's characters stand for, for tests and pictures."""
    return list(XTermParser().feed(typed))

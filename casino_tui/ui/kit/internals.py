"""Everything that reaches past Textual's public interface.

Textual is held to one minor version, and each part has a test in `test_internals.py` that fails if
Textual changes under it. Where a setting will do, as `TEXTUAL_SMOOTH_SCROLL` does, the command sets
that instead.
"""

import codecs
import re
import sys
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from math import inf
from typing import Any, TextIO

from rich.console import Console
from textual._compositor import CompositorUpdate
from textual._xterm_parser import XTermParser
from textual.app import App
from textual.driver import Driver
from textual.events import CursorPosition, Key
from textual.message import Message
from textual.screen import Screen

from casino_tui.ui.kit.backlog import QUESTION, Backlog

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


class _WithoutKittyKeys(Driver):
    """Under that protocol Ctrl+C depends on the layout, and an input method's text is cut.

    `TEXTUAL_DISABLE_KITTY_KEY` will not do. Windows ignores it, and it also stops the parser from
    reading such keys: Alt+Left becomes Esc, and a code that a terminal sends unasked is typed out.
    """

    def write(self, data: str) -> None:
        if not _ASKS_FOR_KITTY_KEYS.fullmatch(data):
            super().write(data)  # type: ignore[safe-super]


class _Paced(Driver):
    """Knows whether the terminal is behind, and leaves it alone while the shell has it."""

    def __init__(self, app: App[Any], **settings: Any) -> None:
        super().__init__(app, **settings)
        self.backlog = Backlog()
        self._has_terminal = self._hears_answers = False
        self._frame_size = 0

    def start_application_mode(self) -> None:
        self._has_terminal = True
        super().start_application_mode()  # type: ignore[safe-super]
        self._hears_answers = True
        self.flush()  # An empty frame times the link itself.

    def write(self, data: str) -> None:
        if self._has_terminal:
            self._frame_size += len(data)
            super().write(data)  # type: ignore[safe-super]

    def flush(self) -> None:
        """Textual calls this at the end of each frame."""
        if self._hears_answers:
            self.backlog.sent(self._frame_size)
            self.write(QUESTION)
        self._frame_size = 0

    def process_message(self, message: Message) -> None:
        if isinstance(message, CursorPosition):
            self.backlog.answered()
        else:
            super().process_message(message)

    def disable_input(self) -> None:
        if self._has_terminal:
            self._stop_asking()
            super().disable_input()  # type: ignore[safe-super]

    def stop_application_mode(self) -> None:
        if self._has_terminal:
            self._stop_asking()
            super().stop_application_mode()  # type: ignore[safe-super]
            self._has_terminal = False

    def _stop_asking(self) -> None:
        self._hears_answers = False
        self.backlog.wait_for_answers()


class TerminalOutput:
    """A write to a closed terminal would end Textual's writing thread, and then hang the app."""

    def __init__(self, file: TextIO) -> None:
        self._file = file

    def write(self, text: str) -> None:
        """What cannot be written is dropped."""
        with suppress(OSError):
            self._file.write(text)

    def flush(self) -> None:
        """The same for what is waiting."""
        with suppress(OSError):
            self._file.flush()


def mended_driver(textuals: type[Driver]) -> type[Driver]:
    """The driver to use in place of the one that Textual chose."""
    if textuals.__name__ == "WindowsDriver":
        return type("WindowsDriver", (_WithoutKittyKeys, textuals), {})
    if sys.platform == "win32" or textuals.__name__ != "LinuxDriver":
        return textuals
    from textual.drivers import linux_driver

    class PosixDriver(_WithoutKittyKeys, _Paced, linux_driver.LinuxDriver):
        def __init__(self, app: App[Any], **settings: Any) -> None:
            super().__init__(app, **settings)
            # Textual draws on standard error, which may be a log.
            self._file = TerminalOutput(sys.__stdout__)  # type: ignore[arg-type, assignment]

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


def is_behind(app: App[Any]) -> bool:
    """Whether the terminal has yet to take what was sent, so that a new frame would queue."""
    writer = getattr(app._driver, "_writer_thread", None)
    if writer and not writer._queue.empty():
        return True
    return isinstance(app._driver, _Paced) and app._driver.backlog.is_long


def most_at_once(app: App[Any]) -> float:
    """How many characters of a frame to send before looking again whether it is behind."""
    return app._driver.backlog.most_at_once if isinstance(app._driver, _Paced) else inf


def send(screen: Screen[Any], codes: str) -> None:
    """Write to the terminal at once, as one frame, without Textual's compositor."""
    if codes:
        screen.app._display(screen, _Codes(codes))  # type: ignore[arg-type]

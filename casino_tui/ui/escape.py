"""Keeping an Esc that is typed just ahead of another key.

Older terminals send Alt+X as Esc and then X, so Textual merges such a pair or drops its Esc. The
casino has no Alt keys and promises that keys typed ahead arrive, so it reads the pair as two keys.
Textual has no setting for that, hence this one patch, which a test in a real terminal guards.
"""

from collections.abc import Iterator

from textual._xterm_parser import XTermParser
from textual.events import Key

_ESC = "\x1b"
_textuals_keys = XTermParser._sequence_to_key_events


def _keys(self: XTermParser, sequence: str, alt: bool = False) -> Iterator[Key]:
    # Esc [ and Esc O begin the codes of arrows, function keys and the keypad.
    is_pair = len(sequence) == 2 and sequence[0] == _ESC and sequence[1] not in "[O"
    keys = [] if is_pair else list(_textuals_keys(self, sequence))
    if is_pair or (not keys and len(sequence) == 3 and sequence.startswith(_ESC + "O")):
        keys = [key for char in sequence for key in _textuals_keys(self, char)]
    yield from [Key("escape", _ESC)] * alt + keys


def keep_escapes() -> None:
    """Have every Textual driver read Esc and the next key as two keys."""
    XTermParser._sequence_to_key_events = _keys  # type: ignore[method-assign]

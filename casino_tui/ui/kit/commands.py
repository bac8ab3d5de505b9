"""Keys, and what they do. One list of commands gives a screen its key handling and its key bar."""

import re
import unicodedata
from collections.abc import Callable
from typing import NamedTuple

from textual import events
from textual.keys import Keys

_MODIFIER = (
    r"(^|\+)((left|right|iso_level\d)_(shift|control|alt|super|hyper|meta)|(caps|num|scroll)_lock)$"
)
_TO_LATIN = str.maketrans(
    "йцукенгшщзфыівапролдячсмитьЙЦУКЕНГШЩЗФЫІВАПРОЛДЯЧСМИТЬ\u3000",
    "qwertyuiopassdfghjklzxcvbnmQWERTYUIOPASSDFGHJKLZXCVBNM ",
) | {code + 0xFEE0: code for code in range(0x21, 0x7F)}
MOST_HINTS = 6
"""The key bar shows no more than this, besides Help."""
_NAMES = {" ": "Space", "escape": "Esc", "down": "Up/Down", "right": "Left/Right"}


class Command(NamedTuple):
    """Something that a key, or a click on its label, does."""

    key: str
    """A lower-case character, or a name such as `enter`."""
    label: str
    """For the key bar and the help. Without one, the key works but is not listed."""
    action: Callable[[], object]
    also: tuple[str, ...] = ()
    """Other keys that do the same."""
    commits: bool = False
    """Whether it stakes money or answers a question. Then it does not also skip an animation."""
    waits: bool = False
    """Whether it is a letter that costs something at once, and so must not be in a name."""
    in_bar: bool = True
    """Whether the key bar shows it. The help lists it either way."""

    sets_bet: bool = False
    """Whether it changes the bet that is being typed."""

    @property
    def answers(self) -> bool:
        """Whether it is one of those of which a typed word may give only one."""
        return self.commits or self.waits

    @classmethod
    def click(cls, action: Callable[[], object]) -> "Command":
        """A command that has no key."""
        return cls("", "", action)


def key_name(key: str) -> str:
    """A key as the screen shows it. Arrows come in pairs, which are listed as one."""
    return _NAMES.get(key) or key.title()


def is_letter(key: str) -> bool:
    """In any script, with its accents."""
    return len(key) == 1 and unicodedata.category(key)[0] in "LM"


def as_latin(key: str) -> str:
    """A full-width character, or a letter of the Russian layout, as the key that it is on."""
    return key.translate(_TO_LATIN)


def keys_in(event: events.Key | events.Paste) -> list[str]:
    """The keys that an event stands for: printable ones as themselves, the rest by name."""
    if isinstance(event, events.Paste):
        text = event.text.replace("\r\n", "\n")
        return ["enter" if char in "\r\n" else " " if char == "\t" else char for char in text]
    if re.search(_MODIFIER, event.key) or event.key == Keys.Ignore:
        return []
    chorded = "ctrl+" in event.key or "alt+" in event.key
    if event.character and event.character >= " " and event.character != "\x7f" and not chorded:
        return list(event.character)
    if event.key == "shift+tab":
        return [event.key]
    key = as_latin(event.key) if chorded else event.key.removeprefix("shift+")
    return [key.upper() if len(key) == 1 else " " if key == "space" else key]

"""Keys that come without a pause are one word, and a word gives at most one answer.

So `stand` only stands, a doubled or held key counts once, and a name that is typed where there is
no field for one stakes nothing. With animation off a word may give several, for scripts.
"""

import re
import unicodedata
from dataclasses import dataclass

from casino_tui.ui.kit.commands import Command

WORD_GAP = 0.5
"""Seconds. A longer pause ends a word."""
STREAM_GAP = 0.22
"""A held key repeats a little faster than this, at the slowest that macOS and Windows offer."""
CLICK = "click"
"""All clicks count as one key, as the second of two lands on whatever has replaced its target."""
_DOUBLE_GAP = 0.4  # A double click's two halves are closer than this.
_LONGEST_DELAY = 1.1  # A held key begins to repeat within this.
_INSIDE_NAMES, _VOWEL = "-'’.", r"(?i)[aeiou]|.y|[^ -~]"
# In a script, `lpIvy` is leave, Punto Banco and a name, and `lle` is two who leave and then exit.
_ONLY_KEYS = r"[a-z]+[A-Z]|y?l+e$"


def is_letter(key: str) -> bool:
    """In any script, with its accents."""
    return len(key) == 1 and unicodedata.category(key)[0] in "LM"


@dataclass(eq=False)
class TypedWord:
    """A run of letters, or any other one key, and what it has done so far."""

    keys: str
    began_at: float
    last_at: float
    is_animated: bool
    is_letters: bool = False
    has_answered: bool = False
    has_moved: bool = False
    """Whether any of its letters came while a hand was in play."""
    is_guarded: bool = False
    """Whether it began where an answer counts once, if its key is doubled or held down."""
    is_over: bool = False
    """Whether one of its letters was refused or dropped, so that no later one may act."""
    has_unused_letters: bool = False
    waiting: str = ""
    """A key that acts once the word ends, unless the word turns out to be something else."""
    behind: str = ""
    """A script's letters that have come since that key, and wait with it."""
    repeats: int = 0
    last_command: Command | None = None
    _tail: int = 0
    """Where the letter of `last_command` is."""

    def has_pressed(self, command: Command | None) -> None:
        """Note what the latest letter stands for."""
        if command:
            self.last_command, self._tail = command, len(self.keys) - 1

    @property
    def is_a_script(self) -> bool:
        """Whether each letter may answer. One that begins like a name may not."""
        return not self.is_animated and not (self.keys[0].isupper() and self.keys[1:2].islower())

    @property
    def reads_as_a_word(self) -> bool:
        """Keys that are meant to run together are few, or have no vowel: `bm`, `ybm`."""
        return len(self.keys) > 2 and not self.has_moved and bool(re.search(_VOWEL, self.keys))

    @property
    def hides_a_name(self) -> bool:
        """Whether the key that waits has turned out to be part of another word."""
        if self.behind:
            is_one_key = len(set((self.waiting + self.behind).lower())) == 1
            return self.reads_as_a_word and not (is_one_key or re.match(_ONLY_KEYS, self.keys))
        return self.has_unused_letters and not self.is_spelt_out

    @property
    def tail(self) -> str:
        """The letters from that of the last command on."""
        return self.keys[self._tail :]

    @property
    def spellings(self) -> list[str]:
        """The words that someone may type for the last command, as the screen shows them."""
        if not (command := self.last_command) or not self.tail:
            return []
        words = ["yes", "no", *re.findall(r"\w+", command.label.lower())]
        return [word for word in words if word[0] == self.tail[0].lower()]

    def would_spell(self, key: str) -> bool:
        """Whether a letter goes on spelling the last command, as the T of `stand` does."""
        return any(word.startswith((self.tail + key).lower()) for word in self.spellings)

    @property
    def is_spelt_out(self) -> bool:
        """Whether the last command has been typed as a whole word."""
        return len(self.tail) > 1 and self.tail.lower() in self.spellings

    def goes_on_with(self, key: str, time: float) -> bool:
        """Whether a key is its next letter."""
        is_part = is_letter(key) or (len(key) == 1 and key in _INSIDE_NAMES)
        return self.is_letters and is_part and time - self.last_at <= WORD_GAP

    def is_repeated_by(self, key: str, time: float) -> bool:
        """Whether this word is one key, which may now be coming again because it is held down."""
        return key.lower() == self.keys.lower() and time - self.last_at <= _LONGEST_DELAY

    def is_doubled_at(self, time: float) -> bool:
        """Whether a repeat is too soon to be meant."""
        return time - self.last_at <= STREAM_GAP or time - self.began_at < _DOUBLE_GAP

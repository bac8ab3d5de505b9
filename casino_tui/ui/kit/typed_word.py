"""Telling a name that is typed in the wrong place from a run of commands.

The rule is that a word is not a list of keys. Once one of its letters is refused, the rest of it
does nothing. A letter that would cost something at once, such as O to sit out, waits to see whether
it is part of a name. And the Enter or Space that ends a name commits to nothing.
"""

import re
import unicodedata
from dataclasses import dataclass, field

WORD_GAP = 0.5
"""Seconds. A longer pause ends a word."""
_VOWEL = r"(?i)[aeiou]|.y|[^ -~]"
# Typed ahead, `lpIvy` is leave, Punto Banco and a name, and `lle` is two who leave and then exit.
_ONLY_KEYS = r"[a-z]+[A-Z]|y?l+e$"
_INSIDE_NAMES = "-'’."


@dataclass
class TypedWord:
    """The letters that have come in one run, outside a text field and a hand in play."""

    letters: str = ""
    last_at: float = 0.0
    was_refused: bool = False
    waiting: list[str] = field(default_factory=list)
    """The letters from the first costly one on, which have not acted yet."""

    @property
    def looks_like_a_name(self) -> bool:
        """Runs of commands are all accepted, and are short or have no vowel: `bm`, `ybm`."""
        letters = self.letters
        if len(set(letters.lower())) < 2:
            return False
        is_wordy = len(letters) >= 3 and re.search(_VOWEL, letters)
        return self.was_refused or bool(is_wordy and not re.match(_ONLY_KEYS, letters))

    @property
    def buries_a_costly_key(self) -> bool:
        """Whether the waiting key is inside a name, as the O of `Tom` is."""
        return self.looks_like_a_name and self.is_typing_ahead

    @property
    def is_typing_ahead(self) -> bool:
        """Whether other letters have followed the one that waits."""
        return len({key.lower() for key in self.waiting}) > 1

    def swallows(self, key: str, time: float) -> bool:
        """Whether a key belongs to a word that is being ignored."""
        return self.was_refused and self.takes(key) and time - self.last_at <= WORD_GAP

    def takes(self, key: str) -> bool:
        """Whether a key carries the word on."""
        if len(key) != 1:
            return False
        is_letter = unicodedata.category(key)[0] in "LM"
        return is_letter or (key in _INSIDE_NAMES and bool(self.letters))

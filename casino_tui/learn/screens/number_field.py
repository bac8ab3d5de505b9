"""The field in which a count, a bet or a number of decks is given."""

import re
from fractions import Fraction

from casino_tui.errors import Refusal
from casino_tui.ui.kit.fields import Field

_WHOLE = r"[-+]? ?(\d{1,4}|\d,\d{3})"
_HALVES = r"\d{1,2}(\.[05]0?)?|\.50?"
_A_HALF = r" ?½$|(^| )1/2$"


class NumberField(Field):
    """A whole number or, with `halves`, a number of half decks."""

    def __init__(self, *, halves: bool = False) -> None:
        super().__init__()
        self._has_halves = halves
        self.accepted = (
            "Type decks to the half, such as 3 or 2.5."
            if halves
            else "Type a whole number, such as 3 or -2."
        )

    def take(self, key: str) -> bool:
        """Type or edit. Space turns the cards, and one too many is no part of the answer."""
        return (key == " " and not self.text) or super().take(key)

    def read(self) -> Fraction:
        """Take what is typed out of the field."""
        typed = self.text.strip().replace("\N{MINUS SIGN}", "-")
        self.set("")
        if self._has_halves:
            typed = re.sub(_A_HALF, ".5", typed.replace(",", "."))
        if not re.fullmatch(_HALVES if self._has_halves else _WHOLE, typed):
            raise Refusal(self.accepted)
        return Fraction(re.sub("[, ]", "", typed))

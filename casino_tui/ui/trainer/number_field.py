"""The field in which a count, a bet or a number of decks is given."""

import re
from fractions import Fraction

from casino_tui.errors import Refusal
from casino_tui.ui.kit.fields import Field


class NumberField(Field):
    """A whole number or, with `halves`, a number of half decks."""

    def __init__(self, *, halves: bool = False) -> None:
        super().__init__("0123456789+-.,")
        self._form = r"\d{1,2}([.,][05]0?)?|[.,]50?" if halves else r"[-+]?\d{1,4}"
        self.accepted = (
            "Type decks to the half, such as 3 or 2.5."
            if halves
            else "Type a whole number, such as 3 or -2."
        )

    def read(self) -> Fraction:
        """Take what is typed out of the field."""
        typed = self.text
        self.set("")
        if not re.fullmatch(self._form, typed):
            raise Refusal(self.accepted)
        return Fraction(typed.replace(",", "."))

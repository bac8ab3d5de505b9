"""Text fields. They take keys directly, so that none is lost while a screen is changing."""

import re

from rich.cells import split_graphemes

from casino_tui.errors import Refusal
from casino_tui.money import Money
from casino_tui.store import PlayerRepository
from casino_tui.ui.kit.text import Span, cut, width_of

_LONGEST_ENTRY = 500
_HALF_A_FLAG = re.compile("[\U0001f1e6-\U0001f1ff]")


def _graphemes(text: str) -> list[str]:
    """What a reader takes for single characters. Rich leaves a flag as its two letters."""
    pieces: list[str] = []
    for start, end, _ in split_graphemes(text)[0]:
        if pieces and _HALF_A_FLAG.fullmatch(pieces[-1]) and _HALF_A_FLAG.match(text, start):
            pieces[-1] += text[start:end]
        else:
            pieces.append(text[start:end])
    return pieces


class Field:
    """One line of text, with a cursor.

    It takes every character, and its reader refuses what will not do. A field that left out the
    point would turn `2.5` into 25.
    """

    def __init__(self, text: str = "") -> None:
        self.set(text)

    def set(self, text: str) -> None:
        """Replace the text."""
        self.text, self._cursor = text, len(text)

    def take(self, key: str) -> bool:
        """Type or edit, and say whether the key was one for a field."""
        before, after = self.text[: self._cursor], self.text[self._cursor :]
        last = _graphemes(before)[-1] if before else ""
        following = _graphemes(after)[0] if after else ""
        word_start = before.rstrip().rfind(" ") + 1
        match key:
            case "backspace":
                before = before.removesuffix(last)
            case "delete":
                after = after.removeprefix(following)
            case "left":
                before, after = before.removesuffix(last), last + after
            case "right":
                before, after = before + following, after.removeprefix(following)
            case "meta+b" | "alt+b" | "alt+left" | "ctrl+left":
                before, after = before[:word_start], before[word_start:] + after
            case "meta+f" | "alt+f" | "alt+right" | "ctrl+right":
                rest = re.sub(r"^\s*\S*", "", after)
                before, after = self.text.removesuffix(rest), rest
            case "home" | "ctrl+a":
                before, after = "", self.text
            case "end" | "ctrl+e":
                before, after = self.text, ""
            case "ctrl+u":
                before = ""
            case "ctrl+w" | "alt+backspace" | "ctrl+backspace":
                before = before[:word_start]
            case _ if len(key) == 1:
                if len(self.text) >= _LONGEST_ENTRY:
                    raise Refusal(f"A field holds at most {_LONGEST_ENTRY} characters.")
                before += key
            case _:
                return False
        self.text, self._cursor = before + after, len(before)
        return True

    def line(self, width: int, suggested: str = "") -> list[Span]:
        """The field as a strip of paper, scrolled to its cursor."""
        before, after = self.text[: self._cursor][-width:], self.text[self._cursor :]
        while width_of(before) > width - 4:
            before = before[1:]
        rest = cut(after or suggested, width - 2 - width_of(before)) or " "
        under_cursor = _graphemes(rest)[0]
        line = [
            Span(f" {before}", "ink bold on paper"),
            Span(under_cursor, "ink on chip", part="cursor"),
            Span(
                rest.removeprefix(under_cursor), "ink bold on paper" if after else "hue7 on paper"
            ),
        ]
        return [*line, Span(" " * (width - width_of(line)), "ink on paper")]


class BetField(Field):
    """An amount. What is offered stands until the first digit replaces it."""

    def __init__(self) -> None:
        super().__init__()
        self.offer()

    def offer(self, amount: Money | None = None) -> None:
        """Offer an amount, or else what is there."""
        self.set(self.text if amount is None else amount.plain())
        self.is_offer, self._stray = True, ""

    def take(self, key: str) -> bool:
        """Type or edit, and say whether the key was one for this field.

        Signs, points and anything between two digits are kept, so that `12.50` and `5+5` are
        refused, and not staked as 1250 and 55.
        """
        stray, self._stray = self._stray, ""
        if len(key) == 1 and key not in "0123456789$,.-":
            self._stray = key
            return False
        if len(key) == 1 and self.is_offer:
            self.set("")
        elif len(key) == 1 and stray and self.text:
            super().take(stray)
        taken = super().take(key)
        self.is_offer = self.is_offer and not taken
        return taken


class NameField(Field):
    """A name, with a known one suggested."""

    def __init__(self, players: PlayerRepository) -> None:
        super().__init__()
        self._players = players

    @property
    def suggestion(self) -> str:
        """A known name that begins with what is typed, if that is not one itself."""
        if not self.text.strip() or self._players.find(self.text):
            return ""
        player = self._players.starting_with(self.text)
        return player.name if player else ""

    def take(self, key: str) -> bool:
        """Type or edit; Tab, or Right at the end, takes the suggestion."""
        if key == "tab" or (key == "right" and self._cursor == len(self.text)):
            self.set(self.suggestion or self.text)
            return True
        return super().take(key)

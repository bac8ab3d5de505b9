"""A form: rows to move between, each changed with Left and Right, by a click, or by typing."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, Generic, NamedTuple, TypeVar

from casino_tui.option import Choice, choice_words
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.commands import Command
from casino_tui.ui.kit.fields import Field
from casino_tui.ui.kit.lists import ListCursor
from casino_tui.ui.kit.text import Span, joined

Key = TypeVar("Key")
CHOICES_AT = 24


class FormRow(NamedTuple):
    """A row as it now stands. Without `choices`, its value is typed."""

    label: str
    value: Choice
    change: Callable[[Any], object]
    """It is given a choice, or the text that was typed, and may refuse."""
    choices: Sequence[Choice] = ()
    step: Callable[[int], object] | None = None
    """What Left and Right do, if that is not to go round the choices."""


class Form(Generic[Key]):
    """It knows the selected row and what is being typed there. The screen keeps the values."""

    def __init__(
        self,
        keys: Sequence[Key],
        row_of: Callable[[Key], FormRow],
        leaving: Callable[[], object] | None = None,
    ) -> None:
        """`leaving` is called before a row is left. The usual thing is to `apply` what is typed."""
        self._keys, self._row_of = keys, row_of
        self._cursor = ListCursor(lambda: len(keys), leaving=leaving or self.apply)
        self.typed: Field | None = None
        """What has been typed over the selected row, and not yet applied."""

    @property
    def selected(self) -> Key:
        """The key of the selected row."""
        return self._keys[self._cursor.index]

    @property
    def field(self) -> Field:
        """What is typed, or else the selected row's value, ready to be edited."""
        return self.typed or Field(str(self._row_of(self.selected).value))

    def moves(self, label: str = "", *, letters: bool = True) -> list[Command]:
        """The keys that select a row."""
        return self._cursor.commands(label, letters=letters)

    def steps(self, *on: str, back: tuple[str, ...] = ()) -> list[Command]:
        """Left and Right, and any other keys that go `on` or `back` as they do."""
        return [
            Command("left", "", partial(self._step, -1), back),
            Command("right", "Change", partial(self._step, 1), on),
        ]

    def click(self, key: Key) -> Command:
        """A click that selects a row."""
        return Command.click(partial(self._select, key))

    def take(self, key: str, *, afresh: bool) -> bool:
        """Type or edit in the selected row. With `afresh`, a character replaces what is there."""
        field = Field() if afresh and len(key) == 1 else self.field
        if is_taken := field.take(key):
            self.typed = field
        return is_taken

    def apply(self) -> None:
        """Hand over what is typed. If that is refused, it stays to be mended."""
        if self.typed and (text := self.typed.text.strip()):
            self._row_of(self.selected).change(text)
        self.cancel()

    def cancel(self) -> None:
        """Drop what is typed."""
        self.typed = None

    def draw_row(self, canvas: Canvas, key: Key) -> None:
        """A row's label and as many of its choices as fit, each of which can be clicked."""
        row, is_selected = self._row_of(key), key == self.selected
        canvas.write(0, 0, Span(f"▸ {row.label}", "gold bold") if is_selected else f"  {row.label}")
        canvas.on_click(self.click(key))
        choices, shown = [], _nearest(row.choices, row.value, canvas.width - CHOICES_AT - 2)
        for choice in shown:
            words, click = choice_words(choice), Command.click(partial(self._choose, key, choice))
            if choice == row.value:
                ink = "ink bold on chip" if is_selected else "gold bold"
                choices.append(Span(f"[{words}]", ink, click))
            else:
                choices.append(Span(f" {words} ", "dim", click))
        canvas.write(CHOICES_AT - 1, 0, "…" if shown[0] != row.choices[0] else "", "dim")
        more = Span("…" if shown[-1] != row.choices[-1] else "", "dim")
        canvas.write(CHOICES_AT, 0, joined([*choices, more], " "))

    def _select(self, key: Key) -> None:
        self._cursor.select(self._keys.index(key))

    def _step(self, by: int) -> None:
        row = self._row_of(self.selected)
        if row.step:
            row.step(by)
        else:
            at = (row.choices.index(row.value) + by) % len(row.choices)
            self._choose(self.selected, row.choices[at])

    def _choose(self, key: Key, choice: Choice) -> None:
        self._select(key)
        self._row_of(key).change(choice)


def _nearest(choices: Sequence[Choice], current: Choice, width: int) -> Sequence[Choice]:
    """As many as fit, round the current one."""
    at = choices.index(current)
    shown = list(range(len(choices)))
    while sum(len(choice_words(choices[n])) + 3 for n in shown) > width + 1:
        shown.remove(max(shown, key=lambda n: abs(n - at)))
    return [choices[n] for n in shown]

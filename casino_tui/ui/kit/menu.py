"""A list of commands to choose from by key, by arrows and Enter, or by mouse."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.commands import Command, key_name
from casino_tui.ui.kit.selection import Selection


class Menu:
    """Commands, each with a note, one of which is selected."""

    def __init__(self, rows: Sequence[tuple[Command, str]]) -> None:
        self._rows = rows
        self._selection = Selection(len(rows))

    def __len__(self) -> int:
        return len(self._rows)

    @property
    def accepted(self) -> str:
        """What to say of any other key."""
        keys = [key_name(command.key) for command, _ in self._rows]
        return f"Press {', '.join(keys[:-1])} or {keys[-1]}, or use the arrows and Enter."

    def commands(self) -> list[Command]:
        """The rows' own keys, and those that work the list."""
        return [
            *(
                replace(command, label="", action=partial(self._selection.choose, index, self._act))
                for index, (command, _) in enumerate(self._rows)
            ),
            *self._selection.choosing("Choose", self._act),
        ]

    def draw(self, canvas: Canvas) -> None:
        """Draw the rows, spaced out and with their notes where there is room."""
        step = 2 if canvas.height >= 2 * len(self) - 1 else 1
        canvas = canvas.middle(canvas.width, step * (len(self) - 1) + 1)
        notes_at = 8 + max(len(command.label) for command, _ in self._rows)
        has_notes = notes_at + max(len(note) for _, note in self._rows) <= canvas.width
        for index, (command, note) in enumerate(self._rows):
            row = canvas.part(0, index * step, canvas.width, 1)
            chosen = index == self._selection.index
            if chosen:
                row.fill("ink on chip")
            row.write(
                0,
                0,
                f"{'▸' if chosen else ' '} {key_name(command.key)}",
                "ink bold" if chosen else "gold bold",
            )
            row.write(5, 0, command.label, "ink bold" if chosen else "text")
            row.write(notes_at, 0, note if has_notes else "", "ink" if chosen else "dim")
            row.on_click(command.key)

    def _act(self, index: int) -> None:
        self._rows[index][0].action()

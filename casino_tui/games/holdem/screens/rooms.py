"""Choosing a room, and the number of rivals."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from casino_tui.cast import CAST
from casino_tui.games.holdem.cash_table import CashTable
from casino_tui.games.holdem.rooms import ROOMS, Room
from casino_tui.games.holdem.screens import HELP
from casino_tui.games.holdem.view import MOST_SEATS
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.commands import Command
from casino_tui.ui.kit.lists import ListCursor
from casino_tui.ui.kit.pixels import line_art, sprite
from casino_tui.ui.kit.screen import CasinoScreen
from casino_tui.ui.kit.text import Line, Span, fitting, wrapped
from casino_tui.ui.table.captions import account_line
from casino_tui.words import counted, listed

_ART = Path(__file__).with_suffix(".txt")


class RoomsScreen(CasinoScreen):
    """The felt is that of the room that is selected."""

    heading, help_pages = "The poker rooms", HELP

    def __init__(self, table: CashTable, go: Callable[[Room, int], object]) -> None:
        super().__init__()
        self._table, self._go, self._rivals = table, go, len(table.rivals)
        self._cursor = ListCursor(lambda: len(ROOMS), index=ROOMS.index(table.room))
        self._least = min(guest.player.balance for _, guest in table.people)
        self._select(self._cursor.index)

    def commands(self) -> list[Command]:
        """Left and Right pick a room, and Up and Down the number of rivals."""
        at = self._cursor.index
        return [
            Command("enter", "Sit here", partial(self._sit, at)),
            Command("left", "", partial(self._select, at - 1), ("shift+tab",)),
            Command("right", "Room", partial(self._select, at + 1), ("tab",)),
            *(Command(str(n + 1), "", partial(self._sit, n)) for n in range(len(ROOMS))),
            Command("up", "", partial(self._count, 1)),
            Command("down", "Rivals", partial(self._count, -1)),
            *super().commands(),
        ]

    def details(self) -> tuple[Line, Line]:
        """Whose balance opens the doors."""
        return "", account_line([guest for _, guest in self._table.people], 40)

    def notices(self) -> list[Line]:
        """What the selected room is like."""
        return [ROOMS[self._cursor.index].about]

    def prompt(self) -> Line:
        """The choice, as it stands."""
        rivals = Span(counted(self._rivals, "rival"), "gold bold")
        return ["Play in ", Span(ROOMS[self._cursor.index].title, "gold bold"), " against ", rivals]

    def draw(self, canvas: Canvas) -> None:
        """A card for each room."""
        is_large = canvas.width >= 114 and canvas.height >= 24
        width = 28 if is_large else 20
        row = canvas.middle(width * len(ROOMS), 23 if is_large else 17)
        for at, room in enumerate(ROOMS):
            card, is_selected = row.part(at * width, 0, width), at == self._cursor.index
            card.fill("text on shade")
            card.on_click(Command.click(partial(self._sit if is_selected else self._select, at)))
            inside = card.frame(str(at + 1), "gold" if is_selected else "line", heavy=is_selected)
            if is_selected:
                inside.point_at(0, 0)
            self._draw_room(inside, room, is_large=is_large)

    def _draw_room(self, canvas: Canvas, room: Room, *, is_large: bool) -> None:
        canvas.centre(0, room.title, "gold bold")
        art = canvas.part(0, 1 + is_large, None, 10 if is_large else 5)
        if canvas.look.outlines:
            for y, line in enumerate(line_art(_ART, room.id)):
                art.middle(16, 5).stamp(0, y, line, "text")
        else:
            art.pixels(0, 0, sprite(_ART, f"{room.id}-{'large' if is_large else 'small'}"))
        words = canvas.part(0, art.height + 2 + is_large)
        words.centre(0, fitting(words.width, f"Blinds {room.blinds}", room.blinds), "text bold")
        if room is self._table.room:
            words.centre(1, "You are here", "good")
        elif self._least >= room.needs:
            words.centre(1, "Open to you", "good")
        else:
            words.centre(1, f"Needs {room.needs}", "bad")
        names = [character.name for character in CAST if character.style in room.regulars]
        for y, row in enumerate(wrapped(listed(names), words.width), 3):
            words.centre(y, row, "dim")

    def _select(self, index: int) -> None:
        self._cursor.select(index)
        self.cloth = ROOMS[self._cursor.index].id

    def _count(self, by: int) -> None:
        people = len(self._table.people)
        self._rivals = min(max(self._rivals + by, 2 - people, 0), MOST_SEATS - people)

    def _sit(self, index: int) -> None:
        self._select(index)
        self._go(ROOMS[index], self._rivals)
        self.app.back()

"""Asking for a name: for one seat, or to look someone up."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from heapq import nlargest
from pathlib import Path

from casino_tui.errors import Refusal
from casino_tui.play.cashier import Broke
from casino_tui.player import STARTING_BALANCE, Player, new_player
from casino_tui.rounds import GameInfo
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.columns import draw_columns
from casino_tui.ui.kit.commands import Command
from casino_tui.ui.kit.fields import NameField
from casino_tui.ui.kit.screen import CasinoScreen
from casino_tui.ui.kit.text import Line, Span
from casino_tui.ui.table.cards import draw_hand, size_within
from casino_tui.words import counted

_PANEL_WIDTH, _QUESTION_HEIGHT, _LISTED = 68, 5, 8


class NameScreen(CasinoScreen):
    """A name field, and below it some players to click on."""

    takes_text = True
    has_prompt = False
    question = "What is your name?"
    go_on = "Sit down"

    def __init__(self) -> None:
        super().__init__()
        players = self.casino.cashier.players
        players.refresh()
        self.field = NameField(players)
        self._regulars = nlargest(5, players.by_key().values(), key=lambda player: player.wins)

    def submit(self, typed: str) -> None:
        """Act on a name."""
        raise NotImplementedError

    def listing(self) -> tuple[str, list[list[Line]]]:
        """The title and the rows of the list under the field."""
        rows = []
        for player in self._regulars:
            choose = Command.click(partial(self.submit, player.name))
            rows.append([Span(player.name, "text", choose), *account_cells(player)])
        return "Regulars", rows

    def commands(self) -> list[Command]:
        """Enter takes exactly what was typed."""
        return [
            Command("enter", self.go_on, lambda: self.submit(self.field.text)),
            Command("tab", "Complete", partial(self.field.take, "tab")),
            Command("escape", "Back", self.app.back),
        ]

    def take(self, key: str) -> bool:
        """Type in the field."""
        return self.field.take(key)

    def accepted(self) -> str:
        """What a name field takes."""
        return "Type a name and press Enter, or press Esc to go back."

    def draw(self, canvas: Canvas) -> None:
        """A few cards, the question and the list."""
        title, rows = self.listing()
        below = len(rows) + 2 if rows else 0
        size = size_within(_PANEL_WIDTH // 4, canvas.height - _QUESTION_HEIGHT - _LISTED - 2)
        page = canvas.middle(_PANEL_WIDTH, size.height + _QUESTION_HEIGHT + _LISTED + 2)
        if not rows:
            page = page.part(0, 3)
        draw_hand(page.middle(4 * size.width, page.height), [None] * 4, size)
        inside = page.part(0, size.height, page.width, _QUESTION_HEIGHT).frame(
            self.question, "gold"
        )
        inside.centre(
            1, self.field.line(inside.width, self.field.suggestion[len(self.field.text) :])
        )
        inside.centre(2, self._mark())
        if rows:
            top = size.height + _QUESTION_HEIGHT
            draw_columns(page.part(0, top, page.width, below).frame(title), rows, "*>>")

    def _mark(self) -> Line:
        players, typed = self.casino.cashier.players, self.field.text
        if player := players.find(typed):
            return Span(f"Known here: {player.balance}, {counted(player.wins, 'win')}", "good")
        with suppress(Refusal):
            new_player(typed)
            if not players.unreadable_row(typed):
                return Span(f"This would be a new account, with {STARTING_BALANCE}", "gold")
        return ""


def account_cells(player: Player) -> list[Line]:
    """A balance and a number of wins, as two columns."""
    return [Span(str(player.balance), "gold"), Span(counted(player.wins, "win"), "dim")]


class SignInScreen(NameScreen):
    """One name for a betting table, at which `beside` may already be sitting."""

    def __init__(
        self,
        info: GameInfo,
        help_pages: Sequence[Path],
        seat: Callable[[Player], object],
        beside: Sequence[str] = (),
    ) -> None:
        super().__init__()
        self.heading, self.help_pages = info.title, help_pages
        self._seat, self.beside = seat, list(beside)
        self._refused: Player | None = None
        if beside:
            self.question = "Who is joining?"

    def submit(self, typed: str) -> None:
        """Seat the player. A broke one goes to the main menu, unless others are waiting."""
        self._refused = None
        try:
            player = self.casino.cashier.admit(typed, self.beside)
        except Broke as broke:
            if not self.beside:
                self.app.go_home([broke.player])
                return
            self._refused = broke.player
            self.field.set("")
            raise Refusal(f"{broke} Ctrl+R restarts them with {STARTING_BALANCE}.") from None
        self.field.set("")
        self._seat(player)

    def commands(self) -> list[Command]:
        """Also a restart for someone who was just refused."""
        commands = super().commands()
        if refused := self._refused:
            commands.insert(1, Command("ctrl+r", "Restart", partial(self._restart, refused.name)))
        return commands

    def _restart(self, name: str) -> None:
        player = self.casino.cashier.restart(name)
        self.submit(player.name)
        assert isinstance(self.app.screen, CasinoScreen)
        self.app.screen.notice = f"{player.name} starts again with {player.balance}."

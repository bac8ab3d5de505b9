"""The leaderboard."""

from functools import partial

from casino_tui.errors import Refusal
from casino_tui.play.leaderboard import Leaderboard
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.columns import draw_columns
from casino_tui.ui.kit.commands import Command
from casino_tui.ui.kit.fields import Field
from casino_tui.ui.kit.screen import CasinoScreen
from casino_tui.ui.kit.scroller import Scroller
from casino_tui.ui.kit.text import Line, Span
from casino_tui.ui.lobby import SEARCH_HELP
from casino_tui.ui.lobby.profile import open_profile
from casino_tui.words import counted


class LeaderboardScreen(CasinoScreen):
    """Everyone in order, filtered as you type."""

    heading, help_pages = "Leaderboard", SEARCH_HELP
    takes_text = True

    def __init__(self) -> None:
        super().__init__()
        self._filter = Field()
        self._order(by_balance=False)

    def commands(self) -> list[Command]:
        """Moving, ordering and opening a profile."""
        by_balance = self._board.by_balance
        return [
            *self._scroller.commands(len(self._board), letters=False),
            Command(
                "tab",
                f"Order by {'wins' if by_balance else 'balance'}",
                partial(self._order, not by_balance),
            ),
            Command("enter", "Profile", self._open_selected),
            *super().commands(),
        ]

    def take(self, key: str) -> bool:
        """Type in the filter."""
        taken = self._filter.take(key)
        if taken:
            self._board.filter(self._filter.text)
            self._scroller.position = 0
        return taken

    def details(self) -> tuple[Line, Line]:
        """The order, and how many are shown."""
        order = "balance" if self._board.by_balance else "wins"
        return f"by {order}", Span(counted(len(self._board), "player"), "dim")

    def prompt(self) -> Line:
        """The filter."""
        return ["Type to filter: ", *self._filter.line(34)]

    def draw(self, canvas: Canvas) -> None:
        """One page of the board."""
        inside = canvas.middle(min(canvas.width - 2, 100), canvas.height).frame()
        first = self._scroller.first_in_view(len(self._board), inside.height - 1)
        rows: list[list[Line]] = []
        for index, (rank, player) in enumerate(self._board.page(first, inside.height - 1)):
            chosen = first + index == self._scroller.position
            line = inside.part(0, index + 1, inside.width, 1)
            line.on_click(Command.click(partial(open_profile, self.app, player)))
            if chosen:
                line.fill("ink on chip")
            cells = (
                f"{'▸ ' if chosen else ''}{rank:,}",
                player.name,
                f"{player.wins:,}",
                str(player.balance),
            )
            inks = ["ink bold"] * 4 if chosen else ["dim", "text", "text", "gold"]
            rows.append([Span(*cell) for cell in zip(cells, inks, strict=True)])
        wins, balance = ("Wins", "↓ Balance") if self._board.by_balance else ("↓ Wins", "Balance")
        draw_columns(inside, rows, ">*>>", ["  Rank", "Player", wins, balance.rjust(12)])
        if not rows:
            words = "No name matches." if self._filter.text else "There are no players yet."
            inside.centre(inside.height // 2, words, "dim")

    def _order(self, by_balance: bool) -> None:
        players = self.casino.cashier.players
        players.refresh()
        self._board = Leaderboard(players.by_key(), by_balance)
        self._board.filter(self._filter.text)
        self._scroller = Scroller(selects=True)

    def _open_selected(self) -> None:
        if not self._board:
            raise Refusal("There is nobody to show.")
        [(_, player)] = self._board.page(self._scroller.position, 1)
        open_profile(self.app, player)

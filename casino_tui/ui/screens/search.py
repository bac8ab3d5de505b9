"""Search: the top players, one player's profile, and the leaderboard."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from casino_tui.errors import Refusal
from casino_tui.play import Profile
from casino_tui.play.leaderboard import Leaderboard
from casino_tui.player import Player
from casino_tui.ui.art.canvas import Canvas
from casino_tui.ui.art.columns import draw_columns
from casino_tui.ui.art.profile import draw_profile
from casino_tui.ui.art.text import Line, Span, cut
from casino_tui.ui.commands import Command
from casino_tui.ui.screens.base import CasinoScreen
from casino_tui.ui.screens.menus import MenuScreen
from casino_tui.ui.screens.names import NameScreen, account_cells
from casino_tui.ui.widgets.fields import Field
from casino_tui.ui.widgets.scroller import Scroller
from casino_tui.words import counted

if TYPE_CHECKING:
    from casino_tui.ui.app import CasinoApp


def enter(app: CasinoApp) -> None:
    """Open the Search menu."""
    app.open(SearchScreen())


class SearchScreen(MenuScreen):
    """The three ways to find players."""

    heading, help_topic = "Search", "search"

    def __init__(self) -> None:
        app = self.app
        rows = [
            (Command("t", "Top player", self._show_top), "Who has the most wins"),
            (
                Command("n", "Look for a name", lambda: app.open(LookupScreen())),
                "A balance, a chart and the latest rounds",
            ),
            (
                Command("l", "Leaderboard", lambda: app.open(LeaderboardScreen())),
                "Everyone, by wins or by balance",
            ),
            (Command("b", "Back", app.back), "To the main menu"),
        ]
        super().__init__("JC QD KS", rows)

    def _show_top(self) -> None:
        players = self.casino.cashier.players
        players.refresh()
        top = players.top()
        if not top:
            words = (
                "Nobody has won a round yet." if players.by_key() else "There are no players yet."
            )
        else:
            who = f"{len(top):,} players share" if len(top) > 1 else f"{cut(top[0].name, 40)} has"
            words = f"{who} the most wins: {top[0].wins:,}."
        self.app.open(ResultScreen("Top player", words, top))


class ResultPage(CasinoScreen):
    """Any answer of Search: Enter returns to the main menu."""

    heading, help_topic = "Search", "search"
    has_prompt = False

    def commands(self) -> list[Command]:
        """On to the main menu, or one step back."""
        return [Command("enter", "Main menu", self.app.go_home), *super().commands()]


class ResultScreen(ResultPage):
    """A sentence and a list of players, whose numbers open their profiles."""

    def __init__(self, title: str, words: str, players: Sequence[Player], lead: str = "") -> None:
        super().__init__()
        self._title, self._words, self._players, self._lead = title, words, players, lead
        self._scroller = Scroller()

    def commands(self) -> list[Command]:
        """Also the profiles, and scrolling for a long list."""
        profiles = [
            Command(
                str(number), "Profile" * (number == 1), partial(_open_profile, self.app, player)
            )
            for number, player in enumerate(self._players[:9], 1)
        ]
        scrolling = self._scroller.commands(len(self._players)) if len(self._players) > 9 else []
        return [*super().commands(), *profiles, *scrolling]

    def draw(self, canvas: Canvas) -> None:
        """The sentence, and a page of the list."""
        top = 3 + bool(self._lead)
        height = top + len(self._players) + 2 + bool(self._players)
        inside = canvas.middle(72, height).frame(self._title, "gold")
        inside.centre(1, self._words, "text bold")
        inside.write(0, 3, self._lead, "dim")
        page = inside.part(0, top)
        first = self._scroller.first_in_view(len(self._players), page.height)
        rows = [
            [
                Span(str(number), "gold bold"),
                Span(
                    player.name, "text", Command("", "", partial(_open_profile, self.app, player))
                ),
                *account_cells(player),
            ]
            for number, player in enumerate(self._players[first : first + page.height], first + 1)
        ]
        draw_columns(page, rows, ">*>>")


class LookupScreen(NameScreen):
    """Asks whose profile to show."""

    heading, help_topic = "Search", "search"
    question, go_on = "Whom are you looking for?", "Look up"

    def submit(self, typed: str) -> None:
        """Show the profile, or near matches."""
        if not typed.strip():
            raise Refusal("Type a name to look for.")
        players = self.casino.cashier.players
        players.refresh()
        self.field.set("")
        if player := players.find(typed):
            _open_profile(self.app, player)
            return
        words, near = f"There is no player named {cut(typed.strip(), 40)}.", players.near(typed)
        screen = ResultScreen("No such player", words, near, "Did you mean:" * bool(near))
        if row := players.unreadable_row(typed):
            screen.notice = f"A row with that name cannot be read: {row}."
        self.app.open(screen)


class ProfileScreen(ResultPage):
    """One player's story."""

    heading = "Profile"

    def __init__(self, player: Player) -> None:
        super().__init__()
        cashier = self.casino.cashier
        cashier.players.refresh()
        player = cashier.players.find(player.name) or player
        self._profile = Profile.of(player, cashier.players, cashier.history)

    def draw(self, canvas: Canvas) -> None:
        """The profile."""
        draw_profile(canvas, self._profile)


def _open_profile(app: CasinoApp, player: Player) -> None:
    app.open(ProfileScreen(player))


class LeaderboardScreen(CasinoScreen):
    """Everyone in order, filtered as you type."""

    heading, help_topic = "Leaderboard", "search"
    takes_text = True

    def __init__(self) -> None:
        super().__init__()
        self._filter = Field()
        self._order(by_balance=False)

    def commands(self) -> list[Command]:
        """Moving, ordering and opening a profile."""
        by_balance = self._board.by_balance
        return [
            *self._scroller.commands(len(self._board)),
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
            line.on_click(Command("", "", partial(_open_profile, self.app, player)))
            if chosen:
                line.fill("ink on chip")
            cells = f"{'▸ ' * chosen}{rank:,}", player.name, f"{player.wins:,}", str(player.balance)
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
        _open_profile(self.app, player)

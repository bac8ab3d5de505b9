"""Search: its menu, the top players, and looking for a name."""

from collections.abc import Sequence
from functools import partial

from casino_tui.errors import Refusal
from casino_tui.lobby.screens import SEARCH_HELP
from casino_tui.lobby.screens.leaderboard import LeaderboardScreen
from casino_tui.lobby.screens.profile import ResultPage, open_profile
from casino_tui.player import Player
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.columns import draw_columns
from casino_tui.ui.kit.commands import Command
from casino_tui.ui.kit.scroller import Scroller
from casino_tui.ui.kit.text import Span, cut, cut_name
from casino_tui.ui.table.menus import MenuScreen
from casino_tui.ui.table.names import NameScreen, account_cells


class SearchScreen(MenuScreen):
    """The three ways to find players."""

    heading, help_pages = "Search", SEARCH_HELP

    def __init__(self) -> None:
        app = self.app
        rows = [
            (Command("t", "Top player", self._show_top), "Who has the most wins"),
            (
                Command("n", "Look for a name", lambda: app.open(LookupScreen())),
                "A player's balance, rounds and medals",
            ),
            (
                Command("l", "Leaderboard", lambda: app.open(LeaderboardScreen())),
                "Everyone, by wins, balance or accuracy",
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
            who = (
                f"{len(top):,} players share"
                if len(top) > 1
                else f"{cut_name(top[0].name, 40)} has"
            )
            words = f"{who} the most wins: {top[0].wins:,}."
        self.app.open(ResultScreen("Top player", words, top))


class ResultScreen(ResultPage):
    """A sentence and a list of players, whose numbers open their profiles."""

    def __init__(self, title: str, words: str, players: Sequence[Player], lead: str = "") -> None:
        super().__init__()
        self._title, self._words, self._players, self._lead = title, words, players, lead
        self._scroller = Scroller()

    def commands(self) -> list[Command]:
        """A number opens that player's profile, and a long list scrolls."""
        profiles = [
            Command(
                str(number),
                "Profile" if number == 1 else "",
                partial(open_profile, self.app, player),
            )
            for number, player in enumerate(self._players[:9], 1)
        ]
        scrolling = self._scroller.commands(len(self._players)) if len(self._players) > 9 else []
        return [*super().commands(), *profiles, *scrolling]

    def draw(self, canvas: Canvas) -> None:
        """The sentence, and a page of the list."""
        top = 3 + (1 if self._lead else 0)
        height = top + len(self._players) + 2 + (1 if self._players else 0)
        inside = canvas.middle(72, height).frame(self._title, "gold")
        inside.centre(1, self._words, "text bold")
        inside.write(0, 3, self._lead, "dim")
        page = inside.part(0, top)
        first = self._scroller.first_in_view(len(self._players), page.height)
        rows = [
            [
                Span(str(number), "gold bold"),
                Span(player.name, "text", Command.click(partial(open_profile, self.app, player))),
                *account_cells(player),
            ]
            for number, player in enumerate(self._players[first : first + page.height], first + 1)
        ]
        draw_columns(page, rows, ">@>>")


class LookupScreen(NameScreen):
    """Asks whose profile to show."""

    heading, help_pages = "Search", SEARCH_HELP
    question, go_on = "Whom are you looking for?", "Look up"
    offer = "Press Enter for {}, or type another name"
    if_nobody_is_known = "There are no players yet"
    if_unknown = "Not known here: at a table, it would be a new account"

    def submit(self, typed: str) -> None:
        """Show the profile, or near matches."""
        if not typed.strip():
            raise Refusal("Type a name to look for.")
        players = self.casino.cashier.players
        players.refresh()
        self.field.set("")
        if player := players.find(typed):
            open_profile(self.app, player)
            return
        words, near = f"There is no player named {cut(typed.strip(), 40)}.", players.near(typed)
        screen = ResultScreen("No such player", words, near, "Did you mean:" if near else "")
        if row := players.unreadable_row(typed):
            screen.notice = f"A row with that name cannot be read: {row}."
        self.app.open(screen)

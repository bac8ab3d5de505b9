"""Search: its menu, the top players, looking for a name, and the leaderboard."""

from collections.abc import Sequence
from functools import partial

from casino_tui import catalogue
from casino_tui.cards import Card
from casino_tui.errors import Refusal
from casino_tui.lobby.leaderboard import ENOUGH_DECISIONS, Leaderboard
from casino_tui.lobby.screens import SEARCH_HELP
from casino_tui.lobby.screens.profile import open_profile
from casino_tui.player import Player, name_key
from casino_tui.rounds.accuracy import Accuracy
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.columns import draw_columns
from casino_tui.ui.kit.commands import Command
from casino_tui.ui.kit.fields import Field
from casino_tui.ui.kit.lists import ListCursor, ListKind, Menu
from casino_tui.ui.kit.screen import CasinoScreen
from casino_tui.ui.kit.text import Line, Span, cut, cut_name, key_hint
from casino_tui.ui.table.cards import draw_hand, size_within
from casino_tui.ui.table.names import NameScreen, account_cells
from casino_tui.words import counted

_NO_PLAYERS = "There are no players yet."


class SearchScreen(CasinoScreen):
    """The three ways to find players."""

    heading, help_pages = "Search", SEARCH_HELP

    def __init__(self) -> None:
        super().__init__()
        app = self.app
        lookup = Command("n", "Look for a name", lambda: app.open(LookupScreen()))
        board = Command("l", "Leaderboard", lambda: app.open(LeaderboardScreen()))
        rows = [
            (Command("t", "Top player", self._show_top), "Who has the most wins"),
            (lookup, "A player's balance, rounds and medals"),
            (board, "Everyone, by wins, balance or accuracy"),
            (Command("b", "Back", app.back), "To the main menu"),
        ]
        self.menu = Menu(rows)

    def commands(self) -> list[Command]:
        """The menu, and the way back."""
        return [*self.menu.commands(), *super().commands()]

    def accepted(self) -> str:
        """The menu's keys."""
        return self.menu.accepted

    def draw(self, canvas: Canvas) -> None:
        """The cards, and the menu spaced out if there is room."""
        spaced = 2 * len(self.menu) + 3
        height = spaced if spaced + 6 <= canvas.height else len(self.menu) + 2
        size = size_within(canvas.width, canvas.height - height - 3)
        page = canvas.middle(canvas.width, size.height + 1 + height)
        draw_hand(page, Card.parse_all("JC QD KS"), size)
        self.menu.draw(page.part(0, size.height + 1).middle(68, height).frame())

    def _show_top(self) -> None:
        players = self.casino.cashier.players
        players.refresh()
        top = players.top()
        if len(top) > 1:
            words = f"{len(top):,} players share the most wins: {top[0].wins:,}."
        elif top:
            words = f"{cut_name(top[0].name, 40)} has the most wins: {top[0].wins:,}."
        elif players.by_key():
            words = "Nobody has won a round yet."
        else:
            words = _NO_PLAYERS
        self.app.open(ResultScreen("Top player", words, top))


class ResultScreen(CasinoScreen):
    """A sentence and a list of players, whose numbers open their profiles."""

    heading, help_pages = "Search", SEARCH_HELP

    def __init__(self, title: str, words: str, players: Sequence[Player], lead: str = "") -> None:
        super().__init__()
        self._title, self._words, self._players, self._lead = title, words, players, lead
        self._scroller = ListCursor(lambda: len(players), ListKind.TEXT)

    def commands(self) -> list[Command]:
        """A number opens that player's profile, and a long list scrolls."""
        profiles = [
            Command(str(n), "Profile" if n == 1 else "", partial(open_profile, self.app, player))
            for n, player in enumerate(self._players[:9], 1)
        ]
        scrolling = self._scroller.commands() if len(self._players) > 9 else []
        home = Command("enter", "Main menu", self.app.go_home)
        return [home, *super().commands(), *profiles, *scrolling]

    def draw(self, canvas: Canvas) -> None:
        """The sentence, and a page of the list."""
        top = 3 + (1 if self._lead else 0)
        height = top + len(self._players) + 2 + (1 if self._players else 0)
        inside = canvas.middle(72, height).frame(self._title, "gold")
        inside.centre(1, self._words, "text bold")
        inside.write(0, 3, self._lead, "dim")
        page = inside.part(0, top)
        first = self._scroller.first_in_view(page.height)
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
        if row := players.file.unreadable_row(typed):
            screen.notice = f"A row with that name cannot be read: {row}."
        self.app.open(screen)


_WINS, _BALANCE, _ACCURACY = "wins", "balance", "accuracy"
_NEXT = {_WINS: _BALANCE, _BALANCE: _ACCURACY, _ACCURACY: _WINS}


class LeaderboardScreen(CasinoScreen):
    """Everyone in order, filtered as you type."""

    heading, help_pages = "Leaderboard", SEARCH_HELP
    takes_text = True

    def __init__(self) -> None:
        super().__init__()
        self._filter = Field()
        self._judged = [info for info in catalogue.infos() if info.judge]
        """The games that have an accuracy. The first is the one that is ranked."""
        self._order(_WINS)

    def commands(self) -> list[Command]:
        """Moving, ordering and opening a profile."""
        order = _NEXT[self._by]
        games = [
            Command("right", "Another game", partial(self._change_game, 1), in_bar=False),
            Command("left", "", partial(self._change_game, -1)),
        ]
        return [
            *(games if self._by == _ACCURACY else ()),
            *self._scroller.commands(letters=False),
            Command("tab", f"Order by {order}", partial(self._order, order)),
            Command("enter", "Profile", self._open_selected),
            *super().commands(),
        ]

    def take(self, key: str) -> bool:
        """Type in the filter."""
        taken = self._filter.take(key)
        if taken:
            self._board.filter(self._filter.text)
            self._scroller.index = 0
        return taken

    def details(self) -> tuple[Line, Line]:
        """The order, and how many are shown."""
        game = f" at {self._judged[0].title}" if self._by == _ACCURACY else ""
        return f"by {self._by}{game}", Span(counted(len(self._board), "player"), "dim")

    def notices(self) -> list[Line]:
        """Who is left out, and the way to the next game."""
        if self._by != _ACCURACY:
            return []
        game, following = self._judged[0].title, self._judged[1 % len(self._judged)].title
        words = f"A rank takes {ENOUGH_DECISIONS} decisions at {game}.  "
        return [[Span(words, "dim"), *key_hint("right", following)]]

    def prompt(self) -> Line:
        """The filter."""
        return ["Type to filter: ", *self._filter.line(34)]

    def draw(self, canvas: Canvas) -> None:
        """One page of the board."""
        inside = canvas.middle(min(canvas.width - 2, 100), canvas.height).frame()
        first = self._scroller.first_in_view(inside.height - 1)
        page, chosen = self._board.page(first, inside.height - 1), self._scroller.index - first
        rows: list[list[Line]] = []
        for index, (rank, player) in enumerate(page):
            figures = f"{player.wins:,}", str(player.balance)
            if own := self._accuracies.get(name_key(player.name)):
                figures = f"{own.made:,}", own.percent(decimals=1)
            place = Span(f"{'▸ ' if index == chosen else ''}{rank:,}", "dim")
            rows.append([place, player.name, figures[0], Span(figures[1], "gold")])
        names = ("decisions", _ACCURACY) if self._by == _ACCURACY else (_WINS, _BALANCE)
        first_figure, last = (("↓ " if name == self._by else "") + name.title() for name in names)
        headings = "  Rank", "Player", first_figure, last.rjust(12)
        draw_columns(
            inside,
            rows,
            ">@>>",
            headings,
            selected=chosen,
            choose=lambda index: open_profile(self.app, page[index][1]),
        )
        if not rows:
            empty = "Nobody is ranked yet." if self._by == _ACCURACY else _NO_PLAYERS
            words = "No name matches." if self._filter.text else empty
            inside.centre(inside.height // 2, words, "dim")

    def _order(self, by: str) -> None:
        players, self._by = self.casino.cashier.players, by
        players.refresh()
        skill = self.casino.cashier.history.skill
        accuracies = skill.accuracies_at(self._judged[0].id) if by == _ACCURACY else None
        self._accuracies: dict[str, Accuracy] = accuracies or {}
        self._board = Leaderboard(players.by_key(), by == _BALANCE, accuracies)
        self._board.filter(self._filter.text)
        self._scroller = ListCursor(lambda: len(self._board), ListKind.LONG)

    def _change_game(self, step: int) -> None:
        self._judged = self._judged[step:] + self._judged[:step]
        self._order(_ACCURACY)

    def _open_selected(self) -> None:
        if not self._board:
            raise Refusal("There is nobody to show.")
        [(_, player)] = self._board.page(self._scroller.index, 1)
        open_profile(self.app, player)

"""The main menu."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from importlib import import_module
from pathlib import Path

from casino_tui import __version__
from casino_tui.cards import Card
from casino_tui.play.cashier import Broke
from casino_tui.player import STARTING_BALANCE, Player
from casino_tui.ui.art.canvas import Canvas
from casino_tui.ui.art.cards import draw_card, size_within
from casino_tui.ui.art.logo import draw_logo, logo_size
from casino_tui.ui.art.text import Line, Span, Target
from casino_tui.ui.commands import Command
from casino_tui.ui.screens.base import CasinoScreen
from casino_tui.ui.widgets.menu import Menu
from casino_tui.words import listed

_FANS = Card.parse_all("9H KC"), Card.parse_all("JD AS")
_PROBLEMS_SHOWN = 2


class MainMenuScreen(CasinoScreen):
    """The way to everything, and where news of the last visit is told."""

    heading = "casino-tui"

    def __init__(self, notices: Sequence[str] = ()) -> None:
        super().__init__()
        self.notice = self._unread = " ".join(notices)
        self._broke: Sequence[Player] = ()
        game, page = self.open_game, self._open_page
        self._menu = Menu(
            [
                (
                    Command("p", "Play Punto Banco", partial(game, "punto-banco")),
                    "Baccarat, with the true odds",
                ),
                (
                    Command("b", "Blackjack", partial(game, "blackjack")),
                    "Up to seven seats, and a coach",
                ),
                (
                    Command("g", "Gift Card Barrel", partial(game, "barrel")),
                    "A party game for no money",
                ),
                (Command("t", "Trainer", partial(page, "trainer")), "Drill strategy and counting"),
                (Command("s", "Search", partial(page, "search")), "Profiles and the leaderboard"),
                (Command("o", "Options", partial(page, "options")), "Rules, themes and speed"),
                (Command("e", "Exit", self.app.close_up), "Every round is already saved"),
            ]
        )

    def open_game(self, game: str, names: Sequence[str] = ()) -> None:
        """Go to a game: to its table if people are named, and otherwise to its sign-in."""
        screens = import_module(f"{__package__}.{game.replace('-', '_')}")
        self._broke = ()
        try:
            screens.enter(self.app, names)
        except Broke as broke:
            self.receive("", [broke.player])

    def receive(self, summary: str, broke: Sequence[Player]) -> None:
        """Tell how a visit went, and who has no money left."""
        self.notice, self._broke = f"{self._unread} {summary}".strip(), broke
        self.complaint = ""
        self.casino.cashier.players.refresh()

    def press(self, key: Target) -> None:
        """The opening notices wait for this: `play` goes past the menu before they are seen."""
        self._unread = ""
        super().press(key)

    def commands(self) -> list[Command]:
        """The menu, and a restart while a broke player's notice shows."""
        restart = Command("r", f"Restart with {STARTING_BALANCE}", self._restart)
        return self._menu.commands() + [restart] * bool(self._broke)

    def accepted(self) -> str:
        """The menu's keys."""
        return self._menu.accepted

    def details(self) -> tuple[Line, Line]:
        """The version, and the promise."""
        return __version__, Span("Play money only", "dim")

    def notices(self) -> list[Line]:
        """The player file's bad rows, the news, and any broke player."""
        players = self.casino.cashier.players
        problems = "; ".join(map(str, players.problems[:_PROBLEMS_SHOWN]))
        if (more := len(players.problems) - _PROBLEMS_SHOWN) > 0:
            problems += f"; and {more:,} more (? lists them)"
        lines: list[Line] = [Span(f"Not loaded: {problems}." * bool(problems), "bad")]
        lines += [Span(" ".join(players.notices), "gold"), self.notice]
        if self._broke:
            who = listed([f"{player.name} has {player.balance}" for player in self._broke])
            offer = f"R restarts with {STARTING_BALANCE}, keeping wins and history."
            lines.append(Span(f"{who}, too little to bet. {offer}", "gold bold", "r"))
        return lines

    def prompt(self) -> Line:
        """The player file in use. A long path keeps its end."""
        path, room = str(_shortened(self.casino.cashier.players.path)), self.app.size.width - 16
        return [Span("Player file: ", "dim"), path if len(path) <= room else f"…{path[1 - room :]}"]

    def draw(self, canvas: Canvas) -> None:
        """The sign, and the menu between two hands."""
        scale = 2 if canvas.width >= 130 and canvas.height >= 36 else 1
        width, height = logo_size(scale)
        roomy = canvas.height >= height + 19
        menu_height = 2 * len(self._menu) + 3 if roomy else len(self._menu) + 2
        height -= 2 * (canvas.height < height + menu_height)
        gap = min(max(canvas.height - height - menu_height - 1, 0), 2)
        page = canvas.middle(canvas.width, height + gap + menu_height)
        draw_logo(page.middle(width, page.height).part(0, 0, width, height), scale)

        lower = page.part(0, height + gap)
        menu = lower.middle(60 if canvas.width >= 110 else 32, lower.height)
        self._menu.draw(menu.frame())
        side = (lower.width - menu.width) // 2
        size = size_within((side - 2) // 2, lower.height - 2)
        for x, fan in zip((0, lower.width - side), _FANS, strict=True):
            hand = lower.part(x, 0, side).middle(2 * size.width, size.height + 2)
            for index, card in enumerate(fan):
                draw_card(hand.part(index * size.width, 2 * (index == bool(x)), *size), card)

    def _open_page(self, page: str) -> None:
        # Each screen's module is loaded on first use, which keeps the launch quick.
        self._broke = ()
        import_module(f"{__package__}.{page}").enter(self.app)

    def _restart(self) -> None:
        restarted = [self.casino.cashier.restart(player.name) for player in self._broke]
        news = [f"{player.name} starts again with {player.balance}." for player in restarted]
        self.receive(" ".join(news), ())


def _shortened(path: Path) -> Path:
    with suppress(RuntimeError, ValueError):  # There is no home, or the path is elsewhere.
        return "~" / path.relative_to(Path.home())
    return path

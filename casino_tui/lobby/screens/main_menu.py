"""The main menu."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from casino_tui import __version__, catalogue
from casino_tui.cards import Card
from casino_tui.errors import Refusal
from casino_tui.lobby.next_thing import Suggestion, suggestions
from casino_tui.play.cashier import Broke
from casino_tui.play.review import Mistake
from casino_tui.player import STARTING_BALANCE, Player
from casino_tui.rounds import GameInfo
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.commands import Command
from casino_tui.ui.kit.help_page import COLUMN_WIDTH, lay_out, read_help
from casino_tui.ui.kit.lists import Menu
from casino_tui.ui.kit.screen import CasinoScreen
from casino_tui.ui.kit.text import Line, Span, Target, fitting, wrapped
from casino_tui.ui.table.cards import card_picture, draw_hand, size_within
from casino_tui.ui.table.offer import offer_of, review_key
from casino_tui.words import listed

if TYPE_CHECKING:
    from casino_tui.tournament.driving import TournamentRequest

NEW_FILE = "A new player file was created. To use an existing one: --players FILE."
_MENU_WIDTH, _BARE_SIGN = 60, 5
_PROBLEMS_SHOWN, _PROBLEMS_IN_THE_HELP = 2, 200
_TONIGHT, _TOURNAMENT, _YOU = "w", "c", "y"


class _Welcome(NamedTuple):
    greetings: list[str]
    suggestions: list[Suggestion]
    broke: list[Player]


class MainMenuScreen(CasinoScreen):
    """The way to everything, and where news of the last visit is told."""

    heading, help_pages = "casino-tui", (Path(__file__).with_suffix(".txt"),)

    def __init__(self, notices: Sequence[str]) -> None:
        super().__init__()
        self.notice = self._unread = " ".join(notices)
        self._out_of_money: tuple[Sequence[Player], list[str]] = (), []
        """Who was last turned away or left broke, and the names of those who were here then."""
        self._mistakes: Sequence[Mistake] = ()
        self._reviewed: list[Mistake] = []
        self._passed_over = Counter[str]()
        """How often each key was suggested, and the player went somewhere else."""
        games = [
            (Command(info.key, info.menu_label, partial(self.open_game, info.id)), info.tagline)
            for info in catalogue.infos()
        ]
        compete = [
            (Command("d", "Daily Ten", self._open_daily), "A quiz that is new each day"),
            (Command(_TOURNAMENT, "Tournament", self.open_tournament), "The most chips wins"),
            (Command("u", "The Tour", self._open_tour), "Six stops, and favours to pick"),
            (Command("t", "Trainer", self._open_trainer), "Practise, for no money"),
        ]
        others = [
            (Command(_YOU, "You", self._open_own_profile), ""),
            (Command("s", "Search", self._open_search), ""),
            (Command("o", "Options", self._open_options), ""),
            (Command("e", "Exit", self.app.close_up, waits=True), ""),
        ]
        self._groups = {"Play": len(games), "Compete and learn": len(compete)}
        self._pages = [*compete, *others]
        self._menu = Menu([*games, *self._pages])
        self._welcome: _Welcome | None = None
        """It is read again after each visit elsewhere, and on a new day."""
        self.each_new_day(partial(setattr, self, "_welcome", None))

    def open_game(self, game: str, names: Sequence[str] = ()) -> None:
        """Go to a game: to its table if people are named, and otherwise to its sign-in."""
        self._welcome = None
        try:
            row = catalogue.find(game)
            row.load(row.entrance)(self.app, names)
        except Broke as broke:
            self.receive("", [broke.player])

    def open_tournament(self, plan: TournamentRequest | None = None) -> None:
        """Go to a tournament: the one that is planned, one that is waiting, or a new one."""
        from casino_tui.tournament.screens.entrance import Entrance

        self._welcome = None
        if plan:
            Entrance(self.app).follow(plan)
        else:
            Entrance(self.app).enter()

    def ways_on(self, names: Sequence[str], leave: Callable[[], object]) -> list[Command]:
        """This menu's keys, for another screen to offer."""

        def play(game: str, seats: Sequence[str]) -> None:
            players = self.casino.cashier.players
            players.refresh()  # Another terminal may have renamed or removed someone.
            now: list[str] = []
            for seat in seats:
                name = seat and players.account(seat).name
                if not name or (players.find(name) and name not in now):
                    now.append(name)
            self.open_game(game, now)

        def go(there: Callable[[], object]) -> None:
            leave()
            self.attempt(there)

        def way_to(info: GameInfo) -> Command:
            lineup, most = self.casino.lineup, info.seats[-1]
            # A free game also seats the broke, and the computers of a rematch.
            seats = (
                names if info.spots else lineup.with_computers(lineup.with_the_broke(names), most)
            )

            def go_and_play() -> None:
                if len(seats) > most:
                    raise Refusal(f"That game seats {most}, and you are {len(seats)}.")
                go(partial(play, info.id, seats))

            return Command(info.key, info.title if len(seats) <= most else "", go_and_play)

        games = [way_to(info) for info in catalogue.infos()]
        pages = (
            page._replace(action=partial(go, page.action), in_bar=page.key == _TOURNAMENT)
            for page, _ in self._pages
            if page.key != _YOU  # There, Y is a yes.
        )
        return [*games, *pages, Command(_TONIGHT, "Tonight", self._show_tonight)]

    def receive(
        self, summary: str, broke: Sequence[Player], mistakes: Sequence[Mistake] = ()
    ) -> None:
        """Tell how a visit went, who has no money left, and what there is to review."""
        self._mistakes = mistakes
        self._reviewed = [each for each in self._reviewed if each in mistakes]
        self.notice = f"{self._unread} {summary}".strip()
        self.complaint, self._welcome = "", None
        self.casino.cashier.players.refresh()
        if broke:
            self._out_of_money = broke, [each.name for each in self.casino.lineup.people()]

    def has_reviewed(self, mistake: Mistake) -> None:
        """It is not offered again."""
        self._reviewed.append(mistake)
        self._welcome = None

    def press(self, key: Target) -> None:
        """The opening notices wait for this: `play` goes past the menu before they are seen."""
        self._unread = ""
        suggested = "" if self._to_review else self._next_thing().key
        super().press(key)
        if self._welcome is None and str(key).lower() not in (suggested, "@"):
            self._passed_over[suggested] += 1

    def commands(self) -> list[Command]:
        """The menu, and a restart while a broke player's notice shows."""
        restart = Command("r", f"Restart with {STARTING_BALANCE}", self._restart)
        has_played = bool(self.casino.cashier.tonight.standings())
        tonight = Command(_TONIGHT, "Winner of the night" if has_played else "", self._show_tonight)
        review = review_key(partial(self.app.open_review, self._to_review or self._mistakes))
        offers = [restart] * bool(self._broke) + [review] * bool(self._mistakes)
        return [
            *self._menu.commands(),
            Command("@", "Change player", self._ask_who, in_bar=not self._broke),
            tonight,
            *offers,
        ]

    def accepted(self) -> str:
        """The menu's keys."""
        return self._menu.accepted

    def help_rows(self) -> list[Line]:
        """The player file's bad rows, and the help with a row for each game."""
        games = "\n".join(f"{info.key.upper()} | {info.about}" for info in catalogue.infos())
        players, history = self.casino.cashier.players, self.casino.cashier.history
        options = self.casino.options
        paths = {"players": players.path, "history": history.path, "options": options.path}
        files = {name: _shortened(path) if path else "none" for name, path in paths.items()}
        rows = list(lay_out(read_help(self.help_pages).format(games=games, **files)))
        problems = players.file.problems[:_PROBLEMS_IN_THE_HELP]
        causes = [row for problem in problems for row in wrapped(str(problem), COLUMN_WIDTH)]
        heading = Span("Rows that were not loaded", "bad bold")
        return [heading, *causes, "", *rows] if causes else rows

    def details(self) -> tuple[Line, Line]:
        """The version, and the promise."""
        return __version__, Span("Play money only", "dim")

    def notices(self) -> list[Line]:
        """The player file's bad rows, the news, and any broke player."""
        players = self.casino.cashier.players
        faults = [problem for problem in players.file.problems if problem.needs_mending]
        problems = "; ".join(map(str, faults[:_PROBLEMS_SHOWN]))
        if (more := len(faults) - _PROBLEMS_SHOWN) > 0:
            problems += f"; and {more:,} more (? lists them)"
        lines: list[Line] = [Span(f"Not loaded: {problems}." if problems else "", "bad")]
        lines += [Span(" ".join(players.file.notices), "gold"), self.notice]
        if faults or players.file.notices or players.failure or NEW_FILE in self.notice:
            lines.append(self._the_file())
        if self._broke:
            who = listed([f"{player.name} has {player.balance}" for player in self._broke])
            offer = f"R restarts with {STARTING_BALANCE}, keeping wins and history."
            lines.append(Span(f"{who}, too little to bet. {offer}", "gold bold", "r"))
        return lines

    def prompt(self) -> Line:
        """The one next thing, with its key."""
        if self._to_review:
            return offer_of(self._to_review)
        if self._broke:
            return ""
        key, news, purpose, _ = self._next_thing()
        press = Span(f"Press {key.upper()}", "gold bold", key)
        room = self.app.size.width - 2
        return fitting(room, [f"{news} ", press, f" {purpose}."], [f"{news} ", press, "."])

    def draw(self, canvas: Canvas) -> None:
        """The sign with its greeting, and the menu between two hands."""
        scale = 2 if canvas.width >= 116 and canvas.height >= 32 else 1
        width, height = _logo_size(scale)
        menu_height = Menu.height_of_groups(self._groups, canvas.height - height)
        while height > _BARE_SIGN and canvas.height < height + menu_height:
            height -= 2  # The sign gives up its margin, and then its bulbs.
        gap = min(max(canvas.height - height - menu_height - 1, 0), 3)
        page = canvas.middle(canvas.width, height + gap + menu_height)
        sign = page.middle(width, page.height).part(0, 0, min(width, page.width), height)
        _draw_logo(sign, scale)
        wordings, offers, _ = self._read_the_welcome()
        # Mistakes that the review is about to ask are not announced twice.
        reminders = {s.key: s.reminder for s in offers[::-1] if s.key != "t" or not self._to_review}
        if height > _BARE_SIGN:
            greeting = [Span(f" {words} ", "text bold") for words in wordings]
            sign.plate(height - 1, fitting(sign.width - 10, *greeting))

        lower = page.part(0, height + gap)
        board = lower.part((lower.width - _MENU_WIDTH) // 2, 0, _MENU_WIDTH, menu_height)
        self._menu.draw_groups(board, self._groups, reminders)
        _draw_fans(lower, (lower.width - _MENU_WIDTH) // 2)

    @property
    def _to_review(self) -> list[Mistake]:
        return [each for each in self._mistakes if each not in self._reviewed]

    def _next_thing(self) -> Suggestion:
        """The most pressing that has not been passed over, and that the news has not just named."""
        offers = self._read_the_welcome().suggestions
        offers = [s for s in offers if f"Press {s.key.upper()}" not in self.notice]
        return min(offers, key=lambda each: self._passed_over[each.key])

    def _the_file(self) -> Line:
        """A long path keeps its end."""
        path, room = str(_shortened(self.casino.cashier.players.path)), self.app.size.width - 16
        return [Span("Player file: ", "dim"), path if len(path) <= room else f"…{path[1 - room :]}"]

    @property
    def _broke(self) -> list[Player]:
        return self._read_the_welcome().broke

    def _read_the_welcome(self) -> _Welcome:
        if self._welcome is None:
            cashier, people = self.casino.cashier, self.casino.lineup.people()
            players, (told, here_then) = cashier.players, self._out_of_money
            told = told if here_then == [each.name for each in people] else ()
            now = (players.find(players.account(each.name).name) for each in (*told, *people))
            broke = [each for each in dict.fromkeys(now) if each and each.is_broke]
            offers = suggestions(cashier.history, people, cashier.today())
            self._welcome = _Welcome(_greetings(people, self.app.title_of), offers, broke)
        return self._welcome

    # Each page is loaded on first use, which keeps the launch quick.

    def _open_daily(self) -> None:
        from casino_tui.learn.daily.screens import enter

        self._welcome = None
        enter(self.app)

    def _open_tour(self) -> None:
        from casino_tui.tour.screens.journey import enter

        self._welcome = None
        enter(self.app)

    def _open_trainer(self) -> None:
        from casino_tui.learn.screens.menu import TrainerScreen

        self._reviewed += self._mistakes  # It asks them too.
        self._open(TrainerScreen())

    def _open_own_profile(self) -> None:
        from casino_tui.lobby.screens.profile import open_own_profile

        self._welcome = None
        open_own_profile(self.app)

    def _open_search(self) -> None:
        from casino_tui.lobby.screens.search import SearchScreen

        self._open(SearchScreen())

    def _open_options(self) -> None:
        from casino_tui.lobby.screens.options import OptionsScreen

        self._open(OptionsScreen())

    def _ask_who(self) -> None:
        from casino_tui.ui.table.names import who_key

        who_key(self, self._greet).action()

    def _show_tonight(self) -> None:
        from casino_tui.lobby.screens.tonight import TonightScreen

        if not self.casino.cashier.tonight.standings():
            raise Refusal("W shows the winner of the night, once a round has been played.")
        self.app.open(TonightScreen())

    def _open(self, page: CasinoScreen) -> None:
        self._welcome = None
        self.app.open(page)

    def _greet(self) -> None:
        self.receive(f"{self.casino.learner} is at the keyboard now.", (), self._mistakes)

    def _restart(self) -> None:
        restarted = [self.casino.cashier.restart(player.name) for player in self._broke]
        news = [f"{player.name} starts again with {player.balance}." for player in restarted]
        self.receive(" ".join(news), (), self._mistakes)


def _greetings(people: Sequence[Player], title_of: Callable[[str], str]) -> list[str]:
    """Wordings of the main menu's greeting, the fullest first."""
    if not people:
        return [f"Welcome! A new player starts with {STARTING_BALANCE}."]
    if len(people) == 1:
        name, balance = people[0].name, people[0].balance
        titled = ", ".join(filter(None, [name, title_of(name)]))
        return [
            f"Welcome back, {titled}. You have {balance}.",
            f"{titled}: {balance}",
            f"{name}: {balance}",
        ]
    return [
        f"Welcome back, {listed([f'{each.name} ({each.balance})' for each in people])}.",
        f"Welcome back, {listed([each.name for each in people])}.",
        f"Welcome back, all {len(people)} of you.",
    ]


def _shortened(path: Path) -> Path:
    with suppress(RuntimeError, ValueError):  # There is no home, or the path is elsewhere.
        return "~" / path.relative_to(Path.home())
    return path


_FANS = Card.parse_all("QH KC"), Card.parse_all("JD AS")
_LETTERS = (
    " ▄█████▄   ▄████▄    ▄█████▄  ████  ███   ██   ▄█████▄ ",
    "██▀   ▀▀  ██▀  ▀██  ██▄▄  ▀▀   ██   ████  ██  ██▀   ▀██",
    "██        ██▄▄▄▄██   ▀▀███▄▄   ██   ██ ██ ██  ██     ██",
    "██▄   ▄▄  ██▀▀▀▀██  ▄▄   ▀██   ██   ██  ████  ██▄   ▄██",
    " ▀█████▀  ██    ██  ▀█████▀   ████  ██   ███   ▀█████▀ ",
)
_WHOLE_BLOCK_LETTERS = (  # ASCII has no half blocks.
    " ███████   ██████    ███████  ████  ███   ██   ███████ ",
    "██        ██    ██  ██         ██   ████  ██  ██     ██",
    "██        ████████   ██████    ██   ██ ██ ██  ██     ██",
    "██        ██    ██        ██   ██   ██  ████  ██     ██",
    " ███████  ██    ██  ███████   ████  ██   ███   ███████ ",
)
_DOUBLED = {" ": "  ", "█": "██", "▄": " █", "▀": "█ "}  # A cell's upper and lower half.


def _logo_size(scale: int) -> tuple[int, int]:
    """The width and height of the sign, at scale 1 or 2."""
    return len(_LETTERS[0]) * scale + 14, len(_LETTERS) * scale + 4


def _draw_logo(canvas: Canvas, scale: int) -> None:
    """Fill the canvas with the name in gold, inside a ring of bulbs."""
    canvas.fill("text on shade")
    margin = 2 if canvas.width >= _logo_size(scale)[0] else 1
    bulbs = ("● · " * canvas.width)[: canvas.width - 2 * margin]
    for y in (0, canvas.height - 1) if canvas.height > len(_LETTERS) * scale else ():
        canvas.stamp(margin, y, bulbs, "gold")
    for y in range(1, canvas.height - 1):
        for x in (margin, canvas.width - 1 - margin):
            canvas.stamp(x, y, "●·"[y % 2], "gold")
    letters = canvas.middle(len(_LETTERS[0]) * scale, len(_LETTERS) * scale)
    rows = _WHOLE_BLOCK_LETTERS if canvas.look.ascii else _LETTERS
    for y in range(letters.height):
        colour = f"logo{y // scale}"
        for x, char in enumerate(rows[y // scale]):
            block = char if scale == 1 else _DOUBLED[char][y % 2]
            # A full block on its own colour hides the hairlines that some fonts leave.
            ink = f"{colour} on {colour}" if block == "█" else colour
            letters.stamp(x * scale, y, block * scale, ink)


def _draw_fans(canvas: Canvas, side: int) -> None:
    """Two cards in so many columns at each edge, or one if that is narrow."""
    is_narrow = side < 18
    size = size_within(side - 1 if is_narrow else side * 2 // 3 - 1, canvas.height - 1)
    step = min(side - size.width - 4, size.width + 1)
    for x, fan in zip((0, canvas.width - side), _FANS, strict=True):
        if is_narrow:
            draw_hand(canvas.part(x, 0, side).middle(side, size.height), fan[-1:], size)
            continue
        hand = canvas.part(x, 0, side).middle(step + size.width + 1, size.height + 2)
        for index, card in enumerate(fan):
            is_tight = step < size.width
            showing, overlaps = (0, is_tight) if index else (step * is_tight, False)
            picture = card_picture(card, size, canvas.look, showing, overlaps=overlaps)
            hand.paste(index * step, 2 if index == bool(x) else 0, picture)

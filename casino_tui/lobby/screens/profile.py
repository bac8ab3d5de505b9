"""A player's profile."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cached_property, partial

from casino_tui.errors import FileError, Refusal
from casino_tui.learn.mistakes.screens import drill_a_habit
from casino_tui.lobby.profile import Profile, medals_of
from casino_tui.lobby.screens import SEARCH_HELP
from casino_tui.lobby.screens.about import FaceScreen, draw_about
from casino_tui.lobby.screens.past_rounds import PastRounds
from casino_tui.lobby.screens.profile_art import (
    MEDALS_IN_A_ROW,
    NUMBERED_HABITS,
    draw_medals,
    draw_profile,
    draw_skill,
    draw_tournaments,
    medal_words,
    medals_won,
)
from casino_tui.play import accounts
from casino_tui.play.medals import MedalProgress
from casino_tui.player import Player
from casino_tui.store.history.skill import Habit
from casino_tui.tour.record import progress_of
from casino_tui.tour.screens.cabinet import draw_cabinet
from casino_tui.tournament.history import Placing, Tournaments
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.commands import Command
from casino_tui.ui.kit.fields import Field
from casino_tui.ui.kit.host import Host
from casino_tui.ui.kit.lists import ListCursor, ListKind
from casino_tui.ui.kit.removal import RemovalScreen
from casino_tui.ui.kit.screen import CasinoScreen
from casino_tui.ui.kit.text import Line, Span, cut_name, width_of
from casino_tui.ui.table.names import WhoScreen
from casino_tui.words import counted

_PAGES = "About", "Rounds", "Skill", "Medals", "Tournaments", "Cabinet"
_ABOUT, _ROUNDS, _SKILL, _MEDALS, _TOURNAMENTS, _CABINET = _PAGES
_HOW_TO_FILL_IT = "On the Tour, win a stop for its trophy, and win the final for a cup."
_ONCE_IT_IS_DRAWN = 0.3
"""Seconds."""
_THREE_PARTS = (
    "The edge is what the rules cost on average, even with perfect play. "
    "Mistakes are what your choices cost on top of that, and luck is the rest."
)
_POKERS_PARTS = (
    "All-in luck is what the cards did at Hold'em once nobody could bet any more. "
    "Poker is the rest of your net there, by skill, mistakes and luck."
)


class ProfileScreen(CasinoScreen):
    """One player's story."""

    heading, help_pages = "Profile", SEARCH_HELP

    def __init__(self, player: Player, page: str = _ROUNDS) -> None:
        super().__init__()
        cashier = self.casino.cashier
        cashier.players.refresh()
        player = cashier.players.find(player.name) or player
        self._today = cashier.today()
        self._profile = Profile.of(player, cashier.players, cashier.history, self._today)
        self._page, self._medal, self._kind = page, 0, 0
        self._scroller = ListCursor(lambda: len(self._placings), ListKind.TEXT)
        self._rounds = PastRounds(self.app, self._profile)
        self.clock.after(_ONCE_IT_IS_DRAWN, self._rounds.load_the_replays)

    def commands(self) -> list[Command]:
        """The keys that turn the pages, and those that rename or remove the account."""
        after, before = (_PAGES[(_PAGES.index(self._page) + n) % len(_PAGES)] for n in (1, -1))
        return [
            Command("tab", f"Show {after.lower()}", partial(self._turn_to, after)),
            Command("shift+tab", "", partial(self._turn_to, before)),
            *(
                Command(page[0].lower(), page, partial(self._turn_to, page), in_bar=False)
                for page in _PAGES
                if page != _ROUNDS  # R renames.
            ),
            *self._keys_of_the_page(),
            Command("enter", "Main menu", self.app.go_home, in_bar=False),
            Command("r", "Rename", self._ask_for_a_name, in_bar=not self._lists_rounds),
            Command("d", "Remove", self._ask_to_remove, in_bar=not self._lists_rounds),
            Command("escape", "Back", self.app.back),
        ]

    def details(self) -> tuple[Line, Line]:
        """Whose it is, and the pages."""
        tabs = []
        for page in _PAGES:
            ink = "ink bold on chip" if page == self._page else "text"
            tabs.append(Span(f" {page} ", ink, Command.click(partial(self._turn_to, page))))
        room = self.app.size.width - width_of([self.heading, *tabs]) - 6
        name = "" if self._page in (_ABOUT, _ROUNDS) else cut_name(self._profile.player.name, room)
        return name, tabs

    def notices(self) -> list[Line]:
        """What a medal is for, or what the Skill page's three parts mean."""
        if self._page == _SKILL and self._profile.accuracy.made and not self.complaint:
            is_poker = self._profile.against_rivals is not None
            return [Span(_POKERS_PARTS if is_poker else _THREE_PARTS, "dim")]
        if self._page == _CABINET:
            return [Span(_HOW_TO_FILL_IT, "dim")]
        if self._page != _MEDALS or self.asking:
            return []
        count = f"{medals_won(self._medals)} are won. The arrows pick another."
        hint = Span("" if self.complaint else count, "dim")
        return [medal_words(self._medals[self._medal]), hint]

    def draw(self, canvas: Canvas) -> None:
        """One of the pages."""
        if self._page == _ABOUT:
            self._draw_about(canvas)
        elif self._page == _MEDALS:
            draw_medals(canvas, self._medals, self._medal, self._choose)
        elif self._page == _TOURNAMENTS:
            draw_tournaments(canvas, self._placings, self._scroller)
        elif self._page == _CABINET:
            self._draw_cabinet(canvas)
        elif self._page == _SKILL:
            draw_skill(canvas, self._profile, self._kind, self._pick_kind, self._today)
        else:
            draw_profile(canvas, self._profile, self._rounds)

    @property
    def _lists_rounds(self) -> bool:
        return self._page == _ROUNDS and bool(self._profile.latest)

    @cached_property
    def _medals(self) -> list[MedalProgress]:
        """They take a look at every round, so they wait for their page."""
        cashier = self.casino.cashier
        return medals_of(cashier.history, self._profile.player.name, cashier.today())

    @cached_property
    def _placings(self) -> list[Placing]:
        return Tournaments(self.casino.cashier.history).placings(self._profile.player.name)

    def _keys_of_the_page(self) -> list[Command]:
        if self._page == _ABOUT:
            return [Command("f", "Change face", self._change_face)]
        if self._page == _MEDALS:
            here, row = self._medal, MEDALS_IN_A_ROW
            places = {"left": here - 1, "right": here + 1, "up": here - row, "down": here + row}
            return [Command(key, "", partial(self._choose, at)) for key, at in places.items()]
        if self._page == _SKILL:
            after, before = (partial(self._pick_kind, self._kind + n) for n in (1, -1))
            drills = (
                Command(str(n), f"Practise habit {n}", partial(self._drill, habit), in_bar=False)
                for n, habit in enumerate(self._profile.habits[:NUMBERED_HABITS], 1)
            )
            kinds = Command("right", "Kind of hand", after, in_bar=False)
            return [kinds, Command("left", "", before), *drills]
        if self._page == _TOURNAMENTS:
            return self._scroller.unlisted()
        return self._rounds.commands() if self._lists_rounds else []

    def _drill(self, habit: Habit) -> None:
        drill_a_habit(self.app, self._profile.player, habit)

    @cached_property
    def _draw_cabinet(self) -> Callable[[Canvas], None]:
        """The Tour's runs are read only when this page is first shown."""
        progress = progress_of(self.casino.cashier.history, self._profile.player.name)
        return partial(draw_cabinet, progress=progress)

    @cached_property
    def _draw_about(self) -> Callable[[Canvas], None]:
        name = self._profile.player.name
        title, tour = self.app.title_of(name), progress_of(self.casino.cashier.history, name)
        return lambda canvas: draw_about(canvas, self._profile, title, self._medals, tour)

    def _change_face(self) -> None:
        self.app.open(FaceScreen(self._profile.player.name))

    def _ask_for_a_name(self) -> None:
        self.app.open(RenameScreen(self._profile.player, self._rename))

    def _pick_kind(self, kind: int) -> None:
        self._kind = kind

    def _turn_to(self, page: str) -> None:
        self._page = page

    def _choose(self, medal: int) -> None:
        self._medal = medal % len(self._medals)

    def _rename(self, name: str) -> None:
        old = self._profile.player.name

        def rename() -> None:
            with _as_a_refusal():
                renamed = accounts.rename(self.casino.cashier, old, name)
            if line := self.casino.to_share.pop(old, None):
                self.casino.to_share[renamed.name] = line
            self.app.go_home(remark=f"{old} is now {renamed.name}, with the same history.")

        self.confirm(f"Rename {old} to {name}?", "Rename", "Keep the name", rename)

    def _ask_to_remove(self) -> None:
        player = self._profile.player

        def remove() -> None:
            with _as_a_refusal():
                accounts.remove(self.casino.cashier, player.name)
            self.casino.to_share.pop(player.name, None)
            self.app.go_home(remark=f"{player.name} is removed.")

        what = f"{player.balance}, {counted(player.wins, 'win')} and their history"
        question = f"Remove {player.name} for good, with {what}?"
        self.app.open(RemovalScreen(self, question, "Remove", "Keep the account", remove))


class RenameScreen(CasinoScreen):
    """Asks for an account's new name."""

    heading, help_pages = "Rename", SEARCH_HELP
    takes_text = True

    def __init__(self, player: Player, then: Callable[[str], object]) -> None:
        super().__init__()
        self._player, self._then, self._field = player, then, Field()

    def commands(self) -> list[Command]:
        """Enter takes the name, for the profile to confirm."""
        return [Command("enter", "Next", self._submit), *super().commands()]

    def take(self, key: str) -> bool:
        """Type in the field."""
        return self._field.take(key)

    def draw(self, canvas: Canvas) -> None:
        """The question."""
        inside = canvas.middle(68, 5).frame(f"A new name for {self._player.name}", "gold")
        inside.centre(1, self._field.line(inside.width))

    def _submit(self) -> None:
        name = accounts.check_new_name(self.casino.cashier.players, self._player, self._field.text)
        self.app.back()
        self._then(name)


@contextmanager
def _as_a_refusal() -> Iterator[None]:
    try:
        yield
    except FileError as error:
        raise Refusal(str(error)) from None


def open_profile(app: Host, player: Player) -> None:
    """Show a player's profile."""
    app.open(ProfileScreen(player))


def open_own_profile(app: Host) -> None:
    """That of whoever is at the keyboard, at its first page. Otherwise, ask who is."""

    def show(player: Player) -> None:
        app.open(ProfileScreen(player, _ABOUT))

    if player := app.casino.lineup.at_the_keyboard():
        show(player)
    else:
        app.open(WhoScreen("You", SEARCH_HELP, "Who are you?", show))

"""The app: it puts the keyboard, the main menu and the way out together."""

from collections.abc import Callable, Sequence
from functools import partial

from rich.color import ColorSystem
from rich.console import RenderableType
from textual import events
from textual.driver import Driver
from textual.screen import Screen

from casino_tui import catalogue
from casino_tui.catalogue import FELT
from casino_tui.lobby.screens.main_menu import MainMenuScreen
from casino_tui.option import Choice
from casino_tui.play.casino import Casino
from casino_tui.play.review import Mistake
from casino_tui.player import Player
from casino_tui.tour.history import Tours
from casino_tui.ui.kit import internals, process
from casino_tui.ui.kit.clock import Clock, RealClock
from casino_tui.ui.kit.commands import Command
from casino_tui.ui.kit.drawing import Drawing
from casino_tui.ui.kit.host import Host
from casino_tui.ui.kit.keyboard import Keyboard
from casino_tui.ui.kit.look import Depth, Look
from casino_tui.ui.kit.screen import CasinoScreen

_DEPTHS = {ColorSystem.TRUECOLOR: Depth.TRUE, ColorSystem.EIGHT_BIT: Depth.INDEXED}


class CasinoApp(Host):
    """The casino, full screen. `notices` go on the main menu."""

    CSS_PATH = "casino.tcss"
    TITLE = "casino-tui"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False

    def __init__(self, casino: Casino, notices: Sequence[str], clock: Clock | None) -> None:
        super().__init__(casino, clock or RealClock())
        internals.mend_the_parser()
        self.crashed = False
        self.farewell = ""
        """How a visit went that was cut short by quitting."""
        self.opening: Callable[[MainMenuScreen], object] | None = None
        """Goes on from the main menu at once, as to a game that the command line names."""
        self._keyboard, self._notices = Keyboard(self), notices
        self._titles: dict[str, str] = {}
        self._faces: frozenset[tuple[str, str]] | None = None
        self._felts: dict[tuple[str, ...], tuple[Choice, ...]] = {}
        """They are read again for each screen, so that no frame waits for the history."""

    @property
    def front(self) -> CasinoScreen:
        """The screen that has the keyboard."""
        assert isinstance(self.screen, CasinoScreen)
        return self.screen

    @property
    def _menu(self) -> MainMenuScreen:
        return next(each for each in self.screen_stack if isinstance(each, MainMenuScreen))

    def look(self) -> Look:
        """How to draw, by the options and the terminal."""
        if self._faces is None:
            self._faces = self.casino.cashier.history.accounts.faces()
        chosen = self.casino.options.choices
        return Look(
            theme=str(chosen["theme"]),
            four_colour=bool(chosen["four_colour"]),
            ascii=bool(chosen["ascii"]),
            depth=_DEPTHS.get(self.colour_system, Depth.BASIC),
            no_colour=self.no_color,
            cloth=self._cloth(),
            faces=self._faces,
        )

    def title_of(self, name: str) -> str:
        """The best that someone has won on the Tour, such as `Local Champion`, if any."""
        if name not in self._titles:
            self._titles[name] = Tours(self.casino.cashier.history).title(name)
        return self._titles[name]

    def redraw(self) -> None:
        """Bring the screen in front up to date."""
        self.front.redraw()

    def open(self, screen: Screen[None]) -> None:
        """Put a screen in front."""
        self._felts, self._titles, self._faces = {}, {}, None
        super().open(screen)
        self.run_visible_clocks()

    def back(self) -> None:
        """Close the screen in front."""
        self.front.playback.cancel()
        self.front.clock.pause()
        self._felts, self._titles, self._faces = {}, {}, None
        super().back()
        self.run_visible_clocks()

    def run_visible_clocks(self, *, is_hidden: bool = False) -> None:
        """Let only the clocks of what the player can see run. With `is_hidden`, that is nothing."""
        clocks = [each.clock for each in self.screen_stack if isinstance(each, CasinoScreen)]
        for clock in (*clocks, self.ceremony.clock):
            is_in_front = clock in (self.front.clock, self.ceremony.clock)
            if is_in_front and not (is_hidden or self.front.is_too_small):
                clock.resume()
            else:
                clock.pause()

    def open_game(self, screen: Screen[None]) -> None:
        """Put a game in place of the screens that led up to it."""
        self._back_to_the_menu()
        self.casino.cashier.history.notice = None  # It has been on every screen until now.
        self._catch_up()
        self.open(screen)

    def go_home(self, broke: Sequence[Player] = (), remark: str = "") -> None:
        """End the open visit, and return to the main menu with the news of it."""
        mistakes = self.casino.mistakes
        summary = f"{self.casino.leave()} {remark}".strip()
        self._catch_up()
        self._back_to_the_menu().receive(summary, broke, mistakes)

    def open_review(self, mistakes: Sequence[Mistake]) -> None:
        """Ask a sitting's mistakes again."""
        row = catalogue.find(mistakes[0].round.info.id)
        self.open(row.load(row.review)(mistakes))

    def count_a_second_try(self, mistake: Mistake, is_right: bool) -> None:
        """An answer in a review is that day's practice of the mistake."""
        from casino_tui.learn.mistakes.drill import count_a_second_try

        count_a_second_try(self.casino.cashier, mistake, is_right=is_right)
        self._menu.has_reviewed(mistake)

    def ways_on(self, names: Sequence[str], leave: Callable[[], object]) -> list[Command]:
        """The main menu's keys, each of which first does `leave`. A game's seats these people."""
        return self._menu.ways_on(names, leave)

    def welcome_the_learner(self, *, was_the_guest: bool) -> None:
        """Someone has given their name, and so may take over what a guest has learned."""
        from casino_tui.learn.learner import welcome_the_learner

        welcome_the_learner(self.casino, was_the_guest=was_the_guest)

    def close_up(self) -> None:
        """Settle whatever is open, and only then quit: after a hang-up, the screen is gone."""
        self.farewell = self.casino.leave() or self.farewell
        self._keyboard.is_closed = True
        self.exit()

    def get_default_screen(self) -> MainMenuScreen:
        """The bottom of the stack."""
        return MainMenuScreen(self._notices)

    async def on_mount(self) -> None:
        """Make any opening, and listen for the signals that would end the program."""
        if not self.is_headless:
            process.listen_for_the_end(self, self.close_up)
        self._catch_up()
        if self.opening:
            self._menu.attempt(partial(self.opening, self._menu))
            await self.finish_screen_changes()
            self.front.redraw()

    async def on_event(self, event: events.Event) -> None:
        """Take keys here, before Textual would queue them."""
        if isinstance(event, events.Key | events.Paste):
            await self._keyboard.take(event)
        else:
            await super().on_event(event)

    async def on_drawing_pressed(self, message: Drawing.Pressed) -> None:
        """Take a click in its turn among the keys."""
        await self._keyboard.take_click(message)

    def get_driver_class(self) -> type[Driver]:
        """Textual's driver for this system, mended."""
        return internals.mended_driver(super().get_driver_class())

    def panic(self, *renderables: RenderableType) -> None:
        """Textual's own exit status stays 0 if the fault was in its input thread."""
        self.crashed = True
        super().panic(*renderables)

    def _cloth(self) -> str:
        """The screen's own felt, or else the chosen one if someone here has won it."""
        if self.screen_stack and (own := getattr(self.screen, "cloth", "")):
            return str(own)
        if (chosen := self.casino.options.choices.get(FELT.name, FELT.default)) == FELT.default:
            return ""
        names = tuple(player.name for player in self.casino.lineup.people())
        if names not in self._felts:
            self._felts[names] = Tours(self.casino.cashier.history).felts(names)
        return str(chosen) if chosen in self._felts[names] else ""

    def _catch_up(self) -> None:
        self.has_shown_the_ending()  # This terminal's own last game is no news.
        self.casino.catch_up(catalogue.infos())
        self.has_shown_the_ending()

    def _back_to_the_menu(self) -> MainMenuScreen:
        while not isinstance(self.screen, MainMenuScreen):
            self.back()
        return self.screen

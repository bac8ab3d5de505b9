"""The ways into a tournament: setting one up, going on with one, and the rematch."""

from collections.abc import Callable
from functools import partial

from casino_tui.errors import Refusal
from casino_tui.tournament.driving import TournamentRequest, rematch_of, settings_for, tournament_of
from casino_tui.tournament.history import Tournaments
from casino_tui.tournament.saves import Save, Saves, Suspended
from casino_tui.tournament.screens import wording
from casino_tui.tournament.screens.coach import Analysis, warm_up
from casino_tui.tournament.screens.ending import EndingScreen
from casino_tui.tournament.screens.screen import TournamentScreen
from casino_tui.tournament.screens.setup import SetupChoices, SetupScreen
from casino_tui.tournament.settings import GAMES, SEATS, USUAL_HANDS, Settings
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.commands import Command
from casino_tui.ui.kit.host import Host
from casino_tui.ui.kit.lists import ListCursor, draw_list_row
from casino_tui.ui.kit.removal import RemovalScreen
from casino_tui.ui.kit.screen import CasinoScreen
from casino_tui.ui.kit.text import Line, cut


class Entrance:
    """Leads from screen to screen."""

    def __init__(self, app: Host) -> None:
        self._app, self._casino, self._saves = app, app.casino, Saves(app.casino)

    def enter(self) -> None:
        """Offer the tournaments that are suspended or, with none, a new one."""
        if self._saves.suspended():
            self._app.open(SuspendedScreen(self._saves, self._resume, self._set_up))
        else:
            self._set_up()

    def follow(self, plan: TournamentRequest) -> None:
        """Go to the first bet of a plan that names its people. Otherwise, set it up."""
        if plan.names:
            self._start(self._new_seed(), plan, len(plan.names) == 1)
        else:
            self._set_up(plan)

    def _set_up(self, plan: TournamentRequest | None = None) -> None:
        lineup = self._casino.lineup
        game = lineup.last_game if lineup.last_game in GAMES else next(iter(GAMES))
        names = [player.name for player in lineup.people()]
        form = SetupChoices(names if len(names) <= SEATS[-1] else [], game)  # Barrel seats more.
        if plan:
            form.take_from(plan)
        seed = self._new_seed()
        self._app.open(SetupScreen(form, seed, partial(self._start, seed)))
        likely = form.plan(seed)._replace(names=(), hands=USUAL_HANDS, rivals=None)
        settings = settings_for(likely, seed, self._casino.options.choices, has_coach=True)
        if not settings.has_blinds:
            warm_up(self._app, settings)

    def _new_seed(self) -> int:
        return self._casino.rng.getrandbits(32)

    def _start(self, seed: int, plan: TournamentRequest, has_coach: bool) -> None:
        casino = self._casino
        names = tuple(casino.cashier.players.account(name).name for name in plan.names)
        plan, choices = plan._replace(names=names), casino.options.choices
        plan.check()
        self.begin(settings_for(plan, seed, choices, casino.stacked_cards, has_coach=has_coach))
        casino.stacked_cards = ()

    def begin(self, settings: Settings) -> None:
        """Go to the first bet."""
        self._play(self._saves.start(tournament_of(settings)))

    def _resume(self, suspended: Suspended) -> None:
        self._play(self._saves.resume(suspended))

    def _play(self, save: Save) -> None:
        show_the_end = partial(self._show_the_end, save)
        if save.tournament.settings.has_blinds:  # Only poker loads pokerkit.
            from casino_tui.tournament.screens.poker import PokerTournamentScreen

            PokerTournamentScreen(save, show_the_end).start()
        else:
            TournamentScreen(save, show_the_end).start()

    def _show_the_end(self, save: Save, analysis: Analysis) -> None:
        settings = save.present_settings()
        names = [settings.seats[seat].name for seat in settings.people]
        score = Tournaments(self._casino.cashier.history).score(names)
        self._app.open(EndingScreen(analysis, score, partial(self._rematch, save)))

    def _rematch(self, save: Save) -> None:
        self._casino.leave()
        self.begin(rematch_of(save.present_settings(), self._new_seed()))


_MOST_LISTED = 9


class SuspendedScreen(CasinoScreen):
    """The unfinished tournaments, the last played first: go on with one, or give it up."""

    heading = "Tournament"

    def __init__(
        self, saves: Saves, resume: Callable[[Suspended], object], set_up: Callable[[], object]
    ) -> None:
        super().__init__()
        self._saves, self._resume, self._set_up = saves, resume, set_up
        self._listed = saves.suspended()[:_MOST_LISTED]
        self._selection = ListCursor(lambda: len(self._listed))

    def commands(self) -> list[Command]:
        """Go on, start another, or give up."""
        *moves, go_on = self._selection.choosing("Go on", self._go_on)
        return [
            go_on,
            *(moves if len(self._listed) > 1 else ()),
            Command("n", "New tournament", self._set_up),
            Command("g", "Give up", self._ask_to_give_up),
            Command("escape", "Back", self.app.back),
        ]

    def help_rows(self) -> list[Line]:
        """The tournament's page."""
        return wording.help_rows(self._listed[self._selection.index].game, ())

    def notices(self) -> list[Line]:
        """What going on means."""
        return ["You go on from the very decision at which you left."]

    def draw(self, canvas: Canvas) -> None:
        """A row for each."""
        inside = canvas.middle(72, len(self._listed) + 4).board("Waiting for you")
        for index, each in enumerate(self._listed):
            row, is_selected = inside.part(0, index + 1, height=1), index == self._selection.index
            note = " (in another terminal)" if each.is_open_elsewhere else ""
            words = cut(each.line, row.width - len(note) - 3) + note
            draw_list_row(row, words, is_selected, "text")
            row.on_click(Command.click(partial(self._selection.choose, index, self._go_on)))

    def _go_on(self, index: int) -> None:
        self._try(lambda: self._resume(self._listed[index]))

    def _ask_to_give_up(self) -> None:
        chosen = self._listed[self._selection.index]

        def give_up() -> None:
            self._try(lambda: self.app.go_home(remark=self._saves.give_up(chosen)))

        question = f"Give up this tournament? {chosen.line}. Whoever is still in comes last."
        self.app.open(RemovalScreen(self, question, "Give it up", "Keep it", give_up))

    def _try(self, action: Callable[[], object]) -> None:
        """A tournament that turns out to be damaged, or to have ended, leaves the list."""
        try:
            action()
        except Refusal as refusal:
            self._listed = self._saves.suspended()[:_MOST_LISTED]
            self._selection.index = 0
            if self._listed:
                raise
            self.app.go_home(remark=str(refusal))

"""The ways into a tournament: setting one up, going on with one, and the rematch."""

from functools import partial

from casino_tui.tournament.driving import TournamentRequest, rematch_of, settings_for, tournament_of
from casino_tui.tournament.saves import Save, Saves, Suspended
from casino_tui.tournament.screens.coach import Analysis, warm_up
from casino_tui.tournament.screens.ending import EndingScreen
from casino_tui.tournament.screens.screen import TournamentScreen
from casino_tui.tournament.screens.setup import SetupChoices, SetupScreen
from casino_tui.tournament.screens.suspended import SuspendedScreen
from casino_tui.tournament.settings import GAMES, SEATS, USUAL_HANDS, Settings
from casino_tui.ui.kit.host import Host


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
        score = self._saves.score([settings.seats[seat].name for seat in settings.people])
        self._app.open(EndingScreen(analysis, score, partial(self._rematch, save)))

    def _rematch(self, save: Save) -> None:
        self._casino.leave()
        self.begin(rematch_of(save.present_settings(), self._new_seed()))

"""The way through the Tour, from screen to screen."""

from functools import partial

from casino_tui.player import Player
from casino_tui.tour.run import Favour, Run
from casino_tui.tour.saves import SavedTour
from casino_tui.tour.screens import HEADING, HELP
from casino_tui.tour.screens.favours import FavourScreen, measure
from casino_tui.tour.screens.map import MapScreen
from casino_tui.tour.screens.run_end import RunEndScreen
from casino_tui.tour.screens.table import StopEndingScreen, StopScreen
from casino_tui.tour.stops import STOPS
from casino_tui.tournament.event import Tournament
from casino_tui.tournament.screens.coach import Analysis, rating_of, warm_up
from casino_tui.tournament.screens.entrance import Entrance
from casino_tui.tournament.settings import Settings
from casino_tui.ui.kit.host import Host
from casino_tui.ui.kit.screen import CasinoScreen
from casino_tui.ui.table.names import WhoScreen


def enter(app: Host) -> None:
    """Open the Tour of whoever is at the keyboard. Otherwise, ask whose."""

    def begin(player: Player) -> None:
        _Journey(app, SavedTour(app.casino.cashier, player.name)).go_on()

    if player := app.casino.lineup.at_the_keyboard():
        begin(player)
    else:
        app.open(WhoScreen(HEADING, HELP, "Who is going on tour?", begin))


class _Journey:
    """Each screen hands back to `go_on`, which sees what is next."""

    def __init__(self, app: Host, traveller: SavedTour) -> None:
        self._app, self._traveller = app, traveller
        self._being_judged: set[tuple[str, int]] = set()
        self._look_back_and_ahead()

    def go_on(self) -> None:
        """To the end of the run, a choice of favours, or the map."""
        run, name = self._traveller.run, self._traveller.name
        if run and run.is_over:
            self._show(RunEndScreen(self._run, name, self._show_the_map))
        elif run and run.offers:
            self._show(FavourScreen(run, name, self._worths, self._pick, self._hand_over))
        else:
            self._show_the_map()

    def _run(self) -> Run:
        assert self._traveller.run is not None
        return self._traveller.run

    def _show(self, screen: CasinoScreen) -> None:
        self._app.open_game(screen)
        self._app.casino.visit = self._traveller

    def _show_the_map(self) -> None:
        self._show(
            MapScreen(self._traveller, self.go_on, self._play, self._practise, self._hand_over)
        )
        run = self._traveller.run
        next_up = run if run and not run.is_over else Run(0, 0)
        warm_up(self._app, next_up.settings(self._traveller.name))

    def _hand_over(self) -> None:
        self._app.go_home()
        enter(self._app)

    def _pick(self, favour: Favour) -> None:
        self._traveller.pick(favour)
        self.go_on()

    def _play(self) -> None:
        stop, met = STOPS[self._run().stop], self._traveller.progress.last_meetings()
        StopScreen(stop, met, self._traveller.play(), self._show_the_podium).start()

    def _show_the_podium(self, analysis: Analysis) -> None:
        self._look_back_and_ahead()
        self._app.open(StopEndingScreen(analysis, self._traveller, self.go_on))

    def _practise(self, stop: int, settings: Settings) -> None:
        self._traveller.check_the_account()
        Entrance(self._app, partial(StopScreen, STOPS[stop], None)).begin(settings)
        self._traveller.leave()  # Only now: after a refusal, the map is still open.

    def _look_back_and_ahead(self) -> None:
        """Start the slow work while the player is still looking at the podium."""
        self._judge()
        run = self._traveller.run
        self._worths = measure(self._app, run, self._traveller.name) if run else {}

    def _judge(self) -> None:
        """The third star takes a second or two, so a try may be left with it still open."""
        for which, tournament in self._traveller.unjudged().items():
            if which not in self._being_judged:
                self._being_judged.add(which)
                work = partial(given_away, tournament)
                self._app.think(work, partial(self._traveller.judge, which), long=True)


def given_away(tournament: Tournament) -> float:
    """The chance that the person's bets clearly gave away, on average for each bet."""
    [seat] = tournament.settings.people
    hands = [hand for hand in tournament.hands if seat in hand.bets]
    ratings = [rating_of(hand.seen[seat], seat, hand.bets[seat]) for hand in hands]
    return sum(each.given_away for each in ratings if each.is_mistake) / len(ratings)

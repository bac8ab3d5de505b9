"""The way through the Tour, from screen to screen."""

from collections.abc import Callable
from functools import partial

from casino_tui.player import Player
from casino_tui.tour.run import SEED_BITS, Run, stop_of
from casino_tui.tour.saves import PracticeStop, SavedTour
from casino_tui.tour.screens import HEADING, HELP
from casino_tui.tour.screens.ending import RunEndScreen, StopEndingScreen
from casino_tui.tour.screens.favours import FavourScreen
from casino_tui.tour.screens.map import MapScreen
from casino_tui.tour.screens.table import StopScreen
from casino_tui.tournament.driving import tournament_of
from casino_tui.tournament.event import Tournament
from casino_tui.tournament.perks import Perk
from casino_tui.tournament.saves import Save
from casino_tui.tournament.screens.coach import Analysis, rating_of, warm_up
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

    def __init__(self, app: Host, tour: SavedTour) -> None:
        self._app, self._tour = app, tour
        self._being_judged: set[tuple[str, int]] = set()
        self._judge()

    def go_on(self) -> None:
        """To the end of the run, a choice of favours, or the map."""
        run, name = self._tour.run, self._tour.name
        if run and run.is_over:
            self._show(RunEndScreen(self._run, name, self._show_the_map, self._set_out_again))
        elif run and run.offers and not self._tour.stop_under_way:
            self._show(FavourScreen(run, name, self._pick, self._hand_over))
        else:
            self._show_the_map()

    def _run(self) -> Run:
        assert self._tour.run is not None
        return self._tour.run

    def _show(self, screen: CasinoScreen) -> None:
        self._app.open_game(screen)
        self._app.casino.visit = self._tour

    def _show_the_map(self) -> None:
        self._show(MapScreen(self._tour, self.go_on, self._play, self._practise, self._hand_over))
        run = self._tour.run_under_way or Run.new(0, 0)
        for venue in run.route[run.stop]:
            warm_up(self._app, run.settings(self._tour.name, venue))

    def _hand_over(self) -> None:
        self._app.go_home()
        enter(self._app)

    def _pick(self, favour: Perk) -> None:
        self._tour.pick(favour)
        self.go_on()

    def _set_out_again(self) -> None:
        level = min(self._run().level, self._tour.progress.levels_open - 1)
        self._tour.set_out(run := Run.new(level, self._app.casino.rng.getrandbits(SEED_BITS)))
        self._play(run.route[0][0])

    def _play(self, venue: int) -> None:
        def show_the_podium(analysis: Analysis) -> None:
            self._judge()
            self._app.open(StopEndingScreen(analysis, self._run, self.go_on))

        _sit_down(self._tour.progress.last_meetings(), self._tour.play(venue), show_the_podium)

    def _practise(self, settings: Settings) -> None:
        def show_the_podium(analysis: Analysis) -> None:
            self._app.open(StopEndingScreen(analysis, None, self._show_the_map))

        practice = PracticeStop(self._tour, tournament_of(settings), self._show_the_map)
        _sit_down({}, practice, show_the_podium)

    def _judge(self) -> None:
        """The third star takes a second or two, so a try may be left with it still open."""
        for which, tournament in self._tour.unjudged().items():
            if which not in self._being_judged:
                self._being_judged.add(which)
                work = partial(given_away, tournament)
                self._app.think(work, partial(self._tour.judge, which), long=True)


def _sit_down(met: dict[str, bool], save: Save, at_the_end: Callable[[Analysis], object]) -> None:
    if save.tournament.settings.has_blinds:  # Only poker loads pokerkit.
        from casino_tui.tour.screens.poker import PokerStopScreen

        PokerStopScreen(save, at_the_end).start()
    else:
        StopScreen(met, save, at_the_end).start()


def given_away(tournament: Tournament) -> float:
    """The chance that the player's bets clearly gave away, on average for each bet.

    At a game with blinds the coach knows nothing of the goal, so one of its mistakes is let pass.
    """
    if tournament.settings.has_blinds:
        rulings = [work() for hand in tournament.hands for work in hand.rulings]
        return float(sum(not ruling.is_right for ruling in rulings) > 1)
    seat = stop_of(tournament.settings).seat
    hands = [hand for hand in tournament.hands if seat in hand.rated_bets]
    ratings = [rating_of(hand.seen[seat], seat, hand.bets[seat]) for hand in hands]
    return sum(each.given_away for each in ratings if each.is_mistake) / max(len(ratings), 1)

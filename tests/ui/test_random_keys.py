"""Random keys, clicks and resizes never crash the app or lose a cent."""

import pkgutil
from functools import partial
from importlib import import_module
from random import Random

import pytest

import casino_tui
from casino_tui import catalogue
from casino_tui.money import Money
from casino_tui.player import STARTING_BALANCE
from casino_tui.store import PlayerRepository
from casino_tui.ui.app import CasinoApp
from casino_tui.ui.kit.screen import CasinoScreen
from scripts.scenes import SCENES
from scripts.stage import PLAYERS, type_keys, wait
from tests.support import casino, few_and_soak, quick_and_soak, write

KEYS = [
    *"pbtpbhhssdprynnkkjolmacv123559 ?gx李",
    *"\n" * 9,
    *"\x1b\t\b↑↓←→",
    "Ivy\n",
    "Oz\n",
    "Teo\n\n",
    "3\n",
]
SIZES = [(80, 24), (80, 24), (81, 33), (120, 40), (200, 60), (116, 24), (40, 10)]


def typed(rng, keys, count):
    """Most come after a pause, or the guards against slips would swallow them."""
    return "".join(rng.choice(["", "·", "·", "·"]) + key for key in rng.choices(keys, k=count))


@pytest.fixture(autouse=True)
def no_exit(monkeypatch):
    """A stray E would end a test early."""
    monkeypatch.setattr(CasinoApp, "close_up", lambda app: None)


@pytest.mark.parametrize("bursts", quick_and_soak(6, 70))
@pytest.mark.parametrize("seed", few_and_soak(range(2 * len(catalogue.GAMES)), every=2))
async def test_at_each_game(seed, bursts):
    rng = Random(seed)
    start = {player.name: player for player in PlayerRepository(write(PLAYERS)).all()}
    info = catalogue.infos()[seed // 2]
    game, people = info.id, ["Khosro", "Mara"][: info.seats[-1]]
    flags = "--decks", "1", "--punto-rules", "casino", "--computers", str(seed % 2)
    async with casino("play", game, *people, *flags, seed=seed, animated=seed % 2) as user:
        for burst in range(70):
            has_played = partial(user.app.casino.cashier.history.rounds.has_played, game=game)
            if burst >= bursts and any(map(has_played, start)):
                break
            if user.app.casino.visit is None and rng.random() < 0.3:  # Seat them again.
                user.app.go_home()
                user.app.front.attempt(
                    lambda: user.app.front.open_game(game, ["Khosro", "Ivy"][: len(people)])
                )
                await user.app.finish_screen_changes()
            await type_keys(user.pilot, typed(rng, KEYS, 8), draws_each=True)
            if seed % 2:
                await wait(user.pilot, rng.choice([0.05, 0.2]), draws_each=True)
            await user.click_at(*map(rng.randrange, user.app.size))
            if rng.random() < 0.15 or user.app.front.is_too_small:
                await user.resize(*rng.choice(SIZES))
        await type_keys(user.pilot, "")
        history, rounds = user.app.casino.cashier.history, 0
        for player in PlayerRepository(user.app.casino.cashier.players.path).all():
            before = start.get(player.name)
            balance, wins = (before.balance, before.wins) if before else (STARTING_BALANCE, 0)
            for entry in history.rounds.entries(player.name):
                balance = STARTING_BALANCE if entry.game == "restart" else balance + entry.net
                wins += entry.won
                rounds += 1 if entry.game == game else 0
                assert entry.balance == balance >= Money(0)
            assert (player.balance, player.wins) == (balance, wins)
        assert rounds, "The random keys played no round."


WAYS_IN = {
    "MainMenuScreen": "menu-broke",
    "HelpScreen": "help",
    "RangesScreen": "holdem-ranges",
    "PokerDrillScreen": "holdem-drill",
    "HoldemReview": "review-holdem",
    "FileReviewScreen": "review-file",
    "SeatingScreen": "seating",
    "PuntoBancoScreen": "punto-banco-spots",
    "BlackjackLesson": "blackjack-lesson",
    "PuntoBancoLesson": "punto-banco-lesson",
    "RoadsScreen": "roads",
    "BlackjackScreen": "blackjack-european",
    "TablesScreen": "tables",
    "ChartScreen": "indices",
    "StandingsScreen": "standings",
    "HeadcountScreen": "barrel-count",
    "ParticipantsScreen": "barrel-names",
    "BarrelScreen": "barrel-odds",
    "BarrelStandingsScreen": "barrel-standings",
    "VideoPokerScreen": "video-poker",
    "CashScreen": "holdem",
    "RoomsScreen": "holdem-rooms",
    "RankingScreen": "holdem-ranking",
    "HoldemLesson": "holdem-lesson",
    "HoldemReplay": "replay-holdem",
    "PokerTournamentScreen": "holdem-tournament",
    "TonightScreen": "tonight",
    "SetupScreen": "tournament-setup",
    "TournamentScreen": "tournament-bet",
    "EndingScreen": "tournament-podium",
    "MapScreen": "tour",
    "CodeScreen": "tour-code",
    "StopScreen": "tour-table",
    "StopEndingScreen": "tour-podium",
    "PokerStopScreen": "tour-poker",
    "DayScreen": "tour-day",
    "PastRunsScreen": "tour-past-runs",
    "VideoPokerLesson": "video-poker-lesson",
    "FaceScreen": "face",
    "FavourScreen": "tour-favours",
    "RunEndScreen": "tour-over",
    "SuspendedScreen": "tournament-waiting",
    "SearchScreen": "search",
    "LookupScreen": "look-up",
    "ResultScreen": "top-player",
    "ProfileScreen": "profile-skill",
    "RoundTextScreen": "round-as-text",
    "BlackjackReplay": "replay-blackjack",
    "PuntoBancoReplay": "replay-punto-banco",
    "BarrelReplay": "replay-barrel",
    "VideoPokerReplay": "replay-video-poker",
    "BlackjackReview": "review-blackjack",
    "VideoPokerReview": "review-video-poker",
    "HoldsScreen": "review-all-holds",
    "BetReviewScreen": "review-tournament",
    "BetSheetScreen": "bet-sheet",
    "RemovalScreen": "removal",
    "RenameScreen": "renaming",
    "LeaderboardScreen": "leaderboard",
    "WhoScreen": "daily-name",
    "DailyScreen": "daily",
    "DailyResultScreen": "daily-result",
    "CalendarScreen": "daily-calendar",
    "TrainerScreen": "trainer",
    "MistakesScreen": "my-mistakes",
    "MistakeDrillScreen": "my-mistakes-drill",
    "StrategyScreen": "strategy-drill",
    "RecordScreen": "record",
    "CountingScreen": "counting-drill",
    "HoldDrillScreen": "hold-drill",
    "LastHandsScreen": "last-hands",
    "CourseScreen": "course",
    "LessonScreen": "lesson-bets",
    "QuizScreen": "quiz-index",
    "ReportScreen": "quiz-report",
    "ExamScreen": "test",
    "ExamReportScreen": "test-report",
    "TripScreen": "trip",
    "PlannerScreen": "planner",
    "OptionsScreen": "options",
}


def innermost(kind):
    below = [each for child in kind.__subclasses__() for each in innermost(child)]
    return below or [kind.__name__]


def test_every_screen_has_a_way_in():
    for module in pkgutil.walk_packages(casino_tui.__path__, "casino_tui."):
        if not module.name.endswith("__main__"):
            import_module(module.name)
    assert set(innermost(CasinoScreen)) - set(WAYS_IN) == set()


@pytest.mark.soak
@pytest.mark.parametrize("screen", WAYS_IN)
async def test_from_every_screen(screen):
    scene, rng = SCENES[WAYS_IN[screen]], Random(screen)
    async with casino(
        *scene.arguments, players=scene.players, seed=scene.seed, runs=scene.runs
    ) as user:
        await type_keys(user.pilot, scene.keys)
        assert type(user.app.front).__name__ == screen
        keys = [*KEYS, *"diw0-,"]
        if screen == "FileReviewScreen":  # There, Esc quits.
            keys = [key for key in keys if "\x1b" not in key]
        staying = [key for key in keys if not {*key} & {*"\x1b\n"}]
        for burst in range(12):
            await type_keys(
                user.pilot, typed(rng, staying if burst < 3 else keys, 6), draws_each=True
            )
            await wait(user.pilot, rng.choice([0, 1.5]), draws_each=True)
            await user.click_at(*map(rng.randrange, user.app.size))
            if rng.random() < 0.25 or user.app.front.is_too_small:
                await user.resize(*rng.choice(SIZES))
        cashier = user.app.casino.cashier
        for player in PlayerRepository(cashier.players.path).all():
            for last in cashier.history.rounds.entries(player.name, latest=1):
                assert last.balance == player.balance
        assert (user.app.is_running, cashier.history.failure) == (True, None)

"""Tournaments and the Tour, when the people change, the keys come early or nobody can win."""

import threading
from contextlib import closing
from pathlib import Path

import pytest

from casino_tui.play import accounts
from casino_tui.play.cashier import Cashier
from casino_tui.play.lineup import Lineup
from casino_tui.store import History, PlayerRepository
from casino_tui.tournament.driving import played_out, rivals_choice
from casino_tui.tournament.event import Stage, Tournament
from casino_tui.tournament.rivals import choices as rivals
from casino_tui.tournament.settings import Contestant, Settings
from scripts.stage import events_in
from tests.support import NOON, casino, saved

PUNTO = "tournament", "punto-banco", "Ivy"
PLAYER_WINS = "9S 2D KH 3C "
HEADS_UP = *PUNTO, "--rivals", "steady", "--deal", PLAYER_WINS


def elsewhere(change, *names):
    """Rename or remove someone, as another terminal would."""
    path = Path("CasinoInfo.txt")
    with closing(History(path)) as history:
        change(Cashier(PlayerRepository(path), history, lambda: NOON), Lineup(), *names)


def seats(user):
    return {seat.name for seat in user.app.casino.visit.tournament.settings.seats}


def rivals_alone(style, **settings):
    return Settings("punto-banco", (Contestant("A", style), Contestant("B", style)), 1, **settings)


@pytest.mark.parametrize("is_secret", [False, True])
@pytest.mark.parametrize("style", ["steady", "lurker", "chaser", "doubler"])
def test_a_play_off_between_rivals_who_bet_alike_ends(style, is_secret):
    tournament = Tournament(rivals_alone(style, hands=1, secret_last_bet=is_secret))
    while tournament.stage is not Stage.OVER:
        assert tournament.hand.number < 20
        if tournament.stage is Stage.BETWEEN_HANDS:
            tournament.next_hand()
        tournament.make(rivals_choice(tournament)())


def test_a_skip_that_nobody_waits_for_stops():
    answers = iter([True, True, True, False])
    assert len(played_out(Tournament(rivals_alone("timid")), lambda: next(answers))) == 3


async def test_eight_from_the_barrel_are_asked_who_plays():
    async with casino("play", "barrel", *"ABCDEFGH") as user:
        user.app.go_home()
        assert len(user.app.casino.lineup.people()) == 8
        await user.type("c↓↓→")
        await user.type("\nIvy\n\n")
        assert "Ivy" in seats(user)


async def test_a_side_typed_between_hands_is_the_side_of_the_next_bet():
    async with casino(*PUNTO, "--rivals", "steady", "--deal", PLAYER_WINS) as user:
        await user.type("p100\n")
        await user.type("b50\n")
        assert user.app.casino.visit.tournament.decisions[-1] == [50, "banker"]


async def test_a_name_typed_between_hands_is_no_bet():
    async with casino(*PUNTO, "--rivals", "steady", "--deal", PLAYER_WINS) as user:
        await user.type("p100\n")
        await user.type("Tom\n")
        assert user.app.casino.visit.tournament.standing.hands_played == 1


async def test_a_rematch_does_not_bring_back_someone_who_was_removed():
    async with casino(
        *PUNTO, "Teo", "--rivals", "0", "--hands", "1", "--deal", PLAYER_WINS
    ) as user:
        await user.type("p100\nb100\n\n")
        elsewhere(accounts.remove, "Teo")
        await user.type("r")
        assert seats(user) == {"Ivy", "Stand-in"} and "Teo" not in saved()


async def test_a_rematch_follows_someone_who_took_a_rivals_name():
    async with casino(*PUNTO, "--rivals", "steady", "--hands", "1", "--deal", PLAYER_WINS) as user:
        [rival] = seats(user) - {"Ivy"}
        await user.type("p100\n\n")
        elsewhere(accounts.rename, "Ivy", rival)
        await user.type("r")
        assert seats(user) == {rival, f"{rival} 2"}


async def test_the_score_follows_a_rename_in_the_last_hand():
    async with casino(
        *PUNTO, "Teo", "--rivals", "0", "--hands", "1", "--deal", PLAYER_WINS
    ) as user:
        elsewhere(accounts.rename, "Ivy", "Iris")
        assert "Tournaments won: Iris 1, Teo 0." in await user.type("p100\nb100\n\n")


@pytest.mark.parametrize("key", ["\n", "p"])
async def test_someone_who_was_removed_is_told_on_the_map_and_stays_removed(key):
    async with casino() as user:
        await user.type("uIvy\n")
        elsewhere(accounts.remove, "Ivy")
        assert "Ivy was removed" in await user.type(key)
        assert "Ivy" not in saved()


async def test_practice_lets_go_of_the_tour():
    async with casino() as user:
        assert "Practice" in await user.type("uIvy\n·p")
        assert "one of your three tickets" in await user.type("\x1bu")


@pytest.fixture
def slow_rival(monkeypatch):
    """Rivals bet only while this is set, and never on the main thread."""
    may_decide, choose_bet = threading.Event(), rivals.choose_bet

    def when_allowed(*arguments):
        assert threading.current_thread() is not threading.main_thread()
        assert may_decide.wait(60)
        return choose_bet(*arguments)

    monkeypatch.setattr(rivals, "choose_bet", when_allowed)
    may_decide.set()
    yield may_decide
    may_decide.set()


async def type_meanwhile(user, keys):
    """As `user.type`, which would wait for the rival."""
    for event in events_in(keys):
        event.time = user.app.clock.now()
        user.app.post_message(event)
    for _ in range(2):
        await user.pilot.pause(0)
    return user.text


@pytest.mark.parametrize("animated", [False, True])
async def test_the_help_opens_while_a_rival_decides(slow_rival, animated):
    async with casino(*HEADS_UP, animated=animated) as user:
        await user.wait(3)
        slow_rival.clear()
        assert "HELP" in await type_meanwhile(user, "p100\r?")
        slow_rival.set()
        await user.type("\x1b")
        await user.wait(5)
        assert "Next hand" in user.text


@pytest.mark.parametrize("animated", [False, True])
async def test_keys_typed_while_a_rival_decides_wait_for_the_turn(slow_rival, animated):
    async with casino(*HEADS_UP, animated=animated) as user:
        await user.wait(3)
        slow_rival.clear()
        await type_meanwhile(user, "p100\rb250\r")
        decisions = user.app.casino.visit.tournament.decisions
        assert decisions == [[100, "player"]]
        slow_rival.set()
        await user.wait(5)
        assert decisions == [[100, "player"], [100, "banker"], [100, "banker"], [250, "banker"]]


async def test_a_pause_does_not_wait_for_a_rival_who_then_decides_the_same(slow_rival):
    async with casino(*HEADS_UP, animated=True) as user:
        await user.wait(3)
        slow_rival.clear()
        assert "suspended at hand 1" in await type_meanwhile(user, "p100\r\x1b[27u")
        slow_rival.set()
        await user.type("·c\n")
        await user.wait(5)
        assert user.app.casino.visit.tournament.decisions == [[100, "player"], [100, "banker"]]

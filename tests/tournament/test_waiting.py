"""Keys that come before their turn, and rivals who are slow or never part."""

import threading

import pytest

from casino_tui.cast import Contestant
from casino_tui.tournament import rivals
from casino_tui.tournament.driving import played_out, rivals_choice
from casino_tui.tournament.event import Stage, Tournament
from casino_tui.tournament.settings import Settings
from scripts.stage import events_in
from tests.support import casino

PUNTO = "tournament", "punto-banco", "Ivy"
PLAYER_WINS = "9S 2D KH 3C "
HEADS_UP = *PUNTO, "--rivals", "steady", "--deal", PLAYER_WINS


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

"""What a tournament and the Tour tell a player is whole, and does not mislead."""

import pytest

from casino_tui.tournament.screens.setup import SetupChoices
from tests.support import casino

PLAYER_WINS = "9S 2D KH 3C "
FRIENDS = "tournament", "punto-banco", "Bo", "Cy", "Dee", "Maximiliana", "--rivals", "0"


async def test_the_maps_keys_stay_clear_of_help_while_a_hand_waits():
    async with casino() as user:
        await user.type("uIvy\n·\n300\n")
        keys = (await user.type("\x1bu")).splitlines()[-1]
        assert "Play hand 1" in keys and "Esc Leave  " in keys


async def test_no_seat_that_is_in_is_told_that_the_tournament_is_decided():
    two = *FRIENDS[:4], "--rivals", "0", "--hands", "3", "--deal", PLAYER_WINS * 2
    async with casino(*two) as user:
        text = await user.type("p500\nb490\n·\nb490\np500\n")
        assert "<1% to win" in text and ">99% to win" in text


async def test_the_score_cuts_no_name_while_there_is_room():
    async with casino(*FRIENDS, "--hands", "1", "--deal", PLAYER_WINS) as user:
        text = await user.type("p100\nb100\nb90\nb80\n\n")
        assert "Maximiliana" in text.split("Tournaments won:")[1]


@pytest.mark.parametrize("keys", ["250\x7f", "\x7f", "250\x15", "2←\x7f"])
async def test_backspace_takes_back_the_whole_of_a_secret_bet(keys):
    async with casino(*FRIENDS, "--hands", "1", "--secret-last-bet") as user:
        assert "↓  0 " in await user.type(keys)
        assert "↓  secret" in await user.type("5←0")
        await user.type("\n")
        assert user.app.casino.visit.tournament.decisions == [[50, "banker"]]


async def test_the_limits_stand_beside_the_bet():
    two = *FRIENDS[:4], "--rivals", "0", "--deal", PLAYER_WINS * 2
    async with casino(*two) as user:
        assert "(10 to 500)" in user.text
        await user.type("b500\nb500\n·\nb300\nb300\n·\n")
        assert "(10 to 200)" in user.text


@pytest.mark.parametrize(
    ("keys", "limits", "kept"),
    [
        ("↓55", "1 to 50", "[10]"),
        ("↓555", "1 to 50", "[10]"),
        ("↓→100", "1 to 50", "[11]"),
        ("↓0", "1 to 50", "[10]"),
        ("↓55\n", "1 to 50", "[10]"),
        ("↓↓12", "1 to 6", "[3]"),
    ],
)
async def test_a_number_that_is_too_large_is_refused_whole(keys, limits, kept):
    async with casino() as user:
        text = await user.type(f"c{keys}")
        assert f"Type a number from {limits}." in text and kept in text
        await user.wait(1)
        assert "[4]" in await user.type("4")


@pytest.mark.soak
async def test_the_podium_says_how_many_bets_the_review_has():
    async with casino("tournament", "punto-banco", "Ivy", "--hands", "10") as user:
        assert "Press I to review 3 of them." in await user.type("t50\n·" * 10 + "\n……")
        assert "Mistake 1 of 3" in await user.type("i")


@pytest.mark.parametrize(
    ("seats", "keys", "ribbon"),
    [
        (["Ivy", "--rivals", "steady"], "p500\n", "CHAMPION"),
        (["Ivy", "--rivals", "steady"], "b500\n", "{} WINS"),
        (["Ivy", "Teo", "--rivals", "0"], "p100\nb100\n", "{} WINS"),
        (["李娜", "Wolfgang Maximilian", "--rivals", "0"], "p100\nb100\n", "THE END"),
        (["李娜", "Wolfgang Maximilian", "--rivals", "0"], "b100\np100\n", "THE END"),
    ],
)
async def test_only_a_lone_winner_is_hailed_with_no_name(seats, keys, ribbon):
    async with casino(*FRIENDS[:2], *seats, "--hands", "1", "--deal", PLAYER_WINS) as user:
        await user.type(keys)
        table = user.app.front
        winner = table.settings.seats[table.tournament.standing.winner].name
        assert table.moment.title == ribbon.format(winner.upper())


def test_the_set_up_says_when_several_go_out_together():
    assert "after hands 2, 4, 6 and 8 is out" in SetupChoices._knockouts(7, 10)
    assert "after hands 1 (3 go out) and 2 is out" in SetupChoices._knockouts(7, 3)

"""What a tournament and the Tour tell a player is whole, and does not mislead."""

import pytest

from casino_tui.tour.stops import STOPS
from tests.support import casino

PLAYER_WINS = "9S 2D KH 3C "
FRIENDS = "tournament", "punto-banco", "Bo", "Cy", "Dee", "Maximiliana", "--rivals", "0"


async def test_the_maps_keys_stay_clear_of_help_while_a_hand_waits():
    async with casino() as user:
        await user.type("uIvy\n·\n300\n")
        keys = (await user.type("\x1bu")).splitlines()[-1]
        assert "Play hand 1" in keys and "Esc Leave  " in keys


async def test_the_last_bet_of_a_stop_says_which_place_is_enough():
    async with casino() as user:
        assert "is enough" not in await user.type("uIvy\n·\n")
        text = await user.type("300\ns\n" * 5)
        assert "2nd place is enough to go on" in text and STOPS[0].idea.pointer in text


@pytest.mark.parametrize("stop", [STOPS[0], STOPS[1], STOPS[4]], ids=lambda stop: stop.id)
def test_a_pointer_at_the_last_bet_leaves_a_row_for_the_place_that_is_enough(stop):
    assert len(f"Coach: {stop.idea.pointer}") <= 78


async def test_no_seat_that_is_in_is_told_that_the_tournament_is_decided():
    two = *FRIENDS[:4], "--rivals", "0", "--hands", "3", "--deal", PLAYER_WINS * 2
    async with casino(*two) as user:
        text = await user.type("p500\nb490\n·\nb490\np500\n")
        assert "<1% to win" in text and ">99% to win" in text


async def test_the_score_cuts_no_name_while_there_is_room():
    async with casino(*FRIENDS, "--hands", "1", "--deal", PLAYER_WINS) as user:
        text = await user.type("p100\nb100\nb90\nb80\n\n")
        assert "Maximiliana" in text.split("Tournaments won:")[1]

"""The Barrel seats the same party again, with its computers and its broke friends."""

from tests.games.barrel.test_table import party
from tests.support import casino

OZ_GOES_BROKE = "--deal", "9S 2D KH 2C 9H 2H KD 2S"


def seats(user):
    return [each.player.name for each in user.app.casino.visit.seated]


async def test_a_rematch_from_the_standings_keeps_the_computers_in_their_seats():
    async with party("play", "barrel", "Teo", "", "Ivy", deal="1 2 3 4 5 6 8 9 10") as user:
        assert "Standings" in await user.type("kkn")
        await user.type("g")
        assert seats(user) == ["Teo", "Abacus", "Ivy"]


async def test_up_brings_back_the_computers_after_a_relaunch_but_not_for_other_people():
    async with casino("play", "barrel", "", "Teo", "") as user:
        before = seats(user)
    async with casino() as user:
        await user.type("g↑")
        assert (seats(user), len(before)) == (before, 3)
    async with casino("play", "punto-banco", "Teo", "Ivy"):
        pass
    async with casino() as user:
        await user.type("g↑")
        assert seats(user) == ["Teo", "Ivy"]


async def test_a_friend_who_went_broke_at_the_table_comes_along():
    players = "Oz,5,0\nIvy,100,0\nTeo,100,0\n"
    for way_on in ("g", "\ng↑"):
        arguments = "play", "punto-banco", "Oz", "Ivy", "Teo", *OZ_GOES_BROKE
        async with casino(*arguments, players=players) as user:
            assert "Standings" in await user.type("b5\np5\np5\nyp5\np5\nn")
            await user.type(way_on)
            assert seats(user) == ["Oz", "Ivy", "Teo"]


async def test_a_friend_who_could_not_sit_at_the_table_comes_back_to_the_barrel():
    async with party("play", "barrel", "Teo", "Oz", "Ivy", deal="1 2 3 4 5 6 8 9 10") as user:
        assert "Not seated" in await user.type("kkknp")
        await user.type("p1\np1\nng")
        assert seats(user) == ["Teo", "Oz", "Ivy"]


async def test_a_broke_friend_of_another_day_does_not_follow_someone_who_plays_alone():
    async with casino("play", "barrel", "Teo", "Oz"):
        pass
    async with casino("play", "punto-banco", "Teo") as user:
        assert user.app.casino.lineup.names == ["Teo"]


async def test_the_headcount_passes_over_no_character():
    async with casino() as user:
        assert "How many" in await user.type("gx3\n")

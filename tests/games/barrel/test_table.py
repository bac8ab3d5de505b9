"""The Gift Card Barrel on the screen."""

import pytest

from tests.support import casino, saved, write

BARREL = """Food,Acme,10
Toys,Bolt,20
Cars,Crux,30
Food,Dune,100
Food,Echo,200
Cars,Fern,300
Toys,Gale,3001
Hats,Husk,1
Pets,Iris,2
Maps,Jade,3
Inks,Kelp,4
Rugs,Lark,5
Jams,Moth,6
Teas,Nook,7
Oils,Opal,8
"""


def party(*arguments, deal="1 2 3 4 5 6 8 9", **settings):
    write(BARREL, "barrel.csv")
    return casino("--barrel", "barrel.csv", "--deal", deal, *arguments, **settings)


async def test_two_people_play_and_play_again():
    async with party() as user:
        assert "at most 3 can play" in await user.type("g")
        assert "already has a seat" in await user.type("2\nOz\noz\n")
        screen = await user.type("\b\bNoor\n")
        assert all(words in screen for words in ("$60", "$600", "!Food", "Oz, you have two"))
        assert "Press 1, 2 or 3" in await user.type("4")
        assert "Noor swaps Echo $200 for Husk $1" in await user.type("k2")
        screen = await user.type("3")
        assert all(words in screen for words in ("Oz wins with $60", "$103", "not the lowest"))
        assert (saved()["Oz"], saved()["Noor"]) == (("0", 4), ("100", 0))
        assert "9 left" in await user.type("……y")


@pytest.mark.parametrize("count", ["1", "9", "", "x", "2.5"])
async def test_a_bad_count_is_refused_and_the_question_stays(count):
    async with casino() as user:
        screen = await user.type(f"g{count}\n")
        assert ("from 2 to 8" in screen, "How many" in screen) == (True, True)


async def test_an_elimination_is_announced_and_a_computer_plays_in_view():
    async with party(deal="7 8 9 1 2 3 4 5 6 10 11") as user:
        screen = await user.type("g3\nTeo\nIvy\n\n")
        assert "Teo is out with $3,004: the first three cards may total $3,000 at most." in screen
        assert "Abacus swaps Echo $200 for Jade $3." in await user.type("k")
    assert "Abacus" not in saved()
    assert saved()["Ivy"] == ("1000", 22)


async def test_one_name_gets_a_computer_and_leaving_records_nothing():
    async with party("play", "barrel", "Teo") as user:
        assert "(computer)" in user.text
        assert "Leave this game?" in await user.type("1\x1b")
        assert "one swap" in await user.type("n")
        assert "Play money only" in await user.type("\x1by")
        assert user.app.casino.cashier.history.rounds.entries("Teo") == []
        assert "Teo, you have two" in await user.type("g↑")


async def test_a_doubled_key_does_not_play_the_next_turn():
    async with party("play", "barrel", "Teo", "Ivy", animated=True) as user:
        assert "Teo, you have two" in await user.type("x")
        assert "Ivy, you have two" in await user.type("·kk")


async def test_the_first_game_of_computers_alone_is_game_1():
    async with casino(size=(120, 40)) as user:
        assert "Game 1" in await user.type("g2\n\n\n")
        assert "Game 2" in await user.type("y")

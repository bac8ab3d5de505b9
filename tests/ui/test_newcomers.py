"""What a table tells someone who has not played before."""

import pytest

from casino_tui.games.video_poker.screens import HELP
from casino_tui.ui.kit.look import Look
from casino_tui.ui.table.chips import _piles_picture
from casino_tui.ui.table.first_game import read_lesson
from tests.support import D, casino, saved

EIGHTS = "8S TD 8H 7C"


async def test_video_pokers_lesson_pays_what_it_says_and_costs_nothing():
    pages = read_lesson(HELP[0].with_name("first_game.txt"))
    async with casino("play", "video-poker", "Ivy") as user:
        before, paid = saved(), []
        assert "Press F for a two-minute lesson" in user.text
        await user.type("f")
        for page in pages:
            text = await user.type("·" + page.key.replace("enter", "\n"))
            paid += [row.strip(" ▄·●") for row in text.splitlines() if " PAYS " in row]
        assert paid == ["JACKS OR BETTER PAYS $10", "FLUSH PAYS $60", "THREE OF A KIND PAYS $30"]
        assert "your bet" in user.text and saved() == before


async def test_the_coach_stays_in_the_bar_beside_five_moves():
    async with casino("play", "blackjack", "Ivy", "--deal", EIGHTS) as user:
        bar = (await user.type("10\n")).splitlines()[-1]
        assert "P Split" in bar and "R Surrender" in bar and "A Ask the coach" in bar


@pytest.mark.parametrize("rules", ["classic", "casino"])
async def test_only_the_classic_table_says_that_ties_lose(rules):
    async with casino("play", "punto-banco", "Ivy", "--punto-rules", rules) as user:
        assert ("G has kinder rules" in user.text) is (rules == "classic")


async def test_a_first_tournament_explains_its_words_and_a_second_does_not():
    async with casino("tournament", "punto-banco", "Ivy", "--hands", "2") as user:
        assert "chance is an estimate" in await user.type("b10\n")
        assert "The button ● bets first" in await user.type("·\n")
        await user.type("b10\n·\n·r")
        assert "chance is an estimate" not in await user.type("·b10\n")


async def test_the_announcer_speaks_of_friends():
    friends = "tournament", "punto-banco", "Ivy", "Teo", "--rivals", "0", "--hands", "1"
    async with casino(*friends, "--deal", "9S 2D KH 3C") as user:
        assert "Nobody will hear the end of this from" in await user.type("p100\nb100\n")


def test_bets_that_differ_look_different():
    piles = [_piles_picture(D(amount), 17, 3, Look()) for amount in (10, 100, 125, 199, 200, 500)]
    assert len({str(each.rows) for each in piles}) == len(piles)

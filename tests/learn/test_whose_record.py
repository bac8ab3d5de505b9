"""Whose record the Trainer keeps, from the keyboard."""

from pathlib import Path

import pytest

from casino_tui.learn.history import Tally
from casino_tui.play import accounts
from casino_tui.play.lineup import Lineup
from casino_tui.tour.saves import SavedTour
from tests.support import cashier, casino, learning_of, share

HITS_TWENTY = "--deal", "TS 6D KH 9C 5S"
ONE_ANSWER = "ms\x1b·\x1b"


async def test_table_play_is_in_the_record_of_whoever_played():
    async with casino(*HITS_TWENTY) as user:
        await user.type("bIvy\n\n10\nh")
        screen = await user.type("\x1bt")
        assert "Ivy's record" in screen
        assert "At the table: 0% (0 of 1)" in screen
        assert "1 that you missed" in screen
        assert (await user.type("v")).count("!") == 2  # The cell, and the key to the marks.
        screen = await user.type("\x1bwTeo\n")
        assert ("Teo's record" in screen, "No hands yet" in screen) == (True, True)


async def test_a_guest_keeps_their_answers_on_giving_a_name():
    async with casino() as user:
        assert "A guest's record" in await user.type("t")
        assert " of 1)" in await user.type(ONE_ANSWER)
        assert " of 1)" in await user.type("wIvy\n")
        assert "No hands yet" in await user.type("wTeo\n")


async def test_a_guests_answers_go_to_the_only_account_there_is():
    async with casino(players="") as user:
        await user.type("t" + ONE_ANSWER)
        await user.type("\x1bdPia\n")
        screen = await user.type("\x1bt")
        assert ("Pia's record" in screen, " of 1)" in screen) == (True, True)


async def test_among_friends_nobody_gets_an_answer_until_they_give_their_name():
    async with casino() as user:
        lineup, find = user.app.casino.lineup, user.app.casino.cashier.players.find
        lineup.gather([find("Ivy"), find("Teo")])
        assert "A guest's record" in await user.type("t" + ONE_ANSWER)
        lineup.gather([find("Teo")])
        assert "No hands yet" in await user.type("\x1bt")
        lineup.gather([find("Ivy"), find("Teo")])
        screen = await user.type("\x1btwIvy\n")
        assert ("Ivy's record" in screen, " of 1)" in screen) == (True, True)
        assert lineup.names == ["Ivy", "Teo"]


async def test_the_shared_record_is_offered_once_to_each_learner():
    async with casino() as user:
        share(user.app.casino.cashier.history, "trainer", "hard 16 v 10", *Tally(40, 10, 0))
        assert "share one record, with 40 answers" in await user.type("twIvy\n")
        assert "Drills: 75% (30 of 40)" in await user.type("y")
        assert "share one record" in await user.type("wTeo\n")
        assert "will not be offered to you again" in await user.type("f")
        assert "share one record" in await user.type("n")
        await user.type("f")
        assert "No hands yet" in await user.type("y")
        for name in ("Ivy", "Teo"):
            assert "share one record" not in await user.type(f"w{name}\n")


def heading(user):
    return user.text.splitlines()[0]


@pytest.mark.parametrize("naming", ["@Dan\n", "twDan\n", "dDan\n", "u·@Dan\n"])
async def test_the_last_name_given_is_remembered_at_the_next_launch(naming):
    async with casino() as user:
        await user.type("dCat\n·\x1b·" + naming)
        players = Path("CasinoInfo.txt").read_text(encoding="utf-8")
    async with casino(players=players) as user:
        assert "Welcome back, Dan" in user.text
        assert "Dan's record" in await user.type("t")
        assert "go on as Dan" in await user.type("\x1b·d")
        await user.type("\x1b·u")
        assert "Dan" in heading(user)


async def test_a_game_takes_the_place_of_the_name_that_was_given():
    async with casino() as user:
        await user.type("@Ivy\n·@Teo\n·pMara\nb5\nn")
    async with casino() as user:
        assert "Mara's record" in await user.type("t")


async def test_the_remembered_name_follows_a_rename_and_goes_with_a_removal():
    async with casino() as user:
        await user.type("@Ivy\n·@Teo\n")
        desk = user.app.casino.cashier
        desk.lineup = Lineup(desk.history, desk.players)  # So that the history alone must follow.
        accounts.rename(desk, "Teo", "Theo")
        assert Lineup(desk.history, desk.players).at_the_keyboard().name == "Theo"
        desk.lineup = Lineup(desk.history, desk.players)
        accounts.remove(desk, "Theo")
        assert "Theo" not in desk.history.accounts.settings().values()


@pytest.mark.parametrize(
    "way", ["t", *(f"t·{key}" for key in "xmdurlvn"), "t·l·1", "t·n·c", "u", "d\n", "d\n·e"]
)
async def test_one_key_changes_the_name_that_each_screen_shows(way):
    async with casino() as user:
        await user.type(f"@Ivy\n·{way}")
        assert "@ Ivy" in heading(user)
        await user.type("@Teo\n")
        assert "@ Teo" in heading(user)
        await user.click("@ Teo")
        await user.type("Mara\n")
        assert "@ Mara" in heading(user)


@pytest.mark.parametrize(("drill", "answer"), [("m", "s"), ("d", "\n"), ("u", "100\n")])
async def test_a_drills_next_answer_is_the_new_players(drill, answer):
    async with casino() as user:
        await user.type(f"@Ivy\n·t·{drill}·@Teo\n")
        await user.type(answer)
        history = user.app.casino.cashier.history
        assert [len(learning_of(history, name).tallies()) for name in ("Ivy", "Teo")] == [0, 1]


async def test_each_player_goes_on_with_their_own_daily_ten():
    async with casino() as user:
        assert "2 of 10" in await user.type("dIvy\n·s·\n")
        assert "1 of 10" in await user.type("@Teo\n")
        assert "2 of 10" in await user.type("@Ivy\n")
        assert "Welcome back, Ivy" in await user.type("\x1b")


@pytest.mark.parametrize("stage", "17")
async def test_a_graded_drill_shows_its_learner_and_keeps_them(stage):
    async with casino() as user:
        await user.type(f"@Ivy\n·t·l·{stage}·\n")
        await user.type("@")
        assert ("Ivy" in heading(user), "@" in heading(user)) == (True, False)


async def test_a_tour_that_is_open_elsewhere_says_so_on_the_menu():
    async with casino() as user:
        elsewhere = SavedTour(desk := cashier(), "Teo")
        assert "Teo's Tour is open in another terminal" in await user.type("uIvy\n·@Teo\n")
        elsewhere.leave()
        desk.keeper.close()

"""Whose record the Trainer keeps, from the keyboard."""

from casino_tui.store.history import Tally
from tests.support import casino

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
        user.app.casino.cashier.history.add_to_tally("hard 16 v 10", Tally(40, 10, 0))
        assert "share one record, with 40 answers" in await user.type("twIvy\n")
        assert "Drills: 75% (30 of 40)" in await user.type("y")
        assert "share one record" in await user.type("wTeo\n")
        assert "will not be offered to you again" in await user.type("f")
        assert "share one record" in await user.type("n")
        await user.type("f")
        assert "No hands yet" in await user.type("y")
        for name in ("Ivy", "Teo"):
            assert "share one record" not in await user.type(f"w{name}\n")

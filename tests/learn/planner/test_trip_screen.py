"""The planner's first page, from the keyboard."""

from casino_tui.learn.learner import LearnerSettings, learning_at
from tests.support import casino


async def test_the_three_numbers_are_typed_and_stepped():
    async with casino() as user:
        screen = await user.type("tn")
        assert "I take $600 to a $15 table for four hours." in screen
        assert "the average is a loss" in screen and "47.5%" in screen
        assert "$700 to a $10 table for five hours." in await user.type("→\t←\t+")
        screen = await user.type("eight\t2k\t80\n")
        assert "$2,000 to an $80 table for eight hours." in screen and "560 rounds" in screen
        assert "47.5%" not in screen
        assert "A bet of $5,000 is more than the $2,000" in await user.type("5000\n")
        assert "to an $80 table" in await user.type("\x1b")
        await user.click("eight")
        assert "for one hour." in await user.type("1\n")


async def test_a_worse_table_shows_what_a_better_one_saves_and_the_trainer_follows():
    async with casino() as user:
        screen = await user.type("tng3")
        assert "the six-five table" in screen and "house rules, would save about $69" in screen
        assert "The six-five table" in await user.type("\x1b")


async def test_the_learners_own_rounds_are_counted():
    async with casino("--deal", "TS 6D TH 9C 5S") as user:
        await user.type("bIvy\n\n10\ns")
        await user.type("\x1b·\x1b·t·n")
        assert "Ivy's mistakes: 1 of the 30 needed" in user.words


async def test_the_keys_that_pick_go_round_the_three_numbers():
    async with casino() as user:
        assert "for two hours" in await user.type("tn↑2\n")
        assert "I take $700" in await user.type("\x1b·n\t\t\t700\n")


async def test_no_old_figure_stands_under_a_new_sentence():
    async with casino() as user:
        assert "trips in" in await user.type("tn")
        user.app.front.press("right")
        user.app.front.redraw()
        assert ("I take $700" in user.text, "Working it out" in user.text) == (True, True)
        assert "trips in" not in user.text and "$600" not in user.text
        assert "trips in" in await user.type("")


async def test_the_counters_page_sets_the_ramp_and_the_bankroll():
    async with casino() as user:
        assert "I take" in await user.type("tn·c↓↓↓1,3,9\n\x1b")
        assert "I take" in await user.type("c↑750\n\x1b")
        settings = LearnerSettings(learning_at(user.app.casino))
        assert (settings.ramp, settings.bankroll) == ((1, 3, 9), 750)

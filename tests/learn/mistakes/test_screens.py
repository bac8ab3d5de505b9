"""From a mistake at the table, through its drill, to seeing it go."""

from datetime import timedelta

import pytest

from casino_tui.learn.daily.history import Daily
from casino_tui.learn.mistakes.screens import MistakesScreen
from casino_tui.rounds.accuracy import Mark
from tests.learn.daily.test_calendar import set_the_clock
from tests.support import D, casino

_STAND_ON_15 = ["--deal", "9S 7D 6H TC"]
_TO_THE_MENU = "bIvy\n\n10\ns·n"


def let_days_pass(user, days):
    cashier = user.app.casino.cashier
    then = cashier.today() + timedelta(days)
    cashier.today = lambda: then


async def test_a_mistake_at_the_table_is_drilled_until_it_is_learned():
    async with casino(*_STAND_ON_15) as user:
        assert "1 mistake cost" in await user.type(_TO_THE_MENU)
        assert "You stand on 15 against a 7" in await user.type("t·x")
        for wait, verdict in ((2, "in 2 days"), (11, "in 11 days"), (0, "learned this one")):
            assert "Hard 15 against a 7" in await user.type("\n")
            assert verdict in await user.type("h")
            assert "You had 1 of 1 right" in await user.type("\n")
            let_days_pass(user, wait)
            await user.type("\x1b·x")
        assert "0 to learn" in user.text and "✓ learned" in user.text
        assert "what you have learned saves $" in user.text
        assert "to practise" not in await user.type("\x1b·\x1b")


async def test_a_miss_waits_beside_its_correction_and_comes_again():
    async with casino(*_STAND_ON_15) as user:
        missed = await user.type(_TO_THE_MENU + "·t·x·\n·s")
        assert "Wrong." in missed and "Hit" in missed and "(best)" in user.words
        assert await user.type("h") == missed
        assert "Your move?" in await user.type("\n")
        assert "Come back tomorrow" in await user.type("h·\n")


async def test_a_bare_enter_on_the_trainer_still_opens_the_strategy_drill():
    async with casino() as user:
        menu = await user.type("t")
        assert menu.index("My mistakes") < menu.index("Strategy")
        assert "STRATEGY DRILL" in await user.type("\n")


async def test_a_guests_misses_in_both_drills_are_listed_until_the_record_is_cleared():
    async with casino() as user:
        assert "No mistakes yet" in await user.type("t·x")
        await user.type("\x1b·m·r·\x1b·\x1b·d·12345\n·\x1b·x")
        assert "2 to learn" in user.text and "You surrender" in user.text
        assert "as if you bet $10" in user.words
        assert "No mistakes yet" in await user.type("\x1b·c·yes\n·x")


async def test_a_miss_in_the_daily_ten_is_listed():
    async with casino() as user:
        assert "Not the best" in await user.type("dIvy\n·r")
        assert "1 mistake to practise" in await user.type("\x1b")
        assert "You surrender" in await user.type("t·x")


async def test_a_habit_on_the_skill_page_drills_on_its_number():
    async with casino(*_STAND_ON_15) as user:
        assert "5 hands to go" in await user.type(_TO_THE_MENU + "·snIvy\n·s·1")
        assert "in 2 days" in await user.type("h")
        assert "Costliest habits" in await user.type("\x1b")


async def test_five_hands_of_one_mistake_are_learned_only_with_the_last():
    async with casino(*_STAND_ON_15) as user:
        await user.type(_TO_THE_MENU + "·t·x")
        for wait in (2, 11):
            await user.type("\n·h·\n")
            let_days_pass(user, wait)
            await user.type("\x1b·x")
        await user.type("p")
        for _ in range(4):
            assert "learned" not in await user.type("h")
            await user.type("\n")
        assert "You have learned this one!" in await user.type("h")


async def test_the_list_promises_only_the_hands_that_are_ready(monkeypatch):
    monkeypatch.setattr(MistakesScreen, "_take_daily", lambda *_: None)
    async with casino(*_STAND_ON_15) as user:
        await user.type(_TO_THE_MENU)
        cashier = user.app.casino.cashier
        for ago in range(12):
            day = cashier.today() - timedelta(ago)
            Daily(cashier.history).add_mark("Ivy", day, 0, Mark(is_right=False, cost=D(1)))
        assert "to practise 1 mistake now, or wait for the Daily Ten's" in await user.type("t·x")
        assert "1 hand to go" in await user.type("\n")


@pytest.mark.parametrize(
    ("way", "words"),
    [("", "1 due today"), ("\x1b", "1 mistake to practise"), ("\x1b·\x1b", "1 mistake to")],
)
async def test_a_menu_that_is_left_open_overnight_shows_what_is_due(way, words):
    async with casino(*_STAND_ON_15) as user:
        await user.type(_TO_THE_MENU + "·t·x·\n·h·\n·" + way)
        assert words not in await user.wait(30)
        let_days_pass(user, 2)
        assert words in await user.wait(10)


async def test_a_drill_that_is_left_open_counts_from_the_day_of_the_answer():
    async with casino(*_STAND_ON_15) as user:
        await user.type(_TO_THE_MENU + "·t·x·\n")
        let_days_pass(user, 3)
        assert "Come back in 2 days" in await user.type("h·\n")


async def test_a_day_that_has_not_come_is_neither_waited_for_nor_charted():
    async with casino(*_STAND_ON_15) as user:
        set_the_clock(user.app.casino.cashier, days=380)
        await user.type(_TO_THE_MENU)
        assert "May 16" in await user.type("snIvy\n·s")
        await user.type("\x1b·\x1b·\x1b")
        set_the_clock(user.app.casino.cashier, days=0)
        screen = await user.type("snIvy\n·s")
        assert ("May 16" in screen, "of 1" in screen) == (False, True)
        screen = await user.type("\x1b·\x1b·\x1b·t·x")
        assert ("1 due today" in screen, "380 days" in screen) == (True, False)

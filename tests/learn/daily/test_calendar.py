"""The Daily Ten's calendar."""

from datetime import date, timedelta

import pytest

from casino_tui.learn.daily.history import Daily, daily_medals
from casino_tui.learn.daily.questions import DailyTen
from casino_tui.money import ZERO
from casino_tui.rounds.accuracy import Mark
from tests.support import NOON, cashier, casino

TODAY = NOON.date()
STAND, DRAW = "s\n·", "\n·\n·"


def finish(till, name, days_ago, **how):
    daily = DailyTen(till, till.admit(name), TODAY - timedelta(days_ago), **how)
    while not daily.is_over:
        daily.answer(Mark(True, ZERO))
    return daily


def test_a_late_day_counts_for_no_streak_or_ranking_and_wins_only_the_medal_for_its_score():
    till = cashier()
    finish(till, "Teo", 1)
    late = finish(till, "Ivy", 1, is_past=True)
    assert [name for _, name, _ in late.ranking()] == ["Teo"]
    assert late.line_to_share().endswith("10/10, $0 given up, played late")
    medals = daily_medals(till.history, "Ivy", TODAY)
    assert [each.medal.id for each in medals if each.is_won] == ["perfect-ten"]
    finish(till, "Ivy", 2)
    assert finish(till, "Ivy", 0).streak() == 1


def test_a_day_is_late_if_it_is_finished_late_but_not_if_it_is_only_looked_at():
    till = cashier()
    Daily(till.history).add_mark("Ivy", TODAY - timedelta(1), 0, Mark(True, ZERO))
    assert finish(till, "Ivy", 1, is_past=True).is_late
    finish(till, "Ivy", 2)
    assert not finish(till, "Ivy", 2, is_past=True).is_late


async def test_yesterday_is_played_before_today_is_done():
    async with casino() as user:
        await user.type("dIvy\n" + STAND)
        assert "April 2026" in await user.type("e")
        assert "2026-04-30 · 1 of 10" in await user.type("\n")
        assert "2026-04-30: 1 answered" in await user.type(STAND + "\x1b")
        await user.type("\n·" + STAND * 5 + DRAW * 4)
        assert "Nobody finished these ten" in user.text
        assert "Played late" in user.words
        marks = Daily(user.app.casino.cashier.history).marks("Ivy", date(2026, 4, 30))
        assert f"{sum(each.is_right for each in marks)}/10 late" in await user.type("\n")
        assert (len(marks), user.app.casino.to_share) == (10, {})
        assert "2026-05-01 · 2 of 10" in await user.type("\x1b")
        assert "9 of today's ten to go" in await user.type("\x1b")


async def test_the_calendar_turns_by_key_and_mouse_and_stops_at_today():
    async with casino() as user:
        for days_ago in (0, 1):
            finish(user.app.casino.cashier, "Ivy", days_ago)
        user.app.casino.cashier.awards.clear()  # A medal would cover the heading.
        await user.type("dIvy\n")
        assert "Streak: 2 days" in await user.type("e")
        assert "2026-02-28: Not played" in await user.type("p·p")
        assert "2026-02-20" in await user.type("↑←")
        assert "March 2026" in await user.click("▸  ")
        assert "Today: 10 of 10" in await user.type("n·n")
        assert "has not come yet" in await user.type("→")
        assert "has not come yet" in await user.click("14")
        await user.type("←")
        assert "On the day" in await user.click("10/10")
        assert "2026-04-30: 10 of 10" in await user.type("a·e")
        assert "Daily Ten streak 2 days" in await user.type("\x1b·\x1b·snIvy\n")


async def test_only_the_day_that_the_cursor_rests_on_is_prepared(monkeypatch):
    prepared = []
    async with casino() as user:
        await user.type("dIvy\n")
        monkeypatch.setattr("casino_tui.learn.daily.screens.questions_for", prepared.append)
        await user.type("·e←←")
        await user.wait(1)
    assert prepared == [date(2026, 4, 28)]


def set_the_clock(till, **from_noon):
    till._clock = lambda: NOON + timedelta(**from_noon)


@pytest.mark.parametrize(("hours", "ending"), [(12.5, "streak 1"), (13.5, "played late")])
def test_ten_that_are_under_way_at_midnight_have_an_hour_more(hours, ending):
    till = cashier()
    daily = DailyTen(till, till.admit("Ivy"), TODAY)
    set_the_clock(till, hours=hours)
    while not daily.is_over:
        daily.answer(Mark(True, ZERO))
    assert daily.line_to_share().endswith(ending)


async def test_ten_that_are_left_open_for_days_are_late_and_todays_still_wait():
    async with casino() as user:
        await user.type("dIvy\n" + STAND)
        set_the_clock(user.app.casino.cashier, days=3)
        await user.type(STAND * 5 + DRAW * 4)
        assert ("Played late" in user.words, user.app.casino.to_share) == (True, {})
        assert "2026-05-04 · 1 of 10" in await user.type("\n·\x1b")


def test_today_is_not_late_for_having_been_played_while_the_clock_was_ahead():
    till = cashier()
    set_the_clock(till, days=366)
    finish(till, "Ivy", 0, is_past=True)
    finish(till, "Ivy", -366)
    set_the_clock(till, days=0)
    assert finish(till, "Ivy", 0).line_to_share().endswith("streak 1")


async def test_a_calendar_that_is_left_open_moves_on_to_the_new_day():
    async with casino() as user:
        assert "Today: " in await user.type("dIvy\n·e→")
        set_the_clock(user.app.casino.cashier, days=1)
        assert "2026-05-01: Not played" in await user.wait(10)

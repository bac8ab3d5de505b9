"""The Trainer and the Daily Ten judge what they showed, and lose nothing that was given."""

from datetime import date

import pytest

from casino_tui.games.blackjack.rules import DECK_CHOICES
from casino_tui.learn.counting.screens.parts import draw_discards
from casino_tui.learn.learner import learning_at
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.look import Look
from tests.support import casino


def right_answer(user):
    return f"{user.app.front._quiz.question.answer}\n"


async def test_the_daily_ten_is_that_of_the_day_on_which_the_name_is_given():
    async with casino() as user:
        await user.type("d")
        user.app.casino.cashier.today = lambda: date(2026, 5, 2)
        assert "2026-05-02 · 1 of 10" in await user.type("Ivy\n")


async def test_the_table_and_the_coach_give_one_true_count():
    deal = "TS TH TD TC JS JH JD 9C QS 2H 3D 8C"
    async with casino("play", "blackjack", "Ivy", "--deal", deal) as user:
        screen = await user.type("10\nsk\n\ns\n\na")
        assert ("true -1.1" in screen, "true count is -1.1" in screen) == (True, True)


async def test_the_lesson_on_indices_says_that_surrender_comes_first():
    async with casino() as user:
        screen = await user.type("tl5")
        assert ("Stand 16 v 10 *" in screen, "* Surrender comes first" in screen) == (True, True)
    async with casino("--no-surrender") as user:
        screen = await user.type("tl5")
        assert ("Stand 16 v 10" in screen, "*" in screen) == (True, False)


@pytest.mark.parametrize("drill", "123")
async def test_a_paced_drill_can_be_passed_at_the_pace_that_it_starts_with(drill):
    async with casino() as user:
        await user.type(f"tl2{drill}")
        for _ in range(5):
            assert "too slow" not in user.text
            await user.type("\n")
            await user.wait(16)
            await user.type(right_answer(user))
        assert learning_at(user.app.casino).attempts()[-1].passed


async def test_a_chosen_pace_that_cannot_pass_is_pointed_out():
    async with casino() as user:
        screen = await user.type("tl22↓")
        assert ("at 1 s each" in screen, "too slow for a pass" in screen) == (True, True)


async def test_a_late_timer_is_not_the_learners_slowness():
    async with casino() as user:
        await user.type("tl21\n")
        user.app.clock.time += 3
        await user.type(" ")
        assert user.app.front._run.seconds == 1


async def test_an_answer_that_is_begun_over_the_last_card_keeps_its_sign():
    async with casino() as user:
        await user.type("tr\n" + " " * 9 + "-3")
        assert "running count? -3" in user.words


async def test_a_pass_is_kept_at_the_last_miss_and_its_report_opens_again():
    async with casino() as user:
        assert "report" not in await user.type("tl4")
        await user.type("\n")
        for _ in range(19):
            await user.type(right_answer(user))
        assert "Wrong." in await user.type("99\n")
        assert [each.passed for each in learning_at(user.app.casino).attempts()] == [True]
        for keys in ("\x1b", "\x1br", "\nr", "\n\x1b\x1btlr"):
            assert "✓ 19 of 20 right" in await user.type(keys)
        assert len(learning_at(user.app.casino).attempts()) == 1


@pytest.mark.soak
async def test_the_test_announces_a_shuffle_and_its_report_opens_again():
    async with casino("--decks", "1") as user:
        await user.type("tl7\n")
        exam, was_told = user.app.front._exam, []
        while "To look at again" not in user.text:
            if "do you bet?" in user.text and exam.rounds:
                assert ("been shuffled" in user.text) == (len(exam.game.shoe) == 52)
                was_told.append("been shuffled" in user.text)
            await user.type("\n" if "Count the table" in user.text else "0\n")
        report = user.text
        assert any(was_told) and "errors cost $" in report
        assert "Last report" in await user.type("\n")
        assert await user.type("r") == report


async def test_the_planner_shows_all_that_is_typed_and_keeps_what_it_refuses():
    async with casino() as user:
        screen = await user.type("tn·c↓↓↓1-12\n")
        assert ("1-12" in screen, "From 1 to 12 leaves out" in screen) == (True, True)
        assert "Leave without what you typed?" in " ".join((await user.type("\x1b")).split())
        assert "1,3,9 " in await user.type("n1-3-9\x1bc↑")
        screen = await user.type("$5000\n")
        assert (" $5000 " in screen, "not dollars" in screen) == (True, True)
        assert "500 units" in await user.type("\x1by·c")


@pytest.mark.parametrize("decks", DECK_CHOICES)
@pytest.mark.parametrize("look", [Look(), Look(ascii=True)])
def test_each_half_deck_in_the_tray_looks_different(look, decks):
    pictures = set()
    for halves in range(1, 2 * decks + 1):
        canvas = Canvas(80, 17, look)
        draw_discards(canvas, decks, 26 * halves, marked=False)
        pictures.add(str((canvas.chars, canvas.inks)))
    assert len(pictures) == 2 * decks

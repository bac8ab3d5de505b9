"""The course, the planner, and what the coach teaches."""

import re

import pytest

from scripts.scenes import SCENES
from tests.support import casino, saved


async def answer_true_counts(user, seconds):
    for _ in range(20):
        answer = user.app.front._quiz.question.answer
        await user.wait(seconds)
        await user.type(f"{answer}\n")
    return user.words


async def test_a_stage_is_passed_only_at_its_pace_and_stays_passed():
    async with casino() as user:
        assert "0 of 7 stages passed" in await user.type("tl")
        await user.type("4\n")
        assert "✓ 20 of 20 right x 6 s an answer" in await answer_true_counts(user, 6)
        await user.type("a")
        assert "✓ 2 s an answer" in await answer_true_counts(user, 2)
        assert "1 of 7 stages passed" in await user.type("\n")
    async with casino() as user:
        assert "✓ 20 of 20, 2 s" in await user.type("tl")


async def test_a_bad_number_is_no_answer_and_a_miss_is_explained():
    async with casino() as user:
        assert "such as 3 or 2.5" in await user.type("tl3\n2.3\n")
        assert re.search(r"Wrong\. With about .* in the tray", await user.type("9\n"))


async def test_cards_come_at_the_chosen_pace_which_is_kept():
    async with casino() as user:
        assert "at 0.5 s each" in await user.type("tl2\n↑↑")
    async with casino() as user:
        await user.type("tl2\n\n")
        assert "5 of 10" in await user.wait(2.1)


@pytest.mark.soak
async def test_the_test_hides_the_count_prices_the_errors_and_touches_no_account():
    scene = SCENES["test-report"]
    async with casino(*scene.arguments) as user:
        before = saved()
        assert "ount " not in await user.type("tl7\n8\n")
        await user.type(scene.keys.removeprefix("tl7\n8\n"))
        assert re.search(r"Count \d+%.*Bets \d+%.*Plays \d+%.*errors cost \$\d", user.words)
    assert saved() == before


@pytest.mark.soak
async def test_the_planner_fills_in_takes_keys_meanwhile_and_keeps_its_ramp():
    async with casino() as user:
        assert "1,000,000 rounds played…" in await user.type("tnc")
        assert "2,000,000 rounds played…" in await user.wait(0.01)
        assert "A ramp is up to 20" in await user.type("↓↓↓0\n")
        await user.type("1,2\n↓↓→→")
        assert "six-five" in user.words and "Counting cannot beat this table" in user.words
        assert "1,2 " in await user.type("\x1bc")


async def test_the_coach_gives_the_rule_of_thumb_and_names_an_index():
    for name, words in (
        ("coach-lesson", "shows 2 to 6: the dealer often busts from a 5, so take no risk."),
        ("coach-index", "Counters stand on 12 v 3 from +3, and the true count is +4.4."),
    ):
        async with casino(*SCENES[name].arguments) as user:
            await user.type(SCENES[name].keys)
            assert words in " ".join(re.sub("[▀▄]", "", user.text).split())


async def test_the_test_offers_no_key_to_clear_the_table_while_it_deals():
    async with casino(animated=True) as user:
        await user.type("tl7")
        await user.type("\n")
        await user.type("1\n")
        screen = await user.wait(0.5)
        assert ("Dealing" in screen, "Clear the table" in screen) == (True, False)

"""The main menu's one next thing, and one's own page."""

from pathlib import Path

import pytest

from casino_tui.ui.table.portraits import face_of
from tests.support import casino
from tests.tour.runs import run_of

A_MISTAKE = "play", "blackjack", "Ivy", "--deal", "TS 6D 6H TC 4S 2C"


def suggestion(user):
    return user.text.splitlines()[-2].strip()


async def test_a_newcomer_is_offered_a_first_game_and_the_path_is_in_the_help():
    async with casino(size=(120, 60)) as user:
        assert suggestion(user).startswith("New here? Press B")
        assert "CasinoInfo.txt" not in user.text
        help_page = await user.type("?" + "↓" * 30)
        assert "CasinoInfo.txt" in "".join(help_page.replace("│", "").split())


async def test_a_file_with_trouble_is_named():
    async with casino(players="Ivy,lots,1\n") as user:
        assert "Player file: CasinoInfo.txt" in user.text


@pytest.mark.parametrize(
    ("arguments", "keys", "words"),
    [
        (("play", "punto-banco", "Ivy"), "b5\nn", "You have not tried Hold'em. Press H"),
        (("play", "holdem", "Teo"), "\n·f·\x1b", "Poker at The Harbour Club needs $200"),
        (("play", "holdem", "Mara"), "\n·f·\x1b", "Press D for the Daily Ten"),
        (("tournament", "blackjack", "Ivy"), "200\ns\x1b", "waits at hand 2 of 10. Press C"),
        ((), "uIvy\n·\n·\x1b", "Your run waits at stop 1 of the Tour. Press U"),
        ((), "dIvy\n·h·\x1b", "You have 9 of today's ten to go. Press D"),
    ],
)
async def test_what_is_unfinished_due_or_near_is_offered(arguments, keys, words):
    async with casino(*arguments) as user:
        await user.type(keys)
    async with casino(players=Path("CasinoInfo.txt").read_text()) as user:
        assert words in suggestion(user)


@pytest.mark.parametrize("answer", ["s", "h"])
async def test_an_answer_in_the_review_is_that_days(answer):
    async with casino(*A_MISTAKE) as user:
        text = await user.type("10\nh·sn")
        assert "Press I to review it" in text and "to practise" not in text
        text = await user.type(f"i·{answer}·\n")
        assert "Press I" not in text and "to practise" not in text
        await user.type("tx")
        assert "Nothing is due today" in user.words
        assert ("Come back tomorrow" in user.words) is (answer == "h")


async def test_a_mistake_that_was_not_reviewed_is_due_at_the_next_launch():
    async with casino(*A_MISTAKE) as user:
        await user.type("10\nh·sn")
    async with casino() as user:
        assert suggestion(user) == "You have 1 mistake to practise. Press T and then X."


async def test_one_key_opens_ones_own_page():
    async with casino("play", "blackjack", "Ivy", runs=[run_of("*+++++")]) as user:
        await user.type("\x1by")
        for words in ("Local Champion", "Balance $1,000", "Trophies 1 of 10", "needs $4,000"):
            assert words in user.words
        assert "No rounds recorded yet" in await user.type("\t")


async def test_a_face_is_kept_only_by_enter_and_follows_a_rename():
    async with casino() as user:
        skin, *rest = drawn = face_of("Ivy", user.app.look())
        await user.type("yIvy\n·f→\x1b")
        assert face_of("Ivy", user.app.look()) == drawn
        await user.type("f→\n·rIris\n·y")
    async with casino(players=Path("CasinoInfo.txt").read_text()) as user:
        assert face_of("Iris", user.app.look()) == ((skin + 1) % 3, *rest)
        assert face_of("Ivy", user.app.look()) == drawn


async def test_what_was_passed_over_gives_way_to_something_else():
    async with casino("play", "punto-banco", "Ivy") as user:
        await user.type("b5\nn")
        seen = []
        for _ in range(7):
            seen.append(suggestion(user).split("Press ")[1][0])
            await user.type("o·\x1b")
        assert seen == [*"HDUCBGV"]


async def test_a_friend_can_be_added_to_a_tournament_after_taking_the_offered_name():
    async with casino("play", "punto-banco", "Ivy") as user:
        assert "Who takes seat 2" in await user.type("\x1bc·n·\n")

"""What a newcomer reads is not jammed, stale or about two things at once."""

from pathlib import Path

import pytest

import casino_tui.ui
from casino_tui.ui.games import blackjack
from casino_tui.ui.kit.help_page import COLUMN_WIDTH, lay_out
from casino_tui.ui.kit.text import width_of
from casino_tui.ui.table.first_game import read_lesson
from tests.support import casino


def test_a_long_term_in_the_help_stands_clear_of_its_meaning():
    page = Path(casino_tui.ui.__file__).parent / "games" / "video_poker" / "help.txt"
    lines = list(lay_out(page.read_text(encoding="utf-8")))
    terms = [line[0].text for line in lines if isinstance(line, list) and line and line[0].ink]
    assert "Three of a kind " in terms
    assert all(term.endswith(" ") for term in terms)
    assert max(map(width_of, lines)) <= COLUMN_WIDTH


async def test_the_lesson_is_not_offered_to_someone_who_has_just_finished_it():
    pages = read_lesson(Path(blackjack.__file__).with_name("first_game.txt"))
    keys = "·".join("\n" if page.key == "enter" else page.key for page in pages[:-1])
    async with casino("play", "blackjack", "Ivy") as user:
        assert "New to Blackjack?" in user.text
        assert "Esc Back to the table" not in await user.type(f"f{keys}")
        screen = await user.type("·\n")
        assert ("Ivy, your bet" in screen, "New to Blackjack?" in screen) == (True, False)


async def test_a_review_does_not_stand_over_the_figures_of_the_next_hand():
    async with casino("--deal", "3H JS TH 7S TD 8C", "play", "blackjack", "Ivy", "Teo") as user:
        screen = await user.type("c5\n5\ns")
        assert "Ivy, on hard 10, Hit was better" in screen
        assert ("now, Stand is best" in screen, "(best)" in screen) == (True, False)
        assert "(best)" in await user.type("a")


@pytest.mark.parametrize(("keys", "hint"), [("", "Enter Start"), ("Teo", "Enter Sit down")])
async def test_the_key_bar_says_whether_enter_seats_someone_or_starts(keys, hint):
    async with casino() as user:
        assert hint in await user.type(f"bIvy\n{keys}")

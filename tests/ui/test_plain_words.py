"""What a newcomer reads is not jammed, stale or about two things at once."""

import re
from pathlib import Path

import pytest

import casino_tui
from casino_tui.games.blackjack import screens as blackjack
from casino_tui.ui.kit.help_page import COLUMN_WIDTH, lay_out
from casino_tui.ui.kit.text import width_of
from casino_tui.ui.table.first_game import read_lesson
from tests.support import casino


def test_a_long_term_in_the_help_stands_clear_of_its_meaning():
    page = Path(casino_tui.__file__).parent / "games/video_poker/screens/help.txt"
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


@pytest.mark.parametrize("rules", ["classic", "casino", "no-commission"])
async def test_the_lesson_explains_commission_where_it_is_taken(rules):
    async with casino("play", "punto-banco", "Pia", "--punto-rules", rules) as user:
        text = await user.type("fp\nb\n")
        assert ("$9.50" in text) == ("commission" in text) == (rules == "casino")


async def test_the_barrels_limit_can_be_read_before_it_puts_anyone_out():
    async with casino() as user:
        assert "$3,000" in await user.type("g")
    async with casino("play", "barrel", "Pia", animated=True) as user:
        assert "A total above $3,000 is out" in await user.wait(3)
        assert "Abacus is out" in await user.wait(3)


TWINS = [f"Alexandra Featherstoneh {end}" for end in ("Senior", "Junior")]
SEVEN = [*TWINS, *"ABCDE"]
ONE_HAND = "--hands", "1", "--rivals", "0"


@pytest.mark.soak
@pytest.mark.parametrize(
    ("arguments", "steps"),
    [
        ([], ["b", "Ivy\n", "\x1b", "\x1bsl", "\x1bt", "n"]),
        (["play", "blackjack", *TWINS, "A", "B"], ["10\t\t\t5\n" * 4, *"ssss", "i", "\x1b", "n"]),
        (["play", "blackjack", *SEVEN], ["10\t\t\t5\n" * 7, *"sssssss", "n", "c"]),
        (["play", "punto-banco", *SEVEN], ["p5\n" * 7, "n", "\x1bw"]),
        (["play", "barrel", *SEVEN], [*"kkkkkkk", "n"]),
        (["tournament", "punto-banco", *TWINS, *ONE_HAND], ["t500\n", "p90\n", "\n……", "i"]),
        (["tournament", "blackjack", *SEVEN, *ONE_HAND], ["90\n" * 7, *"sssssss", "\n……"]),
    ],
)
async def test_a_name_that_is_cut_keeps_its_end(arguments, steps):
    players = "".join(f"{name},100000,30\n" for name in TWINS)
    async with casino(*arguments, players=players) as user:
        for keys in ["", *steps]:
            text = await user.type(keys)
            assert not re.search(r"Alex[ a-zFSJ]*…(?![ a-zSJ]*[eu]?nior)", text), text

"""Each table shows what its next decision needs, and keeps the rest one key away."""

from random import Random

import pytest

from casino_tui.games.blackjack import screens as blackjack
from casino_tui.games.punto_banco import screens as punto_banco
from casino_tui.store.options import default_options_path
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.commands import MOST_HINTS
from casino_tui.ui.kit.help_page import read_rows
from casino_tui.ui.kit.text import Span, wrapped
from casino_tui.ui.table.first_game import read_lesson
from scripts.scenes import GROUP
from tests.support import casino, options_file, saved


def key_bar(user):
    return user.text.splitlines()[-1]


async def test_the_first_blackjack_screen_has_one_edge_and_no_extra_spots():
    async with casino("play", "blackjack", "Ivy") as user:
        assert (user.text.count("%"), "Perfect Pairs" in user.text) == (1, False)
        assert "Join" in key_bar(user)
        assert not any(words in user.text for words in ("Sit out", "Leave seat", "cards"))
        screen = await user.click("More bets")
        assert (screen.count("%"), "Perfect Pairs" in screen) == (1, True)
        assert "Perfect Pairs" in await user.type("5\t\t\t\t")
        assert "312 cards" in await user.type("k")


async def test_the_help_lists_the_other_keys_and_a_click_presses_one():
    async with casino("play", "blackjack", "Ivy") as user:
        keys = (await user.type("?")).partition("Blackjack")[0]
        assert ("Join" in keys, "Strategy chart" in keys, "Sit out" in keys) == (True, True, False)
        assert "Running count 0" in await user.click("Show the count")


async def test_the_coach_starts_on_review_and_one_setting_serves_every_game():
    async with casino("--deal", "TS TD 7H 8C 2H") as user:
        await user.type("bIvy\n\n10\nh")
        assert all(
            w in user.text for w in ("Always stand on 17 or more:", "would usually bust you.")
        )
        assert "%" not in user.text
        await user.type("cs·n")
        assert "(best)" in await user.type("vIvy\n\n")
    assert options_file(default_options_path()).choices["coach"] == "hints"


async def test_g_changes_the_rules_of_punto_banco_at_the_table():
    async with casino("play", "punto-banco", "Ivy") as user:
        assert "Classic rules" in user.text
        screen = await user.type("g2")
        assert ("Casino rules" in screen, "0.95 to 1" in screen) == (True, True)
        assert "Banker Dragon" in await user.type("\t")
        await user.resize(120, 40)
        assert "Bead Plate" not in await user.type("b\n")
        assert "Bead Plate" in await user.type("v")


@pytest.mark.parametrize(
    ("cards", "words"),
    [
        ("9S AD KH KC", ["Player's 9 beats Banker's 1", "A natural 9: no more cards"]),
        ("KS QD 2H JC TS 5H", ["Banker had 0, so takes a card", "Banker's 5 beats Player's 2"]),
        ("KS 2D 2H 2C 8S", ["Banker stays on 4: Player drew an 8"]),
        ("KS 4D 2H 2C 7S 3H", ["Banker draws on 6: Player drew a 7", "Both hands have 9, a tie"]),
    ],
)
async def test_punto_banco_in_plain_words(cards, words):
    async with casino("play", "punto-banco", "Ivy", "--deal", cards) as user:
        screen = await user.type("p\n")
        assert [each for each in words if each not in screen] == []


@pytest.mark.parametrize("size", [(80, 24), (120, 40)])
@pytest.mark.parametrize("seats", [1, 2, 4, 7])
async def test_cards_keep_their_size_and_a_message_takes_two_rows_at_most(seats, size):
    rng, eights = Random(seats), "8S 8H 8D 8C " * 4
    flags = "--deal", eights, "--decks", "8"
    async with casino("play", "blackjack", *GROUP[:seats], *flags, size=size) as user:
        for _ in range(2):
            await user.type("1\n" * seats)
            screen, heights = user.app.front, {True: set(), False: set()}
            while screen.game.actor:
                canvas = Canvas(size[0], size[1] - 6 - (size[1] > 30), user.app.look())
                for key, piece in screen.lay_out(canvas, screen.scene()).pieces.items():
                    if piece.back:
                        heights[key[0] == "dealer"].add(piece.picture.height)
                assert len(screen._lay_out_notices()) <= 2
                assert len(screen.hinted_commands()) <= MOST_HINTS
                await user.type("".join(rng.choices("pphsdna", k=3)) + "s" * (rng.random() < 0.3))
            assert [len(each) for each in heights.values()] in ([1, 1], [0, 0])
            await user.type("y")


@pytest.mark.parametrize(
    ("game", "package", "chips"), [("blackjack", blackjack, 175), ("punto-banco", punto_banco, 110)]
)
async def test_a_lesson_is_offered_plays_to_its_end_and_costs_nothing(game, package, chips):
    pages = read_lesson(package.HELP[0].with_name("first_game.txt"))
    assert all(len(wrapped(page.words, 78)) <= 2 for page in pages)
    async with casino("play", game, "Pia") as user:
        assert "Press F for a two-minute lesson" in user.text
        before = saved()
        assert "In this lesson, press" in await user.type("fx")
        for page in pages:
            assert user.app.front.pages[user.app.front._at] == page
            last = user.text
            await user.type("\n" if page.key == "enter" else page.key)
        assert (f"Practice chips ${chips}" in last, "Pia, your bet" in user.text) == (True, True)
        assert (saved(), user.app.casino.cashier.history.rounds.entries("Pia")) == (before, [])


async def test_a_newcomer_is_told_each_word_once_and_a_regular_none():
    cards = "AS 9D 5H 8C 2H  " + "TS 9H 9S 9C " * 3
    async with casino("play", "blackjack", "Pia", "--deal", cards) as user:
        assert "To hit (H) is to take another card" in await user.type("cc\n")
        assert "A hand is soft while" in await user.type("h")
        await user.type("s")
        assert "A hand is hard when" in await user.type(" ")
        await user.type("s")
        assert "To double (D)" in await user.type(" ")
        await user.type("s·nbPia\n\n")
        assert "lesson" not in user.text and "To hit" not in await user.type("\n")


def test_every_meaning_that_can_be_shown_at_a_table_fits_in_two_rows():
    pages = {p for game in (blackjack, punto_banco) for p in game.HELP if p.name == "glossary.txt"}
    meanings = [f"{term}: {words}" for page in pages for term, words in read_rows(page).items()]
    assert [words for words in meanings if len(wrapped(words, 78)) > 2] == []


def test_a_full_stop_in_another_ink_is_never_left_alone_on_a_row():
    rows = wrapped(["and so ", Span("fold", "gold"), "."], 11)
    assert ["".join(span.text for span in row).strip() for row in rows] == ["and so", "fold."]

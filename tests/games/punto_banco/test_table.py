"""The menu, signing in and the Punto Banco table, by keyboard and mouse."""

from itertools import product
from pathlib import Path
from string import punctuation

import pytest
from textual.events import Key, Paste

from scripts.scenes import LONG_NAMES
from tests.support import casino, saved, write

BANKER_WINS = "--deal", "KS 2D 4H AS 3C 6H"


async def test_a_new_player_wins_leaves_and_finds_the_balance_again():
    async with casino(*BANKER_WINS, players="") as user:
        assert "would be a new account" in await user.type("PNoor")
        assert "Your new account has $100" in await user.type("\n")
        assert saved() == {"Noor": ("100", 0)}
        screen = await user.type("B25\n")
        assert "Banker's 9 beats Player's 7. You win $25." in screen
        assert "Banker had 3, so takes a card" in screen
        assert "Noor won $25 in 1 round" in await user.type("n")
        await user.type("e")
        assert not user.app.is_running
    async with casino(players=Path("CasinoInfo.txt").read_text()) as user:
        assert "Welcome back, Noor! Your balance is $125." in await user.type("p noor\n")


async def test_the_menu_takes_arrows_and_says_what_it_accepts():
    async with casino() as user:
        assert "Press P, B, G, V, H, D, C, U, T, Y, S, O or E" in await user.type("x")
        assert "Play Punto Banco" in await user.type("\x1b")
        assert "Who takes seat 1" in await user.type("↓\n")


@pytest.mark.parametrize(
    ("typed", "why"), [("", "1 to 30"), ("x" * 31, "has 31"), ("-x", "starts with")]
)
async def test_a_bad_name_is_refused_and_the_question_stays(typed, why):
    async with casino(players="") as user:
        screen = await user.type(f"p{typed}\n")
        assert (why in screen, "What is your name" in screen, saved()) == (True, True, {})


@pytest.mark.parametrize("name", ["a[/]b", "O'Neil, Jr", "李娜", "x[@click=app.quit]?"])
async def test_a_name_is_shown_and_saved_as_typed(name):
    async with casino(*BANKER_WINS, players="") as user:
        assert f"Welcome, {name}!" in await user.type(f"p{name}\n")
        assert name in await user.type("b\nnst")
    assert saved() == {name: ("105", 1)}


async def test_every_printable_character_can_be_typed():
    async with casino(players="") as user:
        for typed in (punctuation[:16], punctuation[16:], "‘’“”«»€ßİ🔒"):
            await user.type(f"px{typed}\n\x1b")
            assert f"x{typed}" in saved()


async def test_all_seven_seats_stay_in_view_under_a_complaint():
    async with casino("play", "punto-banco", "Ivy", "Teo", "Cy", "Di", "Ed", "Flo", "Gus") as user:
        Path("CasinoInfo.txt").chmod(0o444)
        assert (await user.type("p0\n")).count("to bet") == 7
        assert (await user.type("p1\n" * 7 + "yp0\n")).count("to bet") == 7


async def test_all_seven_seats_are_in_view_at_every_height():
    async with casino("play", "punto-banco", *LONG_NAMES) as user:
        for size in product((80, 120), range(24, 48)):
            await user.resize(*size)
            screen = await user.type("")
            assert (screen.count("to bet"), all(n in screen for n in LONG_NAMES)) == (7, True), size


async def test_a_suggestion_is_taken_only_with_tab_or_right():
    async with casino() as user:
        assert "Welcome, Kh!" in await user.type("pKh\n")
        assert "Welcome back, Mara" in await user.type("\x1bpma\t\n")
        assert "Welcome back, Teo" in await user.type("\x1bpT→\n")


@pytest.mark.parametrize("bet", ["0", "76", "12.50", "-5", "1,2", "\b", "5+5", "1e1"])
async def test_a_bad_bet_says_what_is_accepted_and_changes_nothing(bet):
    async with casino("play", "punto-banco", "Mara") as user:
        screen = await user.type(f"b{bet}\n")
        assert ("from $1 to $75" in screen, user.cards_left) == (True, 52)
    assert saved()["Mara"] == ("75", 10)


async def test_the_amount_is_offered_stepped_and_pasted():
    async with casino("play", "punto-banco", "Khosro", *BANKER_WINS) as user:
        assert "Pick a side first" in await user.type("\n")
        assert "Press P, B or T to pick a side" in await user.type("x")
        assert " $6 " in await user.type("↑↑↓")
        assert "↓  $1,639 " in await user.type("m")
        user.app.post_message(Paste("p$1,250\n"))
        assert "You lose $1,250" in await user.type("")
        assert "cannot afford the same bet" in await user.type(" ")
        assert "↓  $389 " in user.text


async def test_a_modifier_alone_is_no_key():
    async with casino() as user:
        for key in ("left_shift", "caps_lock", "shift+left_alt"):
            user.app.post_message(Key(key, None))
        assert "Press P" not in await user.type("")


async def test_a_broke_player_is_told_and_can_restart():
    async with casino(*BANKER_WINS) as user:
        assert "too little to bet" in await user.type("pMara\npm\n")
        assert "Mara has $0, too little to bet" in await user.type("y")
        assert "Mara has $0" in await user.type("pMara\n")
        assert "Mara starts again with $100" in await user.type("r")
        assert "Press P, B" in await user.type("r")
    assert saved()["Mara"] == ("100", 10)


async def test_by_mouse_alone():
    async with casino(*BANKER_WINS) as user:
        for words in ("Play Punto Banco", "Teo", "B Banker", "$25", "↑", "Deal"):
            await user.click(words)
        assert "You win $26" in user.text
        assert "Teo won $26" in await user.click("Main menu")


async def test_the_round_is_saved_before_anything_gives_it_away():
    async with casino("play", "punto-banco", "Teo", *BANKER_WINS, animated=True) as user:
        user.app.casino.options.change({"speed": "slow"})
        screen = await user.type("b\n")
        assert saved()["Teo"] == ("145", 19)
        assert all(words in screen for words in ("$140", "45.96%"))
        assert "B 1" not in screen
        screen = await user.type(" ")  # It would stake money, so it only finishes the deal.
        assert all(words in screen for words in ("$145", "P 0  B 1  T 0", "You win $5"))
        assert "45.96%" not in screen


async def test_a_group_joins_sits_out_leaves_and_is_ranked():
    async with casino("--punto-rules", "casino", *BANKER_WINS) as user:
        assert "already has a seat" in await user.type("pIvy\njivy\n")
        assert "Ctrl+R restarts" in await user.type("\b\b\bOz\n")
        await user.pilot.press("ctrl+r")
        await user.type("jTeo\njMara\n")
        screen = await user.type("p10\nb20\nol")
        assert all(words in screen for words in ("-$10", "+$19", "sits out"))
        assert "Oz wins at Punto Banco: +$19" in await user.type("n")
        assert "Play again?" in await user.type("\x1b")
        assert "Play money only" in await user.type("n\n")
    assert [saved()[name][0] for name in ("Ivy", "Oz", "Teo", "Mara")] == [
        "990",
        "119",
        "140",
        "75",
    ]


async def test_a_doubled_enter_does_not_bet_for_the_neighbour():
    async with casino("play", "punto-banco", "Ivy", "Teo", animated=True) as user:
        assert "Teo, your bet" in await user.type("p\n\n")
        assert "Pick a side" not in user.text


async def test_sitting_out_deals_a_free_hand_and_the_roads_have_it():
    async with casino("play", "punto-banco", "Teo", *BANKER_WINS) as user:
        assert "Banker's 9 beats Player's 7. Play again?" in await user.type("o")
        assert "Current streak: Banker, 1" in await user.type("v")
        assert "predict nothing" in await user.type("?")
    assert saved()["Teo"] == ("140", 18)


async def test_a_casino_shuffle_clears_the_roads():
    async with casino("play", "punto-banco", "Teo", "--punto-rules", "casino") as user:
        game = user.app.casino.visit.game
        while len(game.deck) > 17:
            game.deck.draw()
        assert "T 0" in await user.type("o")
        screen = await user.type("y")
        assert (user.cards_left, "T 0" in screen) == (416, False)
        assert "the score board starts again" in screen
        assert "0 rounds · 416 cards left" in await user.type("v")


async def test_money_spent_in_another_terminal_is_noticed_before_the_bet():
    async with casino("play", "punto-banco", "Teo") as user:
        write("Teo,3,18\n")
        assert "from $1 to $3" in await user.type("b\n")
        write("Teo,0,18\n")
        assert "Teo has $0" in await user.type("1\n")


async def test_a_bet_that_is_no_longer_covered_is_asked_for_again():
    async with casino("play", "punto-banco", "Teo", "Mara", *BANKER_WINS) as user:
        await user.type("b100\n")
        write("Teo,40,18\nMara,75,10\n")
        assert "Teo cannot afford that bet" in await user.type("p\n")
        await user.type("\n")
    assert saved() == {"Teo": ("80", 19), "Mara": ("70", 10)}


async def test_a_wrong_key_leaves_the_bet_as_it_was():
    async with casino("play", "punto-banco", "Teo", *BANKER_WINS) as user:
        assert "press Enter again" in await user.type("bx25x\n")
        assert "You win $25" in await user.type("\n")


@pytest.mark.parametrize("key", "ol")
async def test_a_doubled_key_does_not_decide_for_the_neighbour(key):
    async with casino("play", "punto-banco", "Ivy", "Mara", "Teo", animated=True) as user:
        assert "Teo, your bet" in await user.type("p\n" + key * 2)


async def test_a_failed_save_is_shown_and_made_good_by_the_next_round():
    async with casino("play", "punto-banco", "Teo", *BANKER_WINS) as user:
        Path("CasinoInfo.txt").chmod(0o444)
        screen = await user.type("b\n")
        assert ("read-only" in screen, "$145" in screen, saved()["Teo"][0]) == (True, True, "140")
        Path("CasinoInfo.txt").chmod(0o644)
        assert "read-only" not in await user.type("yo")
    assert saved()["Teo"][0] == "145"


async def test_bad_rows_are_shown_and_their_names_get_no_fresh_account():
    async with casino(players="Ivy,1,1\nTeo,lots,1\nx\ny\n") as user:
        assert "line 2: the balance 'lots' is not a number" in user.words
        assert "line 4" in await user.type("?")
        assert "Teo's row cannot be read" in await user.type("\x1bpTeo\n")
    assert "Teo" not in saved()


async def test_a_deal_that_does_not_fit_waits_for_a_table_that_holds_it():
    async with casino("--deal", "AS 9D AS") as user:
        assert "--deal does not fit" in await user.type("pIvy\n")
        assert "a pair of aces" in await user.type("\x1bbIvy\n\n\n")


async def test_a_small_window_says_so_and_takes_no_bet():
    async with casino("play", "punto-banco", "Teo") as user:
        await user.pilot.resize_terminal(79, 24)
        assert "too small: 79x24" in await user.type("b\n")
        await user.pilot.resize_terminal(120, 40)
        screen = await user.type("")
        assert ("Past winners" in screen, user.cards_left) == (True, 52)
        assert "Past winners" not in await user.type("o")

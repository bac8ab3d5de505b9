"""The Blackjack table, its coach and the Trainer."""

import re

import pytest

from scripts.picture import canvas_of
from scripts.scenes import LONG_NAMES, SCENES
from tests.support import casino, saved


def table(cards, *names, **settings):
    return casino("play", "blackjack", *(names or ["Teo"]), "--deal", cards, **settings)


async def test_a_round_from_the_menu():
    async with casino("--deal", "TS 9D 6H 9C 4S") as user:
        screen = await user.type("bTeo\n\n10\n")
        assert all(words in screen for words in ("shows 9", "hard 16", "H Hit", "R Surrender"))
        assert "P Split" not in screen
        assert "Only two cards of equal value" in await user.type("p")
        assert "The keys here are H (hit)" in await user.type("x")
        assert "Your 20 beats the dealer's 18. You win $10." in await user.type("hs")
        assert "Coach: Surrender was better" in await user.type("\n")
    assert saved()["Teo"] == ("150", 19)


async def test_a_refused_double_says_what_is_missing():
    async with table("5S 9D 6H 9C", "Mara") as user:
        assert "Doubling needs $25 more" in await user.type("50\nd")


async def test_insurance_and_even_money():
    async with table("TS AS AD 9H KH KC", "Teo", "Ivy") as user:
        assert "Teo, insurance for $2.50?" in await user.type("\n\n")
        assert "Answer Y or N" in await user.type("h")
        assert "Ivy, take even money" in await user.type("y")
        assert "The dealer has a blackjack" in await user.type("y")
    assert (saved()["Teo"], saved()["Ivy"]) == (("140", 18), ("1005", 22))


async def test_seating_takes_back_a_name_and_brings_back_the_last_people():
    async with casino() as user:
        assert "already has a seat" in await user.type("bIvy\nTypo\n\x1bTeo\nteo\n")
        assert "2 players" in await user.type("\b\b\b\n")
        assert "Welcome back, Ivy ($1,000) and Teo ($140)" in await user.type("\x1bb↑\n")
        assert "7 players" in await user.type("\x1bb↑a\nb\nc\nd\ne\n")
        assert "All 7 seats are taken" in await user.type("j")
    assert "Typo" not in saved()


async def test_a_broke_seat_leaves_and_the_others_play_on():
    async with table("TS TH TD 8S TC 9H", "Mara", "Teo") as user:
        await user.type("m\n\nss")
        screen = await user.type(" ")
        assert ("Mara ($0) cannot bet" in screen, "Teo, your bet" in screen) == (True, True)
        screen = await user.type("\x1b")
        assert all(words in screen for words in ("Teo wins", "-$75", "100% (1 of 1)"))
        assert "Mara has $0" in await user.type("\n")


async def test_if_all_sit_out_nothing_is_dealt():
    async with table("AS", "Teo", "Ivy") as user:
        screen = await user.type("oo")
        assert all(words in screen for words in ("Nobody has bet", "Teo, your bet"))
        assert user.cards_left == 312


async def test_leaving_in_mid_round_asks_and_then_settles():
    async with table("TS AD 6H 8C") as user:
        assert "Leave now?" in await user.type("10\n\x1b")
        assert "insurance" in await user.type("n")
        await user.type("\x1by")
        assert "Teo -$10 (16 loses to 19)" in user.words
    assert saved()["Teo"] == ("130", 18)


@pytest.mark.parametrize("key", ["ctrl+c", "ctrl+q"])
async def test_quitting_in_mid_round_does_not_dodge_the_loss(key):
    async with table("TS TD 6H 8C") as user:
        await user.type("10\n?")
        await user.pilot.press(key)
    assert "16 loses to 18" in user.app.farewell
    assert saved()["Teo"] == ("130", 18)


async def test_a_group_that_leaves_in_mid_round_is_told_how_it_ended():
    async with table("TS TH 9D 6C 7H TC", "Teo", "Ivy") as user:
        await user.type("\n10\n\x1by")
        assert "Teo -$5 (16 loses to 19); Ivy -$10 (17 loses to 19)" in user.words
        assert "Teo wins at Blackjack with the smallest loss" in user.words


async def test_a_doubled_key_does_not_play_the_neighbours_hand():
    async with table("TS 5H TD 9S 6C 8H", "Teo", "Ivy", animated=True) as user:
        assert "Ivy, your bet" in await user.type("\n\n")
        assert "Teo: hard 19" in await user.type("5\ns")
        await user.wait(1)
        await user.type("s")
        await user.wait(0.2)
        await user.type("s")
        assert "Ivy: hard 11" in await user.wait(2)


async def test_the_coach_is_silent_asked_reviewing_and_hinting():
    async with table("2S 6D 3H TC 4S 2D 2H") as user:
        assert "The coach is off" in await user.type("cc")
        assert "Coach:" not in await user.type("10\n")
        assert "(best)" in await user.type("a")
        assert "(best)" not in await user.type("h")
        assert "Double was better" not in await user.type("ch")
        assert "Stand -$" in await user.type("c")
        assert "Hit was better, by $" in await user.type("s")
        assert "Accuracy: 66% (2 of 3)" in " ".join((await user.type("n")).split())


async def test_the_count_leaves_the_hole_card_out_and_the_chart_marks_the_hand():
    async with table("5S 6D 6H KC") as user:
        assert "Running count +3, true +0.5" in await user.type("\nk")
        assert "Running count" not in await user.type("k")
        [marked] = [row for row in (await user.type("v")).splitlines() if "▸Dh" in row]
        assert marked.split()[0] == "11"


@pytest.mark.parametrize("size", [(80, 24), (120, 40)])
async def test_the_most_crowded_table_is_readable(size):
    scene = SCENES["blackjack-crowded-result"]
    async with casino(*scene.arguments, size=size) as user:
        screen = await user.type(scene.keys)
        assert all(name in screen for name in LONG_NAMES)
        assert all(f"  {heading}" in screen for heading in ("Balance", "Bet", "Total", "Result"))
        totals = re.findall(r"(\d+)(?: wins |, dealer busts)", screen)
        assert totals == ["20", "18", "19", "18", "17", "20", "18", "21"]
        assert "…" not in screen.partition("Coach:")[0]


async def test_the_strategy_drill_ends_on_the_record_which_can_be_cleared():
    async with casino(players="") as user:
        await user.type("tp")
        verdicts = []
        for _ in range(3):
            verdicts.append(await user.type("r"))
            await user.type("\n")
        assert any("Surrender costs $" in screen for screen in verdicts)
        screen = await user.type("\x1b")
        assert ("of 3)" in screen, "!" in screen.partition("hit")[0]) == (True, True)
        assert "of 3" in await user.type("\x1bcnv")
        assert "No hands yet" in await user.type("\x1bcyes\nv")
    assert saved() == {}


async def test_the_counting_drill_deals_at_its_pace_and_checks_the_answer():
    async with casino() as user:
        assert "3 s a card" in await user.type("tr↓↓↓↓")
        assert "Card 1 of 10" in await user.type("\n")
        assert "Type a whole number" in await user.type(" " * 10 + "1.5\n")
        assert "Wrong. The running count is" in await user.type("-11\n")
        await user.type("↑" * 9 + "\n")
        assert "Card 10 of 10" in await user.wait(2.8)
        assert "What is the running count" in await user.wait(0.3)
        assert "counted on from" in user.text


async def test_a_review_that_comes_late_stays_out_of_the_next_round():
    async with table("5S 9D 6H 9C TS 8D TH TC") as user:
        await user.type("c\n")
        screen = await user.type("s ")
        assert ("pair of 10s (20)" in screen, "was better" in screen) == (True, False)


@pytest.mark.parametrize("seats", [2, 3, 4])
async def test_up_to_four_seats_get_drawn_cards_and_keep_their_totals_in_the_result(seats):
    cards = " ".join(["9S"] * seats + ["6D"] + ["9H"] * seats + ["TC", "KD"])
    async with table(cards, *LONG_NAMES[:seats]) as user:
        screen = await user.type("\n" * seats)
        assert (screen.count("pair of 9s"), "Balance" in screen) == (seats + 1, False)
        assert (
            len(user.app.front.lay_out(canvas_of(user.app), user.app.front.scene()).pieces)
            > 2 * seats
        )
        screen = await user.type("s" * seats)
        assert len(re.findall("18(, dealer busts| wins)", screen)) == screen.count("+$5") == seats

"""The video poker machine, its coach and its drill."""

import pytest

from tests.support import casino, saved
from tests.ui.test_motion import seconds_until_still

ROYAL = "KH QH 7S JH 7D AH TH"


def machine(cards, **settings):
    return casino("play", "video-poker", "Teo", "--deal", cards, **settings)


async def test_a_hand_from_the_menu_reaches_the_file_the_profile_and_luck():
    async with casino("--deal", ROYAL) as user:
        screen = await user.type("vTeo\n10")
        assert all(words in screen for words in ("$8,000", "99.54%")) and "Join" not in screen
        assert (await user.type("\n12343")).count("HELD") == 3
        assert "Royal flush pays $8,000. You win $7,990." in await user.type("\n")
        assert "Accuracy: 100% (1 of 1)" in " ".join((await user.type("n")).split())
        screen = await user.type("snTeo\n")
        assert all(words in screen for words in ("Video Poker", "K♥ Q♥ A♥ J♥ 10♥", "-$0.05"))
    assert saved()["Teo"] == ("8130", 19)


async def test_a_click_holds_a_card_and_the_hand_is_lit():
    async with machine("JS JH 3D 8C 9C") as user:
        assert "▸Jacks or better" in await user.type("\n")
        assert (await user.click("♦")).count("HELD") == 1
        assert "Press 1 to 5" in await user.type("6")


async def test_the_coach_is_asked_reviews_and_takes_equal_holds_as_equal():
    async with machine(ROYAL) as user:
        assert "(best)" not in await user.type("10\n")
        assert "K♥ Q♥ J♥ 3 cards of a royal flush averages $15.33 (best)" in " ".join(
            (await user.type("a")).split()
        )
        await user.type("35\n")
        assert "better to hold K♥ Q♥ J♥, 3 cards of a royal flush." in user.words
        assert "your choice pays $7.09 less" in user.words
    for hold in ("1234", "12345"):
        async with machine("7S 7H 7D 7C 2S") as user:
            assert "Coach:" not in await user.type(f"\n{hold}\n")


@pytest.mark.parametrize("way_out", ["\x1by", "ctrl+c"])
async def test_leaving_in_mid_hand_plays_the_best_hold(way_out):
    async with machine(ROYAL) as user:
        await user.type("1\n35")
        await (user.pilot.press(way_out) if "ctrl" in way_out else user.type(way_out))
    assert saved()["Teo"] == ("939", 19)


async def test_the_win_counts_up_and_even_a_royal_takes_under_two_and_a_half_seconds():
    async with machine(ROYAL, animated=True) as user:
        dealing = await seconds_until_still(user, "10\n")
        await user.type("124\n")
        assert saved()["Teo"][0] == "8130" and "$140" in user.text
        shown = [(await user.wait(0.1)).partition("PAYS ")[2].split(" ")[0] for _ in range(17)]
        assert len(set(shown)) > 8 and shown[-1] == "$8,000"
        assert (dealing + 1.7 < 2.5, "Play again?" in user.text) == (True, True)


async def test_the_drill_stays_out_of_the_blackjack_record():
    async with casino(players="") as user:
        screen = await user.type("td12345\n")
        assert ("Wrong. It was better" in screen, "0 of 1" in screen) == (True, True)
        assert screen.count("HELD") == 5
        screen = await user.type("\n")
        assert ("HELD" in screen, "Enter throws all five away" in screen) == (False, True)
        assert "No hands yet" in await user.type("\x1bv")

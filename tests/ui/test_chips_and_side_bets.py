"""Making a bet with the mouse, and being told of every bet afterwards."""

import pytest

from scripts.scenes import GROUP, SCENES
from tests.support import casino


async def test_the_first_chip_replaces_the_offer_and_the_next_add_up():
    async with casino("play", "blackjack", "Teo") as user:
        places = {chip: user.place_of(f"${chip} ") for chip in (1, 25)}
        for chip, bet in ((25, 25), (25, 50), (1, 51)):
            await user.click_at(*places[chip])
            assert f"↓  ${bet} " in user.text
        await user.type("\t\t\t\t\t")  # Round all the spots, and back.
        await user.click_at(*places[25])
        assert "↓  $76 " in user.text
        await user.type("7")
        await user.click_at(*places[25])
        assert "↓  $32 " in user.text


async def test_a_chip_that_is_too_large_is_refused_and_never_goes_all_in():
    async with casino("play", "blackjack", "Teo", size=(120, 40)) as user:
        await user.click("$25 ")
        assert "That chip would make $525" in await user.click("$500")
        assert "↓  $25 " in user.text


async def test_the_mouse_can_clear_a_bet():
    async with casino("play", "blackjack", "Teo") as user:
        await user.type("10\t\t\t5")
        assert "($15 in all)" in user.text
        assert "in all" not in await user.click("Clear")


async def test_no_side_bet_is_merged_or_dropped():
    scene = SCENES["blackjack-side-bets-group"]
    async with casino(*scene.arguments) as user:
        await user.type(scene.keys)
        assert "Khosro: Perfect Pairs $5 +$60 Khosro: 21+3 $5 -$5 and 4 more" in user.words
        await user.click("lists all")
        assert user.words.count("Perfect Pairs") == user.words.count("21+3") == 3


async def test_insurance_that_cannot_be_afforded_is_mentioned():
    async with casino("play", "blackjack", "Teo", "Ivy", "--deal", "TS TH AD 9H 9S 5C") as user:
        assert "too little" not in await user.type("m\n10\n")
        assert "Teo had too little left for insurance" in await user.type("n")


async def test_the_podium_has_a_step_for_everyone_who_shares_a_place():
    scene = SCENES["standings-tied"]
    async with casino(*scene.arguments) as user:
        podium = (await user.type(scene.keys)).splitlines()[2:8]
        assert [name for name in GROUP if name in "".join(podium)] == GROUP[:5]


async def test_a_medal_hides_nothing_but_the_heading():
    async with casino("play", "video-poker", "Ivy", "--deal", "KH QH AH JH TH") as user:
        with_news = (await user.type("\n12345\n")).splitlines()
        later = (await user.wait(30)).splitlines()
        assert "wins a medal" in with_news[0] and "wins a medal" not in later[0]
        assert with_news[1:] == later[1:]


@pytest.mark.parametrize("others", [1, 3, 6])
@pytest.mark.parametrize(("insures", "net"), [("y", "+$15"), ("n", "+$20")])
async def test_a_seat_shows_all_that_its_round_came_to(others, insures, net):
    """Ivy's pair of eights wins $30 on the side, and loses $10 as a hand."""
    deal = f"8S {'9D ' * others} AH 8D {'9C ' * others} 7C"
    async with casino("play", "blackjack", "Ivy", *"ABCDEF"[:others], "--deal", deal) as user:
        await user.type("10\t\t\t5\n" + "10\n" * others + insures + "·n" * others)
        felt = (await user.type("·s" * (others + 1))).partition("Coach")[0]
        assert net in felt or "-$10 Pairs +$30" in felt


@pytest.mark.parametrize("seats", range(1, 8))
@pytest.mark.parametrize("size", [(80, 24), (120, 40)])
async def test_the_mouse_can_go_back_to_the_main_bet(seats, size):
    async with casino("play", "blackjack", *"ABCDEFG"[:seats], size=size) as user:
        await user.click("More bets")
        assert "A, your bet on " in user.text
        if "Main bet" in user.text:
            await user.click("Main bet")
        else:
            x, y = user.place_of("bet $5")
            await user.click_at(x + 3, y - 1)  # The ring.
        assert "A, your bet: " in user.text

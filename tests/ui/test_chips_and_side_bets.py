"""Making a bet with the mouse, and being told of every bet afterwards."""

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

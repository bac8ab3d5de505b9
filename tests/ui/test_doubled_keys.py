"""A second press never answers a question that the player has not had time to see."""

import pytest

from tests.support import casino

SMALL_CARDS = "--deal", "2S TD 3H 8C 2H 2D 2C 3C"


async def hold(user, key, seconds, delay, repeat):
    await user.tap(key, delay)
    await user.tap(key * round((seconds - delay) / repeat), repeat)
    return await user.wait(5)


def rounds(user):
    return len(user.app.casino.cashier.history.entries("Teo"))


@pytest.mark.parametrize(("delay", "repeat"), [(0.25, 0.05), (1, 0.18)])
@pytest.mark.parametrize("key", ["\n", " "])
async def test_a_held_key_counts_once(key, delay, repeat):
    async with casino("play", "punto-banco", "Teo", animated=True) as user:
        await user.type("b")
        assert "Play again?" in await hold(user, "\n", 1.5, delay, repeat)
        await hold(user, key, 1.5 if repeat < 0.1 else 4, delay, repeat)
        assert rounds(user) == 1 + (key == " ")


@pytest.mark.parametrize("gap", [0.05, 0.23, 0.35])
@pytest.mark.parametrize("by_mouse", [False, True])
async def test_a_doubled_hit_takes_one_card(gap, by_mouse):
    async with casino("play", "blackjack", "Teo", *SMALL_CARDS, animated=True) as user:
        await user.tap("\n", 5)
        place = user.place_of("Hit")
        for _ in range(2):
            await (user.click_at(*place) if by_mouse else user.type("h"))
            await user.wait(gap)
        assert "hard 7 against" in await user.wait(5)


@pytest.mark.parametrize("by_mouse", [False, True])
async def test_quick_hits_on_purpose_all_count(by_mouse):
    async with casino("play", "blackjack", "Teo", *SMALL_CARDS, animated=True) as user:
        await user.tap("\n", 5)
        place = user.place_of("Hit")
        for _ in range(3):
            await (user.click_at(*place) if by_mouse else user.type("h"))
            await user.wait(0.45)
        assert "hard 11 against" in await user.wait(5)


async def test_different_keys_are_never_held_back():
    async with casino("play", "blackjack", "Teo", *SMALL_CARDS, animated=True) as user:
        await user.tap("\n", 5)
        await user.tap("hs", 0.21)
        assert rounds(user) == 1


@pytest.mark.parametrize("gap", [0.05, 0.3])
async def test_a_doubled_no_to_insurance_stays_at_the_table(gap):
    async with casino("play", "blackjack", "Teo", "--deal", "TS AD 9H KC", animated=True) as user:
        assert "insurance for" in await user.tap("\n", 5)
        await user.tap("nn", gap)
        assert "Play again?" in await user.wait(5)


async def test_a_held_sit_out_decides_for_one():
    async with casino("play", "punto-banco", "Ivy", "Mara", "Teo", animated=True) as user:
        assert "Mara, your bet" in await hold(user, "o", 2.5, 1, 0.18)


@pytest.mark.parametrize("gap", [0, 0.3])
async def test_a_doubled_enter_leaves_the_explanation_of_a_miss(gap):
    async with casino() as user:
        await user.type("tl4\n")
        assert "Wrong." in await user.tap("99\n\n", gap)
        await user.wait(1.2)
        assert "Wrong." not in await user.tap("\n", 0)


@pytest.mark.parametrize(("delay", "repeat"), [(0.25, 0.05), (1, 0.18)])
async def test_a_held_enter_answers_nothing_in_the_daily_ten(delay, repeat):
    async with casino() as user:
        await user.type("dIvy\nh\nd\nh\nh\np\ns")
        await user.wait(2)
        assert "7 of 10" in await hold(user, "\n", 2, delay, repeat)
        assert "Which do you hold?" in user.text

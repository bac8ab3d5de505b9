"""Keys that could cost a player money, other layouts, and editing a field."""

import pytest
from textual.events import MouseScrollUp, Paste

from casino_tui.ui.kit.fields import Field
from casino_tui.ui.kit.internals import events_in
from tests.support import casino, saved

LOSES = "--deal", "TS TD 6H 8C"


@pytest.mark.parametrize("game", ["blackjack", "punto-banco"])
@pytest.mark.parametrize("name", ["Matt", "Tam", "Matt\t"])
async def test_a_name_at_the_bet_prompt_stakes_nothing(game, name):
    async with casino("play", game, "Teo") as user:
        assert "That would stake $140" in await user.type(f"{name}\n")
        assert "your bet" in user.text
        assert "your bet" not in await user.type("\n")


@pytest.mark.parametrize("keys", ["x7\n", "x↑\n", "m\n", "0\n5\n"])
async def test_a_digit_or_a_step_ends_the_doubt(keys):
    async with casino("play", "blackjack", "Teo", *LOSES) as user:
        assert "Your move?" in await user.type(keys)


async def test_a_paste_stops_at_its_first_refused_key():
    async with casino("play", "blackjack", "Teo", *LOSES) as user:
        user.app.post_message(Paste("7xm\n\n\n"))
        assert "$7_" in await user.type("")


async def hold(user, key, seconds, delay=0.5):
    await user.type(key)
    await user.wait(delay)
    for _ in range(round((seconds - delay) / 0.08)):
        await user.type(key)
        await user.wait(0.08)
    return await user.wait(5)


@pytest.mark.parametrize("delay", [0.25, 0.66])
async def test_a_held_enter_plays_one_round(delay):
    async with casino("play", "punto-banco", "Teo", animated=True) as user:
        await user.type("b")
        assert "Play again?" in await hold(user, "\n", 2.5, delay)
        assert len(user.app.casino.cashier.history.entries("Teo")) == 1


async def test_a_held_hit_takes_one_card_and_two_presses_take_two():
    async with casino(
        "play", "blackjack", "Teo", "--deal", "2S TD 3H 8C 2H 2D 2C", animated=True
    ) as user:
        await user.type("\n")
        await user.wait(5)
        assert "hard 7 against" in await hold(user, "h", 1.5)
        await user.type("h")
        await user.wait(0.7)
        await user.type("h")
        assert "hard 11 against" in await user.wait(1)


@pytest.mark.parametrize(("animated", "words"), [(True, "Ivy: hard 20"), (False, "Play again?")])
async def test_a_run_of_hits_reaches_a_neighbour_only_with_animation_off(animated, words):
    cards = "TS KH 9D 6H QH 9C KS 5S"
    async with casino(
        "play", "blackjack", "Teo", "Ivy", "--deal", cards, animated=animated
    ) as user:
        for keys in ("\n", "\n", "hhh"):
            await user.type(keys)
            await user.wait(5)
        assert words in user.text


async def test_a_held_sit_out_decides_for_one():
    async with casino("play", "punto-banco", "Ivy", "Mara", "Teo", animated=True) as user:
        assert "Mara, your bet" in await hold(user, "o", 1.5, delay=0.66)


async def test_other_layouts_work_outside_name_fields():
    async with casino(*LOSES) as user:
        assert "Welcome, ыＡ!" in await user.type("иыＡ\n\n")
        assert "You lose $25" in await user.type("２５\nЫ")
        assert "Player file" in await user.type("Ｎ")
    assert saved()["ыＡ"] == ("75", 0)


async def test_menus_take_j_and_k():
    async with casino() as user:
        assert "Who takes seat 1" in await user.type("jjk\n")
        assert "▸ Decks" in await user.type("\x1bojJk")


async def test_option_keys_edit_a_name_by_word_and_are_two_keys_elsewhere():
    async def send(typed):
        for event in events_in(typed):
            user.app.post_message(event)
        return await user.type("")

    async with casino() as user:
        assert "Ann x Lee!" in await send("pAnn Bo Lee\x1bb\x1b\x7fx \x1bf!")
        await user.type("\x1bs")
        assert "Who takes seat 1" in await send("\x1bb")


@pytest.mark.parametrize("letter", ["e\u0301", "👩\u200d👩\u200d👧", "👍🏽", "🇫🇷"])
def test_a_field_moves_and_deletes_by_grapheme(letter):
    field = Field()
    field.set(letter * 4)
    for key in ("left", "left", "x", "delete", "right", "backspace"):
        field.take(key)
    assert field.text == letter * 2 + "x"


async def test_the_wheel_changes_a_bet_only_over_the_amount():
    async def scroll(words):
        x, y = user.place_of(words)
        user.app.post_message(MouseScrollUp(None, x, y, 0, 0, 0, False, False, False, x, y))
        await user.pilot.pause()
        return await user.type("")

    async with casino("play", "blackjack", "Teo") as user:
        await user.type("77")
        assert "$77" in await scroll("your bet")
        assert "$78" in await scroll("$77")

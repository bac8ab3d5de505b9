"""Keys that could cost a player money, other layouts, and editing a field."""

import pytest
from textual.events import MouseScrollUp, Paste

from casino_tui.ui.kit.fields import Field
from scripts.picture import canvas_of
from scripts.stage import events_in
from tests.support import casino, saved

LOSES = "--deal", "TS TD 6H 8C"


@pytest.mark.parametrize("game", ["blackjack", "punto-banco"])
@pytest.mark.parametrize(("name", "amount"), [("Matt", "$140"), ("Tam", "$5"), ("Matt·", "$140")])
async def test_after_a_name_at_the_bet_prompt_the_first_enter_stakes_nothing(game, name, amount):
    async with casino("play", game, "Teo") as user:
        await user.type("b" if game == "punto-banco" else "")
        await user.type(f"{name}\n")
        assert f"your bet: ↓ {amount}" in user.words
        assert "taken for a name" in user.words or "press Enter again" in user.words
        assert "your bet" not in await user.type("\n")


@pytest.mark.parametrize("keys", ["x7\n", "x↑\n", "m\n", "0\n5\n"])
async def test_a_digit_or_a_step_ends_the_doubt(keys):
    async with casino("play", "blackjack", "Teo", *LOSES) as user:
        assert "Your move?" in await user.type(keys)


async def test_a_paste_stops_at_its_first_refused_key():
    async with casino("play", "blackjack", "Teo", *LOSES) as user:
        user.app.post_message(Paste("7xm\n\n\n"))
        assert "$7_" in await user.type("")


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


async def test_other_layouts_work_outside_name_fields():
    async with casino(*LOSES) as user:
        assert "Welcome, ыＡ!" in await user.type("иыＡ\n\n")
        assert "You lose $25" in await user.type("２５\nЫ")
        assert "Play money only" in await user.type("Ｎ")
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


async def test_a_key_that_comes_as_a_tiny_window_is_enlarged_draws_no_key_bar_in_it():
    async with casino("play", "blackjack", "Teo") as user:
        await user.resize(20, 24)
        small = canvas_of(user.app)
        await user.resize(100, 30)
        user.app.front._draw_everything(small)  # The widget is resized after the app.
        assert "too small" in " ".join("".join(row).strip() for row in small.chars)


@pytest.mark.parametrize(
    ("arguments", "keys", "words"),
    [
        ((), "↓", "▸ B  Blackjack"),
        ((), "o↓↓", "▸ "),
        ((), "t↑", "▸ "),
        ((), "?", "HELP"),
        (("play", "blackjack", "Ivy", "Teo", *LOSES), "\n\n", "Ivy: "),
        (("play", "blackjack", "Teo", *LOSES), "\n\x1b", "Leave"),
        (("play", "video-poker", "Teo", "--deal", "AS AD 2C 3D 9H"), "\n", "Press 1 to 5"),
    ],
)
async def test_the_cursor_is_at_the_chosen_row_or_the_question(arguments, keys, words):
    async with casino(*arguments) as user:
        rows = (await user.type(keys)).splitlines()
        x, y = user.app.cursor_position
        assert rows[y][x:].startswith(words)

import shutil
from pathlib import Path

import pytest

from casino_tui import catalogue
from casino_tui.catalogue import TABLE_OPTIONS
from casino_tui.games.blackjack import BlackjackRules
from casino_tui.games.blackjack import info as blackjack
from casino_tui.games.blackjack.rules import PAYOUTS
from casino_tui.games.punto_banco import CASINO
from casino_tui.games.punto_banco import info as punto_banco
from casino_tui.option import defaults
from casino_tui.store.options import default_options_path
from casino_tui.ui.kit.look import Depth, palette
from casino_tui.ui.kit.playback import SECONDS_PER_CARD
from tests.support import DATA, casino, options_file, write

PATH = Path("options.toml")


def usual(**changes):
    return defaults(catalogue.options()) | changes


def test_the_first_format_opens_whole():
    shutil.copy(DATA / "options-1.toml", PATH)
    options = options_file(PATH).choices
    assert options == usual(
        punto_rules="casino",
        decks=2,
        soft17="hit",
        payout="6:5",
        das=False,
        surrender=False,
        coach="hints",
        speed="fast",
        theme="ivory",
        four_colour=True,
        ascii=True,
    )
    assert (punto_banco.rules_for(options), blackjack.rules_for(options)) == (
        CASINO,
        BlackjackRules(2, True, PAYOUTS["6:5"], False, False),
    )


def test_the_keys_of_version_1_1_open_whole():
    shutil.copy(DATA / "options-1.1.toml", PATH)
    options = options_file(PATH)
    changed = options.choices.items() - defaults(catalogue.options()).items()
    assert options.problem is None
    assert dict(changed) == {
        "punto_rules": "no-commission",
        "double": "9-11",
        "split_hands": 2,
        "resplit_aces": True,
        "hole_card": "none",
        "penetration": 60,
        "computers": 3,
        "paytable": "deuces",
        "coach": "off",  # It was stored, so it stands.
    }


def test_a_flag_overrides_for_one_run_and_is_not_stored():
    write('decks = 2\nfrom_the_future = "kept"\n', PATH)
    options = options_file(PATH, {"decks": 8})
    options.change({"theme": "ivory"})
    assert options.choices == usual(decks=8, theme="ivory")
    assert options_file(PATH).choices == usual(decks=2, theme="ivory")
    assert "from_the_future" in PATH.read_text()


@pytest.mark.parametrize(
    "content", ["decks = = 2", b"\xff\xfe", "decks = 3", "decks = true", "theme = [1]"]
)
def test_a_damaged_file_gives_a_message_and_the_defaults(content):
    options = options_file(write(content, PATH))
    assert options.choices == usual()
    assert "default" in options.problem


def test_an_unknown_key_or_section_is_named():
    options = options_file(write('deks = 2\ntheme = "ivory"\n[blackjack]\ndecks = 1\n', PATH))
    assert options.problem == "options.toml has no use for deks, [blackjack]."
    assert options.choices == usual(theme="ivory")


@pytest.mark.parametrize("content", [b"decks = = 2", b"\xff\xfe"])
def test_a_file_that_cannot_be_parsed_is_set_aside_by_the_next_change(content):
    options = options_file(write(content, PATH))
    assert "options.toml.damaged-1" in options.change({"decks": 8})
    assert Path("options.toml.damaged-1").read_bytes() == content
    assert options_file(PATH).choices == usual(decks=8)


def test_every_choice_has_its_meaning():
    choices = {option.name: set(option.choices) for option in TABLE_OPTIONS}
    assert choices["speed"] == set(SECONDS_PER_CARD)
    felts = {palette(theme, Depth.TRUE)["felt"] for theme in choices["theme"]}
    assert len(felts) == len(choices["theme"])


async def test_a_change_shows_its_edge_reaches_the_table_and_is_kept():
    async with casino() as user:
        assert "House edge 0.33%" in await user.type("o")
        assert "Banker 1.06%" in await user.type("→")
        assert "House edge 0.53%" in await user.type("↓↓\n")
        await user.type("↑↑↑↑")
        await user.click("ivory")
        assert "Dealer hits soft 17" in await user.type("\x1bbIvy\n\n")
    assert options_file(default_options_path()).choices == usual(
        punto_rules="casino", soft17="hit", coach="review", theme="ivory"
    )


async def test_a_damaged_file_is_still_told_of_after_going_straight_to_a_table():
    default_options_path().mkdir(parents=True)
    async with casino("play", "blackjack", "Ivy") as user:
        await user.type("\x1b")
        assert "defaults apply" in user.words
        await user.type("st\n")
        assert "defaults apply" not in user.words


async def test_the_menu_tells_of_a_damaged_file_and_an_unwritable_one_holds_for_the_run():
    default_options_path().mkdir(parents=True)
    async with casino() as user:
        assert "defaults apply" in user.words
        await user.type("o→")
        assert "holds for this run" in user.words
        assert "[casino]" in user.text


def test_a_value_in_another_case_or_in_quotes_is_read():
    options = options_file(write('punto_rules = "Casino"\ndecks = "2"\ndas = "No"\n', PATH))
    assert (options.choices, options.problem) == (
        usual(punto_rules="casino", decks=2, das=False),
        None,
    )

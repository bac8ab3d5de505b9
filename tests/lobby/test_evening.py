"""One evening: the first round, sitting down, going from game to game, and the night's winner."""

import re
from pathlib import Path

import pytest

from casino_tui.cli import main
from tests.games.barrel.test_table import party
from tests.games.blackjack.test_table import table
from tests.play.test_accounts import rename
from tests.support import casino, saved

FRIENDS = "Teo", "Ivy", "Mara"
TEO_WINS = "TS 9S 8S TD TH 9H 8H 9C"


def relaunch(*arguments):
    return casino(*arguments, players=Path("CasinoInfo.txt").read_text())


async def test_the_menu_keeps_its_descriptions_and_its_help_names_the_files():
    async with casino(size=(80, 24)) as user:
        assert "Bet on one of two hands" in user.text and "The most chips wins" in user.text
        await user.pilot.resize_terminal(80, 80)
        screen = "".join((await user.type("?")).replace("│", "").split())  # A long path wraps.
        assert ("CasinoInfo.txt.history.db" in screen, "options.toml" in screen) == (True, True)


@pytest.mark.parametrize(
    ("game", "goal"),
    [
        ("blackjack", "Get nearer to 21 than the dealer"),
        ("punto-banco", "will end nearer to 9"),
        ("barrel", "$3,000"),
    ],
)
@pytest.mark.parametrize("people", [1, 4, 7])
async def test_each_table_states_its_goal(game, goal, people):
    async with casino("play", game, *"ABCDEFG"[:people]) as user:
        assert goal in user.text


async def test_a_first_round_is_explained_and_only_to_a_newcomer():
    cards = "--deal", "KS 2D 4H AS 9C 6H"
    async with casino("play", "punto-banco", "Teo", *cards, animated=True) as user:
        assert "two-minute lesson" in user.text
        await user.type("b\n")
        assert (
            "Player has 0 + 4 + 9 = 13, which counts 3. Banker has 2 + 1 + 6 = 9."
            in await user.wait(3)
        )
        assert "only the names of the two hands" in await user.type("y")
    async with relaunch("play", "punto-banco", "Teo") as user:
        assert "lesson" not in user.text
        await user.type("b\n")
        assert "Last round: " in await user.type("y")
        assert "two-minute lesson" in await user.type("\x1bbTeo\n\n")


async def test_the_party_comes_back_after_a_relaunch_at_any_game():
    async with table(TEO_WINS, *FRIENDS) as user:
        await user.type("\n\n\nsss")
    for keys in ("p↑\n", "b↑\n", "g↑"):
        async with relaunch() as user:
            screen = await user.type(keys)
            assert all(name in screen for name in FRIENDS)
            assert user.app.casino.visit is not None


async def test_up_at_a_join_brings_the_others_and_no_account_that_is_gone():
    async with table(TEO_WINS, *FRIENDS) as user:
        await user.type("\x1bpIvy\n")
        Path("CasinoInfo.txt").write_text("Teo,140,18\nIvy,1000,21\n")
        assert "2 players" in await user.type("j↑\n")
    assert "Mara" not in saved()


async def test_down_picks_a_regular_and_tab_mends_a_slip():
    async with casino() as user:
        assert "▸ Ivy" in await user.type("b↓↓↓↑")
        assert "▸ Teo" in await user.type("\n↓↓")
        assert "Tab takes Khosro" in await user.type("\nKhsro")
        await user.type("\t\n")
        await user.click("Mara")
        await user.type("\n")
        assert user.app.casino.lineup.names == ["Ivy", "Teo", "Khosro", "Mara"]


async def test_a_digit_or_a_side_starts_the_next_bet():
    async with table(TEO_WINS) as user:
        assert "your bet: ↓  $25_" in await user.type("\ns25")
        await user.type("\x1bpTeo\nb\n")
        assert "$7_ ↑ on Tie" in await user.type("t7")


async def test_an_evening_across_three_games():
    async with table(TEO_WINS, *FRIENDS) as user:
        screen = await user.type("10\n20\nm\nsssn")
        assert re.search(r"Teo +\+\$10 .* \+\$10 ", screen) and "Tonight" in screen
        screen = await user.type("p")
        assert ("Not seated, with under $1: Mara" in user.words, "2 players" in screen) == (
            True,
        ) * 2
        await user.type("jMara\n")
        await user.pilot.press("ctrl+r")
        await user.type("b5\nb5\nb5\nng" + "k" * 3)
        assert "GIFT CARD BARREL" in await user.wait(4)  # After a medal.
        screen = await user.type("nw")
        columns = "Punto Banco", "Blackjack", "Barrel wins", "Restarts"
        assert all(column in screen for column in columns)
        tonight = user.app.casino.cashier.tonight
        mara, balance = tonight.of("Mara"), user.app.casino.cashier.players.find("Mara").balance
        assert (mara.restarts, mara.net.cents) == (1, balance.cents - 10_000 - 7_500)
        assert "Teo wins the night" in await user.type("\x1b\nw")


async def test_the_menus_other_keys_work_from_the_standings():
    async with table(TEO_WINS, *FRIENDS) as user:
        assert "Top player" in await user.type("\n\n\nsssns")


async def test_eight_cannot_go_on_to_a_table_for_seven():
    async with casino("play", "barrel", *"ABCDEFGH") as user:
        assert "That game seats 7, and you are 8." in await user.type("k" * 8 + "nb")


async def test_the_barrels_first_turn_moves_round_and_the_score_runs():
    async with party("play", "barrel", "Teo", "Ivy", deal="1 2 3 8 9 10") as user:
        assert "Ivy wins with $6" in await user.type("kk")
        screen = await user.type("y")
        assert ("Ivy, you have two" in screen, "Ivy 1 win" in screen) == (True, True)
        assert "Teo, you have two" in await user.type("k")
        screen = await user.type("\x1by")
        assert ("Ivy won 1 of 1 Barrel game" in screen, "0 wins" in screen) == (True, True)


async def test_the_barrel_says_when_keeping_cannot_win_and_gives_the_odds():
    async with party("play", "barrel", "Teo", "Ivy", "Oz", deal="1 2 3 4 5 6 8 9 7") as user:
        assert "Swap a card, or keep all three?" in user.text
        assert "Keeping cannot win: cards share a category" in await user.type("k")
        await user.type("a")
        assert "Swap: 100% no match, Swap: 100% no match, Swap: 0% no match," in user.words
        assert user.words.count(" 0% to lead") == 3
        assert "Keeping cannot win: Teo has $60" in await user.type("1")
        assert "no match," not in user.text


async def test_a_profile_renames_and_removes_after_asking():
    async with table(TEO_WINS) as user:
        assert "Ivy is another account" in await user.type("\nsnsnTeo\nrivy\n")
        assert "Rename Teo to Theo?" in await user.type("\b\b\bTheo\n")
        assert "Teo is now Theo" in await user.type("y")
        assert "Theo tonight" in await user.type("w")
        assert "$5 Blackjack" in await user.type("\x1bsnTheo\n")
        assert "Remove Theo for good" in await user.type("d")
        await user.type("n")
        assert "Theo" in saved()
        assert "Theo is removed" in await user.type("dyes\n")
        assert "No rounds recorded" in await user.type("pTheo\n\x1bsnTheo\n")
    assert ("Teo" in saved(), saved()["Theo"]) == (False, ("100", 0))


async def test_someone_renamed_elsewhere_stays_one_person_tonight_and_at_the_next_game():
    async with table(TEO_WINS, *FRIENDS) as user:
        await user.type("\n\n\nsss")
        rename("Teo", "Theo")
        assert "Theo, your bet" in await user.type("np")
        await user.type("p\np\np\n")
        people = user.app.casino.cashier.tonight.standings()
        assert {each.name: len(each.nets) for _, each in people} == {"Theo": 2, "Ivy": 2, "Mara": 2}
    assert "Teo" not in saved()


async def test_an_account_that_is_renamed_while_names_are_typed_keeps_its_seat():
    async with casino() as user:
        await user.type("bTeo\n")
        assert main(["rename", "Teo", "Theo", "--players", "CasinoInfo.txt"]) == 0
        assert "Theo, your bet" in await user.type("Ivy\n\n")
        assert "Teo" not in saved()

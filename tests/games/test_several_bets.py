"""Further hands, side bets, computer players, and going to another table."""

import re

import pytest

from casino_tui.cards import count_points
from casino_tui.games.blackjack.bets import side_bet_edge
from casino_tui.games.blackjack.engine import house_edge
from casino_tui.store.options import default_options_path
from scripts.scenes import GROUP, LONG_NAMES
from tests.games.blackjack.test_table import table
from tests.support import D, casino, options_file, saved


def entries(user, name="Teo"):
    return user.app.casino.cashier.history.rounds.entries(name)


async def test_two_hands_and_a_side_bet_are_one_result_and_space_repeats_them():
    async with table("TS 9S 8D TH 7S TC") as user:
        assert "Teo, your bet on Perfect Pairs: ↓  $5_ ↑ ($35 in all)" in await user.type(
            "20\t10\t\t5"
        )
        assert "Teo, first hand: a pair of 10s" in await user.type("\n")
        assert "Teo, second hand: hard 16" in await user.type("s")
        assert "You win $40" in await user.type("s")
        [entry] = entries(user)
        lines = [(bet.spot, bet.net, round(bet.house_edge, 4)) for bet in entry.bets]
        assert lines == [
            ("hand", D(20), 0.0033),
            ("perfect-pairs", D(30), 0.0611),
            ("second-hand", D(-10), 0.0033),
        ]
        assert 35 * entry.house_edge == pytest.approx(30 * 0.0033027 + 5 * 0.0610932, abs=1e-5)
        assert saved()["Teo"] == ("180", 19)
        await user.type(" \x1by")
        assert [bet.amount for bet in entries(user)[1].bets][:3] == [D(20), D(5), D(10)]


async def test_shift_tab_clicks_steps_and_the_maximum_work_on_a_spot():
    async with table("AS") as user:
        await user.pilot.press("shift+tab")
        assert "Teo, your bet on 21+3: ↓  $0 " in await user.type("")
        assert "three the same 100" in user.text
        assert "↓  $1 " in await user.type("↑↑↓")
        assert "in all" not in await user.type("↓↓")
        await user.click("Third hand")
        assert "↓  $135  ↑ ($140 in all)" in await user.type("m")
        assert "Teo, your bet: ↓  $5 " in await user.type("\t\t\t")


@pytest.mark.parametrize(
    ("keys", "why"),
    [
        ("100\t41", "bets come to $141, and the most is $140"),
        ("0\t5", "The main bet is required"),
        ("5\t\t\t2.5", "Perfect Pairs: A bet is a whole number"),
    ],
)
async def test_bets_that_cannot_be_placed_say_why_and_change_nothing(keys, why):
    async with table("AS") as user:
        screen = await user.type(f"{keys}\n")
        assert (why in screen, user.cards_left, entries(user)) == (True, 312, [])


async def test_the_last_extras_are_offered_again_and_an_empty_spot_is_no_bet():
    async with table("TS TD 9H 8C") as user:
        assert "($12 in all)" in await user.type("10\t\t\t\t2\nsy")
        await user.type("\t\t\t\t\b\n\x1by")
        assert [len(entry.bets) for entry in entries(user)] == [2, 1]


async def test_seven_hands_are_the_most_and_people_come_first():
    async with table("2S", *GROUP[:6]) as user:
        assert "there is room for one more" in await user.type("5\t5\t5\n")
        assert "Mara, your bet" in await user.type("0\n")
        assert "have a hand this round" in await user.type("j")
        assert "room for no more" in await user.type("5\t5\n")


async def test_computers_take_the_free_seats_and_leave_no_trace():
    async with casino(
        "play", "blackjack", "Teo", "Abacus", "--computers", "6", size=(120, 40)
    ) as user:
        game = user.app.casino.visit.game
        await user.type("5\t5\njIvy\n\n\n")
        names = [seat.player.name for seat in game.seats]
        assert names == ["Teo", "Teo", "Abacus", "Ivy", "Bleep", "Cog", "Dynamo"]
        screen = await user.type("\x1by")
        assert ("Standings" in screen, "Bleep" in screen) == (True, False)
        assert entries(user, "Bleep") == []
    assert "Bleep" not in saved()


async def test_a_computer_plays_by_the_chart():
    cards = "TS 8S 6D TH 8H TC 3D 9C TD"
    async with casino("play", "blackjack", "Teo", "--computers", "1", "--deal", cards) as user:
        await user.type("\ns")
        hands = user.app.casino.visit.game.seats[1].hands
        assert [(hand.total, hand.stake) for hand in hands] == [(20, D(20)), (18, D(10))]


async def test_the_edges_are_a_fresh_shoes_until_the_count_is_shown():
    async with casino(
        "play", "blackjack", "Teo", "--decks", "1", "--deal", "5S 6D 4H 5C 5D 5H"
    ) as user:
        screen = await user.type("\ndy")
        assert "edge -0.20%" in screen and "edge 47.06%" in await user.type("\t\t\t")
        screen, game = await user.type("k"), user.app.casino.visit.game
        edge = house_edge(game.rules, count_points(game.shoe))
        assert (
            f"{len(game.shoe)} cards" in screen,
            f"edge {edge:.2%}" in screen,
            edge < -0.02,
        ) == (True,) * 3
        assert f"{float(side_bet_edge('21+3', game.shoe)):.2%}" in await user.type("\t")


async def test_going_to_another_table_between_rounds():
    async with table("TS TD 9H 8C", "Teo", "Ivy") as user:
        screen = await user.type("10\ng")
        assert re.search(r"house +0\.33%.*in use", screen)
        assert re.search(r"single-deck +0\.43%", screen)
        screen = await user.type("5")
        assert all(w in screen for w in ("single-deck table", "Double 10-11", "Teo, your"))
        await user.type("\n\n")
        assert "once this round is over" in await user.type("g")
        await user.type("\x1by")
        assert entries(user)[0].rules.startswith("1 deck, dealer hits")
    assert options_file(default_options_path()).choices["double"] == "10-11"


async def test_the_options_and_the_trainer_pick_a_table():
    async with casino() as user:
        assert "The strip table · House edge 0.46%" in await user.type("og2")
        assert "strip" not in await user.type("↓→")
        assert "your own" in await user.type("\x1btg")
        assert "The european table" in await user.type("6")
        assert "doubles only on hard 9 to 11" in await user.type("sd")
        assert "no hole card" in await user.type("v")


async def test_punto_bancos_side_bets():
    flags = "--punto-rules", "no-commission", "--deal", "KS 2D KH 4C QS"
    async with casino("play", "punto-banco", "Teo", *flags) as user:
        assert "1.46%" in user.text
        for edge in ("14.36%", "10.36%", "10.36%", "2.65%", "9.37%"):
            assert f"edge {edge}" in await user.type("\t")
        screen = await user.type("b25\t5\t5\t\t\t10\n")
        assert all(w in screen for w in ("Pair $5 +$55", "Dragon $10 +$40", "You win $102.50"))
        screen, game = await user.type("yo" * 25 + "y"), user.app.casino.visit.game
        edges = [f"{game.house_edge(spot.id):.2%}" for spot in game.extra_spots]
        assert all([edge in await user.type("\t") for edge in edges]) and "9.37%" not in edges
        assert "$45 on 4 spots" in await user.type("\x1bsnTeo\n")
    assert saved()["Teo"] == ("242.50", 19)


async def test_classic_rules_keep_their_single_bet():
    async with casino("play", "punto-banco", "Teo") as user:
        screen = await user.type("\t")
        assert ("have no extra bets" in screen, "Dragon" in screen) == (True, False)
        assert "Play again?" in await user.type("p\n")


async def test_a_groups_side_bets_say_whose_they_are():
    flags = "--punto-rules", "casino", "--deal", "KS 2D KH 4C QS"
    async with casino("play", "punto-banco", "Teo", "Ivy", *flags) as user:
        screen = await user.type("p\t\t3\nb\t\t4\n")
        assert "Ivy: Player Pair $4 +$44  Teo: Player Pair $3 +$33" in screen


async def test_a_long_name_gives_way_to_the_cards_in_a_list():
    async with casino("play", "blackjack", LONG_NAMES[0], "Khosro", "--computers", "5") as user:
        screen = await user.type("10\t\t\t10\n1000\nnnss")
        assert ("Result" in screen, "many" in screen) == (True, False)

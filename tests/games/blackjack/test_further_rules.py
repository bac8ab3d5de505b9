"""Limits on doubling and splitting, no hole card, the cut card and the named tables."""

import re
from itertools import permutations
from random import Random

import pytest

from casino_tui.cli.parser import choices_from, idle_flags, parse
from casino_tui.games.blackjack import BlackjackGame, BlackjackRules, Move
from casino_tui.games.blackjack.chart import Row
from casino_tui.games.blackjack.coach import Decision, advise
from casino_tui.games.blackjack.computer import played_by_the_chart
from casino_tui.games.blackjack.engine import action_values, chart_column, house_edge
from casino_tui.games.blackjack.house_edges import full_shoe_edge, known_edge
from casino_tui.games.blackjack.info import OPTIONS, TABLES, rules_for
from casino_tui.play.simulation import in_batches
from tests.games.blackjack.test_game import table
from tests.support import D, few_and_soak, quick_and_soak, reference

NO_HOLE = {"hole_card": False}
EUROPEAN = rules_for(TABLES.by_name["european"])


@pytest.mark.parametrize(
    "row", few_and_soak(reference("blackjack_rules.csv"), 4), ids=lambda r: r["house_edge"]
)
def test_reference_house_edges(row):
    rules = rules_for({o.name: o.read(row[o.name]) for o in OPTIONS if o.name in row})
    assert house_edge(rules) == pytest.approx(float(row["house_edge"]), abs=1e-8)


@pytest.mark.parametrize(
    ("hand", "allowed"),
    [("53", "any"), ("54", "any 9-11"), ("64", "any 9-11 10-11"), ("92", "any 9-11 10-11")]
    + [(hand, "any") for hand in ("T2", "A8", "A9")],
)
def test_which_hands_may_double(hand, allowed):
    for double in ("any", "9-11", "10-11"):
        game = table(f"{hand[0]}6{hand[1]}T", double=double)
        assert (Move.DOUBLE in game.legal_moves()) is (double in allowed.split())
        assert set(advise(Decision.at(game)).values) == set(game.legal_moves())


@pytest.mark.parametrize("most", [2, 3, 4])
def test_the_most_hands(most):
    game = table("868T 888", "p" * (most - 1), split_hands=most)
    assert (len(game.seat.hands), "hands is the most" in game.refusal(Move.SPLIT)) == (most, True)


def test_aces_that_may_be_split_again_still_get_one_card_each():
    game = table("A6AT A 5 9 8 T", "p", resplit_aces=True)
    assert game.legal_moves() == [Move.STAND, Move.SPLIT]
    assert advise(Decision.at(game)).best is Move.SPLIT
    game.act(Move.SPLIT)
    assert ([h.total for h in game.seats[0].hands], game.result[0].net) == ([16, 20, 19], D(30))


@pytest.mark.parametrize(
    "settings",
    [{}, {"resplit_aces": True, "split_hands": 2}, {"resplit_aces": True, "balances": [25]}],
)
def test_aces_that_cannot_be_split_again_stand_by_themselves(settings):
    assert table("A6AT A 5 T", "p", **settings).result[0].net == D(20)


@pytest.mark.parametrize(
    ("ranks", "moves", "net", "remark"),
    [
        ("6T5 9 A", "d", -20, "Dealer blackjack"),
        ("8T8 3 T 9 A", "pds", -30, "Dealer blackjack, Dealer blackjack"),
        ("6T5 T A", "h", -10, "Dealer blackjack"),
        ("TT6 T A", "h", -10, "Bust"),
        ("ATK A", "", 0, "Blackjacks tie"),
        ("ATK 9", "", 15, "Blackjack pays 3 to 2"),
        ("TA9 K", "ys", 0, "Dealer blackjack"),
        ("TA9 7", "ys", 5, "19 beats 18"),
        ("AAK K", "y", 10, "Even money"),
    ],
)
def test_with_no_hole_card(ranks, moves, net, remark):
    [result] = table(ranks, moves, **NO_HOLE).results
    assert (result.outcome.net, result.remark) == (D(net), remark)


def test_with_no_hole_card_the_dealer_holds_one_card_and_nobody_surrenders():
    game = table("TT6", **NO_HOLE)
    assert (len(game.dealer), game.view().hole_is_hidden, len(game.shoe)) == (1, False, 309)
    assert game.refusal(Move.SURRENDER) == "This table has no surrender."


def test_with_no_hole_card_values_include_the_dealers_blackjack():
    rest = "A9T8T7"
    shoe = (1, 0, 0, 0, 1, 1, 1, 1, 1, 3)
    values = action_values(BlackjackRules(**NO_HOLE), [6, 5], 10, shoe)
    for move, key in ((Move.STAND, "s"), (Move.DOUBLE, "d")):
        nets = [
            table("6T5" + "".join(o), key, **NO_HOLE).result[0].net for o in permutations(rest, 2)
        ]
        assert values[move] == pytest.approx(sum(net.cents for net in nets) / 1000 / len(nets))


def test_the_european_chart_holds_back_against_a_ten():
    ten, six = chart_column(EUROPEAN, 10), chart_column(EUROPEAN, 6)
    codes = ten[Row("hard", 11)].code, ten[Row("pair", 8)].code, six[Row("soft", 17)].code
    assert (*codes, six[Row("hard", 11)].code) == ("H", "H", "H", "Dh")


@pytest.mark.parametrize("rounds", quick_and_soak(20_000, 300_000))
def test_the_simulated_european_table_meets_its_exact_edge(rounds):
    totals = in_batches(played_by_the_chart(EUROPEAN, True), rounds, seed=1).add_up(jobs=2)
    assert totals.house_edge == pytest.approx(
        full_shoe_edge(EUROPEAN), abs=3 * totals.standard_error
    )


@pytest.mark.parametrize(("penetration", "cut"), [(50, 156), (83, 53), (90, 31)])
def test_the_cut_card(penetration, cut):
    game = BlackjackGame(BlackjackRules(penetration=penetration), Random(1))
    while not game.shuffle_if_due():
        game.shoe.deal()
        left = len(game.shoe)
    assert left == cut


def test_an_edge_that_is_not_stored_is_unknown_until_it_is_computed():
    rules = BlackjackRules(1, split_hands=2, double="10-11")
    assert known_edge(rules) is None
    assert full_shoe_edge(rules) == known_edge(rules) == house_edge(rules)


@pytest.mark.parametrize(
    ("flags", "differs"),
    [
        (
            "--table house",
            "6 decks, dealer stands on soft 17, pays 3 to 2, double after split, late surrender",
        ),
        ("--table strip", "dealer hits soft 17, resplit aces"),
        ("--table six-five", "8 decks, dealer hits soft 17, pays 6 to 5, no surrender"),
        ("--table downtown", "2 decks, dealer hits soft 17, no surrender"),
        (
            "--table single-deck",
            "1 deck, dealer hits soft 17, no double after split, no surrender, double 10-11",
        ),
        ("--table European", "no surrender, no hole card, double 9-11"),
        ("--soft17 stand --table strip --split-hands 3", "split to 3 hands, resplit aces"),
    ],
)
def test_a_table_is_a_set_of_rules_that_flags_adjust(flags, differs):
    choices = choices_from(parse(["odds", "blackjack", *flags.split()]))
    house, own = (str(rules_for(each)).split(", ") for each in ({}, choices))
    assert ", ".join([clause for clause in own if clause not in house] or own) == differs
    assert not re.search("soft|surrender|hole|resplit| to [25]", TABLES.describe(choices))


def test_a_table_flag_for_another_game_is_warned_of():
    [warning] = idle_flags(parse(["odds", "punto-banco", "--table", "strip"]))
    assert warning.startswith("--table is a rule of Blackjack")


@pytest.mark.parametrize(
    ("rules", "cards", "hands", "can_pay", "moves"),
    [
        ({}, (8, 8), 1, True, "stand hit double split surrender"),
        ({}, (8, 8), 1, False, "stand hit surrender"),
        ({}, (8, 8), 4, True, "stand hit double"),
        ({}, (5, 1), 2, True, "stand hit double"),
        ({}, (1, 5), 2, True, "stand"),
        ({}, (1, 1), 2, True, "stand"),
        ({"resplit_aces": True}, (1, 1), 2, True, "stand split"),
        ({}, (2, 3, 4), 1, True, "stand hit"),
    ],
)
def test_the_rules_list_a_hands_moves(rules, cards, hands, can_pay, moves):
    assert BlackjackRules(**rules).moves(cards, hands, can_pay=can_pay) == moves.split()

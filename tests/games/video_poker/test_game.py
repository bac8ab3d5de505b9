"""Video poker: the ranking, the holds, the returns and the machine."""

import json
from collections import Counter
from dataclasses import replace
from fractions import Fraction
from itertools import combinations
from random import Random

import pytest

from casino_tui.cards import PACK, Card
from casino_tui.cli import main
from casino_tui.errors import Refusal
from casino_tui.games.video_poker import PAYTABLES, HandRank, Hold, VideoPokerGame
from casino_tui.games.video_poker.coach import rivals
from casino_tui.games.video_poker.holds import hold_values
from casino_tui.games.video_poker.returns import (
    best_hold,
    every_deal,
    pays_of,
    perfect_return,
    played_perfectly,
)
from casino_tui.games.video_poker.wording import hold_words
from casino_tui.learn.holds import CLOSE, HoldDrill
from casino_tui.money import LARGEST_AMOUNT
from casino_tui.play.simulation import in_batches
from casino_tui.player import Player
from casino_tui.rounds import Entrant, Stake
from tests.support import D, cashier, few_and_soak, learning_of, quick_and_soak, reference, rich

JACKS, DEUCES = PAYTABLES["jacks-9-6"], PAYTABLES["deuces"]


def cards(text):
    return tuple(Card.parse_all(text.replace("-", "")))


@pytest.mark.parametrize(
    ("name", "counts"),
    [
        ("jacks-9-6", [4, 36, 624, 3744, 5108, 10200, 54912, 123552, 337920]),
        ("deuces", [4, 48, 480, 624, 2068, 31552, 12672, 14472, 62232, 355080]),
        (
            "double-double-9-6",
            [4, 12, 36, 36, 108, 36, 432, 3744, 5108, 10200, 54912, 123552, 337920],
        ),
    ],
)
def test_the_known_count_of_each_hand(name, counts):
    rows = {made: number for number, made in enumerate(PAYTABLES[name].pays, 1)}
    numbered = replace(PAYTABLES[name], name=f"{name}, numbered", pays=rows)
    found = Counter(pays_of(numbered, every_deal()).tolist())
    assert (found.total(), [found[number] for number in rows.values()]) == (2_598_960, counts)


@pytest.mark.parametrize(
    ("name", "hand", "pay"),
    [
        ("jacks-9-6", "AS 2D 3C 4H 5S", 4),
        ("jacks-9-6", "QS KD AC 2H 3S", 0),
        ("jacks-9-6", "TS TD AC 2H 3S", 0),
        ("jacks-8-5", "TS TD TC 3H 3S", 8),
        ("bonus-8-5", "AS AD AC AH 3S", 80),
        ("bonus-8-5", "4S 4D 4C 4H 3S", 40),
        ("bonus-8-5", "5S 5D 5C 5H 3S", 25),
        ("double-double-9-6", "AS AD AC AH 4S", 400),
        ("double-double-9-6", "AS AD AC AH 5S", 160),
        ("double-double-9-6", "2S 2D 2C 2H AS", 160),
        ("double-double-9-6", "3S 3D 3C 3H KS", 80),
        ("deuces", "2S 2D 2C 2H AS", 200),
        ("deuces", "2S 2D 2C KH AH", 25),
        ("deuces", "2S 2D 2C KH KS", 15),
        ("deuces", "2S AD 3D 4D 5D", 9),
        ("deuces", "KS KD 3D 3C 5D", 0),
    ],
)
def test_what_a_hand_pays(name, hand, pay):
    table = PAYTABLES[name]
    assert table.pays.get(table.judge(cards(hand)), 0) == pay


@pytest.mark.parametrize("row", reference("video_poker_holds.csv"), ids=lambda row: row["cards"])
def test_reference_holds(row):
    values = hold_values(JACKS, cards(row["cards"]))
    by_cards = {frozenset(each.cards): each.value for each in values}
    assert values[0].value == pytest.approx(float(row["ev"]), abs=1e-9)
    assert by_cards[frozenset(cards(row["hold"]))] == values[0].value
    runner_up = by_cards[frozenset(cards(row["runner_up"]))]
    assert runner_up == pytest.approx(float(row["runner_up_ev"]), abs=1e-9)


@pytest.mark.parametrize(
    ("name", "hand"),
    [
        ("deuces", "2S 2H KS 9S 9D"),
        ("deuces", "2S 3H 4H 2C 2D"),
        ("double-double-9-6", "AS AH 3S 3D AC"),
    ],
)
def test_holds_against_trying_every_draw(name, hand):
    table, dealt = PAYTABLES[name], cards(hand)
    left = [card for card in PACK if card not in dealt]
    values = hold_values(table, dealt)
    tried = [each for each in values if len(each.cards) > 2]
    for each in [*tried, next(each for each in values if len(each.cards) == 2)]:
        drawn = combinations(left, 5 - len(each.cards))
        pays = [table.pays.get(table.judge([*each.cards, *more]), 0) for more in drawn]
        assert each.value == Fraction(sum(pays), len(pays))


@pytest.mark.parametrize(
    "row", few_and_soak(reference("video_poker_returns.csv"), 5), ids=lambda r: r["paytable"]
)
def test_each_return_and_that_both_ways_of_valuing_a_hold_agree(row):
    table, rng = PAYTABLES[row["paytable"]], Random(1)
    assert perfect_return(table) == pytest.approx(float(row["return"]), abs=1e-9)
    assert table.perfect_return == pytest.approx(float(row["return"]), abs=1e-9)
    for hand in (tuple(rng.sample(PACK, 5)) for _ in range(60)):
        values = {each.hold: each.value for each in hold_values(table, hand)}
        assert values[best_hold(table, hand)] == max(values.values())


@pytest.mark.parametrize("rounds", quick_and_soak(2_000, 20_000))
def test_the_simulation_meets_the_exact_edge(rounds):
    totals = in_batches(played_perfectly(JACKS), rounds, seed=2).add_up()
    assert totals.house_edge == pytest.approx(
        1 - JACKS.perfect_return, abs=3 * totals.standard_error
    )


def machine(top, player=None, bet=10):
    game = VideoPokerGame(JACKS, Random(1))
    game.deck.move_to_top(cards(top))
    game.start([Entrant(player or rich(), (Stake("hand", D(bet)),))])
    return game


def test_the_draw_replaces_from_left_to_right_and_a_pay_of_one_is_no_win():
    game = machine("3S JH 5D JC 7S KD 2H 9C")
    game.act(Hold.SECOND | Hold.FOURTH)
    assert (game.view().cards, game.view().made) == (
        cards("KD JH 2H JC 9C"),
        HandRank.JACKS_OR_BETTER,
    )
    assert (game.results[0].outcome.net, game.results[0].outcome.won) == (D(0), False)
    assert game.shuffle_if_due() and len(game.deck) == 52


def test_no_bet_is_taken_whose_royal_would_outgrow_the_file():
    nearly_full = Player("Ivy", LARGEST_AMOUNT - D(8000))
    assert machine("", nearly_full, bet=10).actor == "Ivy"
    with pytest.raises(Refusal, match="more than an account can hold"):
        machine("", nearly_full, bet=11)


@pytest.mark.parametrize(
    ("table", "held", "words"),
    [
        (JACKS, "", "five new cards"),
        (JACKS, "KS QS", "2 to a royal"),
        (JACKS, "9S 8S 6S", "3 to a straight flush"),
        (JACKS, "KS 8S 6S 2S", "4 to a flush"),
        (JACKS, "9S 8H 7S 6S", "4 to an open straight"),
        (JACKS, "AS KH QS JS", "4 to an inside straight"),
        (JACKS, "TS TH AS", "a low pair and a kicker"),
        (DEUCES, "2S 2H", "2 deuces"),
        (DEUCES, "2S 9H 9S", "three of a kind"),
        (DEUCES, "2S AH KH", "3 to a royal"),
    ],
)
def test_what_a_hold_is_drawing_to(table, held, words):
    assert hold_words(table, cards(held)) == words


def test_the_odds_of_a_hand(capsys):
    assert main(["odds", "video-poker", "--hand", "9h 10s QS JS KS", "--json"]) == 0
    holds = json.loads(capsys.readouterr().out)["holds"]
    assert (len(holds), holds[0]["hold"]) == (32, ["TS", "QS", "JS", "KS"])
    assert [each["ev"] for each in holds] == sorted((each["ev"] for each in holds), reverse=True)
    for hand in ("AS KS QS JS", "AS AS QS JS 9H", "AS KS QS JS 9X", ""):
        assert main(["odds", "video-poker", "--hand", hand]) == 2
        assert capsys.readouterr().err.count("\n") == 1


def test_the_drill_asks_close_holds_and_a_missed_kind_comes_back_on_another_day():
    history = cashier().history
    drill = HoldDrill(JACKS, learning_of(history), Random(1))
    missed = rivals(drill.paytable, drill.cards, CLOSE)
    assert not drill.answer(hold_values(JACKS, drill.cards)[-1].hold).is_right
    drill, returns = HoldDrill(JACKS, learning_of(history), Random(2)), []
    [cell] = [cell for cell, tally in learning_of(history).tallies().items() if tally.owed]
    for _ in range(25):
        kind, asked = (
            rivals(drill.paytable, drill.cards, CLOSE),
            learning_of(history).tallies()[cell].asked,
        )
        assert kind and drill.answer(hold_values(JACKS, drill.cards)[0].hold).is_right
        returns += [kind] * (learning_of(history).tallies()[cell].asked - asked)
    assert returns == [missed] * 2

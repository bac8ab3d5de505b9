from functools import cache
from itertools import permutations
from math import isfinite
from random import Random

import pytest

from casino_tui.cards import Card, Rank
from casino_tui.errors import Refusal
from casino_tui.games.blackjack import BlackjackGame, BlackjackRules, Move
from casino_tui.games.blackjack.chart import ROWS, Row, row_of
from casino_tui.games.blackjack.engine import TooFewCards, action_values, chart_column, house_edge
from casino_tui.games.blackjack.house_edges import full_shoe_edge
from casino_tui.games.blackjack.rules import PAYOUTS
from tests.games.blackjack.dealing import stand_all, start
from tests.games.blackjack.test_game import EVERY_RULE_SET
from tests.support import D, reference, rich


def points(text):
    return [Rank.parse(rank).points for rank in text.split()]


def counts(cards):
    return tuple(cards.count(card) for card in range(1, 11))


def rules_of(row):
    return BlackjackRules(
        int(row["decks"]),
        row["soft17"] == "hit",
        PAYOUTS[row["payout"]],
        row["das"] == "yes",
        row["surrender"] == "yes",
    )


@pytest.mark.parametrize(
    "row", reference("blackjack_actions.csv"), ids=lambda r: f"{r['hand']} v {r['up']}"
)
def test_reference_action_values(row):
    shoe = tuple(map(int, row["shoe"].split()))
    values = action_values(rules_of(row), points(row["hand"]), *points(row["up"]), shoe)
    for move in ("stand", "hit", "double", "split"):
        assert values.get(move) == (
            pytest.approx(float(row[move]), abs=1e-8) if row[move] else None
        )


EDGES = reference("blackjack_house_edge.csv")


@pytest.mark.parametrize("row", EDGES[::4], ids=lambda row: str(rules_of(row)))
def test_reference_house_edges(row):
    assert house_edge(rules_of(row)) == pytest.approx(float(row["house_edge"]), abs=1e-8)


def test_the_table_of_edges_is_the_engines_and_the_references():
    for row in EDGES:
        assert full_shoe_edge(rules_of(row)) == pytest.approx(float(row["house_edge"]), abs=1e-9)
    for rules in Random(1).sample(EVERY_RULE_SET, 3):
        assert full_shoe_edge(rules) == pytest.approx(house_edge(rules), abs=1e-9)
    assert len({full_shoe_edge(rules) for rules in EVERY_RULE_SET}) == 80


@pytest.mark.parametrize("decks", [4, 6, 8])
@pytest.mark.parametrize("soft17", ["S17", "H17"])
def test_the_computed_chart_is_the_standard_one(decks, soft17):
    standard = {
        Row(row["hand_type"], 1 if row["hand"] == "A" else int(row["hand"])): row
        for row in reference("blackjack_basic_strategy.csv")
        if row["soft17"] == soft17
    }
    for up in ("A", *map(str, range(2, 11))):
        column = chart_column(BlackjackRules(decks, soft17 == "H17"), *points(up))
        assert {row: column[row].code for row in ROWS} == {row: standard[row][up] for row in ROWS}


def test_the_chart_follows_the_rules():
    column = chart_column(BlackjackRules(double_after_split=False, surrender=False), 2)
    assert column[Row("pair", 2)].code == "H"
    assert not any(Move.SURRENDER in cell.values for cell in column.values())


def test_a_pair_that_cannot_be_split_is_read_by_its_total():
    assert row_of((8, 8), may_split=False) == Row("hard", 16)
    assert row_of((1, 1), may_split=False) in ROWS
    assert row_of((1, 2, 4)) == Row("soft", 17)


def played_out(rules, hand, up, order, moves):
    """The real game's net when the rest of the shoe lies in this order, the hole card first."""
    game = BlackjackGame(rules, _Unshuffled(), watched=False)
    game.shoe._cards = [Card(Rank(p), 0) for p in (hand[0], up, hand[1], *order, *[10] * 14)]
    start(game, [(rich(), D(100))])
    if game.offering_insurance:
        game.act(Move.DECLINE)
    if game.result:
        return None, 0  # The dealer has a blackjack.
    for move in moves:
        if game.turn:
            game.act(move)
    open_hand = game.turn and (len(game.hand), sum(card.points for card in game.hand))
    stand_all(game)
    return game.result[0].net.cents / 10000, open_hand


class _Unshuffled(Random):
    def shuffle(self, cards):
        pass


@pytest.mark.parametrize(
    ("hand", "up", "rest"),
    [("T 6", "T", "A 5 4 T T 9"), ("A 6", "A", "T T 2 6 9 5"), ("5 4", "6", "T 2 A 9 T 7")],
)
@pytest.mark.parametrize("hits_soft_17", [False, True])
def test_a_tiny_shoe_against_playing_out_every_order(hand, up, rest, hits_soft_17):
    rules, hand, [up], rest = (
        BlackjackRules(1, hits_soft_17),
        points(hand),
        points(up),
        points(rest),
    )
    play = cache(lambda order, moves: played_out(rules, hand, up, order, moves))
    orders = [order for order in permutations(rest) if play(order, ())[0] is not None]

    def best_after(hits, orders):
        """Summed over orders that look alike to a player who has taken this many hits."""
        moves = (Move.HIT,) * hits
        standing = sum(play(order, moves)[0] for order in orders)
        return max(standing, hitting(hits, orders)) if play(orders[0], moves)[1] else standing

    def hitting(hits, orders):
        cards = {order[1 + hits] for order in orders}
        return sum(best_after(hits + 1, [o for o in orders if o[1 + hits] == c]) for c in cards)

    values = action_values(rules, hand, up, counts([*hand, up, *rest]))
    for move in (Move.STAND, Move.DOUBLE, Move.SURRENDER):
        assert values[move] == pytest.approx(sum(play(o, (move,))[0] for o in orders) / len(orders))
    assert values[Move.HIT] == pytest.approx(hitting(0, orders) / len(orders))


@pytest.mark.parametrize("most_hands", [2, 3, 4])
def test_a_split_against_counting_every_resplit(most_hands):
    # The 7 makes 17 or busts and the 9s make 18 or 19, so the value is the number of hands.
    nines, tens = 4, 9

    def value(nines, tens, waiting, hands):
        if not waiting:
            return hands
        resplit = (waiting + 1, hands + 1) if hands < most_hands else (waiting - 1, hands)
        on_nine = nines and nines * value(nines - 1, tens, *resplit)
        return (on_nine + tens * value(nines, tens - 1, waiting - 1, hands)) / (nines + tens)

    shoe = counts([9, 9, 7] + [9] * nines + [10] * tens)
    values = action_values(BlackjackRules(), [9, 9], 7, shoe, most_hands=most_hands)
    assert values[Move.SPLIT] == pytest.approx(value(nines, tens, 2, 2))


def test_only_allowed_moves_are_valued():
    rules = BlackjackRules(double_after_split=False)
    assert action_values(rules, [1, 10], 10) == {Move.STAND: pytest.approx(1.5)}
    assert set(action_values(rules, [7, 7, 7], 10)) == {Move.STAND}
    assert set(action_values(rules, [2, 3, 4], 10)) == {Move.STAND, Move.HIT}
    assert set(action_values(rules, [8, 8], 6, from_split=True, most_hands=1)) == {
        Move.STAND,
        Move.HIT,
    }


@pytest.mark.parametrize(
    ("hand", "up", "rest", "why"),
    [
        ([10, 6], 5, [2], "Too few"),
        ([10, 6], 10, [], "Too few"),
        ([10, 6], 1, [10] * 5, "sure to have"),
    ],
)
def test_a_round_that_cannot_be_finished_is_refused(hand, up, rest, why):
    with pytest.raises(Refusal, match=why):
        action_values(BlackjackRules(), hand, up, counts([*hand, up, *rest]))


def test_any_small_shoe_gives_numbers_or_a_clear_answer():
    rng, answered = Random(1), 0
    for _ in range(150):
        cards = rng.choices([*range(1, 11), 10, 10, 10], k=rng.randint(3, 22))
        try:
            values = action_values(BlackjackRules(), cards[:2], cards[2], counts(cards))
        except Refusal:
            continue
        answered += 1
        assert all(isfinite(value) and abs(value) <= 8.001 for value in values.values())
    assert 75 < answered < 150
    with pytest.raises(TooFewCards):
        house_edge(BlackjackRules(), counts([2, 3, 4, 5, 6]))

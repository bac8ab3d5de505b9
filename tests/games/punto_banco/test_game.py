import json
from collections import Counter
from fractions import Fraction
from itertools import permutations
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from casino_tui.cards import PACK, Card, count_points, full_shoe
from casino_tui.errors import Refusal
from casino_tui.games.punto_banco import CASINO, CLASSIC, PuntoBancoGame, PuntoBancoHand, Side
from casino_tui.games.punto_banco.odds import exact_odds
from casino_tui.games.punto_banco.roads import Roads
from casino_tui.money import Money
from casino_tui.rounds import Entrant, Stake
from tests.support import DATA, D, reference, rich

PLAYER_WINS, BANKER_WINS, TIE = "9S 2H KS 3H", "2S 9H 3S KH", "8S 8H KS KH"
VALUES = "KA23456789"


def stacked(cards, rules=CLASSIC):
    game = PuntoBancoGame(rules, Random(1))
    game.deck.move_to_top(Card.parse_all(cards))
    return game


def deal(cards):
    return stacked(cards).deal()


@pytest.mark.parametrize(
    ("cards", "total"), [("AS", 1), ("TS JS QS KS", 0), ("9S 8S", 7), ("9S 9H 9D", 7)]
)
def test_a_hand_is_its_sum_modulo_ten(cards, total):
    assert PuntoBancoHand(Card.parse_all(cards)).total == total


BANKER_TABLE = {"23": 4, "45": 5, "67": 6, "8": 2, "A9TJQK": 3}


@pytest.mark.parametrize("banker", range(8))
@pytest.mark.parametrize(
    ("third", "up_to"), [(r, n) for ranks, n in BANKER_TABLE.items() for r in ranks]
)
def test_every_cell_of_bankers_table(banker, third, up_to):
    played = deal(f"TS {VALUES[banker]}H JS QH {third}D")
    assert (len(played.player), len(played.banker)) == (3, 3 if banker <= up_to else 2)


@pytest.mark.parametrize("banker", range(10))
@pytest.mark.parametrize("player", range(10))
def test_who_draws_on_every_pair_of_totals(player, banker):
    played = deal(f"{VALUES[player]}S {VALUES[banker]}H JS QH")
    natural = max(player, banker) >= 8
    assert len(played.player) == (3 if player <= 5 and not natural else 2)
    if len(played.player) == 2:
        assert len(played.banker) == (3 if banker <= 5 and not natural else 2)


@pytest.mark.parametrize(
    ("rules", "cards", "cents"),
    [
        (CLASSIC, PLAYER_WINS, [700, -700, -700]),
        (CLASSIC, BANKER_WINS, [-700, 700, -700]),
        (CLASSIC, TIE, [-700, -700, 3500]),
        (CASINO, PLAYER_WINS, [700, -700, -700]),
        (CASINO, BANKER_WINS, [-700, 665, -700]),
        (CASINO, TIE, [0, 0, 5600]),
    ],
)
def test_a_group_on_all_sides_is_paid_to_the_cent(rules, cards, cents):
    game = stacked(cards, rules)
    game.start([Entrant(rich(side), (Stake(side, D(7)),)) for side in Side])
    outcomes = [result.outcome for result in game.results]
    assert [(o.net, o.won) for o in outcomes] == [(Money(c), c > 0) for c in cents]


def test_a_bet_above_the_balance_deals_nothing():
    game = PuntoBancoGame(CLASSIC, Random(1))
    with pytest.raises(Refusal):
        game.start([Entrant(rich(dollars=5), (Stake(Side.TIE, D(6)),))])
    assert len(game.deck) == 52


def test_the_steps_add_one_card_each_and_complete_each_hand_in_turn():
    played = deal("KS 2D 4H AS 3C 6H")
    steps = [step.view for step in played.replay()]
    assert [len(s.player.cards) + len(s.banker.cards) for s in steps] == [1, 2, 3, 4, 5, 6, 6]
    assert [s.player.is_complete + s.banker.is_complete for s in steps] == [0, 0, 0, 0, 1, 2, 2]
    assert played.verdict == "Banker wins 9 to 7"
    assert deal(TIE).verdict == "A tie at 8"


@given(st.integers())
def test_a_classic_round_never_shows_a_card_twice(seed):
    game = PuntoBancoGame(CLASSIC, Random(seed))
    rounds = [game.deal() for _ in range(30)]
    assert all(len({*r.player, *r.banker}) == len(r.player + r.banker) for r in rounds)
    assert sum(r.shuffled for r in rounds) >= 2
    assert sorted([*game.deck, *game.deck.discards]) == sorted(PACK)
    assert len(game.winners) == 30


@pytest.mark.parametrize(("left", "shuffles"), [(16, False), (15, True)])
def test_the_casino_shoe_is_shuffled_below_16_cards(left, shuffles):
    game = PuntoBancoGame(CASINO, Random(1))
    game.deal()
    while len(game.deck) > left:
        game.deck.draw()
    assert sum(game.next_shoe) == (416 if shuffles else 16)
    game.deal()
    assert len(game.winners) == (1 if shuffles else 2)


@pytest.mark.parametrize("row", reference("punto_banco_odds.csv"), ids=lambda row: row["decks"])
def test_the_published_counts_and_edges(row):
    odds = exact_odds(CASINO, full_shoe(int(row["decks"])))
    assert [odds.deals[side] for side in Side] == [
        int(row[c]) for c in ("player_wins", "banker_wins", "ties")
    ]
    published = [float(row[f"edge_{c}_pct"]) for c in ("player", "banker", "tie_8to1")]
    assert [100 * odds.house_edge(side) for side in Side] == pytest.approx(published, abs=1e-8)


def winner_of_order(game, cards):
    game.deck._cards = list(cards)
    return game.deal().winner


@pytest.mark.parametrize("shoe", ["AS 2S 3S KS QS 6S", "KS QS 3H 3S 4S 8S 7D"])
def test_a_small_shoe_against_playing_out_every_order(shoe):
    cards, game = Card.parse_all(shoe), PuntoBancoGame(CLASSIC, Random(1))
    assert exact_odds(CLASSIC, count_points(cards)).deals == Counter(
        winner_of_order(game, order) for order in permutations(cards, 6)
    )


@pytest.mark.parametrize("last", ["3S KH 2D AS 5C", "3S KH 2D AS", "3S KH 2D", "AS 4D"])
def test_a_deck_that_runs_out_against_playing_out_every_order(last):
    cards, game = Card.parse_all(last), PuntoBancoGame(CLASSIC, Random(1))
    discards = Counter(Card.parse(f"{VALUES[c.points % 10]}C") for c in PACK if c not in cards)

    def continuations(needed):
        if not needed:
            yield (), 1
            return
        for card in discards:
            ways = discards[card]
            discards[card] -= 1
            for rest, more in continuations(needed - 1):
                yield (card, *rest), ways * more
            discards[card] += 1

    counted = Counter()
    for rest, ways in continuations(6 - len(cards)):
        for order in permutations(cards):
            counted[winner_of_order(game, order + rest)] += ways
    assert exact_odds(CLASSIC, count_points(cards)).deals == counted


def test_a_classic_tie_counts_against_player_and_banker_bets():
    odds = exact_odds(CLASSIC)
    assert odds.house_edge(Side.BANKER) == 1 - 2 * Fraction(6737232640, 14658134400)


def grid(road):
    rows = [["."] * (max((m.column for m in road), default=-1) + 1) for _ in range(6)]
    for mark in road:
        rows[mark.row][mark.column] = mark.kind[0].upper()
    return ["".join(row) for row in rows]


@pytest.mark.parametrize(
    "case", json.loads((DATA / "roads.json").read_text()), ids=lambda c: c["name"]
)
def test_the_five_roads(case):
    roads = Roads([{side[0].upper(): side for side in Side}[c] for c in case["outcomes"]])
    for name in ("bead_plate", "big_road"):
        assert grid(getattr(roads, name)()) == case[name], name
    for back, name in enumerate(("big_eye_boy", "small_road", "cockroach_pig"), 1):
        assert grid(roads.derived(back)) == case[name], name
    assert "".join(str(mark.ties) for mark in roads.big_road()) == case["ties_on_cell"]


def test_a_tie_breaks_no_streak():
    roads = Roads([Side.BANKER, Side.TIE, Side.BANKER, Side.PLAYER])
    assert [roads.longest_streak(side) for side in Side] == [1, 2, 0]
    assert Roads([Side.TIE]).big_road() == ()


@given(st.lists(st.sampled_from(Side), max_size=40), st.sampled_from([Side.PLAYER, Side.BANKER]))
def test_the_next_marks_are_those_that_a_win_then_draws(winners, side):
    def derived(roads):
        return map(roads.derived, (1, 2, 3))

    pairs = zip(derived(Roads(winners)), derived(Roads([*winners, side])), strict=True)
    drawn = tuple(then[-1].kind if len(then) > len(now) else None for now, then in pairs)
    assert Roads(winners).next_marks(side) == drawn


@given(st.integers(0, 999), st.integers(0, 60), st.integers(1, 12))
def test_the_last_columns_of_the_big_road_are_those_of_the_whole(seed, count, columns):
    game = PuntoBancoGame(CLASSIC, Random(seed))
    rounds = [game.deal() for _ in range(count)]
    roads = Roads(game.winners, rounds)
    whole = roads.big_road()
    wanted = sorted({mark.column for mark in whole})[-columns:]
    assert roads.big_road(columns) == tuple(mark for mark in whole if mark.column in wanted)


def test_the_big_road_marks_pairs_and_naturals():
    rounds = [deal(cards) for cards in ("4S 2D 4H 3C", "7S 4D KH 3C", "KS 3D QH 3C 2S")]
    marks = Roads([each.winner for each in rounds], rounds).big_road()
    assert [(m.kind, m.natural, m.pairs, m.ties) for m in marks] == [
        (Side.PLAYER, True, {Side.PLAYER}, 1),
        (Side.BANKER, False, {Side.BANKER}, 0),
    ]

"""The side bets of both tables, and Punto Banco without commission."""

from collections import Counter
from fractions import Fraction
from itertools import combinations
from random import Random

import pytest

from casino_tui.cards import PACK, Card
from casino_tui.errors import Refusal
from casino_tui.games.blackjack import BlackjackGame, BlackjackRules, Move
from casino_tui.games.blackjack.bets import PAYS, SideBet, side_bet_edge, ways
from casino_tui.games.punto_banco import CASINO, CLASSIC, PuntoBancoGame, Side
from casino_tui.games.punto_banco.odds import exact_odds
from casino_tui.games.punto_banco.rules import NO_COMMISSION, dragon_payoff, pair_chance
from casino_tui.rounds import Entrant, Stake
from tests.games.blackjack.dealing import stand_all
from tests.support import D, reference, rich

ROWS = reference("side_bets.csv")


def start(game, deck, cards, balance=1000, **stakes):
    deck.move_to_top(Card.parse_all(cards))
    spots = {spot.replace("_", "-").replace("poker", "21+3"): n for spot, n in stakes.items()}
    game.start([Entrant(rich("Ivy", balance), tuple(Stake(s, D(n)) for s, n in spots.items()))])
    return game


def blackjack(cards, **stakes):
    game = BlackjackGame(BlackjackRules(), Random(1))
    return start(game, game.shoe, cards, **stakes)


def punto_banco(cards, rules=CASINO, **stakes):
    game = PuntoBancoGame(rules, Random(1))
    return start(game, game.deck, cards, **stakes)


def counts_by_pay(bet, decks):
    if bet in PAYS:
        return {PAYS[bet][made]: n for made, n in ways(bet, PACK * decks).items()}
    if bet == "pair":
        return {11: (pairs := pair_chance(PACK * decks) * 86320), -1: 86320 - pairs}
    counts = Counter()
    for end, deals in exact_odds(CASINO).endings.items():
        if bet.endswith("dragon"):
            counts[dragon_payoff(Side(bet.split("-")[0]), end)] += deals
        else:
            counts[NO_COMMISSION.payoff(Side.BANKER, end.winner, end.banker)] += deals
    return counts


@pytest.mark.parametrize(
    ("bet", "decks"), sorted({(row["bet"], int(row["decks"])) for row in ROWS})
)
def test_the_reference_counts_and_edges(bet, decks):
    rows, expected = [r for r in ROWS if (r["bet"], int(r["decks"])) == (bet, decks)], Counter()
    for row in rows:
        expected[Fraction(row["pays_to_1"])] += int(row["count"])
    assert counts_by_pay(bet, decks) == expected
    game = PuntoBancoGame(NO_COMMISSION, Random(1))
    if bet in PAYS:
        game = BlackjackGame(BlackjackRules(decks), Random(1))
    spot = {"pair": "banker-pair", "no-commission-banker": "banker"}.get(bet, bet)
    assert 100 * game.house_edge(spot) == pytest.approx(float(rows[0]["house_edge_pct"]), abs=1e-8)


@pytest.mark.parametrize("spot", PAYS)
def test_the_edge_of_a_used_shoe_against_judging_every_deal(spot):
    cards = Random(1).sample([card for card in PACK * 8 if card.rank in (1, 2, 3, 12, 13)], 30)
    deals = list(combinations(cards, 3 if spot == "21+3" else 2))
    nets = [SideBet(spot, D(1)).on(deal[:2], deal[-1]).net.cents for deal in deals]
    assert side_bet_edge(spot, cards) == Fraction(-sum(nets), 100 * len(deals))


@pytest.mark.parametrize(
    ("cards", "pairs", "poker"),
    [
        ("7H 7H 7H", 25, 100),
        ("7H 7S 7D", 12, 30),
        ("7H 2C 7S", 6, -1),
        ("KH 2C QH", -1, -1),
        ("AS 3S 2S", -1, 40),
        ("KH QC AD", -1, 10),
        ("KH 2C AD", -1, -1),
        ("9C 2C 9C", 25, 5),
    ],
)
def test_what_the_blackjack_side_bets_pay(cards, pairs, poker):
    game = blackjack(f"{cards} 9D", hand=10, perfect_pairs=2, poker=3)
    stand_all(game)
    [result] = game.results
    assert [bet.net for bet in result.bets[1:]] == [D(2 * pairs), D(3 * poker)]
    assert result.outcome.net == result.bets[0].net + D(2 * pairs + 3 * poker)


def test_side_bets_ride_on_the_first_hand_as_dealt_and_count_against_a_split():
    game = blackjack("8S 9S 6D 8H 9S TC", balance=40, hand=10, second_hand=10, perfect_pairs=5)
    assert [seat.side_bets for seat in game.seats] == [
        [SideBet("perfect-pairs", D(5), "mixed pair")],
        (),
    ]
    game.act(Move.SPLIT)
    game.act(Move.STAND), game.act(Move.STAND)
    assert game.refusal(Move.SPLIT) == "Splitting needs $5 more."
    stand_all(game)
    assert (len(game.results), game.results[0].bets[1].net) == (1, D(30))


def test_a_side_bet_needs_its_main_bet_and_its_rules():
    with pytest.raises(Refusal, match="needs a hand"):
        blackjack("", poker=5)
    with pytest.raises(Refusal, match="no bet on 'player-pair'"):
        punto_banco("", CLASSIC, banker=5, player_pair=5)


@pytest.mark.parametrize(
    ("cards", "nets"),
    [
        ("4S 2D 4H 3C", (11, -1, 1, -1)),
        ("KS 9D QH KC", (-1, -1, -1, 1)),
        ("4S 4D 4H 4C", (11, 11, 0, 0)),
        ("7S 4D KH 3C", (-1, -1, -1, -1)),
        ("7S KD KH KC 4S", (-1, 11, -1, -1)),
        ("7S KD KH QC 3S", (-1, -1, 1, -1)),
        ("KS 2D QH AC JS 6H", (-1, -1, -1, 30)),
        ("AS KD 2H QC 5S JH", (-1, -1, 10, -1)),
    ],
)
def test_what_the_pairs_and_dragons_pay(cards, nets):
    stakes = {"player_pair": 1, "banker_pair": 1, "player_dragon": 1, "banker_dragon": 1}
    [result] = punto_banco(cards, tie=1, **stakes).results
    assert [bet.net for bet in result.bets[1:]] == list(map(D, nets))


@pytest.mark.parametrize(
    ("cards", "cents"), [("KS 2D QH 4C 5S", 1250), ("KS 3D QH 4C 5S", 2500), ("6S 2D KH 4C", 0)]
)
def test_without_commission_banker_pays_half_on_a_winning_six(cards, cents):
    assert punto_banco(cards, NO_COMMISSION, banker=25).results[0].outcome.net.cents == cents


def test_a_pairs_edge_follows_the_ranks_that_are_left():
    game = PuntoBancoGame(CASINO, Random(1))
    for card in [card for card in game.deck if card.rank > 4]:
        game.deck.remove(card)
    assert game.house_edge("player-pair") == pytest.approx(1 - 12 * 31 / 127)

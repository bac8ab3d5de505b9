"""Several bets by one account, and the steps that tell of a round."""

from random import Random

import pytest

from casino_tui.cards import Card
from casino_tui.errors import Refusal
from casino_tui.games.blackjack import BlackjackGame, BlackjackRules, Move
from casino_tui.games.blackjack.engine import house_edge
from casino_tui.games.blackjack.hand import Verdict
from casino_tui.games.blackjack.house_edges import full_shoe_edge
from casino_tui.games.punto_banco import CLASSIC, PuntoBancoGame, Side
from casino_tui.money import LARGEST_AMOUNT
from casino_tui.player import Outcome, Player
from casino_tui.rounds import BetLine, Dealt, Entrant, Moved, Paid, Spot, Stake, Turned, TurnPassed
from casino_tui.rounds.game import check_stakes
from tests.games.blackjack.dealing import start
from tests.support import D

IVY = Player("Ivy")


def blackjack(cards):
    game = BlackjackGame(BlackjackRules(), Random(1))
    game.shoe.move_to_top(Card.parse_all(cards))
    return game


def test_two_bets_cannot_take_an_account_below_nothing():
    with pytest.raises(Refusal, match="come to \\$200"):
        PuntoBancoGame(CLASSIC, Random(1)).start([Entrant(IVY, (Stake(Side.TIE, D(100)),))] * 2)
    with pytest.raises(Refusal, match="come to \\$200"):
        start(blackjack(""), [(IVY, D(100))] * 2)


def test_two_bets_give_one_outcome_and_two_lines():
    game = PuntoBancoGame(CLASSIC, Random(1))
    game.deck.move_to_top(Card.parse_all("KS 2D 4H AS 3C 6H"))
    game.start([Entrant(IVY, (Stake(Side.BANKER, D(10)), Stake(Side.TIE, D(30))))])
    assert [result.outcome for result in game.results] == [Outcome("Ivy", D(-20), won=False)]
    assert game.results[0].bets == (BetLine("banker", D(10), D(10)), BetLine("tie", D(30), D(-30)))


def test_an_accounts_other_hand_counts_against_a_double():
    game = blackjack("5S 5H 9D 6S 6H 9C")
    start(game, [(IVY, D(40)), (IVY, D(40))])
    assert game.refusal(Move.DOUBLE) == "Doubling needs $20 more."


def test_no_stake_is_taken_whose_best_win_would_outgrow_the_file():
    player, spots = Player("Ivy", LARGEST_AMOUNT - D(8000)), [Spot("royal", best_payoff=800)]
    check_stakes([Entrant(player, (Stake("royal", D(10)),))], spots)
    with pytest.raises(Refusal, match="more than an account can hold"):
        check_stakes([Entrant(player, (Stake("royal", D(11)),))], spots)


def test_the_steps_say_what_happened_and_keep_the_hole_card_secret():
    ten, ace, nine, five, four = Card.parse_all("TS AD 9H 5C 4C")
    game = blackjack("TS AD 9H 5C 4C")
    steps = game.start([Entrant(IVY, (Stake("hand", D(10)),))])
    steps += game.act(Move.INSURE) + game.act(Move.STAND)
    assert [step.event for step in steps] == [
        *(Dealt(0, ten), Dealt("dealer", ace), Dealt(0, nine), Dealt("dealer", None)),
        *(TurnPassed(0), Moved(0, Move.INSURE), TurnPassed(0), Moved(0, Move.STAND)),
        *(Turned("dealer", five), Dealt("dealer", four)),
        *(Paid(0, "hand", D(-10)), Paid(0, "insurance", D(-5))),
    ]
    assert steps[-1].view.seats[0].hands[0].verdict is Verdict.LOWER


def test_the_edge_of_rules_outside_the_table_is_computed():
    assert round(full_shoe_edge(BlackjackRules(payout=2)), 4) == -0.0194
    assert full_shoe_edge(BlackjackRules(decks=3)) == house_edge(BlackjackRules(decks=3))

from collections import Counter
from dataclasses import replace
from itertools import product
from random import Random

import pytest

from casino_tui.cards import PACK, Card
from casino_tui.errors import Refusal
from casino_tui.games.blackjack import BlackjackGame, BlackjackRules, Move
from casino_tui.games.blackjack.counting import running_count, true_count
from casino_tui.games.blackjack.rules import DECK_CHOICES, DOUBLES, PAYOUTS
from tests.games.blackjack.dealing import stand_all, start
from tests.support import D, quick_and_soak, rich

MOVES = dict(zip("shdpryn", Move, strict=True))
SIX_TO_FIVE = {"payout": PAYOUTS["6:5"]}


def table(ranks, moves="", balances=(1000,), **rules):
    """A round at $10 a seat. `ranks` is the top of the shoe, in dealing order."""
    game = BlackjackGame(BlackjackRules(**rules), Random(1))
    suits = Counter()
    cards = [
        Card.parse(rank + "SHDC"[(suits.update(rank), suits[rank])[1] % 4])
        for rank in ranks.replace(" ", "")
    ]
    game.shoe.move_to_top(cards)
    start(game, [(rich(f"P{seat}", balance), D(10)) for seat, balance in enumerate(balances)])
    for move in moves:
        game.act(MOVES[move])
    return game


# The shoe reads: player, up card, player, hole card, and then the draws.
CASES = {
    "a higher total wins": ("TTT8", "s", {}, "10", "20 beats 18"),
    "a lower total loses": ("TT89", "s", {}, "-10", "18 loses to 19"),
    "equal totals push": ("TT88", "s", {}, "0", "Push at 18"),
    "a bust loses": ("TT66 T", "h", {}, "-10", "Bust"),
    "the dealer busts": ("TT26 T", "s", {}, "10", "Dealer busts"),
    "21 stands by itself": ("TT68 5", "h", {}, "10", "21 beats 18"),
    "an ace drops to 1": ("AT57 T4", "hhs", {}, "10", "20 beats 17"),
    "blackjack pays 3 to 2": ("A9KT", "", {}, "15", "Blackjack pays 3 to 2"),
    "blackjack pays 6 to 5": ("A9KT", "", SIX_TO_FIVE, "12", "Blackjack pays 6 to 5"),
    "the dealer peeks under a ten": ("TK9A", "", {}, "-10", "Dealer blackjack"),
    "blackjacks tie": ("AKKA", "", {}, "0", "Blackjacks tie"),
    "the dealer stands on soft 17": ("T68A 4", "s", {}, "10", "18 beats 17"),
    "the dealer hits soft 17": ("T68A 4", "s", {"hits_soft_17": True}, "-10", "18 loses to 21"),
    "but never hard 17": ("TT87 4", "s", {"hits_soft_17": True}, "10", "18 beats 17"),
    "a double gets one card": ("5T47 2", "d", {}, "-20", "11 loses to 17"),
    "a double can win": ("5T67 9", "d", {}, "20", "20 beats 17"),
    "surrender loses half": ("TT69", "r", {}, "-5", "Surrendered"),
    "split hands are played in turn": ("8T87 T 9", "pss", {}, "10", "18 beats 17/Push at 17"),
    "any two ten-values split": ("KTQ9 T 9", "pss", {}, "10", "20 beats 19/Push at 19"),
    "a double after a split": ("8T87 39 T", "pds", {}, "30", "20 beats 17/18 beats 17"),
    "split aces get one card each": ("ATA7 A 5", "p", {}, "-20", "12 loses to 17/16 loses to 17"),
    "ace and ten after a split is 21": ("ATAT K 9", "p", {}, "10", "21 beats 20/Push at 20"),
    "insurance pays 2 to 1": ("TA9K", "y", {}, "0", "Dealer blackjack"),
    "lost insurance": ("TAT8", "ys", {}, "5", "20 beats 19"),
    "declined insurance": ("TA9K", "n", {}, "-10", "Dealer blackjack"),
    "even money against a blackjack": ("AAKK", "y", {}, "10", "Even money"),
    "even money against none": ("AAK5", "y", {}, "10", "Even money"),
    "even money declined": ("AAK5", "n", {}, "15", "Blackjack pays 3 to 2"),
    "at 6 to 5 it is plain insurance": ("AAK5", "y", SIX_TO_FIVE, "7", "Blackjack pays 6 to 5"),
}


@pytest.mark.parametrize(("shoe", "moves", "rules", "net", "reasons"), CASES.values(), ids=CASES)
def test_rule(shoe, moves, rules, net, reasons):
    game = table(shoe, moves, **rules)
    [outcome] = game.result
    assert (outcome.net, outcome.won) == (D(int(net)), int(net) > 0)
    assert "/".join(hand.status for hand in game.view().seats[0].hands) == reasons


REFUSALS = {
    "double after a hit": ("2T37 2", "h", {}, "d", "first two cards"),
    "double without the money": ("5T67", "", {"balances": [12]}, "d", r"Doubling needs \$8 more"),
    "no double after split": ("8T87 3", "p", {"double_after_split": False}, "d", "no double after"),
    "split a non-pair": ("8T97", "", {}, "p", "equal value"),
    "split without the money": ("8T87", "", {"balances": [10]}, "p", r"Splitting needs \$10 more"),
    "insurance counts as staked": ("8A87", "y", {"balances": [20]}, "p", r"needs \$5 more"),
    "a fifth hand": ("8T87 888", "ppp", {}, "p", "Four hands"),
    "surrender after a hit": ("2T37 2", "h", {}, "r", "first decision"),
    "surrender after a split": ("8T87 7", "p", {}, "r", "split hand"),
    "no surrender": ("TT67", "", {"surrender": False}, "r", "no surrender"),
    "a hit before the insurance": ("TA67", "", {}, "h", "Answer the offer"),
    "insurance under a ten": ("TT67", "", {}, "y", "not on offer"),
    "a move after the round": ("TTT8", "s", {}, "h", "No hand"),
}


@pytest.mark.parametrize(("shoe", "moves", "rules", "move", "why"), REFUSALS.values(), ids=REFUSALS)
def test_refusal(shoe, moves, rules, move, why):
    game = table(shoe, moves, **rules)
    assert MOVES[move] not in game.legal_moves()
    with pytest.raises(Refusal, match=why):
        game.act(MOVES[move])


def test_cards_go_round_the_seats_and_the_dealer():
    game = table("234 567", balances=(100, 100))
    assert [[c.points for c in h] for h in (*(s.hands[0] for s in game.seats), game.dealer)] == [
        [2, 5],
        [3, 6],
        [4, 7],
    ]


def test_the_second_split_hand_waits_for_its_card():
    assert [len(hand) for hand in table("8T87 2", "p").seats[0].hands] == [2, 1]


def test_insurance_is_offered_to_those_who_can_afford_it_and_even_money_to_all():
    game = table("9A9A 9K95", balances=(14, 10, 15))
    offered = []
    while game.offering_insurance:
        offered.append(game.turn[0])
        game.act(Move.DECLINE)
    assert offered == [1, 2]


@pytest.mark.parametrize(("shoe", "moves"), [("T562 T", "h"), ("T562", "r"), ("A5K2", "")])
def test_the_dealer_draws_only_if_a_hand_is_waiting(shoe, moves):
    assert len(table(shoe, moves).dealer) == 2


def test_no_view_shows_or_counts_the_hole_card_early():
    views = [table(f"T96{hole}").view() for hole in "27"]
    assert views[0] == views[1]
    assert (views[0].dealer.total, views[0].hole_is_hidden) == (9, True)
    assert running_count(views[0].unseen) == 0


def test_only_the_last_step_has_the_result():
    views = [step.view for step in table("TT26 T").act(Move.STAND)]
    assert [view.seats[0].net for view in views] == [None, None, None, D(10)]
    assert [view.dealer.total for view in views] == [10, 16, 26, 26]


def test_leaving_declines_insurance_and_stands_every_hand():
    game = table("T8A 988", balances=(100, 100))
    stand_all(game)
    assert [outcome.net for outcome in game.result] == [D(0), D(-10)]


@pytest.mark.parametrize(("left", "shuffles"), [(14, False), (13, True)])
def test_the_cut_card_is_at_three_quarters(left, shuffles):
    game = BlackjackGame(BlackjackRules(decks=1), Random(1))
    while len(game.shoe) > left:
        game.shoe.deal()
    assert game.shuffle_if_due() is shuffles
    assert len(game.shoe) == (52 if shuffles else left)


def test_a_dry_shoe_goes_on_with_the_discards_and_is_shuffled_after():
    game = BlackjackGame(BlackjackRules(decks=1), Random(1))
    while len(game.shoe) > 14:
        game.shoe.deal()
    start(game, [(rich(f"P{seat}"), D(1)) for seat in range(7)])
    stand_all(game)
    assert len(set(game.shoe.on_table)) == len(game.shoe.on_table) >= 16
    assert game.shuffle_if_due()


def test_a_round_needs_a_bet_and_a_finished_round_before_it():
    with pytest.raises(Refusal, match="not finished"):
        start(table("TT67"), [(rich(), D(1))])
    with pytest.raises(Refusal, match="needs a bet"):
        table("TTT8", "s").start([])


def test_the_true_count_is_for_each_deck_unseen():
    assert true_count(6, 104) == 3


EVERY_RULE_SET = [
    BlackjackRules(*rules)
    for rules in product(DECK_CHOICES, (False, True), PAYOUTS.values(), *[(False, True)] * 2)
]


FURTHER_RULES = [
    dict(zip(("double", "split_hands", "resplit_aces", "hole_card"), rules, strict=True))
    for rules in product(DOUBLES, (2, 3, 4), *[(False, True)] * 2)
]


@pytest.mark.parametrize("further_sets", quick_and_soak(6, len(FURTHER_RULES)))
@pytest.mark.parametrize("first", EVERY_RULE_SET, ids=str)
def test_random_play_keeps_every_promise(first, further_sets):
    rng = Random(str(first))
    for further in rng.sample(FURTHER_RULES, further_sets):
        play_at_random(replace(first, **further, penetration=rng.randint(50, 90)), rng)


def play_at_random(rules, rng):
    game = BlackjackGame(rules, rng, watched=False)
    for _ in range(2 if rules.decks > 1 else 4):
        players = [
            rich(f"P{seat}", rng.choice([10, 15, 20, 200])) for seat in range(rng.randint(1, 7))
        ]
        start(game, [(player, D(rng.randint(1, 10))) for player in players])
        for _ in range(400):
            if game.turn is None:
                break
            legal, before = game.legal_moves(), game.view()
            with pytest.raises(Refusal):
                game.act(rng.choice([move for move in Move if move not in legal]))
            assert game.view() == before
            game.act(Move.SPLIT if Move.SPLIT in legal else rng.choice(legal))
            assert all(len(seat.hands) <= rules.split_hands for seat in game.seats)
            assert all(seat.staked <= seat.player.balance for seat in game.seats)
        assert [outcome.name for outcome in game.result] == [player.name for player in players]
        assert all(-o.net <= s.staked for o, s in zip(game.result, game.seats, strict=True))
        held = [card for seat in game.seats for hand in seat.hands for card in hand]
        assert Counter([*held, *game.dealer, *game.shoe, *game.shoe.discards]) == Counter(
            PACK * rules.decks
        )

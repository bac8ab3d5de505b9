"""What cards make, in words and in numbers, and their exact chances."""

from itertools import combinations, pairwise
from random import Random

import numpy as np
import pytest

from casino_tui.cards import PACK
from casino_tui.games.holdem.equity import equities
from casino_tui.games.holdem.hands import draw_to, made_hand, why_it_beats
from casino_tui.games.holdem.ranking import CATEGORY_SHIFT, HOLES, hole_index, numbers, worths
from casino_tui.games.holdem.screens.ranking import ALL_HANDS, RANKING
from casino_tui.games.holdem.screens.wording import holding
from casino_tui.games.holdem.starting_hands import (
    KIND_OF,
    equity_against,
    half_pots_won,
    push_or_fold,
)
from scripts.starting_hands import half_pots
from tests.games.holdem.hands import cards


@pytest.mark.parametrize(
    ("hole", "board", "words"),
    [
        ("AS KS", "", "ace and king of one suit"),
        ("2S AH", "", "ace and two"),
        ("6S 6H", "", "a pair of sixes"),
        ("AS 3H", "KD 9C 7S", "ace high"),
        ("AS 3H", "KD KC 7S", "a pair of kings, on the board"),
        ("KS 9H", "KD 9C 7S 7H", "two pair, kings and nines"),
        ("7D 7H", "KD 9C 7S", "three sevens"),
        ("AS 2H", "3D 4C 5S KH", "a straight to the five"),
        ("AS 2S", "3S 9S KS KH", "a flush, ace high"),
        ("9D 9H", "KD KC 9S", "a full house, nines and kings"),
        ("9D 9H", "9C KC 9S", "four nines"),
        ("AS KS", "QS JS TS", "a royal flush"),
    ],
)
def test_what_you_hold(hole, board, words):
    assert holding(cards(hole), cards(board)) == words


@pytest.mark.parametrize(
    ("winner", "loser", "why"),
    [
        ("AH 3H", "KS 9S", "a flush beats two pair"),
        ("KS 3S", "9S AS", "a pair of kings beats a pair of nines"),
        ("2S 3S", "AS QS", "a pair of twos beats ace high"),
        ("KS AS", "KC QS", "both have a pair of kings, and then an ace beats a queen"),
        ("KS 9S", "KC 2S", "two pair, kings and nines, beats kings and twos"),
        ("AH 3H", "QH JH", "a flush, ace high, beats one that is king high"),
    ],
)
def test_why_a_hand_wins(winner, loser, why):
    board = cards("KH 9H 2H 7C 5D")
    assert why_it_beats(made_hand(cards(winner), board), made_hand(cards(loser), board)) == why


@pytest.mark.parametrize(
    ("hole", "board", "draw"),
    [
        ("AH 3H", "KH 9H 2C", "a flush"),
        ("AS 3S", "4H 5D KC", "a straight"),
        ("AS AD", "5H 6H 7H 8H", ""),
        ("AH 3H", "KH 9H 2C 7C 8D", ""),
    ],
)
def test_a_draw_needs_one_of_ones_own_cards_and_a_card_to_come(hole, board, draw):
    assert draw_to(cards(hole), cards(board)) == draw


def test_the_rivals_rank_hands_as_pokerkit_does():
    rng, categories = Random(1), set()
    packs = [PACK, PACK[:26], PACK[:6] + PACK[13:16], [card for card in PACK if card.rank <= 4]]
    for pack in packs * 8:
        board = rng.sample(pack, 5)
        [worth] = worths(np.array([numbers(board)], np.int32))
        holes = rng.choices([*combinations([c for c in pack if c not in board], 2)], k=12)
        ranked = sorted((made_hand(h, board).order(), int(worth[hole_index(h)])) for h in holes)
        for (theirs, ours), (next_theirs, next_ours) in pairwise(ranked):
            assert (theirs < next_theirs, True) == (ours < next_ours, ours <= next_ours)
            assert theirs[0] == ours >> CATEGORY_SHIFT
        categories |= {theirs[0] for theirs, _ in ranked}
    assert len(categories) == 9


def test_the_ranking_shows_true_examples_and_counts_every_hand_once():
    assert sum(count for *_, count in RANKING.values()) == ALL_HANDS
    for category, (example, _, _) in RANKING.items():
        five = [*cards(example), *cards("2D 3S 4H 6S")][:5]
        assert made_hand(five[:2], five[2:]).category is category


@pytest.mark.parametrize(
    ("hands", "shares"),
    [
        (["AS KS", "QH QD"], [0.4621445725, 0.5378554275]),
        (["AH AD", "KH KD"], [0.8263661126, 0.1736338874]),
        (["AS KS", "QH QD", "7C 6C"], [0.3779430883, 0.3957208952, 0.2263360165]),
    ],
)
def test_exact_equities_before_the_flop(hands, shares):
    assert equities([cards(hand) for hand in hands]) == pytest.approx(shares, abs=1e-9)


def test_equities_on_the_turn_count_the_cards_that_win():
    # Nine hearts make the flush, but the 2 and the 9 also give the three kings a full house.
    shares = equities([cards("AH 3H"), cards("KS KC")], cards("KH 7H 2C 9D"))
    assert shares == pytest.approx([7 / 44, 37 / 44])


def test_the_table_of_starting_hands_is_what_the_script_computes():
    hands = np.array(Random(1).sample(range(len(HOLES)), 7))
    computed = [
        [half_pots(own, other) for other in HOLES[hands].tolist()] for own in HOLES[hands].tolist()
    ]
    assert half_pots_won(hands, hands).tolist() == computed
    against_any = equity_against(np.ones(len(HOLES)))[hole_index(cards("AS KS"))]
    assert against_any == pytest.approx(0.6704463231, abs=1e-6)


@pytest.mark.parametrize(
    ("stack", "figures"), [(5, (0.715, 0.621, 0.056)), (10, (0.583, 0.374, -0.045))]
)
def test_the_equilibrium_of_all_in_or_fold(stack, figures):
    pushes, calls, value, *_ = push_or_fold(stack)
    assert (pushes[KIND_OF].mean(), calls[KIND_OF].mean(), value) == pytest.approx(
        figures, abs=0.002
    )

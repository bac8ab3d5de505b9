"""A counter who follows an index makes no mistake, even where the exact values differ."""

from dataclasses import replace

import pytest

from casino_tui.games.blackjack import BlackjackRules, Move
from casino_tui.games.blackjack.coach import Decision, advise, ruling
from casino_tui.money import ZERO
from tests.support import D

PLAYS, OFFER = (Move.HIT, Move.STAND), (Move.INSURE, Move.DECLINE)


def decision(hand, up, unseen, moves=PLAYS):
    return Decision("Ivy", BlackjackRules(), hand, up, unseen, moves, D(100))


# The true counts are +2, 0 and +3: each just reaches its index.
BY_THE_INDEX = [
    (decision((10, 2), 3, (11, 6, 9, 6, 14, 18, 13, 10, 15, 48)), Move.STAND),
    (decision((10, 6), 10, (10, 10, 10, 14, 15, 11, 9, 10, 11, 50)), Move.STAND),
    (decision((10, 9), 1, (11, 9, 11, 10, 9, 12, 14, 13, 12, 49), OFFER), Move.INSURE),
]


@pytest.mark.parametrize(("asked", "move"), BY_THE_INDEX)
def test_the_indexs_play_is_right_and_costs_nothing(asked, move):
    advice = advise(asked)
    assert move not in (advice.best, advice.by_the_chart)
    assert (ruling(asked, move).is_right, ruling(asked, move).cost) == (True, ZERO)
    assert not advice.is_mistake(move)


@pytest.mark.parametrize(("asked", "move"), BY_THE_INDEX)
def test_the_same_play_below_its_index_is_a_mistake(asked, move):
    fewer_tens = replace(asked, unseen=(*asked.unseen[:9], asked.unseen[9] - 3))
    assert not ruling(fewer_tens, move).is_right

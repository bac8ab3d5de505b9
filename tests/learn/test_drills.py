from collections import Counter
from random import Random

import pytest

from casino_tui.errors import Refusal
from casino_tui.games.blackjack import BlackjackRules, Move
from casino_tui.games.blackjack.chart import row_of
from casino_tui.games.blackjack.coach import chart_column
from casino_tui.games.blackjack.counting import hi_lo
from casino_tui.learn.counting.drill import CountingDrill
from casino_tui.learn.strategy import KINDS, StrategyDrill, cell_name
from casino_tui.money import Money
from casino_tui.rounds.accuracy import Accuracy
from tests.support import cashier, learning_of

RULES = BlackjackRules()


def right_move(drill):
    row, up = drill.question.place
    return chart_column(RULES, up)[row].ranking[0]


@pytest.mark.parametrize("kind", KINDS)
def test_a_drill_deals_its_own_kind_and_judges_by_the_chart(kind):
    drill = StrategyDrill(RULES, (kind,), learning_of(cashier().history), Random(1))
    for _ in range(40):
        question = drill.question
        assert (
            row_of(tuple(c.points for c in question.hand)),
            question.up.points,
        ) == question.place
        assert question.place[0].kind == kind
        assert drill.answer(right_move(drill)).cost == Money(0)
    assert drill.accuracy == Accuracy(40, 40)


def test_a_missed_hand_comes_back_on_another_day_until_it_is_known():
    history = cashier().history
    drill = StrategyDrill(RULES, ("hard",), learning_of(history), Random(1))
    with pytest.raises(Refusal):
        drill.answer(Move.SPLIT)
    missed = drill.question.place
    assert drill.answer(Move.STAND if right_move(drill) is Move.HIT else Move.HIT).cost > Money(0)

    drill, asked = StrategyDrill(RULES, KINDS, learning_of(history), Random(2)), Counter()
    for _ in range(20):
        asked[drill.question.place] += 1
        drill.answer(right_move(drill))
    assert asked[missed] == 2
    assert learning_of(history).tallies()[cell_name(missed)] == (3, 1, 0)
    learning_of(history).clear()
    assert learning_of(history).tallies() == {}


def test_the_count_runs_on_through_the_shoe_and_starts_again_at_the_shuffle():
    drill, count = CountingDrill(BlackjackRules(decks=1), False, Random(1)), 0
    for run in range(6):
        count = sum(hi_lo(card.points) for card in drill.deal()) + (0 if run == 4 else count)
        assert drill.is_fresh is (run in (0, 4))
        assert (drill.check(count), drill.check(count + 1)) == (True, False)


def test_a_true_count_may_be_rounded_either_way():
    drill = CountingDrill(BlackjackRules(decks=1), True, Random(3))
    true = sum(hi_lo(card.points) for card in drill.deal()) * 52 / 42
    assert true % 1
    assert [n for n in range(-15, 15) if drill.check(n)] == [true // 1, true // 1 + 1]

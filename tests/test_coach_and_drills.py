from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from casino_tui.errors import Refusal
from casino_tui.games.blackjack import BlackjackRules, Move
from casino_tui.games.blackjack.chart import row_of
from casino_tui.games.blackjack.counting import hi_lo
from casino_tui.games.blackjack.house_edges import full_shoe_edge
from casino_tui.games.punto_banco import CASINO, Side
from casino_tui.games.punto_banco.odds import exact_odds
from casino_tui.money import Money
from casino_tui.play.coach import Accuracy, Coach, Decision, advise, chart_column
from casino_tui.play.counting_drill import CountingDrill
from casino_tui.play.simulation import BlackjackPlan, PuntoBancoPlan, Totals, simulate
from casino_tui.play.strategy_drill import KINDS, StrategyDrill, cell_name
from tests.support import cashier
from tests.test_blackjack import table

RULES = BlackjackRules()


def decision(*arguments, **rules):
    return Decision.at(table(*arguments, **rules))


def test_values_are_in_dollars_and_a_mistake_has_its_cost():
    advice = advise(decision("TT67"))
    assert [advice.worth(move) for move in (Move.SURRENDER, Move.HIT, Move.STAND)] == [
        Money(-500),
        Money(-535),
        Money(-541),
    ]
    assert advice.review(Move.STAND) == "Surrender was better; Stand cost $0.41 on average."
    assert advice.review(Move.SURRENDER) == ""


def test_the_hole_card_is_never_used():
    assert decision("TT67") == decision("TT62")


def test_where_the_shoe_overrules_the_chart_neither_is_a_mistake():
    advice = advise(decision("4T57 7", "h"))
    assert advice.remark() == "The chart says Hit; with these cards left, Stand."
    assert not advice.is_mistake(Move.HIT)
    assert not advice.is_mistake(Move.STAND)


def test_insurance_and_even_money_are_valued():
    assert advise(decision("9A87")).values == pytest.approx(
        {Move.INSURE: (3 * 96 / 309 - 1) / 2, Move.DECLINE: 0}
    )
    assert advise(decision("AAK7")).values == pytest.approx(
        {Move.INSURE: 1, Move.DECLINE: 1.5 * (1 - 95 / 309)}
    )


def test_only_the_moves_that_the_money_allows_are_advised():
    advice = advise(decision("6657", balances=[10]))
    assert (set(advice.values), advice.best) == ({Move.STAND, Move.HIT, Move.SURRENDER}, Move.HIT)
    assert [decision("8687", balances=[b]).most_hands for b in (10, 20, 30, 99)] == [1, 2, 3, 4]


def test_with_too_few_cards_the_chart_decides():
    advice = advise(replace(decision("T567"), unseen=(0, 1) + (0,) * 8))
    assert advice.remark() == "Too few cards are left for exact values. The chart says Stand."
    assert advice.is_mistake(Move.HIT)


def test_accuracy_is_kept_for_each_seat():
    coach, mine = Coach(), decision("TTT7")
    for name, move in (("Ivy", Move.STAND), ("IVY", Move.HIT), ("Teo", Move.STAND)):
        coach.note(replace(mine, name=name), move)
    coach.catch_up()
    assert [str(coach.accuracy(n)) for n in ("Ivy", "Teo", "Oz")] == [
        "50% (1 of 2)",
        "100% (1 of 1)",
        "-",
    ]


def right_move(drill):
    row, up = drill.question.place
    return chart_column(RULES, up)[row].ranking[0]


@pytest.mark.parametrize("kind", KINDS)
def test_a_drill_deals_its_own_kind_and_judges_by_the_chart(kind):
    drill = StrategyDrill(RULES, (kind,), cashier().history, Random(1))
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
    drill = StrategyDrill(RULES, ("hard",), history, Random(1))
    with pytest.raises(Refusal):
        drill.answer(Move.SPLIT)
    missed = drill.question.place
    assert drill.answer(Move.STAND if right_move(drill) is Move.HIT else Move.HIT).cost > Money(0)

    drill, asked = StrategyDrill(RULES, KINDS, history, Random(2)), Counter()
    for _ in range(20):
        asked[drill.question.place] += 1
        drill.answer(right_move(drill))
    assert asked[missed] == 2
    assert history.tallies()[cell_name(missed)] == (3, 1, 0)
    history.clear_tallies()
    assert history.tallies() == {}


def test_the_count_runs_on_through_the_shoe_and_starts_again_at_the_shuffle():
    drill, count = CountingDrill(1, False, Random(1)), 0
    for run in range(6):
        count = sum(hi_lo(card.points) for card in drill.deal()) + (0 if run == 4 else count)
        assert drill.is_fresh is (run in (0, 4))
        assert (drill.check(count).is_right, drill.check(count + 1).is_right) == (True, False)


def test_a_true_count_may_be_rounded_either_way():
    drill = CountingDrill(1, True, Random(3))
    true = sum(hi_lo(card.points) for card in drill.deal()) * 52 / 42
    assert true % 1
    assert [n for n in range(-15, 15) if drill.check(n).is_right] == [true // 1, true // 1 + 1]


def test_simulated_blackjack_meets_the_exact_edge():
    rules = BlackjackRules(1, True, double_after_split=False)
    totals = simulate(BlackjackPlan.by_the_chart(rules, True), 200_000, seed=1, jobs=2)
    assert totals.standard_error == pytest.approx(1.13 / 200_000**0.5, rel=0.05)
    assert totals.house_edge == pytest.approx(full_shoe_edge(rules), abs=3 * totals.standard_error)


def test_simulated_punto_banco_meets_the_exact_edge_whatever_the_jobs():
    plan = PuntoBancoPlan(CASINO, Side.TIE)
    totals = simulate(plan, 45_000, seed=1, jobs=3)
    assert (totals.rounds, totals) == (45_000, simulate(plan, 45_000, seed=1))
    assert totals.house_edge == pytest.approx(
        exact_odds(CASINO).house_edge(Side.TIE), abs=3 * totals.standard_error
    )


def test_the_standard_error_is_that_of_a_sample():
    assert (Totals(2, 0, 20_000).standard_error, Totals(1, 100, 10_000).standard_error) == (1, 0)

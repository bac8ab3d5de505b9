from dataclasses import replace

import pytest

from casino_tui.games.blackjack import BlackjackRules, Move
from casino_tui.games.blackjack.coach import Decision, advise
from casino_tui.money import Money
from tests.games.blackjack.test_game import table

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
    assert (advice.best, advice.cost(Move.STAND)) == (Move.SURRENDER, Money(41))
    assert (advice.is_mistake(Move.STAND), advice.is_mistake(Move.SURRENDER)) == (True, False)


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

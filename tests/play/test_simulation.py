import pytest

from casino_tui.games.blackjack import BlackjackRules
from casino_tui.games.blackjack.computer import played_by_the_chart
from casino_tui.games.blackjack.house_edges import full_shoe_edge
from casino_tui.games.punto_banco import CASINO, Side
from casino_tui.games.punto_banco.info import always_betting
from casino_tui.games.punto_banco.odds import exact_odds
from casino_tui.play.simulation import Totals, in_batches
from tests.support import quick_and_soak


@pytest.mark.parametrize("rounds", quick_and_soak(20_000, 200_000))
def test_simulated_blackjack_meets_the_exact_edge(rounds):
    rules = BlackjackRules(1, True, double_after_split=False)
    totals = in_batches(played_by_the_chart(rules, True), rounds, seed=1).add_up(jobs=2)
    assert totals.standard_error == pytest.approx(1.13 / rounds**0.5, rel=0.05)
    assert totals.house_edge == pytest.approx(full_shoe_edge(rules), abs=3 * totals.standard_error)


def test_simulated_punto_banco_meets_the_exact_edge_whatever_the_jobs():
    plan = always_betting(CASINO, Side.TIE)
    totals = in_batches(plan, 45_000, seed=1).add_up(jobs=3)
    assert (totals.rounds, totals) == (45_000, in_batches(plan, 45_000, seed=1).add_up())
    assert totals.house_edge == pytest.approx(
        exact_odds(CASINO).house_edge(Side.TIE), abs=3 * totals.standard_error
    )


def test_the_standard_error_is_that_of_a_sample():
    assert (Totals(2, 0, 20_000).standard_error, Totals(1, 100, 10_000).standard_error) == (1, 0)

"""Chances and judgements where a lower place than first is enough."""

import numpy as np
import pytest

from casino_tui.games.blackjack import Move
from casino_tui.play.seats import Wager
from casino_tui.tournament.estimates import coach
from casino_tui.tournament.estimates.card_play import last_hand_chances
from casino_tui.tournament.estimates.chances import chance_to_go_on
from casino_tui.tournament.estimates.copies import nth_most
from tests.support import D
from tests.tournament.positions import at_a_move, dealt, position


@pytest.mark.parametrize("nth", [1, 2, 4])
def test_the_nth_most_is_what_sorting_gives(nth):
    by_seat = np.random.default_rng(1).integers(0, 9, (7, 200))
    assert (nth_most(by_seat, nth) == np.sort(by_seat, axis=0)[-nth]).all()


def test_the_chance_to_go_on_counts_the_lower_places():
    safe = position([2500, 100, 1000], [10, 100, 10], going_on=2)
    assert [chance_to_go_on(safe, seat) for seat in range(3)] == [1, 0, 1]
    level = position([2500, 1000, 1000], [10, 100, 100], going_on=2)
    assert 0.5 < chance_to_go_on(level, 1) < 0.8, "A tie for the last place lets both go on."


def test_a_bet_that_keeps_a_place_safe_is_no_mistake_though_it_cannot_win():
    view, safe = position([1900, 700, 1000], [10, 200], going_on=2), Wager(D(100))
    assert coach.rate_bet(view._replace(going_on=1), 2, safe).is_mistake
    assert not coach.rate_bet(view, 2, safe).is_mistake


def test_a_timid_bet_is_a_mistake_when_a_bold_one_hardly_risks_the_place():
    rating = coach.rate_bet(position([1200, 300, 1000], [10, 300], going_on=2), 2, Wager(D(10)))
    assert (rating.is_mistake, rating.aim, rating.chance) == (True, 1, 0)


def test_a_bet_that_risks_a_place_for_nothing_is_a_mistake():
    rating = coach.rate_bet(position([2500, 300, 1000], [10, 300], going_on=2), 2, Wager(D(500)))
    assert (rating.is_mistake, rating.aim, rating.best.chance) == (True, 2, 1)
    assert rating.best.reason == "even if you lose, ordinary wins leave you in the top 2"


def test_the_race_for_second_is_played_as_one_for_first_without_the_runaway_leader():
    three = dealt([2000, 1000, 850], [10, 100, 200], "TS TH TC 6D TD TH 9C", going_on=2)
    two = dealt([1000, 850], [100, 200], "TH TC 6D TH 9C")
    for tournament in three, three, two:
        tournament.move(Move.STAND)
    view, seat, table, moves = at_a_move(three)
    for_second = last_hand_chances(view.aiming_to_go_on(), table, moves)
    alone, _, its_table, _ = at_a_move(two)
    assert for_second == pytest.approx(last_hand_chances(alone, its_table, moves), abs=0.003)
    rating = coach.rate_move(view, seat, table, moves, Move.STAND)
    assert rating.is_mistake
    assert rating.best.reason == "standing cannot make the top 2, but doubling can"

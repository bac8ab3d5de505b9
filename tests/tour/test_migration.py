"""Runs that version 1.2 stored, with what it showed of them and how their open stops ended."""

import json
from contextlib import closing

import pytest

from casino_tui.tour.codes import line_to_share
from casino_tui.tour.history import StoredRun, Tours
from casino_tui.tour.saves import SavedTour
from tests.support import DATA, cashier

CASES = json.loads((DATA / "tour-runs-1.2.json").read_bytes())


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["line"][-9:])
def test_a_run_keeps_its_line_tickets_and_favours_and_its_stop_ends_as_it_was_dealt(case):
    with closing((desk := cashier()).keeper):
        Tours(desk.history).keep("Ivy", StoredRun(*case["row"]))
        SavedTour(desk, "Ivy").leave()
        tour = SavedTour(desk, "Ivy")
        [run] = tour.progress.runs
        assert (line_to_share(run), run.tickets) == (case["line"], case["tickets"])
        assert list(run.favours) == [each for each in case["favours"] if each != "ticket"]
        assert bool(run.offers) == case["is_owed_a_favour"]
        if "rest" not in case:
            assert tour.stop_under_way is None
            return
        stop = tour.play(run.stop)
        stop.tournament.make_again(case["rest"])
        assert [chips.cents for chips in stop.tournament.standing.chips] == case["chips"]
        stop.write()
        assert tour.run.tries[-1].went_on == case["goes_on"]
        assert len(tour.run.route) == 6

"""A run is kept whole, and is one person's."""

import sqlite3
from contextlib import closing
from random import Random

import pytest

from casino_tui.errors import FileError, Refusal
from casino_tui.games.blackjack import Move
from casino_tui.play.accounts import remove, rename
from casino_tui.play.seats import Wager
from casino_tui.tour.history import Tours
from casino_tui.tour.record import progress_of, ranking_of, stored
from casino_tui.tour.run import Run
from casino_tui.tour.saves import SavedTour
from casino_tui.tournament.driving import rivals_choice
from casino_tui.tournament.event import Stage
from tests.support import NOON, D, cashier, posix_only, saved
from tests.tour.runs import run_of
from tests.tournament.saving import rows


def play(leg, decisions=1000):
    tournament = leg.tournament
    while tournament.stage is not Stage.OVER and len(tournament.decisions) < decisions:
        if tournament.stage is Stage.BETWEEN_HANDS:
            tournament.next_hand()
        if decide := rivals_choice(tournament):
            tournament.make(decide())
        elif tournament.stage is Stage.BETTING:
            tournament.bet(Wager(D(100)))
        else:
            moves = tournament.game.legal_moves()
            tournament.move(Move.STAND if Move.STAND in moves else Move.DECLINE)
        leg.write()


@pytest.fixture
def desk():
    with closing((each := cashier()).keeper):
        yield each


def set_out(desk, decisions=1000):
    traveller = SavedTour(desk, "Ivy")
    traveller.set_out(Run.new(0, 3))
    play(leg := traveller.play(0), decisions)
    return traveller, leg


def test_a_run_goes_on_from_the_same_decision(desk):
    traveller, leg = set_out(desk, 8)
    assert traveller.leave() == "The Tour waits at stop 1. Press U to go on."
    assert SavedTour(desk, "Ivy").play(0).tournament.decisions == leg.tournament.decisions
    assert SavedTour(desk, "Teo").run is None


def test_a_result_counts_once_touches_no_balance_and_is_judged_later(desk):
    before = saved()
    traveller, leg = set_out(desk)
    leg.write()
    leg.leave()
    again = SavedTour(desk, "Ivy")
    [(which, tournament)] = again.unjudged().items()
    assert tournament.standing == leg.tournament.standing
    traveller.judge(which, 0.5)  # It has left, so another terminal may have gone on.
    assert progress_of(desk.history, "Ivy").runs[0].tries[0].given_away is None
    again.judge(which, 0.0)
    [played] = progress_of(desk.history, "Ivy").runs[0].tries
    assert played.stars[2] and saved() == before


def test_two_terminals_cannot_both_have_one_tour(desk):
    traveller, _ = set_out(desk, 2)
    with closing((other := cashier()).keeper):
        with pytest.raises(Refusal, match="another terminal"):
            SavedTour(other, "Ivy")
        traveller.leave()
        assert SavedTour(other, "Ivy").stop_under_way.hand.number == 1


def test_a_rename_carries_the_tour_and_a_removal_ends_it(desk):
    traveller, leg = set_out(desk, 4)
    rename(desk, "Ivy", "Iris")
    play(leg)
    assert traveller.name == "Iris" and len(progress_of(desk.history, "Iris").runs[0].tries) == 1
    assert progress_of(desk.history, "Ivy").runs == []
    remove(desk, "Iris")
    traveller.give_up()
    desk.history.close()
    with closing(sqlite3.connect(desk.history.path)) as database:
        assert database.execute("SELECT * FROM tour_runs").fetchall() == []


def test_a_damaged_run_is_set_aside_with_a_message(desk):
    set_out(desk, 8)[0].leave()
    rows("UPDATE tour_runs SET log = replace(log, '\"seed\":3', '\"seed\":4')")
    traveller = SavedTour(desk, "Ivy")
    assert traveller.run is None and "damaged" in traveller.news
    assert Tours(desk.history).next_stop("Ivy") is None


@pytest.mark.soak
def test_nothing_is_played_or_picked_while_it_cannot_be_saved(desk):
    traveller, leg = set_out(desk, 4)
    with closing(sqlite3.connect(desk.history.path)) as database:
        database.execute("BEGIN IMMEDIATE")
        with pytest.raises(FileError):
            play(leg)
        traveller.leave()
        again = SavedTour(desk, "Ivy")  # The same terminal is not taken for another.
        for attempt in (
            lambda: again.play(0),
            again.give_up,
            lambda: SavedTour(desk, "Teo").set_out(Run.new(0, 1)),
        ):
            with pytest.raises(Refusal, match="cannot go on until it can be saved"):
                attempt()
    assert len(again.play(0).tournament.decisions) == 4


@posix_only
def test_a_run_is_saved_under_the_new_name_when_the_history_is_lost(desk):
    rename(desk, "Ivy", "Zed")
    traveller = SavedTour(desk, "Zed")
    traveller.set_out(Run.new(0, 3))
    play(leg := traveller.play(0), 4)
    desk.history.path.unlink()
    play(leg, 5)
    traveller.leave()
    assert (Tours(desk.history).next_stop("Zed"), Tours(desk.history).next_stop("Ivy")) == (1, None)
    assert len(SavedTour(desk, "Zed").play(0).tournament.decisions) == 5


@pytest.mark.parametrize("decisions", [8, 1000])
def test_a_stop_keeps_its_seats_and_cards_whatever_shuffle_becomes(desk, decisions, monkeypatch):
    traveller, leg = set_out(desk, decisions)
    traveller.leave()
    monkeypatch.setattr(Random, "shuffle", lambda _, cards: cards.reverse())
    again = SavedTour(desk, "Ivy")
    [now] = again.unjudged().values() or [again.play(0).tournament]
    assert (now.settings, now.standing) == (leg.tournament.settings, leg.tournament.standing)


def test_the_days_ranking_goes_by_stops_and_then_by_failures(desk):
    day = Run.of_the_day(NOON.date())
    for name, marks in [("Ivy", "+x++++x*"), ("Teo", "+++xxx"), ("Mara", "++x+++*"), ("Oz", "+")]:
        run = run_of(marks, seed=day.seed, day=day.day)
        Tours(desk.history).keep(name, stored(name, NOON, run))
    ranking = [(rank, name) for rank, name, _ in ranking_of(desk, NOON.date())]
    assert ranking == [(1, "Mara"), (2, "Ivy"), (3, "Teo")]


def test_only_the_first_go_at_a_days_cards_is_ranked(desk):
    tour, day = SavedTour(desk, "Ivy"), Run.of_the_day(NOON.date())
    for _ in range(2):
        tour.set_out(day)
        tour.give_up()
    assert [run.day for run in tour.progress.runs] == [day.day, ""]


def test_the_title_is_that_of_the_hardest_tour_that_was_won(desk):
    tours, titles = Tours(desk.history), []
    for id, (marks, level) in enumerate([("+++++xxx", 0), ("+++++*", 1), ("+++++*", 0)]):
        tours.keep("Ivy", stored(str(id), NOON, run_of(marks, level=level)))
        titles.append(tours.title("Ivy"))
    assert titles == ["", "National Champion", "National Champion"]

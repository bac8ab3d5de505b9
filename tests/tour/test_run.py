"""The rules of a run: its route, tickets, offers, rivals and stars."""

from dataclasses import replace
from datetime import date
from itertools import product
from random import Random

import pytest

from casino_tui.cast import CAST, character_named
from casino_tui.errors import Refusal
from casino_tui.tour.favours import FAVOURS
from casino_tui.tour.record import TourProgress
from casino_tui.tour.run import Run, Try, stop_of
from casino_tui.tour.simulation import in_batches, play_a_run
from casino_tui.tour.venues import FINAL, LEVELS, STOPS, VENUES
from casino_tui.tournament.event import Tournament
from casino_tui.tournament.perks import Perk
from tests.tour.runs import AT, run_of


@pytest.mark.parametrize("seed", range(20))
def test_a_route_has_every_venue_once_and_never_a_choice_of_one_game(seed):
    first, *pairs, last = Run.new(0, seed).route
    assert sorted(sum(pairs, first + last)) == [*range(len(VENUES))]
    assert (first, last, len(pairs)) == ((AT["kitchen"],), (FINAL,), STOPS - 2)
    assert all(VENUES[one].game != VENUES[other].game for one, other in pairs)


def test_no_run_can_pass_45_hands():
    assert {venue.hands for venue in VENUES} <= set(range(4, 9))
    for seed, level in product(range(50), LEVELS):
        longest = [max(VENUES[at].hands for at in pair) for pair in Run.new(0, seed).route]
        assert sum(longest) + (level.tickets - 1) * max(longest) <= 45


@pytest.mark.parametrize("venue", AT)
def test_the_least_bet_rises_with_each_hand(venue):
    bets = stop_of(run_of("").settings("Ivy", AT[venue], 2)).least_bets
    assert (list(bets), len(bets)) == (sorted({*bets}), VENUES[AT[venue]].hands)


def test_the_last_ticket_ends_a_run_and_the_devil_takes_one():
    assert (run_of("x+x").tickets, run_of("x+x").is_over) == (1, False)
    assert run_of("x+xx").is_over and run_of("x+x", [Perk.BARGAIN]).is_over
    assert run_of("++x+++*").is_won and run_of("xx", level=2).is_over


@pytest.mark.parametrize("seed", range(20))
def test_each_stop_that_is_passed_offers_three_new_favours(seed):
    assert run_of("x", seed=seed).offers == []
    run = run_of("xx", seed=seed)
    for stop in range(STOPS - 1):
        run = replace(run, tries=(*run.tries, Try(run.route[stop][0], 2, went_on=True)))
        assert len({*run.offers} - {*run.favours, Perk.BARGAIN}) == 3, "One ticket is left."
        with pytest.raises(Refusal):
            run.picking(Perk.BARGAIN)
        run = run.picking(run.offers[0])
        assert run.offers == []


def test_every_favour_is_offered_and_each_rival_plays_in_their_own_style():
    runs = [run_of("*", seed=seed) for seed in range(60)]
    assert {perk for run in runs for perk in run.offers} == set(FAVOURS)
    rivals = {r for run in runs for at in {*AT.values()} - {FINAL} for r in run.rivals(at, "Ivy")}
    assert all(character_named(name).style == style for name, style in rivals)


def test_a_second_try_has_the_same_rivals_and_other_cards():
    first, second = (run_of(marks).settings("Ivy", 0) for marks in ("", "x"))
    assert set(first.seats) == set(second.seats) and first.seed != second.seed


@pytest.mark.parametrize("name", [each.name.lower() for each in CAST])
def test_a_player_with_a_rivals_name_changes_that_rival_alone(name):
    for venue in AT.values():
        usual, theirs = (run_of("").settings(each, venue) for each in ("Ivy", name))
        assert (usual.seed, usual.stop) == (theirs.seed, theirs.stop)
        for one, other in zip(usual.seats, theirs.seats, strict=True):
            assert one.style == other.style
            assert one == other or one.name.lower() in ("ivy", name)


def test_a_code_deals_the_same_whatever_python_makes_of_all_but_random(monkeypatch):
    def dealt():
        run = run_of("*")
        settings = run.settings("Ivy", AT["train"])
        return run.route, run.offers, settings, list(Tournament(settings).game.every_card())

    before = dealt()
    for method in ("getrandbits", "_randbelow"):
        monkeypatch.setattr(Random, method, lambda *_: 0)
    assert dealt() == before


def test_the_final_is_against_whoever_troubled_the_player_most():
    won, lost = Try(0, 1, True, ("Gus", "Ludo")), Try(1, 3, False, ("Gus",), ("Cog", "Juno"))
    assert replace(run_of(""), tries=(won,)).nemesis == "Gus"
    run = replace(run_of(""), tries=(won, lost, Try(1, 2, True, ("Cog",), ("Juno",))))
    assert [rival.name for rival in run.rivals(FINAL, "Ivy")] == ["Juno"]


def test_a_harder_tour_changes_the_rules():
    local, national, grand = (run_of("", level=level).settings("Ivy", 0) for level in range(3))
    assert [each.secret_last_bet for each in (local, national, grand)] == [False, True, True]
    theirs = [s.advantage_of(stop_of(s).seat - 1).perks for s in (local, national, grand)]
    assert theirs == [(), (Perk.PICKPOCKET,), (Perk.PUSH, Perk.PICKPOCKET)]


def test_each_day_has_one_tour():
    days = [Run.of_the_day(date(2027, 1, day)) for day in (1, 1, 2)]
    assert days[0] == days[1] and days[0].seed != days[2].seed


def test_stars_are_kept_from_any_try_and_finishing_opens_the_next_level():
    unlucky = Run(0, 1, 3, (Try(0, 3, False, lost_to=("Gus",), given_away=0.0),))
    lucky = Run(0, 2, 3, (Try(0, 2, True, beaten=("Gus",), given_away=0.2),))
    progress = TourProgress([unlucky, lucky])
    assert (progress.stars(0, 0), progress.has_won(0)) == ((True, False, True), False)
    assert ({*filter(progress.has_reached, AT.values())}, progress.levels_open) == (
        {0, *lucky.route[1]},
        1,
    )
    assert (progress.record_against("Gus"), progress.last_meetings()) == ((1, 1), {"Gus": True})
    assert TourProgress([run_of("******")]).levels_open == 2
    assert TourProgress([run_of("******", level=2)]).levels_open == len(LEVELS)


def test_a_simulated_run_is_played_to_its_end_and_a_seed_repeats_it():
    run, stops = play_a_run("steady", Run.new(0, 4))
    assert run.is_over and run == play_a_run("steady", Run.new(0, 4))[0]
    assert len(stops) == len(run.tries)


@pytest.mark.soak
def test_skill_decides_it():
    shark, lurker = (
        in_batches(style, 0, 40, seed=1).add_up(jobs=2) for style in ("shark", "lurker")
    )
    assert shark.shares[-1] >= 0.25 and shark.least_bets / shark.bets < 0.35
    assert lurker.shares[1] > 0.6 and lurker.shares[-2] < 0.2

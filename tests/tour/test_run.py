"""The rules of a run, its code, and what its favours are worth."""

from dataclasses import replace
from itertools import product
from random import Random

import pytest

from casino_tui.cast.characters import character_named
from casino_tui.errors import Refusal
from casino_tui.play.seats import Wager
from casino_tui.tour.record import TourProgress
from casino_tui.tour.run import (
    Favour,
    FavourKind,
    Run,
    Try,
    code_of,
    line_to_share,
    played_by,
    players_seat,
    run_from,
)
from casino_tui.tour.simulation import chance_at, chance_to_finish, play_a_run, simulate, worth_of
from casino_tui.tour.stops import LEVELS, STOPS
from casino_tui.tournament.driving import play_out
from casino_tui.tournament.event import Tournament
from tests.support import D
from tests.tournament.positions import position


def run_of(*places, favours=()):
    run = Run(0, 5, favours=favours)
    for place in places:
        run = replace(run, tries=(*run.tries, Try(run.stop, place)))
    return run


def test_the_top_half_goes_on_but_the_final_must_be_won():
    assert [(stop.going_on, stop.seats) for stop in STOPS] == [
        (2, 3), (2, 4), (1, 2), (4, 7), (2, 4), (1, 6)
    ]  # fmt: skip
    run = run_of(2, 2, 1, 4, 2, 2)
    assert (run.stop, run.tickets, run.is_over) == (5, 2, False)
    assert run_of(2, 2, 1, 4, 2, 2, 1).is_won


def test_the_third_failure_ends_a_run_unless_it_has_a_spare_ticket():
    assert run_of(3, 3, 2, 4).is_over
    assert not run_of(3, 3, 1, 4, favours=(Favour(FavourKind.TICKET),)).is_over


@pytest.mark.parametrize("seed", range(20))
def test_only_a_win_offers_three_favours_for_stops_to_come(seed):
    assert replace(run_of(2), seed=seed).offers == []
    won = replace(run_of(2, 1), seed=seed)
    assert len({each.kind for each in won.offers}) == len(won.offers) == 3
    assert all(each.stop is None or each.stop >= 2 for each in won.offers)
    assert won.picking(won.offers[0]).offers == []
    with pytest.raises(Refusal):
        won.picking(Favour(FavourKind.HEAD_START, 0))


@pytest.mark.parametrize("seed", range(40))
def test_there_are_three_favours_even_for_one_who_wins_every_stop(seed):
    run = Run(0, seed)
    for stop in range(len(STOPS) - 1):
        run = replace(run, tries=(*run.tries, Try(stop, 1)))
        assert len(set(run.offers)) == 3
        run = run.picking(max(run.offers, key=lambda each: each.stop or len(STOPS)))


def test_two_of_a_favour_add_up():
    twice = (Favour(FavourKind.HEAD_START, 5), Favour(FavourKind.HIGHER_LIMIT, 5)) * 2
    advantage = run_of(favours=twice).settings("Ivy", 5).advantage
    assert (advantage.head_start, advantage.limit) == (D(300), D(1100))


@pytest.mark.parametrize(("level", "chips"), [(0, 1000), (1, 950), (2, 900)])
def test_a_harder_tour_starts_the_player_behind(level, chips):
    standing = Tournament(Run(level, 5).settings("Ivy")).standing
    assert sorted(standing.chips) == [D(chips), D(1000), D(1000)]


def test_rivals_and_favours_vary_and_each_rival_plays_in_their_own_style():
    runs = [replace(run_of(1), seed=seed, level=seed % 3) for seed in range(30)]
    assert len({tuple(run.offers) for run in runs}) > 20
    tables = [[run.rivals(at, "Ivy") for at in range(len(STOPS))] for run in runs]
    assert len(set(map(str, tables))) > 25
    rivals = {rival for each in tables for table in each for rival in table}
    assert all(character_named(name).style == style for name, style in rivals)


def test_a_second_try_has_the_same_rivals_and_other_cards():
    first, second = run_of().settings("Ivy"), run_of(3).settings("Ivy")
    assert set(first.seats) == set(second.seats) and first.seed != second.seed


def test_favours_change_the_chips_the_limit_and_the_last_hands_order():
    kinds = FavourKind.HEAD_START, FavourKind.HIGHER_LIMIT, FavourKind.LAST_WORD
    for seed in range(6):
        run = Run(0, seed, favours=tuple(Favour(kind, 1) for kind in kinds))
        settings = played_by("timid", run.settings("Ivy", 1))
        seat, tournament = players_seat(settings), Tournament(settings)
        seats = tournament.view().seats
        assert [(each.chips, each.most_bet) for each in seats] == [
            (D(1150), D(800)) if at == seat else (D(1000), D(500)) for at in range(4)
        ]
        play_out(tournament)
        assert list(tournament.hands[settings.hands - 1].bets)[-1] == seat
    assert run.settings("Ivy", 0).advantage.head_start == D(0)


def test_the_higher_limit_is_the_players_alone():
    run = Run(0, 1, favours=(Favour(FavourKind.HIGHER_LIMIT, 2),))
    tournament = Tournament(run.settings("Ivy", 2))
    for _ in range(2):
        if tournament.actor == players_seat(tournament.settings):
            tournament.bet(Wager(D(800)))
        else:
            with pytest.raises(Refusal, match="10 to 500"):
                tournament.bet(Wager(D(800)))
            tournament.bet(Wager(D(10)))
    assert sorted(bet.amount for bet in tournament.hands[0].bets.values()) == [D(10), D(800)]


def test_a_code_gives_a_friend_the_same_run_under_their_own_name():
    run = Run(2, 123_456_789)
    assert run_from(code_of(run).lower().replace("-", " ").replace("0", "o")) == run
    mine, theirs = (run.settings(name) for name in ("Ivy", "Teo"))
    assert (mine.seed, [s.style for s in mine.seats]) == (
        theirs.seed,
        [s.style for s in theirs.seats],
    )


def test_every_mistyped_character_and_every_swap_is_refused():
    code = code_of(Run(1, Random(1).getrandbits(28))).replace("-", "")
    slips = {
        code[:at] + c + code[at + 1 :]
        for at, c in product(range(8), "0123456789ABCDEFGHJKMNPQRSTUVWXYZ")
    }
    slips |= {code[:at] + code[at + 1] + code[at] + code[at + 2 :] for at in range(7)}
    for slip in (slips - {code}) | {"", code[1:], code + "2"}:
        with pytest.raises(Refusal):
            run_from(slip)


def test_the_line_to_share():
    run = run_of(1, 3, 2, 2, 2)
    assert line_to_share(run) == f"casino-tui Local Tour: stop 3 of 6 ★x✓xx code {code_of(run)}"


def test_stars_are_kept_from_any_try_and_finishing_opens_the_next_level():
    unlucky = Run(0, 1, (Try(0, 3, lost_to=("Gus",), given_away=0.0),))
    lucky = Run(0, 2, (Try(0, 2, beaten=("Gus",), given_away=0.2),))
    progress = TourProgress([unlucky, lucky])
    assert (progress.stars(0, 0), progress.has_won(0)) == ((True, False, True), False)
    assert (progress.reached(0), progress.levels_open) == (2, 1)
    assert (progress.record_against("Gus"), progress.last_meetings()) == ((1, 1), {"Gus": True})
    champion = run_of(*[1] * 6)
    assert TourProgress([champion]).levels_open == 2
    assert TourProgress([replace(champion, level=2)]).levels_open == len(LEVELS)


def test_the_chance_to_finish():
    assert chance_to_finish([0.5], 3) == 1 - 0.5**3
    assert chance_to_finish([0.5, 0.25], 2) == 0.125 * (1 + 0.5 + 0.75)


@pytest.mark.parametrize("kind", [FavourKind.HEAD_START, FavourKind.LAST_WORD])
def test_a_favour_is_measured_to_help(kind):
    before, after = worth_of(Run(1, 3), Favour(kind, 2), "Ivy")
    assert 0.3 < before < after < 0.9


def test_the_futures_agree_with_real_tournaments_on_who_goes_on():
    settings = replace(played_by("wild", Run(0, 3).settings("Ivy", 1)), hands=4)
    went_on = 0
    for seed in range(300):
        tournament = Tournament(replace(settings, seed=seed))
        play_out(tournament)
        went_on += tournament.standing.places[players_seat(settings)] <= 2
    assert went_on / 300 == pytest.approx(chance_at(settings, 2), abs=0.08)


def test_a_simulated_run_is_played_to_its_end_and_a_seed_repeats_it():
    run = play_a_run("steady", Run(0, 4))
    assert run.is_over and run == play_a_run("steady", Run(0, 4))


@pytest.mark.soak
def test_skill_decides_it():
    shark, steady = (simulate(style, 0, 40, seed=1).shares for style in ("shark", "steady"))
    assert steady[1] > 0.9
    assert shark[-1] >= 0.25 and steady[-1] <= 0.1


@pytest.mark.parametrize(("mine", "comes_up"), [(1100, True), (455, False), (1900, False)])
def test_the_saloons_idea_comes_up_only_when_one_bet_can_decide(mine, comes_up):
    assert STOPS[2].idea.comes_up(position([1280, mine], [10]), 1) is comes_up

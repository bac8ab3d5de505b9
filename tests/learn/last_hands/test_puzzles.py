"""The Last hands puzzles: their chances, their reasons and their order."""

from random import Random

import pytest

from casino_tui.learn.last_hands.puzzles import (
    TOPICS,
    LastHandDrill,
    PuzzleKind,
    make_puzzle,
    solve,
)
from casino_tui.money import Money
from casino_tui.play.seats import Wager
from casino_tui.tournament.estimates.coach import rate_bet
from casino_tui.tournament.settings import GAMES, rules_from
from casino_tui.tournament.view import ContestantView, View
from casino_tui.words import percent
from tests.support import cashier, learning_of


def bet(amount, side=None):
    return Wager(Money.dollars(amount), side)


def heads_up(game, theirs, their_bet, mine):
    roxy = ContestantView("Roxy", "wild", Money.dollars(theirs), has_bet=True, bet=their_bet)
    seats = roxy, ContestantView("Ivy", None, Money.dollars(mine))
    return View(game, tuple(rules_from(GAMES[game], {}).items()), 1, 1, seats)


def test_a_leader_covers_the_win_and_survives_the_loss():
    puzzle = solve(heads_up("blackjack", 1075, bet(360), 1140), 1, PuzzleKind.COVER)
    assert puzzle.reasons == [
        "Bet at least 296: if you both win, you have 1,436 to Roxy's 1,435.",
        "Bet at most 424: if you both lose, you have 716 to Roxy's 715.",
    ]
    solved = [puzzle.is_solved_by(bet(amount)) for amount in (295, 296, 424, 425)]
    assert solved == [False, True, True, False]


def test_a_small_tie_bet_wins_on_a_tie_and_when_the_leader_loses():
    puzzle = solve(heads_up("punto-banco", 1590, bet(200, "player"), 1465), 1, PuzzleKind.TIE)
    assert puzzle.best == ("tie", 16, 74)
    assert puzzle.best_chance == pytest.approx(0.458597 + 0.095156, abs=1e-6)
    assert puzzle.chance_with(bet(500, "banker")) == pytest.approx(0.458597, abs=1e-6)
    assert puzzle.given_up(bet(500, "banker")) == 55 - 46
    assert not puzzle.is_solved_by(bet(50, "banker"))


def test_a_table_where_an_ordinary_bet_will_do_is_no_puzzle():
    assert (
        solve(heads_up("punto-banco", 1000, bet(100, "player"), 1050), 1, PuzzleKind.COVER) is None
    )


@pytest.mark.parametrize(("game", "kind"), TOPICS)
def test_the_coach_agrees_with_every_kind_of_puzzle(game, kind):
    puzzle = make_puzzle(game, kind, Random(3))
    side, low, high = puzzle.best
    assert puzzle.seat >= len(puzzle.view.seats) - 2
    for wager, is_right in ((bet((low + high) // 2, side), True), (bet(100, side), False)):
        rating = rate_bet(puzzle.view, puzzle.seat, wager)
        assert puzzle.chance_with(wager) == pytest.approx(rating.chance, abs=0.015)
        assert puzzle.is_solved_by(wager) == is_right == (rating.given_away < 0.025)


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize(("game", "kind"), TOPICS)
def test_a_bet_is_right_exactly_when_it_is_shown_within_two_points(game, kind, seed):
    puzzle = make_puzzle(game, kind, Random(seed))
    best = int(percent(puzzle.best_chance)[:-1])
    for side, chances in puzzle.chances.items():
        for amount, chance in enumerate(chances, 10):
            below, wager = best - int(percent(chance)[:-1]), bet(amount, side)
            assert (puzzle.given_up(wager), puzzle.is_solved_by(wager)) == (below, below <= 2)


def test_a_seed_gives_the_same_puzzle_and_every_topic_has_its_turn():
    learning = learning_of(cashier().history)
    drills = [LastHandDrill(learning, Random(seed)) for seed in (1, 1, 2)]
    first, again, other = (drill.plan_a_puzzle()() for drill in drills)
    assert first == again != other
    rest = [drills[0].plan_a_puzzle().args[:2] for _ in TOPICS[1:]]
    assert {(first.view.game, first.kind), *rest} == set(TOPICS)


def test_a_missed_kind_comes_back_more_often_on_a_later_visit():
    learning = learning_of(cashier().history)
    puzzle = make_puzzle("punto-banco", PuzzleKind.TIE, Random(1))

    def ties_in_a_visit():
        drill = LastHandDrill(learning, Random(1))
        return sum(PuzzleKind.TIE in drill.plan_a_puzzle().args for _ in range(140))

    before = ties_in_a_visit()
    LastHandDrill(learning, Random(1)).answer(puzzle, bet(100, "banker"))
    assert ties_in_a_visit() > 1.5 * before

"""A learner who goes by what the screen shows is marked right."""

from fractions import Fraction
from math import floor
from random import Random

import pytest

from casino_tui.cards import full_shoe
from casino_tui.games.blackjack import BlackjackRules, Move
from casino_tui.games.blackjack.coach import Decision
from casino_tui.games.blackjack.counting import (
    count_of,
    counted_move,
    indices,
    running_count,
    shown_true_count,
    true_count,
    yields_to_surrender,
)
from casino_tui.games.blackjack.rules import DECK_CHOICES
from casino_tui.learn.counting.drill import CountingDrill
from casino_tui.learn.counting.exam import LEAST_ROUNDS, Exam, ExamPart
from casino_tui.learn.counting.stages import Setting
from casino_tui.learn.planner.figures import units_at
from casino_tui.words import signed

RAMP = 1, 2, 4, 8, 12


def test_the_true_count_that_is_shown_rounds_down_to_the_one_that_is_played():
    rng = Random(1)
    for _ in range(2000):
        unseen = tuple(rng.randint(count // 2, count) for count in full_shoe(6))
        exact = true_count(running_count(unseen), sum(unseen))
        shown = Fraction(signed(shown_true_count(unseen)))
        assert (floor(shown), abs(shown - exact) < 0.1) == (floor(exact), True)


@pytest.mark.parametrize("decks", DECK_CHOICES)
def test_the_true_count_drill_goes_by_the_decks_that_it_names(decks):
    drill = CountingDrill(BlackjackRules(decks=decks, penetration=90), True, Random(1))
    for _ in range(100):
        drill.deal()
        named = Fraction(f"{len(drill.shoe) / 52:.1f}")
        true = count_of(drill.shoe.on_table) / named
        assert drill.decks_left == named
        assert drill.check(floor(true)) and drill.check(-floor(-true))


def test_an_index_holds_as_it_is_taught_unless_it_is_marked():
    rules, marked = BlackjackRules(), []
    for each in filter(lambda each: each.row, indices(rules)):
        moves = list(Move)
        if yields_to_surrender(rules, each):
            marked.append(each.hand)
            moves.remove(Move.SURRENDER)
        for count in range(each.index, each.index + 4):
            assert counted_move(rules, each.row, each.up, moves, count) is each.play
    assert marked == ["16 v 10", "15 v 10", "16 v 9"]


def play_out(exam):
    while exam.game.turn:
        exam.play(exam.game.parting_move())


@pytest.mark.parametrize(("decks", "penetration"), [(1, 75), (1, 90), (2, 90), (6, 50)])
def test_the_test_is_long_enough_and_shuffles_only_when_it_says_so(decks, penetration):
    rules = BlackjackRules(decks=decks, penetration=penetration)
    for seed in range(3):
        exam, count, bets = Exam(Setting(rules, RAMP, Random(seed)), 500), 0, 0
        while not exam.is_over:
            exam.bet(units_at(RAMP, count * 52 // len(exam.game.shoe)))
            play_out(exam)
            count, bets = count + count_of(exam.game.shoe.on_table), bets + 1
            assert not exam.has_run_out
            if exam.wants_the_count:
                exam.check_the_count(count)
            if exam.shuffle_if_due():
                count = 0
        assert bets >= LEAST_ROUNDS
        assert {slip.skill for slip in exam.slips} <= {ExamPart.PLAYS}


def test_nothing_is_graded_after_a_shoe_runs_out():
    exam = Exam(Setting(BlackjackRules(decks=1, penetration=90), RAMP, Random(1)), 500)
    exam.cut = 0
    while len(exam.game.shoe) > 6:
        exam.game.shoe.deal()
    exam.bet(1)
    assert exam.has_run_out and Decision.at(exam.game).name == "You"
    play_out(exam)
    assert (exam.accuracy.made, exam.wants_the_count, exam.shuffle_if_due()) == (1, False, True)


@pytest.mark.parametrize(("units", "is_right"), [(1, False), (2, True), (3, True), (5, False)])
def test_a_true_count_between_two_fair_readings_of_the_tray_is_fair(units, is_right):
    exam = Exam(Setting(BlackjackRules(decks=1), tuple(range(20)), Random(1)), 500)
    by_tag = exam.game.shoe.group(lambda card: count_of([card]))
    gone = [*list(by_tag[1])[:2], *by_tag[0]][:8]  # +2, which is +2 to +4 for each deck.
    exam.game.shoe.move_to_top(gone)
    for _ in gone:
        exam.game.shoe.deal()
    exam.bet(units)
    assert exam.grades[ExamPart.BETS].right == is_right

from collections import Counter
from dataclasses import replace
from fractions import Fraction
from math import floor
from random import Random

import pytest

from casino_tui.cards import Card
from casino_tui.errors import Refusal
from casino_tui.games.blackjack import BlackjackRules, Move
from casino_tui.games.blackjack.coach import Decision
from casino_tui.games.blackjack.counting import count_of, counted_move, running_count
from casino_tui.games.blackjack.rules import DECK_CHOICES
from casino_tui.learn.counting import stages
from casino_tui.learn.counting.course import Course, Quiz
from casino_tui.learn.counting.drill import CountingDrill
from casino_tui.learn.counting.exam import Exam, ExamPart
from casino_tui.learn.counting.stages import STAGES, TEST, Setting
from casino_tui.learn.learner import LearnerSettings
from casino_tui.learn.planner.figures import units_at
from casino_tui.learn.planner.planner import batches, verdict
from casino_tui.money import ZERO
from casino_tui.rounds.accuracy import Accuracy
from tests.support import D, cashier, learning_of

RULES, RAMP = BlackjackRules(), (1, 2, 4, 8, 12)
DRILLS = {drill.id: drill for stage in STAGES for drill in stage.drills}


def asked(topics, rules=RULES, times=20):
    return [ask() for ask in topics(Setting(rules, RAMP, Random(1))).values() for _ in range(times)]


@pytest.mark.parametrize("decks", DECK_CHOICES)
def test_true_counts_and_bets_follow_from_what_is_shown(decks):
    def true_count(question):
        assert 0 < question.cards_left <= 52 * decks
        return question.running_count * 52 // question.cards_left

    rules = BlackjackRules(decks=decks)
    assert all(each.answer == true_count(each) for each in asked(stages.true_counts, rules))
    assert all(q.answer == units_at(RAMP, true_count(q)) for q in asked(stages.bets, rules))
    for each in asked(stages.decks_left, rules):
        assert each.answer == Fraction(round(each.cards_left / 26), 2)


@pytest.mark.parametrize("name", ["cards", "pairs", "hands", "deck"])
def test_a_running_count_is_that_of_the_cards_that_were_shown(name):
    for each in asked(DRILLS[name].topics):
        cards = [card for group in each.flashes for card in group]
        assert each.answer == (each.running_count or 0) + count_of(cards)


def test_every_index_is_asked_from_both_sides():
    for name, ask in stages.index_plays(Setting(RULES, RAMP, Random(1))).items():
        play, index = name.partition(" = ")[2].split()
        sides = {(q.true_count >= int(index), q.answer == play) for q in (ask() for _ in range(30))}
        assert sides == {(True, True), (False, False)}, name


@pytest.mark.parametrize(
    "decks", [n if n <= 2 else pytest.param(n, marks=pytest.mark.soak) for n in DECK_CHOICES]
)
@pytest.mark.parametrize("penetration", [50, 90])
def test_no_fixed_true_count_is_right_one_time_in_four(decks, penetration):
    drill, right = (
        CountingDrill(BlackjackRules(decks=decks, penetration=penetration), True, Random(1)),
        Counter(),
    )
    for _ in range(300):
        drill.deal()
        right.update(n for n in range(-9, 10) if drill.check(n))
    answers = [each.answer for each in asked(stages.true_counts, BlackjackRules(decks=decks))]
    assert max(right.values()) < 300 / 4
    assert max(Counter(answers).values()) < len(answers) / 4


@pytest.mark.parametrize(
    ("right", "pace", "passed"), [(38, 3.04, True), (37, 1, False), (40, 3.06, False)]
)
def test_a_pass_needs_both_accuracy_and_pace(right, pace, passed):
    course = Course(RULES, learning_of(cashier().history), Random(1))
    assert course.finish(DRILLS["strategy"], Accuracy(right, 40), pace).passed is passed


def test_progress_is_kept_and_shared_only_by_tables_with_the_same_answers():
    def passed_at(rules):
        course = Course(rules, learning_of(history), Random(1))
        for name in names:
            course.prepare(DRILLS[name])
        return [name for name in names if course.best(DRILLS[name])]

    history, names = cashier().history, ["strategy", "decks", "true-count"]
    for name in names:
        Course(RULES, learning_of(history), Random(1)).finish(DRILLS[name], Accuracy(40, 40), 1)
    assert passed_at(replace(RULES, penetration=60)) == names
    assert passed_at(replace(RULES, hits_soft_17=True)) == ["decks", "true-count"]
    assert passed_at(replace(RULES, decks=8)) == ["strategy", "true-count"]


def test_a_miss_is_a_weak_spot_on_another_day():
    history, drill = cashier().history, DRILLS["true-count"]
    quiz = Quiz(drill, Setting(RULES, RAMP, Random(1)), learning_of(history))
    assert not quiz.answer(99, 1)
    course = Course(RULES, learning_of(history), Random(2))
    course.prepare(drill)
    assert course.weak_spots()[drill.id] == [f"true count {quiz.question.answer:+}"]


def test_settings_are_kept_and_a_bad_one_is_the_default():
    history = cashier().history
    LearnerSettings(learning_of(history)).change_pace(1)
    LearnerSettings(learning_of(history)).change_ramp("0,1,8")
    learning_of(history).keep_setting("bankroll", "lots")
    kept = LearnerSettings(learning_of(history))
    assert (kept.pace(), kept.ramp, kept.bankroll) == (0.75, (0, 1, 8), 500)


def test_a_perfect_counter_gets_full_marks_over_a_whole_shoe():
    def count():
        unseen = exam.game.view().unseen
        return floor(running_count(unseen) * 52 / sum(unseen))

    exam = Exam(Setting(RULES, RAMP, Random(4)), 500)
    while not exam.is_over:
        exam.bet(units_at(RAMP, count()))
        while exam.game.turn:
            open_ = Decision.at(exam.game)
            exam.play(counted_move(RULES, open_.row, open_.up, open_.moves, count()))
        if exam.wants_the_count:
            exam.check_the_count(count_of([*exam.game.shoe.discards, *exam.game.shoe.on_table]))
    assert (exam.slips, len(exam.game.seats), len(exam.game.shoe) <= 78) == ([], 7, True)
    assert all(grade.made for grade in exam.grades.values())
    assert TEST.is_passed(exam.accuracy.right, exam.accuracy.made, 6)


def test_errors_are_priced_in_dollars():
    exam = Exam(Setting(RULES, RAMP, Random(1)), 500)
    exam.game.shoe.move_to_top(Card.parse_all("TS TH TD TC JS JH 9S 7D  9H 9D 9C 9H 9D 9C 2S 8D"))
    with pytest.raises(Refusal):
        exam.bet(1001)
    exam.bet(101)
    exam.play(Move.STAND)
    bet, play = exam.slips
    assert (bet.skill, bet.price()) == (ExamPart.BETS, D(10).estimate(100 * 0.0033))
    assert play.words.endswith("double, not stand") and D(800) < play.price() < D(1000)
    assert exam.net != ZERO


@pytest.mark.parametrize(
    ("payout", "ramp", "words"),
    [("3/2", (0, 0, 4, 8), "Counting beats"), ("6/5", (1, 2), "Counting cannot beat")],
)
def test_the_planner_says_plainly_whether_counting_wins(payout, ramp, words):
    run = batches(BlackjackRules(payout=Fraction(payout)), 75, True, 1)
    assert verdict(next(run), ramp, 500).startswith(words)


@pytest.mark.parametrize(("pauses", "passed"), [(1, True), (4, False)])
def test_one_interruption_does_not_fail_a_long_drill(pauses, passed):
    drill = DRILLS["strategy"]
    quiz = Quiz(drill, Setting(RULES, RAMP, Random(1)), learning_of(cashier().history))
    for seconds in [600] * pauses + [1] * (40 - pauses):
        quiz.answer(quiz.question.answer, seconds)
    assert drill.is_passed(40, 40, quiz.pace) is passed


@pytest.mark.parametrize(("name", "pace"), [("cards", 0.8), ("deck", 8)])
def test_a_run_is_timed_by_the_card_and_a_deck_as_a_whole(name, pace):
    quiz = Quiz(DRILLS[name], Setting(RULES, RAMP, Random(1)), learning_of(cashier().history))
    quiz.answer(quiz.question.answer, 8)
    assert quiz.pace == pace

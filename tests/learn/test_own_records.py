"""Each learner's record is their own, and the one that earlier releases shared stays whole."""

import sqlite3
from contextlib import closing
from random import Random

import pytest

from casino_tui.games.blackjack import BlackjackRules, Move
from casino_tui.games.blackjack.chart import Row
from casino_tui.games.blackjack.coach import chart_column
from casino_tui.games.video_poker import Hold
from casino_tui.games.video_poker.rules import PAYTABLES
from casino_tui.learn.counting.course import Course, Quiz
from casino_tui.learn.counting.stages import STAGES
from casino_tui.learn.history import Attempt, SharedRecord, Tally, drills_passed
from casino_tui.learn.holds import HoldDrill
from casino_tui.learn.learner import LearnerSettings
from casino_tui.learn.mistakes.history import Memory, Mistakes
from casino_tui.learn.strategy import StrategyDrill, table_record
from casino_tui.play import accounts
from casino_tui.rounds import Ruling
from casino_tui.rounds.accuracy import Accuracy
from casino_tui.store.history import Entry, schema
from casino_tui.store.history.accounts import OWN_TABLES
from tests.support import NOON, D, cashier, learning_of, share

CELL, PLACE = "hard 16 v 10", (Row("hard", 16), 10)
MISS, PASS = Tally(1, 1, 2), Attempt("strategy", "digest", 40, 40, 1, passed=True)
WRONG = Ruling("hard 16 v 10", "stand", "hit", D(1), "stand on 16 against a 10")
RIGHT = Ruling("hard 16 v 10", "hit", "hit")
ANN_AND_BOB = "Ann,100,0\nBob,100,0\n"
NOTHING = {}, [], [], 500


def practise(learning):
    learning.add_to_tally(CELL, MISS)
    learning.add_attempt(PASS)
    learning.add_error("blackjack", "any rules", WRONG)
    LearnerSettings(learning).change_bankroll("77")


PRACTISED = {CELL: MISS}, [PASS], [D(1)], 77


def record_of(history, name):
    learning = learning_of(history, name)
    costs = [mistake.whole_cost for mistake in Mistakes(history).of(name)]
    return learning.tallies(), learning.attempts(), costs, LearnerSettings(learning).bankroll


def play(history, name, *rulings, game="blackjack"):
    history.rounds.record([Entry(NOON, name, game, decisions=rulings)])


def own_rows(history):
    with closing(sqlite3.connect(history.path)) as file:
        return sum(file.execute(f"SELECT count(*) FROM {t}").fetchone()[0] for t in OWN_TABLES)


def released_file(history, version):
    """A file as that release left it, with Bob's name on its one pass."""
    with closing(sqlite3.connect(history.path)) as file, file:
        for statements in schema._MIGRATIONS[:version]:
            for statement in statements:
                file.execute(statement)
        file.execute("INSERT INTO trainer VALUES (?, 5, 1, 2)", (CELL,))
        if version == 2:
            file.execute("INSERT INTO attempts VALUES ('bob', ?, ?, ?, ?, ?, ?)", PASS)
            file.execute("INSERT INTO settings VALUES ('bankroll', '300')")
        file.execute(f"PRAGMA user_version = {version}")


def test_practice_and_clearing_touch_nobody_else():
    history = cashier(ANN_AND_BOB).history
    practise(learning_of(history, "Ann"))
    assert [record_of(history, name) for name in ("ANN", "Bob", "")] == [PRACTISED, *[NOTHING] * 2]
    practise(learning_of(history, "Bob"))
    learning_of(history, "Ann").clear()
    assert record_of(history, "Ann") == ({}, [PASS._replace(answers="")], [], 77)
    assert (record_of(history, "Bob"), drills_passed(history, "Ann")) == (
        PRACTISED,
        {"strategy"},
    )


@pytest.mark.parametrize(("version", "attempts", "bankroll"), [(1, [], 500), (2, [PASS], 300)])
def test_each_learner_may_start_from_a_released_record(version, attempts, bankroll):
    history = cashier(ANN_AND_BOB).history
    released_file(history, version)
    shared = {CELL: (5, 1, 2)}
    ann = learning_of(history, "Ann")
    assert (record_of(history, "Ann"), ann.has_chosen_a_start()) == (NOTHING, False)
    ann.start_from_the_shared()
    ann.add_to_tally(CELL, Tally(1, 0, -1))
    assert record_of(history, "Ann") == ({CELL: (6, 1, 1)}, attempts, [], bankroll)
    assert drills_passed(history, "Ann") == set()
    ann.clear()
    assert (ann.tallies(), ann.attempts(), ann.has_chosen_a_start()) == ({}, [], True)
    learning_of(history, "Bob").start_from_the_shared()
    assert record_of(history, "Bob") == (shared, attempts, [], bankroll)
    assert (SharedRecord(history).tallies(), SharedRecord(history).attempts()) == (shared, attempts)


def test_a_guest_and_a_person_who_both_took_the_shared_record_count_it_once():
    history = cashier(ANN_AND_BOB).history
    share(history, "trainer", CELL, *Tally(5, 0, 0))
    for name in ("", "Ann"):
        learning_of(history, name).start_from_the_shared()
        learning_of(history, name).add_to_tally(CELL, MISS)
    learning_of(history, "Ann").take_the_guests()
    assert learning_of(history, "Ann").tallies() == {CELL: (7, 2, 4)}
    assert record_of(history, "") == NOTHING


def test_a_shared_pass_that_had_no_name_earns_the_first_taker_its_medal():
    history = cashier(ANN_AND_BOB).history
    share(history, "attempts", "", *PASS)
    for name in ("", "Ann", "Bob"):
        learning_of(history, name).start_from_the_shared()
    assert (drills_passed(history, "Ann"), drills_passed(history, "Bob")) == (
        {"strategy"},
        set(),
    )


def test_a_rename_carries_the_record_and_a_removal_deletes_it():
    desk = cashier(ANN_AND_BOB)
    practise(learning_of(desk.history, "Ann"))
    accounts.rename(desk, "Ann", "Anna")
    assert [record_of(desk.history, name) for name in ("Anna", "Ann")] == [PRACTISED, NOTHING]
    in_another_terminal = learning_of(desk.history, "Anna")
    accounts.remove(desk, "Anna")
    practise(in_another_terminal)
    assert (record_of(desk.history, "Anna"), own_rows(desk.history)) == (NOTHING, 0)


def test_a_rename_by_hand_adds_up_what_was_done_under_both_names():
    desk = cashier("Anna,100,0\n")
    for name in ("Ann", "Anna"):
        practise(learning_of(desk.history, name))
    accounts.rename(desk, "Ann", "Anna")
    both = {CELL: (2, 2, 4)}, [PASS] * 2, [D(2)], 77
    assert record_of(desk.history, "Anna") == both


def test_a_new_holder_of_a_name_does_not_get_the_old_ones_record():
    desk = cashier("Bob,100,0\n")
    practise(learning_of(desk.history, "Ann"))
    desk.sit_down([desk.admit("Ann")])
    assert record_of(desk.history, "Ann") == NOTHING


def test_a_wrong_play_joins_the_mistakes_with_its_rules_and_its_cost():
    history, rules = cashier().history, BlackjackRules(decks=2)
    drill = StrategyDrill(rules, ("pair",), learning_of(history, "Ivy"), Random(1))
    row, up = drill.question.place
    answer = drill.answer(Move.SURRENDER)
    [mistake] = Mistakes(history).of("Ivy")
    assert mistake.kind == ("blackjack", str(rules), f"{row} v {up}", answer.best)
    assert (mistake.practice_cost, mistake.due_on) == (answer.cost, NOON.date())
    assert mistake.habit.startswith("surrender a pair of")


def test_the_course_and_the_video_poker_drill_keep_a_guests_errors_too():
    history, paytable = cashier().history, PAYTABLES["jacks-9-6"]
    course = Course(BlackjackRules(), learning_of(history), Random(1))
    quiz = Quiz(STAGES[0].drills[0], course.setting, course.learning)
    best = quiz.question.answer
    quiz.answer(Move.HIT if best is Move.STAND else Move.STAND, 1)
    cost = HoldDrill(paytable, learning_of(history), Random(1)).answer(Hold(31)).cost(D(10))
    learning_of(history, "Ivy").take_the_guests()
    play, hold = sorted(Mistakes(history).of("Ivy"))
    assert (play.kind.game, play.kind.best) == ("blackjack", best.value)
    assert (*hold.kind[:2], hold.practice_cost) == ("video-poker", str(paytable), cost)
    assert Mistakes(history).of("") == []


def test_table_play_marks_a_cell_until_it_is_played_right_twice():
    history = cashier(ANN_AND_BOB).history
    ann = learning_of(history, "Ann")
    play(history, "Ann", WRONG, Ruling("a pair of aces v 1", "split", "split"))
    play(history, "Ann", Ruling("JH QH KH 7S 7D", "a", "b", D(1), "keep a"), game="video-poker")
    assert table_record(ann) == (Accuracy(1, 2), {PLACE: 2, (Row("pair", 1), 1): 0})
    assert table_record(learning_of(history, "Bob")) == (Accuracy(), {})
    play(history, "Ann", RIGHT, RIGHT)
    assert table_record(ann).owed[PLACE] == 0
    ann.clear()
    play(history, "Ann", WRONG)
    assert table_record(ann) == (Accuracy(0, 1), {PLACE: 2})


def test_a_mistake_at_the_table_comes_back_in_the_drill_until_it_is_answered():
    history, rules = cashier(ANN_AND_BOB).history, BlackjackRules()
    ann = learning_of(history, "Ann")
    play(history, "Ann", WRONG)
    drill, asked = StrategyDrill(rules, ("hard",), ann, Random(1)), []
    for _ in range(12):
        row, up = place = drill.question.place
        asked.append(place)
        drill.answer(chart_column(rules, up)[row].ranking[0])
    assert (asked.count(PLACE), table_record(ann).owed) == (1, {PLACE: 0})
    play(history, "Ann", WRONG)
    assert table_record(ann).owed == {PLACE: 2}


def test_going_over_a_mistake_takes_its_mark_off_the_chart_until_it_is_made_again():
    history = cashier(ANN_AND_BOB).history
    play(history, "Ann", WRONG)
    [mistake] = Mistakes(history).of("Ann")
    Mistakes(history).schedule("Ann", mistake.kind, Memory(1, 1, NOON.date()), None)
    assert table_record(learning_of(history, "Ann")).owed == {PLACE: 0}
    play(history, "Ann", WRONG)
    assert table_record(learning_of(history, "Ann")).owed[PLACE] > 0

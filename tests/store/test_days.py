"""Accuracy by date and by kind, and the Daily Ten's late days, in the history."""

import sqlite3
from contextlib import closing
from datetime import timedelta

import pytest

from casino_tui.learn.daily.history import Daily
from casino_tui.money import ZERO
from casino_tui.play import accounts
from casino_tui.rounds import Ruling
from casino_tui.rounds.accuracy import Accuracy, Mark
from casino_tui.store import Entry, History
from tests.store.test_history_under_stress import back_to_the_second_schema
from tests.support import NOON, D, cashier

TODAY, YESTERDAY = NOON.date(), NOON.date() - timedelta(1)
TALLIES = {
    (YESTERDAY, "blackjack", "hard", Accuracy(1, 2)),
    (TODAY, "blackjack", "hard", Accuracy(1, 1)),
    (TODAY, "blackjack", "soft", Accuracy(0, 1)),
    (TODAY, "blackjack", "pairs", Accuracy(1, 1)),
    (TODAY, "blackjack", "insurance", Accuracy(0, 1)),
    (TODAY, "video-poker", "", Accuracy(0, 1)),
}


def right(situation):
    return Ruling(situation, "hit", "hit")


def wrong(situation):
    return Ruling(situation, "stand", "hit", D(1), "stand")


def decide(history, name):
    first = right("hard 12 v 2"), wrong("hard 16 v 10")
    second = wrong("insurance"), right("a pair of aces v 1"), wrong("soft 17 v 1")
    history.rounds.record(
        [
            Entry(NOON - timedelta(1), name, "blackjack", decisions=first),
            Entry(NOON, name, "blackjack", decisions=(*second, right("hard 9 v 1"))),
            Entry(NOON, name, "video-poker", decisions=(wrong("KH QH 7S JH 7D"),)),
        ]
    )


def answer(history, name, day, *, is_late, places=range(10)):
    for place in places:
        Daily(history).add_mark(name, day, place, Mark(not is_late, ZERO), is_late=is_late)


def test_each_day_and_kind_is_counted_apart():
    history = cashier().history
    decide(history, "Ivy")
    assert set(history.skill.days("Ivy")) == TALLIES
    assert history.skill.accuracies_at("blackjack") == {"ivy": Accuracy(3, 6)}
    assert history.skill.accuracies_at("video-poker") == {"ivy": Accuracy(0, 1)}


@pytest.mark.parametrize("read_only", [False, True])
def test_a_file_of_the_second_schema_has_its_days(read_only):
    till = cashier()
    decide(till.history, "Ivy")
    answer(till.history, "Ivy", YESTERDAY, is_late=False)
    till.history.close()
    back_to_the_second_schema()
    with closing(History(till.players.path, read_only=read_only)) as history:
        assert set(history.skill.days("Ivy")) == TALLIES
        assert Daily(history).scores_of("Ivy") == {str(YESTERDAY): (10, ZERO)}


def test_a_late_answer_that_comes_second_does_not_make_the_day_late():
    history = cashier().history
    answer(history, "Ivy", YESTERDAY, is_late=False)
    answer(history, "Ivy", YESTERDAY, is_late=True, places=[9])
    assert Daily(history).scores_on(YESTERDAY) == {"ivy": (10, ZERO)}


def test_a_rename_carries_the_days_and_a_removal_deletes_them():
    till = cashier()
    history = till.history
    decide(history, "Ivy")
    answer(history, "Ivy", YESTERDAY, is_late=True)
    accounts.rename(till, "Ivy", "Iris")
    assert set(history.skill.days("Iris")) == TALLIES
    assert Daily(history).days_of("Iris") == {str(YESTERDAY): (10, (0, ZERO), True)}
    accounts.remove(till, "Iris")
    history.accounts.delete_removed()
    with closing(sqlite3.connect(history.path)) as file:
        for table in ("skill_days", "late_days", "daily"):
            assert file.execute(f"SELECT * FROM {table}").fetchall() == []


def test_joining_two_accounts_adds_their_days_and_breaks_no_streak():
    history, earlier = cashier().history, YESTERDAY - timedelta(1)
    for name in ("Ivy", "Iris"):
        decide(history, name)
    answer(history, "Ivy", YESTERDAY, is_late=False)
    for day in (earlier, YESTERDAY):
        answer(history, "Iris", day, is_late=True)
    history.accounts.hand_over("Ivy", "Iris")
    assert set(history.skill.days("Iris")) == {(*each[:3], each[3] + each[3]) for each in TALLIES}
    assert Daily(history).scores_of("Iris") == {str(YESTERDAY): (10, ZERO)}
    assert Daily(history).days_of("Iris")[str(earlier)].is_late

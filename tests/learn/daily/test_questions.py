import json
from datetime import date, timedelta

import pytest

from casino_tui.cli import main
from casino_tui.games.blackjack.coach import chart_move
from casino_tui.games.video_poker.rules import HOLDS
from casino_tui.learn.daily.questions import DailyTen, questions_for
from casino_tui.money import ZERO
from casino_tui.rounds.accuracy import Mark
from tests.support import D, cashier

DAY = date(2026, 5, 1)
PINNED = [
    "9S 5C KD",
    "6C 4D 9S",
    "8C 5D 2H",
    "9H 3D 2H",
    "3S 3D 3C",
    "AS 8C 5S",
    "9C 2H 3D TD 6C",
    "8C 4C KS AD 7S",
    "6H 7H JS 9C 8C",
    "AD KD 9C 5H 7D",
]


def test_a_days_questions_never_change_and_give_no_answer_away(capsys):
    assert main(["daily", "--date", "2026-05-01", "--json"]) == 0
    questions = json.loads(capsys.readouterr().out)
    assert {key for each in questions for key in each} == {"game", "hand", "up", "moves"}
    assert [" ".join([*each["hand"], each.get("up", "")]).strip() for each in questions] == PINNED


@pytest.mark.parametrize("text", ["2026-02-30", "1 May", ""])
def test_a_bad_date(text, capsys):
    assert main(["daily", "--date", text]) == 2
    assert "give a date such as" in capsys.readouterr().err


@pytest.mark.parametrize("day", [date.min, date.max, *(DAY + timedelta(n) for n in range(1, 7))])
def test_every_question_has_one_right_answer_and_a_close_rival(day):
    questions = questions_for(day)
    assert len(questions) == 10
    for question in questions[:6]:
        marks = {move: question.mark(move) for move in question.advice.decision.moves}
        assert [m for m in marks if marks[m].is_right] == [chart_move(question.advice.decision)]
        assert D(0) < sorted(mark.cost for mark in marks.values())[1] < D(7)
    for question in questions[6:]:
        right, rival, *_ = sorted((question.mark(hold) for hold in HOLDS), key=lambda m: m.cost)
        assert (right, rival.is_right, rival.cost < D(36)) == ((True, ZERO), False, True)


def take(till, name, day, right, answers=10, cost=1, **how):
    daily = DailyTen(till, till.players.find(name), day, **how)
    while len(daily.marks) < answers:
        daily.answer(Mark(True, ZERO) if len(daily.marks) < right else Mark(False, D(cost)))
    return daily


def test_the_first_answers_count_whatever_quitting_practice_or_another_terminal_do():
    till = cashier()
    other = take(cashier(), "Ivy", DAY, 0, answers=0)
    take(till, "Ivy", DAY, 0, answers=2)
    other.answer(Mark(True, ZERO))
    assert other.score == (0, D(1))
    assert take(till, "Ivy", DAY, 10, is_practice=True).score == (10, ZERO)
    assert take(till, "Ivy", DAY, 10).line_to_share() == (
        "casino-tui Daily Ten 2026-05-01 xx✓✓✓✓✓✓✓✓ 8/10, $2 given up, streak 1"
    )


def test_the_streak_and_the_ranking_count_only_finished_days():
    till = cashier()
    for ago, answers in ((4, 10), (3, 9), (2, 10), (1, 10)):
        take(till, "Ivy", DAY - timedelta(ago), 10, answers)
    take(till, "Oz", DAY, 10, answers=9)
    for name, right, cost in (("Khosro", 9, 50), ("Mara", 8, 1), ("Teo", 8, 2)):
        take(till, name, DAY, right, cost=cost)
    daily = take(till, "Ivy", DAY, 8)
    assert daily.streak() == 3
    assert [row[:2] for row in daily.ranking()] == [
        (1, "Khosro"),
        (2, "Ivy"),
        (2, "Mara"),
        (4, "Teo"),
    ]


def test_it_can_be_played_while_the_history_is_out_of_use():
    till = cashier()
    till.history.path.mkdir()
    daily = take(till, "Ivy", DAY, 7)
    assert (daily.streak(), daily.ranking()) == (1, [(1, "Ivy", (7, D(3)))])

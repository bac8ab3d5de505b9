"""Mistakes are gathered, dealt again in other cards, and spaced out until they are learned."""

import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace
from datetime import timedelta
from itertools import product
from random import Random

import pytest

from casino_tui.cards import Card
from casino_tui.errors import Refusal
from casino_tui.games.blackjack import BlackjackRules, Move
from casino_tui.games.blackjack.info import TABLES, rules_for
from casino_tui.games.blackjack.questions import blackjack_rules
from casino_tui.games.video_poker import PAYTABLES, Hold
from casino_tui.games.video_poker.coach import ruling
from casino_tui.games.video_poker.holds import hold_values
from casino_tui.games.video_poker.wording import hold_words
from casino_tui.learn.daily.history import Daily
from casino_tui.learn.daily.questions import questions_for
from casino_tui.learn.mistakes.drill import MistakeDrill, in_other_cards, work_out
from casino_tui.learn.mistakes.history import Mistakes
from casino_tui.learn.mistakes.screens import what_you_do
from casino_tui.lobby.next_thing import suggestions
from casino_tui.money import Money
from casino_tui.play import accounts
from casino_tui.rounds import Ruling
from casino_tui.store import Entry, History
from tests.support import DATA, NOON, D, cashier, write

TODAY, HOUSE, JACKS = NOON.date(), str(BlackjackRules()), PAYTABLES["jacks-9-6"]
STOOD = Ruling("hard 15 v 7", "stand", "hit", Money(110), "stand on 15 against a 7")
HIT = Ruling("hard 11 v 6", "hit", "double", Money(340), "hit 11 against a 6")


def day(number):
    return TODAY + timedelta(number)


def play(history, *rulings, name="Ivy", game="blackjack", rules=HOUSE, on=0):
    history.rounds.record([Entry(NOON + timedelta(on), name, game, rules, decisions=rulings)])


def answer(history, on, *, is_right=True):
    drill = MistakeDrill(Mistakes(history).of("Ivy"), "Ivy", Mistakes(history), day(on), Random(1))
    drill.answer(is_right=is_right)
    return drill


def due_on(history, name="Ivy"):
    return [each.due_on for each in Mistakes(history).of(name)]


@pytest.fixture
def history():
    with closing(cashier().history) as history:
        yield history


def test_mistakes_add_up_by_kind_and_rules_with_the_costliest_first(history):
    play(history, STOOD, Ruling("hard 20 v 7", "stand", "stand"))
    play(history, STOOD, HIT)
    play(history, STOOD, rules=str(BlackjackRules(decks=1)))
    play(history, HIT, name="Teo")
    found = [(each.situation, each.times, each.cost_cents) for each in Mistakes(history).of("Ivy")]
    assert found == [("hard 11 v 6", 1, 340), ("hard 15 v 7", 2, 220), ("hard 15 v 7", 1, 110)]
    assert len(Mistakes(history).kinds_of_habit("Ivy", STOOD.habit, "hit")) == 2


def test_the_waits_grow_until_it_is_learned_and_the_table_brings_it_back(history):
    play(history, STOOD)
    for on, then in ((0, day(2)), (2, day(13)), (13, None)):
        assert Mistakes(history).count_due("Ivy", day(on - 1)) == 0
        assert Mistakes(history).count_due("Ivy", day(on)) == 1
        answer(history, on)
        assert due_on(history) == [then]
    play(history, STOOD, on=20)
    assert due_on(history) == [day(20)]
    answer(history, 20)
    assert day(20) < due_on(history)[0] < day(27)


def test_a_miss_comes_again_at_once_and_tomorrow(history):
    play(history, STOOD)
    drill = answer(history, 0, is_right=False)
    drill.go_on()
    drill.answer(is_right=True)
    assert (drill.waiting, due_on(history)) == ([], [day(1)])


def test_before_its_day_only_a_wrong_answer_moves_a_mistake(history):
    play(history, STOOD)
    answer(history, 0)
    answer(history, 0)
    assert due_on(history) == [day(2)]
    answer(history, 0, is_right=False)
    assert due_on(history) == [day(1)]


def test_the_main_menu_counts_what_is_due(history):
    ivy = [cashier().players.find("Ivy")]
    play(history, STOOD, HIT)
    assert suggestions(history, ivy, TODAY)[0].reminder == "2 mistakes to practise"
    answer(history, 0)
    assert suggestions(history, ivy, TODAY)[0].reminder == "1 mistake to practise"


def test_the_schedule_follows_a_rename_and_goes_with_a_removal():
    desk = cashier()
    history = desk.history
    play(history, STOOD)
    answer(history, 0)
    accounts.rename(desk, "Ivy", "Iris")
    assert (due_on(history), due_on(history, "Iris")) == ([], [day(2)])
    accounts.remove(desk, "Iris")
    history.close()
    with closing(sqlite3.connect(history.path)) as file:
        assert file.execute("SELECT * FROM mistakes").fetchall() == []


def test_a_rename_by_hand_adds_the_two_lists_together(history):
    play(history, STOOD)
    play(history, STOOD, HIT, name="Iris")
    history.accounts.hand_over("Ivy", "Iris")
    assert [each.times for each in Mistakes(history).of("Iris")] == [1, 2]


def test_a_released_history_brings_its_mistakes_and_each_can_be_dealt():
    with closing(History(write(""))) as history:
        shutil.copy(DATA / "history-schema-2.bin", history.path)
        with closing(sqlite3.connect(history.path)) as file:
            sql = "SELECT player_key, count(*), sum(cost_cents) FROM decisions WHERE habit != ''"
            name, times, cents = file.execute(f"{sql} GROUP BY 1").fetchone()
            sql = "SELECT count(*) FROM daily WHERE player_key = ? AND NOT is_right"
            [dailies] = file.execute(sql, (name,)).fetchone()
        Mistakes(history).gather()
        mistakes = Mistakes(history).of(name)
    assert sum(each.times for each in mistakes) == times
    assert sum(each.cost_cents for each in mistakes) == cents
    assert sum(each.practice_times for each in mistakes) == dailies
    assert all(in_other_cards(each, Random(1)).hand for each in mistakes if each.times)


def test_a_wrong_daily_answer_becomes_the_mistake_that_it_was(history):
    first, *_, last = questions_for(TODAY)
    move = min(first.advice.values, key=first.advice.values.get)
    for _ in range(2):  # Only the first answer counts.
        Daily(history).add_mark("Ivy", TODAY, 0, first.mark(move))
    Daily(history).add_mark("Ivy", TODAY, 9, last.mark(Hold(0)))
    for daily in Mistakes(history).of("Ivy") * 2:
        Mistakes(history).work_out("Ivy", daily, *work_out(daily))
    found = {each.kind.game: each for each in Mistakes(history).of("Ivy")}
    assert [each.practice_times for each in found.values()] == [1, 1]
    assert found["blackjack"].habit.startswith(move.value)
    assert found["video-poker"].habit == ruling(JACKS, last.hand, Hold(0), D(10)).habit


def test_stored_rules_are_read_back():
    for table, hands, dealt in product(TABLES.by_name.values(), (2, 4), (50, 75)):
        rules = replace(rules_for(table), split_hands=hands, penetration=dealt)
        assert blackjack_rules(str(rules)) == rules


@pytest.mark.parametrize(
    ("situation", "best", "rules", "size", "answer"),
    [
        ("hard 15 v 7", "hit", BlackjackRules(), 2, Move.HIT),
        ("hard 15 v 10", "surrender", BlackjackRules(), 2, Move.SURRENDER),
        ("hard 15 v 10", "hit", BlackjackRules(), 3, Move.HIT),
        ("hard 15 v 10", "hit", BlackjackRules(surrender=False), 2, Move.HIT),
        ("hard 15 v 7", "stand", BlackjackRules(), 2, Move.HIT),  # Best only at that count.
        ("a pair of 8s v 10", "split", BlackjackRules(), 2, Move.SPLIT),
        ("insurance", "decline", BlackjackRules(), 2, Move.DECLINE),
    ],
)
def test_blackjack_comes_back_in_other_cards(history, situation, best, rules, size, answer):
    play(history, Ruling(situation, "", best, D(1), "slip"), rules=str(rules))
    [mistake] = Mistakes(history).of("Ivy")
    hands = [in_other_cards(mistake, Random(seed)) for seed in range(4)]
    assert len({hand.hand for hand in hands}) > 2
    for hand in hands:
        decision = hand.advice.decision
        assert (decision.rules, len(hand.hand), hand.advice.best) == (rules, size, answer)
        assert situation == (f"{decision.row} v {hand.up.points}" if decision.row else "insurance")
        assert tuple(card.points for card in hand.hand) == decision.hand


@pytest.mark.parametrize("paytable", [JACKS, PAYTABLES["deuces"]])
def test_video_poker_comes_back_in_other_ranks_with_the_same_kind_of_answer(history, paytable):
    cards = tuple(Card.parse_all("7S 7D KH 4C 9S"))
    slip = ruling(paytable, cards, Hold(4), D(5))
    play(history, slip, game="video-poker", rules=str(paytable))
    [mistake] = Mistakes(history).of("Ivy")
    for seed in range(4):
        hand = in_other_cards(mistake, Random(seed))
        assert hand.rules is paytable
        assert {card.rank for card in hand.hand} != {card.rank for card in cards}
        assert hold_words(paytable, hold_values(paytable, hand.hand)[0].cards) == slip.best


def test_the_same_wrong_hold_is_told_apart_by_the_right_one(history):
    for deal in ("2S 7S 9S KS 4D", "2S 7H 9C KS 4D"):
        slip = ruling(JACKS, tuple(Card.parse_all(deal)), Hold(16), D(5))
        play(history, slip, game="video-poker", rules=str(JACKS))
    assert [what_you_do(each) for each in Mistakes(history).of("Ivy")] == [
        "You keep 1 unrelated card, not 4 cards of a flush",
        "You keep 1 unrelated card, not 1 high card",
    ]


def test_a_mistake_that_cannot_be_read_is_left_out_with_a_word(history):
    play(history, STOOD, rules="nine packs")
    with pytest.raises(Refusal, match="cannot be dealt again"):
        answer(history, 0)
    assert Mistakes(history).of("Ivy") == []


def test_a_miss_counts_after_a_right_answer_in_the_same_drill(history):
    play(history, STOOD)
    answer(history, 0)
    answer(history, 2)
    drill = MistakeDrill(
        Mistakes(history).of("Ivy") * 5, "Ivy", Mistakes(history), day(13), Random(1)
    )
    for is_right in (True, False, True, True, True, True):
        drill.answer(is_right=is_right)
    assert (drill.waiting, [*drill.due_on.values()], due_on(history)) == ([], [day(14)], [day(14)])


@pytest.mark.parametrize("wrong_by", [366, -366])
def test_a_mistake_made_by_a_wrong_clock_is_learned_like_any_other(history, wrong_by):
    play(history, STOOD, on=wrong_by)
    for on, then in ((0, day(2)), (2, day(13)), (13, None)):
        assert Mistakes(history).count_due("Ivy", day(on)) == 1
        answer(history, on)
        assert (due_on(history), Mistakes(history).count_due("Ivy", day(on))) == ([then], 0)


@pytest.mark.parametrize(("wrong_by", "wait"), [(366, 2), (-366, 11)])
def test_an_answer_by_a_wrong_clock_neither_hides_a_mistake_nor_learns_it(history, wrong_by, wait):
    play(history, STOOD, on=wrong_by)
    answer(history, wrong_by)
    assert Mistakes(history).count_due("Ivy", TODAY) == 1
    answer(history, 0)
    assert due_on(history) == [day(wait)]


def test_what_was_learned_while_the_clock_was_ahead_is_asked_once_more(history):
    play(history, STOOD)
    for on in (0, 2, 366):
        answer(history, on)
    assert Mistakes(history).count_due("Ivy", day(3)) == 1
    answer(history, 3)
    assert (due_on(history), Mistakes(history).count_due("Ivy", day(3))) == ([None], 0)


def test_a_clock_that_is_behind_for_a_while_changes_no_schedule(history):
    play(history, STOOD)
    answer(history, 0)
    assert [Mistakes(history).count_due("Ivy", day(on)) for on in (-366, -1, 0, 2)] == [1, 0, 0, 1]

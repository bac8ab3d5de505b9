"""Scrolling through a history, and listing its mistakes."""

import json
from contextlib import closing
from itertools import product

import pytest

from casino_tui.cli import main
from casino_tui.money import Money
from casino_tui.rounds import Ruling
from casino_tui.store import Entry, History
from casino_tui.store.history.rounds import RoundFilter
from tests.support import NOON, D, write

RIGHT = Ruling("hard 9 v 10", "hit", "hit")


def entry(n, name="Ivy"):
    wrong = Ruling("hard 16 v 6", "hit", "stand", Money(1552 + n), "hit 16 against a 6")
    rulings = (RIGHT, wrong, wrong) if n % 3 == 0 else (RIGHT,)
    game = "blackjack" if n % 4 else "video-poker"
    return Entry(NOON, name, game, cards=str(n), net=D(n * 7 % 23 - 9), decisions=rulings)


@pytest.fixture
def history():
    with closing(History(write("Ivy,100,0\nTeo,100,0\n"))) as history:
        yield history


def test_every_filter_lists_its_rounds_in_order_from_any_place(history):
    history.rounds.record(entry(n, name) for n in range(300) for name in ("Ivy", "Oz"))
    newest = [entry(n) for n in reversed(range(300))]
    kinds = {
        RoundFilter.ALL: newest,
        RoundFilter.MISTAKES: [each for each in newest if len(each.decisions) > 1],
        RoundFilter.WINS: sorted((e for e in newest if e.net > D(0)), key=lambda e: -e.net.cents),
    }
    lists = {
        (kind, game): history.rounds.listed("ivy", kind, game)
        for kind, game in product(RoundFilter, (None, "blackjack", "barrel"))
    }
    history.rounds.record([entry(303)])  # From another terminal: it must shift nothing.
    for (kind, game), listed in lists.items():
        expected = [each for each in kinds[kind] if game in (None, each.game)]
        assert len(listed) == len(expected)
        for first in range(0, len(expected) + 20, 13):
            assert listed.rows(first, 20) == expected[first : first + 20]


def test_the_command_lists_mistakes_oldest_first_across_pages(history, capsys):
    history.rounds.record(entry(n) for n in range(0, 3003, 3))
    assert main(["mistakes", "ivy", "--players", "CasinoInfo.txt", "--json"]) == 0
    listed = json.loads(capsys.readouterr().out)
    assert list(listed[2].items()) == [
        ("time", "2026-05-01T12:00:00+00:00"),
        ("game", "blackjack"),
        ("situation", "hard 16 v 6"),
        ("chosen", "hit"),
        ("best", "stand"),
        ("cost", 15.55),
    ]
    assert [each["cost"] for each in listed] == [
        (1552 + n) / 100 for n in range(0, 3003, 3) for _ in "12"
    ]


def test_the_command_with_a_table_with_no_mistakes_and_with_no_such_player(history, capsys):
    history.rounds.record([entry(3)])

    def run(*arguments):
        return main(
            ["mistakes", *arguments, "--players", "CasinoInfo.txt"]
        ), capsys.readouterr().out

    assert "$15.55" in run("Ivy")[1]
    assert run("Teo", "--json") == (0, "[]\n")
    assert run("Teo") == (0, "Teo has no recorded mistakes.\n")
    assert run("Nobody", "--json") == (1, "")

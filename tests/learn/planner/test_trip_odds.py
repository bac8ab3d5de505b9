"""A trip's odds, its numbers as people type them, and what is said about it."""

import json
from datetime import UTC, datetime
from fractions import Fraction
from pathlib import Path

import numpy as np
import pytest

from casino_tui.cli import main
from casino_tui.games.blackjack import BlackjackRules
from casino_tui.games.blackjack.house_edges import full_shoe_edge
from casino_tui.games.blackjack.info import TABLES, rules_for
from casino_tui.learn.planner import trip_odds
from casino_tui.learn.planner.figures import Trip, read_hours, read_money_taken
from casino_tui.learn.planner.trip_odds import (
    MistakeRate,
    RoundOdds,
    carry_forward,
    round_odds,
    simulate_trip,
)
from casino_tui.money import Money
from casino_tui.rounds import BetLine, Ruling
from casino_tui.store import History
from casino_tui.store.history.rounds import Entry
from tests.support import D

HOUSE, SIX_FIVE = BlackjackRules(), rules_for(TABLES.by_name["six-five"])
COMMAND = "simulate trip --bankroll 600 --bet 15 --hours 4 --seed 0"


@pytest.fixture
def run(capsys):
    return lambda flags="": (main(f"{COMMAND} {flags}".split()), *capsys.readouterr())


def test_the_usual_trip_agrees_with_a_simulation_written_apart(run):
    status, out, err = run("--json")
    assert (status, err) == (0, "")
    assert json.loads(out) == {
        "rounds": 280,
        "broke": pytest.approx(0.04, abs=0.002),
        "ahead": pytest.approx(0.475, abs=0.005),
        "mean": pytest.approx(585, abs=2),
        "percentiles": pytest.approx({"5": 90, "50": 585, "95": 1050}, abs=7.5),
    }
    round_odds.cache_clear()
    assert run("--json")[1] == out


def test_seeds_differ_by_far_less_than_half_a_point():
    trips = [simulate_trip(Trip(), HOUSE, seed) for seed in (0, 1, -2)]
    assert 0 < np.ptp([each.ahead for each in trips]) < 0.001
    assert 0 < np.ptp([each.broke for each in trips]) < 0.002


def test_the_rules_and_the_pace_apply(run):
    flags = "--table six-five --bankroll 100k --hours 2.5 --rounds-per-hour 101 --json"
    answer = json.loads(run(flags)[1])
    assert answer["rounds"] == 252
    assert 100_000 - answer["mean"] == pytest.approx(252 * 15 * full_shoe_edge(SIX_FIVE), abs=0.01)
    assert "Chance of going broke" in run()[1]


def test_one_bet_cannot_double_or_split():
    endings = simulate_trip(Trip(D(15) + Money(25), D(15), Fraction(1), 1), HOUSE, 0)
    assert endings.cents[endings.chances > 0].tolist() == [25, 775, 1525, 3025, 3775]
    assert endings.broke == pytest.approx(endings.chances[:2].sum())


def test_a_coin_toss_stops_when_it_cannot_be_paid():
    toss = RoundOdds(1, np.tile([0.5, 0, 0.5], (4, 1)))
    endings = carry_forward(Trip(D(10), D(10), Fraction(3), 1), toss)
    assert endings.chances.tolist() == [5 / 8, 0, 2 / 8, 0, 1 / 8]
    assert (endings.broke, endings.ahead, endings.mean) == (5 / 8, 3 / 8, D(10))
    assert (endings.staked, endings.percentile(50), endings.percentile(95)) == (D(20), D(0), D(40))


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        ("--bet 601", "A bet of $601 is more than the $600"),
        *((f"--bet {bet}", "whole number of dollars") for bet in ("0", "7.50", "nan", "-5")),
        *((f"--hours {n}", "above 0 and up to 200") for n in ("0", "nan", "inf", "1e999", "2,5")),
        *((f"--bankroll {n}", "from $1 to") for n in ("0", "nan", "600.001", "9" * 30)),
        ("--hours 0.001", "no time for one round"),
        ("--rounds-per-hour 0", "give a whole number"),
        ("--rounds-per-hour 9000", "36,000 rounds, and the most is 20,000"),
    ],
)
def test_absurd_input_gets_one_line(run, flags, words):
    status, out, err = run(flags)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert words in err


def test_numbers_are_read_as_people_type_them():
    assert set(map(read_money_taken, ["1500", " $1,500.00", "1.5K", "1500 dollars"])) == {D(1500)}
    assert set(map(read_hours, ["4", "4.0h", "Four hours"])) == {4}


def test_mistakes_are_priced_by_the_blackjack_hands_that_were_judged():
    def entry(game, bets, *costs):
        lines = tuple(BetLine(spot, D(amount), D(0)) for spot, amount in bets.items())
        rulings = tuple(Ruling("hard 12 v 4", "hit", "stand", D(cost), "hit") for cost in costs)
        time = datetime(2026, 5, 1, tzinfo=UTC)
        return Entry(
            time, "Ivy", game, "", D(99), "", "", D(0), D(0), bets=lines, decisions=rulings
        )

    history = History(Path("players.txt"))
    history.rounds.record(
        [
            entry("blackjack", {}),
            entry("blackjack", {"hand": 10, "second-hand": 20, "insurance": 5}, 1, 2),
            entry("blackjack", {"hand": 70, "perfect-pairs": 5}),
            entry("video-poker", {"hand": 5}, 4),
        ]
    )
    assert trip_odds.mistake_rate(history, "ivy") == (2, D(100), D(3))
    assert trip_odds.mistake_rate(history, "Teo") == (0, D(0), D(0))
    history.close()


def test_what_mistakes_and_other_tables_come_to():
    endings = simulate_trip(Trip(D(10_000)), HOUSE, 0)
    assert endings.staked == D(4200)
    for rate, words in (
        (MistakeRate(30, D(300), D(6)), "add about $84: they cost $2 for each $100"),
        (MistakeRate(29, D(290), D(6)), "29 of the 30 needed"),
        (MistakeRate(30, D(300), D(0)), "no costly mistake"),
    ):
        assert words in trip_odds.on_mistakes(endings, "Ivy", rate)
    assert "house rules, would save about $70" in trip_odds.on_other_tables(endings, SIX_FIVE)
    assert "saves about $9; a six-five" in trip_odds.on_other_tables(endings, HOUSE)


def test_rules_that_favour_the_player_are_not_called_a_loss():
    rules = BlackjackRules(decks=1)
    rich, poor = (simulate_trip(Trip(D(n)), rules, 0) for n in (10_000, 15))
    assert rich.cost < D(0) < poor.cost
    assert "by 0.20%, so casinos" in trip_odds.on_the_average(rich, rules)
    assert "makes this trip a loss" in trip_odds.on_the_average(poor, rules)
    assert "No usual table is better" in trip_odds.on_other_tables(rich, rules)


@pytest.mark.soak
def test_the_best_and_the_worst_tables_are_rightly_named():
    best, *_, worst = sorted(TABLES.by_name, key=lambda n: TABLES.house_edge(TABLES.by_name[n]))
    assert (best, worst) == (trip_odds.BEST_TABLE, trip_odds.WORST_TABLE)

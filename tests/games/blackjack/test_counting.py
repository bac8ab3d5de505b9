"""The indices, the reasons, and the counter's simulation."""

import json
from collections import Counter
from math import exp, floor
from random import Random

import numpy as np
import pytest

from casino_tui.cards import count_points
from casino_tui.cli import main
from casino_tui.games.blackjack import BlackjackGame, BlackjackRules, Move
from casino_tui.games.blackjack.chart import Row, row_of
from casino_tui.games.blackjack.counting import (
    by_the_count,
    indices,
    insures,
    running_count,
    true_count,
)
from casino_tui.games.blackjack.engine import chart_column
from casino_tui.games.blackjack.info import TABLES, rules_for
from casino_tui.games.blackjack.reasons import rule_of_thumb
from casino_tui.games.blackjack.shoes import Strategy, play_shoes
from casino_tui.learn.planner.planner import in_batches
from tests.games.blackjack.dealing import start
from tests.support import D, few_and_soak, quick_and_soak, reference, rich


def run(capsys, command):
    status = main([*command.split(), "--json"])
    out, err = capsys.readouterr()
    return json.loads(out) if out else (status, err.count("\n"))


def test_each_index_is_within_one_of_the_published_one(capsys):
    found, published = run(capsys, "odds indices"), reference("hi_lo_indices.csv")
    for ours, theirs in zip(found, published, strict=True):
        assert ours | {"index": ""} == theirs | {"index": ""}
        assert abs(ours["index"] - int(theirs["index"])) <= 1, theirs


def test_only_the_plays_that_the_rules_allow_have_an_index(capsys):
    plays = Counter(each["play"] for each in run(capsys, "odds indices --table single-deck"))
    assert plays == {"insure": 1, "stand": 10, "split": 2, "double": 3}


@pytest.mark.parametrize(
    ("row", "up", "words"),
    [
        (("hard", 8), 5, "Always hit 8 or less: you cannot bust."),
        (("hard", 14), 5, "Stand on 13 to 16 when the dealer shows 2 to 6: the dealer often busts"),
        (("hard", 12), 7, "Hit 12 to 14 when the dealer shows 7 to ace: standing loses more"),
        (("pair", 8), 6, "Always split a pair of 8s: 16 is the worst total there is."),
        (("soft", 15), 4, "Double soft 15 or 16 when the dealer shows 4 to 6: "),
    ],
)
def test_the_rule_of_thumb(row, up, words):
    assert rule_of_thumb(BlackjackRules(), Row(*row), up).startswith(words)


class _KeepsOrder(Random):
    def shuffle(self, cards):
        pass


def played_at_the_table(rules, known, cards):
    """Each round's true count and net in tenths, from the table's own game class."""
    game = BlackjackGame(rules, _KeepsOrder(), watched=False)
    game.shoe.move_to_top(cards)

    def count(unseen):
        return floor(true_count(running_count(unseen), sum(unseen)))

    while not game.shuffle_if_due():
        before = count(count_points(game.shoe))
        start(game, [(rich(), D(10))])
        while game.turn:
            now, legal, up = count(game.view().unseen), game.legal_moves(), game.dealer[0].points
            if game.offering_insurance:
                game.act(Move.INSURE if insures(known, now) else Move.DECLINE)
                continue
            row = row_of(tuple(card.points for card in game.hand), Move.SPLIT in legal)
            moves = by_the_count(chart_column(rules, up)[row].ranking, known, row, up, now)
            game.act(next(move for move in moves if move in legal))
        yield before, game.result[0].net.cents // 100


@pytest.mark.parametrize(
    "rules",
    few_and_soak(
        [
            *(rules_for(table) for table in TABLES.by_name.values()),
            BlackjackRules(1, resplit_aces=True, split_hands=3, penetration=90),
            BlackjackRules(
                1, True, hole_card=False, split_hands=2, resplit_aces=True, penetration=90
            ),
            BlackjackRules(2, double_after_split=False, penetration=50),
        ],
        3,
    ),
    ids=str,
)
@pytest.mark.parametrize("decks_in_all", quick_and_soak(120, 600))
def test_the_same_shoes_give_the_tables_own_results_round_for_round(rules, decks_in_all):
    rng, known = Random(1), indices(rules)
    pack = list(BlackjackGame(rules, rng).shoe)
    shoes = [rng.sample(pack, len(pack)) for _ in range(decks_in_all // rules.decks)]
    points = np.array([[card.points for card in shoe] for shoe in shoes], dtype=np.int8)
    counts, nets, is_played = play_shoes(Strategy.of(rules, known), points)
    for number, shoe in enumerate(shoes):
        ours = zip(
            *(each[is_played[:, number], number].tolist() for each in (counts, nets)), strict=True
        )
        assert list(ours) == list(played_at_the_table(rules, known, shoe))


@pytest.mark.soak
def test_the_simulation_meets_the_reference_figures():
    rules = BlackjackRules(surrender=False)
    sums = in_batches(Strategy.of(rules, indices(rules)), 6_000_000, seed=1).add_up()
    outlook = sums.outlook((1, 2, 4, 8, 12), 500)
    assert outlook.win_per_100 == pytest.approx(1.72, abs=3 * outlook.standard_error)
    assert outlook.deviation == pytest.approx(3.91, abs=0.06)
    shares = [15.38, 12.37, 18.91, 26.67, 11.81, 6.50, 3.69, 2.10, 1.19, 1.38]
    assert [100 * each.share for each in sums.by_true_count(-3, 6)] == pytest.approx(
        shares, abs=0.2
    )


def test_one_result_for_a_seed_whatever_the_jobs_and_the_formulas(capsys):
    command = "simulate counting --decks 1 --rounds 2000001 --seed 1 --bankroll 300 --jobs"
    one = run(capsys, f"{command} 1")
    assert (one, one["rounds"]) == (run(capsys, f"{command} 3"), 2_000_001)
    mean, variance = one["win_per_100"] / 100, one["deviation"] ** 2
    assert (one["n0"], one["score"]) == pytest.approx(
        (variance / mean**2, 1e6 * mean**2 / variance)
    )
    assert one["risk_of_ruin"] == pytest.approx(exp(-600 * mean / variance))


def test_a_losing_game_has_no_n0(capsys):
    lost = run(
        capsys, "simulate counting --payout 6:5 --ramp 1 --no-indices --rounds 250000 --seed 1"
    )
    assert (lost["n0"], lost["score"], lost["risk_of_ruin"]) == (None, None, 1)


@pytest.mark.parametrize(
    "flag", ["--ramp=1,x", "--ramp=0,0", "--ramp=", "--ramp=1,-2", "--bankroll=0", "--bankroll=1.5"]
)
def test_a_bad_ramp_or_bankroll(capsys, flag):
    assert run(capsys, f"simulate counting {flag}") == (2, 1)

"""`odds holdem`, `history --phh` and `review`."""

import tomllib
from itertools import product
from pathlib import Path
from random import Random

import numpy as np
import pytest
from pokerkit import HandHistory

from casino_tui.games.holdem.equity import equities
from casino_tui.games.holdem.notation import read_range
from casino_tui.games.holdem.ranking import hole_at
from scripts.scenes import HANDS
from tests.games.holdem.hands import cards
from tests.support import casino, write

FILE = "--players", "CasinoInfo.txt"
ONE_HAND = HANDS.read_text(encoding="utf-8").split("[1]")[1].split("[cents]")[0]
ALL_IN = "'p3 cbr 200', 'p1 cc', 'p2 f', 'd db AsKhQd', 'd db 9c', 'd db 7h'"


def odds(*hands, board=""):
    return "odds", "holdem", *(f"--hand={each}" for each in hands), f"--board={board}"


@pytest.mark.parametrize(
    ("text", "count"),
    [
        *[("any", 1326), ("AsKs", 1), ("AS KS", 1), ("10h 9h", 1), ("QQ+", 18), ("qq+, aks", 22)],
        *[("AK", 16), ("KAo", 12), ("A2s-A5s", 16), ("ATo+", 48), ("99-66", 24), ("T9s-76s", 16)],
        ("AsKs,AKs", 4),
    ],
)
def test_the_notation(text, count):
    assert read_range(text).sum() == count


@pytest.mark.parametrize(
    ("hands", "board", "share"),
    [
        (["AsKs", "any"], "", 0.6704463231),
        (["AcQc", "any"], "2c4c5h", 0.6997509788),
        (["AhKd", "88+,AJs+,KQs"], "Ks8h3d", 0.7533585859),
        (["QQ+,AKs,AKo", "22+,A2s+,KTs+,ATo+"], "", 0.6629093172),
    ],
)
def test_two_ranges_are_exact(as_json, hands, board, share):
    answer = as_json(*odds(*hands, board=board))
    assert answer == {"equity": pytest.approx([share, 1 - share], abs=1e-9), "exact": True}


@pytest.mark.parametrize("hands", [["AKs,QQ", "AQs,KK"], ["AKs,QQ", "AQs", "KK,AA"]])
def test_every_possible_deal_counts_once(as_json, hands):
    board = cards("QH 7H 2C KD")
    holes = ([*map(hole_at, np.flatnonzero(read_range(each)))] for each in hands)
    deals = [d for d in product(*holes) if len({*board, *sum(d, ())}) == 4 + 2 * len(hands)]
    answer = as_json(*odds(*hands, board="Qh7h2cKd"))
    assert answer["exact"] == (len(hands) == 2)
    shares = np.mean([equities(deal, board) for deal in deals], 0)
    assert answer["equity"] == pytest.approx(shares, abs=1e-9 if answer["exact"] else 0.002)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (odds("AsKs", "AsQd"), "Ace of Spades is given twice"),
        (odds("AsKs", "QQ", board="Ks2c3d"), "King of Spades is given twice"),
        (odds("AsKs"), "2 to 6 times"),
        (odds("AsKs", ""), "has no hand in it"),
        (odds("AsKs", "AA", board="AhAdAc"), "left empty"),
        (odds("AA", "AA", "AA"), "cannot all be dealt"),
        (odds("AsKs", "AKx"), "neither two cards nor a range"),
        (odds("AsKs", "QQ", board="2c3d"), "3, 4 or 5 cards"),
        (("odds", "holdem", "--push-fold", "21"), "1 to 20"),
        (("history", "Ivy", "--phh", "--csv"), "Choose one"),
    ],
)
def test_bad_arguments_get_one_line(run, arguments, words):
    status, out, err = run(*arguments)
    assert (status, out, err.count("\n")) == (2, "", 1) and words in err


def test_all_in_or_fold(run, as_json):
    arguments = "odds", "holdem", "--push-fold", "10"
    assert as_json(*arguments) == {"push": 0.583, "call": 0.374, "value": -0.045}
    assert run(*arguments)[1].count("AA   AKs") == 2


def test_a_file_from_elsewhere(run, as_json):
    hands = as_json("review", str(HANDS), "--player", "ivy")
    assert [(each["hand"], each["net"]) for each in hands] == [
        ("1", -1),
        ("cents", -4.67),
        ("shared", 0),
    ]
    assert hands[0]["decisions"] == [{"street": "preflop", "chosen": "fold", "best": "fold"}]
    assert {"street": "turn", "chosen": "call", "best": "fold"} in hands[1]["decisions"]
    _, out, err = run("review", str(HANDS), "--player", "Ivy")
    assert "2 clear mistakes" in out
    assert err == "casino-tui: Hand omaha is skipped, as it is another kind of poker (PO).\n"
    assert [path for path in Path().rglob("*") if path.is_file()] == []


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("p2 ????", "p2 7c3h", "the same card twice"),
        ("7c2d", "????", "does not have Ivy's cards"),
        (", 'p1 f', 'p2 f'", "", "stops before the hand is over"),
        ("'p3 cbr 6', 'p1 f', 'p2 f'", ALL_IN, "does not show who won"),
        ("cbr 6", "cbr 3", "do not follow the rules"),
        ("'p3 cbr 6', 'p1 f'", "'p1 f', 'p3 cbr 6'", "do not follow the rules"),
        ("min_bet = 2", "", "no min_bet"),
        ("[200, 200, 200]", "[200, 'x', 200]", "broken"),
        ("[200, 200, 200]", "[200, 200.001, 200]", "finer than a cent"),
        ("'Teo'", "'ivy'", "the same name"),
    ],
)
def test_a_hand_that_is_skipped_is_named_with_the_cause(run, old, new, cause):
    write(f"[good]{ONE_HAND}[bad]{ONE_HAND.replace(old, new)}", "hands.phhs")
    status, out, err = run("review", "hands.phhs", "--player", "Ivy", "--json")
    assert (status, out.count('"hand"'), err.count("\n")) == (0, 1, 1)
    assert "Hand bad is skipped" in err and cause in err


@pytest.mark.parametrize(
    ("old", "new", "net"),
    [
        (", 'p2 f']", "]", -1),
        ("'p3 cbr 6', 'p1 f', 'p2 f']", ALL_IN + "]\nfinishing_stacks = [0, 198, 402]", -200),
    ],
)
def test_a_hand_whose_end_is_not_shown_is_reviewed_if_the_result_is_known(as_json, old, new, net):
    write(ONE_HAND.replace(old, new), "hand.phh")
    assert as_json("review", "hand.phh", "--player", "Ivy")[0]["net"] == net


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("PokerStars Hand #1: Hold'em No Limit", "a poker site's own format"),
        ("variant = ", "is not a PHH file"),
        ("", "has no hand in it"),
        (b"\xff\xfe", "not UTF-8"),
        pytest.param(" " * (20 * 2**20 + 1), "limit of 20 MB", id="large"),
        (ONE_HAND.replace("Ivy", "Ann"), "Its players include Ann, Teo and Mara"),
    ],
)
def test_a_file_that_cannot_be_used_gets_one_line(run, content, words):
    write(content, "hand.phh")
    status, out, err = run("review", "hand.phh", "--player", "Ivy")
    assert (status, out, err.count("\n")) == (1, "", 1) and words in err


@pytest.mark.soak
async def test_ones_own_hands_go_out_and_come_back_in(run, as_json):
    rng = Random(1)
    async with casino("play", "holdem", "Ivy", "Teo", "--rivals", "wild") as user:
        for _ in range(8):
            await user.type("\n")
            while user.app.front.is_in_play:
                await user.type(rng.choice(["c", "c", "c", "c", "f", "↑\n"]))
                await user.type("y" if user.app.front.asking else "")
        await user.type("\x1b")
    assert run("rename", "Ivy", "Zed", *FILE)[0] == 0
    text, rounds = run("history", "Zed", "--phh", *FILE)[1], as_json("history", "Zed", *FILE)
    with write(text, "own.phhs").open("rb") as file:
        for hand in HandHistory.load_all(file):
            assert [*hand][-1].stacks == hand.finishing_stacks
    for hand, played in zip(tomllib.loads(text).values(), rounds, strict=True):
        for at, name in enumerate(hand["players"], 1):
            dealt = hand["actions"][at - 1].split()[-1]
            assert (dealt != "????") == (name == "Zed" or f"p{at} sm {dealt}" in hand["actions"])
        assert played["game"] == "holdem"
    reviewed = as_json("review", "own.phhs", "--player", "Zed")
    assert [each["net"] for each in reviewed] == [each["net"] for each in rounds]

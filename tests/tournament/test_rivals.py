"""What the rivals bet and play, and what they cannot know."""

import subprocess
import sys
from random import Random

import pytest

from casino_tui.cast import STYLES
from casino_tui.games.blackjack import Move
from casino_tui.play.seats import Wager
from casino_tui.tournament.blackjack.moves import best_moves, choose_move
from casino_tui.tournament.estimates import coach
from casino_tui.tournament.estimates.chances import chances
from casino_tui.tournament.event import Stage, Tournament
from casino_tui.tournament.rivals import choose_bet
from casino_tui.tournament.simulation import in_batches
from casino_tui.ui.kit.text import wrapped
from tests.support import D
from tests.tournament.positions import at_a_move, dealt, position, seated


def bet(style, view, seat=0, seed=0):
    return choose_bet(style, view, seat, Random(seed)).amount.whole_dollars


def play(tournament, most_hands=60):
    while tournament.stage is not Stage.OVER and len(tournament.hands) < most_hands:
        if tournament.stage is Stage.BETWEEN_HANDS:
            tournament.next_hand()
            continue
        seat, rng = tournament.actor, tournament.random_for("rival")
        style = tournament.settings.seats[seat].style
        if tournament.stage is Stage.BETTING:
            tournament.bet(choose_bet(style, tournament.view(seat), seat, rng))
        else:
            tournament.move(choose_move(style, *at_a_move(tournament), rng))
    return tournament


def test_the_styles_go_from_easy_to_strong_and_load_without_numpy():
    levels = [style.level for style in STYLES.values()]
    assert levels == sorted(levels, key=["easy", "medium", "strong"].index)
    assert max(len(style.line) for style in STYLES.values()) <= 60
    assert max(len(wrapped(style.line, 21)) for style in STYLES.values()) <= 3, "A card's room."
    code = "import sys, casino_tui.cast; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


@pytest.mark.parametrize(
    ("style", "chips", "hand", "amount"),
    [
        ("steady", (1000, 2000), 1, 100),
        ("steady", (62, 2000), 1, 62),
        ("lurker", (500, 2000), 9, 10),
        ("lurker", (1000, 1000), 10, 500),
        ("lurker", (1001, 1000), 10, 10),
        ("lurker", (1000, 1000), 11, 500),
        ("chaser", (1000, 1000), 1, 50),
        ("chaser", (1200, 1000), 1, 50),
        ("chaser", (900, 1000, 1130), 1, 280),
        ("chaser", (900, 2000), 1, 500),
        ("doubler", (950, 1000), 2, 100),
        ("doubler", (850, 1000), 3, 200),
        ("doubler", (1100, 2000), 5, 50),
        ("doubler", (930, 500), 5, 120),
        ("tactician", (1000, 1200), 1, 350),
        ("tactician", (1200, 1000), 1, 10),
        ("tactician", (1200, 1000), 10, 301),
        ("shark", (1000, 1200), 6, 350),
    ],
)
def test_a_style_bets_as_it_is_described(style, chips, hand, amount):
    assert bet(style, position(chips, hand=hand)) == amount


CARDS = {
    "timid": ("tiny bets", lambda chips, best, is_last, seen: range(10, 31)),
    "steady": ("100 on every hand", lambda chips, best, is_last, seen: [100]),
    "copycat": (
        "the last bet on show, or else bets 50 to 150",
        lambda chips, best, is_last, seen: seen[-1:] or range(50, 151),
    ),
    "doubler": (
        "50, plus enough to get back to 1,000",
        lambda chips, best, is_last, seen: [50 + max(1000 - chips, 0)],
    ),
    "wild": ("anything from 10 to 500", lambda chips, best, is_last, seen: range(10, 501)),
    "lurker": (
        "10 until the last hand, and then 500 unless ahead",
        lambda chips, best, is_last, seen: [500 if is_last and chips <= best else 10],
    ),
    "chaser": (
        "50, plus the gap to the leader",
        lambda chips, best, is_last, seen: [50 + max(best - chips, 0)],
    ),
}


@pytest.mark.parametrize("game", ["blackjack", "punto-banco"])
@pytest.mark.parametrize("seed", range(4))
def test_every_bet_of_a_tournament_is_what_the_rivals_card_says(game, seed):
    assert all(words in STYLES[style].line for style, (words, _) in CARDS.items())
    for hand in play(Tournament(seated([*CARDS], game, seed, secret_last_bet=seed == 1))).hands:
        for seat, view in hand.seen.items() if hand.number <= 10 else ():
            me, others = view.seats[seat], [view.seats[at] for at in view.order if at != seat]
            best = max(each.chips.cents for each in others) / 100
            seen = [each.bet.amount.whole_dollars for each in others if each.bet]
            said = CARDS[me.style][1](me.chips.cents / 100, best, view.is_last_hand, seen)
            assert hand.bets[seat].amount in [me.within_limits(int(each)) for each in said]


@pytest.mark.parametrize("style", ["tactician", "shark"])
def test_a_strong_style_goes_for_a_lead_only_in_the_last_ten_hands(style):
    bets = [bet(style, position([1000, 1200], hand=hand, hands=20)) for hand in (10, 11)]
    assert bets == [10, 350]


def test_the_styles_of_chance_keep_to_their_ranges():
    view = position([1000, 1000], hand=1)
    wild, timid = ({bet(style, view, seed=n) for n in range(300)} for style in ("wild", "timid"))
    assert len(wild) > 200 and min(wild) < 20 and max(wild) > 490
    assert timid == {10, 15, 20, 25, 30}


def test_a_copycat_copies_the_last_bet_and_its_side():
    view = position([1000] * 3, [(40, "banker"), (230, "player")], hand=1, game="punto-banco")
    assert choose_bet("copycat", view, 2, Random(0)) == Wager(D(230), "player")


def test_a_shark_covers_a_win_and_bets_against_the_leader():
    assert 300 < bet("shark", position([900, 1000], [400]), seat=1) < 500
    view = position([1000, 900], [(200, "banker")], game="punto-banco")
    assert choose_bet("shark", view, 1, Random(0)).side != "banker"


def test_only_a_shark_leaves_the_chart():
    tournament = dealt([1000, 850], [100, 200], "TS TH 6D TC 9H 9S")
    tournament.move(Move.STAND)
    moves = {style: choose_move(style, *at_a_move(tournament), Random(0)) for style in STYLES}
    assert moves == dict.fromkeys(STYLES, Move.STAND) | {"shark": Move.DOUBLE}


def test_a_shark_that_is_far_behind_doubles_on_the_hand_before_the_last():
    tournament = dealt([2500, 1000], [10, 500], "TS 5H 6D TC 3H 9S", hands=2)
    tournament.move(Move.STAND)
    assert choose_move("steady", *at_a_move(tournament), Random(0)) is Move.HIT
    assert choose_move("shark", *at_a_move(tournament), Random(0)) is Move.DOUBLE


@pytest.mark.parametrize("hands", [1, 2])
def test_no_move_depends_on_the_hole_card_or_the_shoe(hands):
    answers = []
    for seed, hidden in enumerate(["TD 5S 5C", "4D KS QC", "6C AS 2C"]):
        tournament = dealt([900, 1000], [400, 300], f"TS TH 9D 6H 9H {hidden}", hands, seed=seed)
        seen = at_a_move(tournament)
        answers.append([choose_move(style, *seen, Random(1)) for style in STYLES])
        answers[-1] += best_moves(*seen) if hands == 1 else []
    assert answers[0] == answers[1] == answers[2]


@pytest.mark.parametrize("secret", [True, False])
def test_no_bet_depends_on_the_shoe_or_on_a_secret_bet(secret):
    answers = []
    for seed, wager in enumerate([Wager(D(10), "player"), Wager(D(500), "banker")]):
        settings = seated([None, "shark"], "punto-banco", seed, hands=1, secret_last_bet=secret)
        tournament = Tournament(settings)
        tournament.bet(wager)
        view = tournament.view(1)
        bets = [choose_bet(style, view, 1, Random(1)) for style in STYLES]
        answers.append([bets, chances(view), coach.best_bets(view, 1)])
    assert [one == other for one, other in zip(*answers, strict=True)] == [secret] * 3


@pytest.mark.parametrize("game", ["blackjack", "punto-banco"])
@pytest.mark.parametrize("seed", range(3))
def test_every_style_plays_a_whole_tournament_and_the_same_one_again(game, seed):
    styles = [*STYLES][seed : seed + 7]
    settings = seated(styles, game, seed, hands=3, knockout=seed == 1, secret_last_bet=seed == 2)
    first, second = (play(Tournament(settings)) for _ in range(2))
    assert first.stage is Stage.OVER
    assert first.decisions == second.decisions


@pytest.mark.parametrize("style", ["copycat", "tactician", "shark"])
@pytest.mark.parametrize("secret", [False, True])
def test_twins_who_choose_their_bets_do_not_stay_level_at_punto_banco(style, secret):
    settings = seated([style] * 2, "punto-banco", hands=1, secret_last_bet=secret)
    assert play(Tournament(settings)).stage is Stage.OVER


@pytest.mark.soak
@pytest.mark.parametrize("plain", ["steady", "wild", "lurker", "chaser"])
def test_a_shark_beats_each_plain_style_at_punto_banco(plain):
    wins = in_batches(seated(["shark", plain], "punto-banco"), 300).add_up()
    assert wins.shares[0] > 0.5 + 2 * wins.standard_error


@pytest.mark.soak
def test_a_shark_wins_about_two_tournaments_in_five():
    wins = in_batches(seated(["shark", "steady", "wild", "lurker"]), 1000).add_up(jobs=2)
    assert wins.shares[0] + wins.standard_error >= 0.40

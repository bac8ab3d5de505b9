"""The chances of winning, and the coach's advice and ratings."""

from random import Random

import numpy as np
import pytest

from casino_tui.games.blackjack import BlackjackGame, Move
from casino_tui.games.blackjack.info import rules_for
from casino_tui.play.seats import Wager
from casino_tui.player import Player
from casino_tui.tournament.blackjack.moves import best_moves, choose_move, move_reason, rate_move
from casino_tui.tournament.blackjack.prospects import last_hand_chances
from casino_tui.tournament.estimates.chances import _stock, chances, showdown_chances, warm_up
from casino_tui.tournament.estimates.coach import (
    Rating,
    Tip,
    best_bets,
    bet_reason,
    better_bet_reason,
    rate_bet,
)
from casino_tui.tournament.screens.wording import verdict
from casino_tui.tournament.simulation import play_events
from scripts import calibration
from tests.games.blackjack.dealing import start
from tests.support import D, quick_and_soak
from tests.tournament.positions import at_a_move, dealt, position


def test_seven_seats_chances_are_within_a_point_of_a_longer_run_on_other_cards():
    styles = "steady", "wild", "lurker", "chaser", None, "copycat", "doubler"
    view = position([900, 1500, 1000, 700, 1200, 0, 800], hand=7, styles=styles, knockout=True)
    tables = play_events(view, np.zeros(40_000, int), np.random.default_rng(5))
    estimate = chances(view)
    assert estimate == pytest.approx(tables.shares().mean(axis=(1, 2)), abs=0.01)
    assert (sum(estimate), estimate[5]) == (pytest.approx(1), 0)


def test_chances_do_not_depend_on_what_was_worked_out_before():
    view = position([900, 1100], hand=5, game="punto-banco")
    warm_up(view)
    before = chances(view)
    _stock.cache_clear()
    assert chances(view) == before


def test_chances_follow_the_bets_the_button_knockouts_and_play_offs():
    assert chances(position([1000, 900], [310, 400]))[0] == pytest.approx(0.701, abs=0.01)
    first, last = (chances(position([1000, 950], button=button))[0] for button in (0, 1))
    assert last > first + 0.03
    hidden = [chances(position([1000, 950], button=at, secret_last_bet=True)) for at in (0, 1)]
    assert hidden[0] == hidden[1]
    short = position([1000, 1000, 1000, 400], [10] * 4, hand=5, knockout=True)
    assert chances(short)[3] == 0 < chances(short._replace(knockouts=()))[3]
    play_off = position([1500, 0, 1500], [100, 0, 100], hand=12)
    assert chances(play_off) == pytest.approx((0.5, 0, 0.5), abs=0.01)
    assert chances(position([0, 20])) == (0, 1)


def test_the_leader_is_told_to_cover_the_others_win():
    view = position([1000, 900], [None, 400], button=1)
    advice = best_bets(view, 0)
    amounts = [each.choice.amount.whole_dollars for each in advice]
    assert 300 < amounts[0] < 500 and amounts[0] % 10 == 0
    assert advice[0].reason == "if you both win, you stay ahead"
    assert advice[0].chance >= advice[1].chance >= advice[2].chance
    assert min(np.diff(sorted(amounts))) > 70
    true = showdown_chances(position([1000, 900], [amounts[0], 400]))[0]
    assert advice[0].chance == pytest.approx(true, abs=0.01)


def test_a_short_stack_is_advised_only_bets_that_it_can_make():
    assert [each.choice for each in best_bets(position([10, 30]), 0)] == [Wager(D(10))]


@pytest.mark.parametrize(
    ("chips", "theirs", "mine", "reason"),
    [
        ((1000, 900), 400, 301, "if you both win, you stay ahead"),
        ((1000, 900), 400, 300, "if you both lose, you stay ahead"),
        ((900, 1000), 100, 210, "if you both win, you go ahead"),
        ((900, 1000), 500, 10, "if you both lose, you go ahead"),
        ((1600, 1000), None, 90, "even if you lose, an ordinary win cannot catch you"),
        ((1000, 1600), 100, 400, "if you double and win, an ordinary win cannot catch you"),
        ((700, 1600), 100, 400, "a win makes 1,100, and a loss leaves 300"),
        ((900, 1000), (500, "banker"), (10, "player"), "if Player wins, you are ahead"),
        (
            (1000, 900),
            (400, "banker"),
            (300, "banker"),
            "whether Banker or Player wins, you are ahead",
        ),
        ((1000, 900), (400, "banker"), (294, "banker"), "if Player wins, you are ahead"),
    ],
)
def test_a_reason_is_true_to_the_numbers(chips, theirs, mine, reason):
    has_side = isinstance(mine, tuple)
    view = position(chips, [mine, theirs], game="punto-banco" if has_side else "blackjack")
    assert bet_reason(view, 0, view.seats[0].bet) == reason
    assert len(reason) <= 60


def test_a_bad_bet_is_a_mistake_and_one_as_good_as_the_best_is_not():
    view = position([1000, 900], [None, 400], button=1)
    best = best_bets(view, 0)[0].choice
    bad, good = rate_bet(view, 0, Wager(D(200))), rate_bet(view, 0, Wager(best.amount + D(1)))
    assert bad.is_mistake and bad.best.choice == best
    assert bad.chance == pytest.approx(0.566, abs=0.01)
    assert bad.given_away == pytest.approx(bad.best.chance - bad.chance)
    assert 0 < bad.error < 0.005
    assert not good.is_mistake and good.gain > 0.1


@pytest.mark.parametrize(
    ("chance", "best", "more", "is_mistake", "words"),
    [
        (0.496, 0.514, {}, False, "A bet of 90 makes the chance to win 50%."),
        (0.494, 0.506, {}, True, "A bet of 90 makes the chance to win 49%."),
        (0.002, 0.014, {}, False, "A bet of 90 makes the chance to win 1%."),
        (0.47, 0.5, {"error": 0.02}, False, "90 leaves 47% to win, too close to the best to call."),
    ],
)
def test_a_verdict_agrees_with_the_figures_as_shown(chance, best, more, is_mistake, words):
    rating = Rating(chance, Tip(Wager(D(10)), best, ""), best - chance, 0, 0)._replace(**more)
    assert (rating.is_mistake, verdict(Wager(D(90)), rating)) == (is_mistake, words)


def test_a_move_is_not_said_to_win_more_often_beside_the_same_figure():
    figures = {Move.HIT: 0.452, Move.STAND: 0.449}
    assert move_reason(Move.HIT, figures, Move.STAND) == "hitting is as good as standing"


def test_standing_on_19_cannot_catch_a_20_so_the_coach_says_to_double():
    tournament = dealt([1000, 850], [100, 200], "TS TH 6D TC 9H 9S")
    tournament.move(Move.STAND)
    seen = at_a_move(tournament)
    advice = {each.choice: each for each in best_moves(*seen)}
    assert next(iter(advice.values()))[::2] == (
        Move.DOUBLE,
        "standing cannot win, but doubling can",
    )
    assert advice[Move.STAND][1:] == (0, "standing cannot win")
    stood, doubled = (rate_move(*seen, move) for move in (Move.STAND, Move.DOUBLE))
    assert stood.is_mistake and not doubled.is_mistake
    assert stood.given_away == doubled.gain == advice[Move.DOUBLE].chance > 0.08


@pytest.mark.parametrize("trials", quick_and_soak(30, 800))
@pytest.mark.parametrize(
    ("cards", "rules"),
    [
        ("TS 8H 9D AC 6H 8D 2C 7S", {}),
        ("AS 5H 9D AC KH 6D 9C", {"hole_card": "none"}),
        ("9S TH 4D 6C 9H 7D 4C 7S", {}),
    ],
)
def test_a_moves_chance_is_how_often_it_wins_at_the_real_table(cards, rules, trials):
    chips, bets, rng = [1000, 1100, 950], [400, 200, 300], Random(1)
    view, _, table, moves = at_a_move(dealt(chips, bets, cards, rules=rules))
    promised, won = max(last_hand_chances(view, table, moves).values()), 0
    shown = [seat.hands[0].cards[n] for n in (0, 1) for seat in table.seats]
    shown.insert(3, table.dealer.cards[0])
    for _ in range(trials):
        game = BlackjackGame(rules_for(rules), rng, watched=False)
        # Taking the topmost copy of each card would leave too few of them near the top.
        game.shoe.move_to_top(shown)
        rest = list(game.shoe)[len(shown) :]
        game.shoe._cards = shown + rng.sample(rest, 60) + rest
        start(game, [(Player(seat.name, seat.chips), seat.bet.amount) for seat in view.seats])
        while game.turn:
            seat, style = game.turn[0], "steady" if game.turn[0] else "shark"
            game.act(choose_move(style, view, seat, game.view(), game.legal_moves(), rng))
        after = [D(own) + outcome.net for own, outcome in zip(chips, game.result, strict=True)]
        won += (after[0] == max(after)) / after.count(max(after))
    assert won / trials == pytest.approx(promised, abs=1.5 / trials**0.5)


def test_a_rival_whom_a_person_may_fail_to_cover_is_shown_a_chance():
    view = position(
        [1100, 970, 925], styles=[None, "lurker", "timid"], button=1, game="punto-banco"
    )
    _, lurker, timid = chances(view)
    # Banker wins 46% of hands and Player 45%. Of the kinds of people, 27% bet enough on Banker to
    # cover the lurker, and 37% would lose enough to fall behind the timid rival.
    assert (lurker, timid) == pytest.approx((0.46 * (1 - 0.27), 0.45 * 0.37), abs=0.02)


@pytest.mark.parametrize("game", ["blackjack", "punto-banco"])
@pytest.mark.parametrize("people", range(2, 8))
@pytest.mark.parametrize("variation", [{}, {"knockout": True}, {"secret_last_bet": True}])
def test_people_with_equal_chips_start_with_a_fair_share(game, people, variation):
    shown = chances(position([1000] * people, hand=1, game=game, **variation))
    assert shown == pytest.approx([1 / people] * people, abs=0.03)


@pytest.mark.soak
@pytest.mark.parametrize("mix", [calibration.mixed, calibration.at_whim])
@pytest.mark.parametrize("events", [300])
def test_a_shown_chance_is_how_often_such_seats_win(mix, events):
    for name, row in calibration.measure(mix, events).items():
        # A few events cannot show 6 points, so each row is also allowed its own luck.
        luck = 3 * (row.shown * (1 - row.shown) / row.times) ** 0.5
        assert abs(row.won - row.shown) < (0.06 if " to " in name else 0.015) + luck, name


def test_the_coach_allows_for_a_friend_who_may_bet_anything():
    view = position([1000, 900], game="punto-banco")
    chance = {amount: rate_bet(view, 0, Wager(D(amount), "banker")).chance for amount in (10, 50)}
    assert 0.6 < chance[10] < 0.9 and chance[10] != chance[50]
    bet = position([1000, 900], [(10, "banker")], game="punto-banco")
    assert chances(bet)[0] == pytest.approx(chance[10], abs=0.01)


@pytest.mark.parametrize(
    ("better", "made", "reason"),
    [
        (160, 325, "a loss leaves 840, and not 675"),
        (325, 160, "a win makes 1,325, and not 1,160"),
        (160, 20, "if you both win, you stay ahead"),
    ],
)
def test_the_reason_for_a_better_bet_does_not_fit_the_bet_that_was_made(better, made, reason):
    view = position([950, 1000], [200], hand=7)
    assert better_bet_reason(view, 1, Wager(D(better)), Wager(D(made))) == reason

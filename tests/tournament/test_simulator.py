"""The NumPy simulator, against the real rules and games and against outside figures."""

from dataclasses import replace
from random import Random

import numpy as np
import pytest

from casino_tui.cards import Card
from casino_tui.games.blackjack import BlackjackGame, chart_rounds
from casino_tui.games.blackjack.computer import by_the_chart
from casino_tui.games.blackjack.info import rules_for
from casino_tui.money import Money
from casino_tui.play.seats import Wager
from casino_tui.tournament.estimates.chances import showdown_chances
from casino_tui.tournament.estimates.copies import Copies, as_steps, payoffs
from casino_tui.tournament.estimates.habits import habits_of
from casino_tui.tournament.event import Tournament
from casino_tui.tournament.rivals import choose_bet
from casino_tui.tournament.simulation import in_batches
from casino_tui.tournament.standing import Standing, view_of
from tests.games.blackjack.dealing import start
from tests.support import D, rich
from tests.tournament.positions import position, seated

PLAIN = "steady", "wild", "lurker", "chaser"
BY_POINTS = dict(enumerate(Card.parse_all("AS 2S 3S 4S 5S 6S 7S 8S 9S TS"), 1))


@pytest.mark.parametrize(
    ("chips", "bets", "figures"),
    [
        ((1000, 900), (200, 400), (0.566, 0.434)),
        ((1000, 900), (310, 400), (0.701, 0.299)),
        ((1200, 1000, 700), (100, 500, 500), (0.491, 0.424, 0.085)),
    ],
)
def test_the_chances_of_a_last_hand_match_an_independent_simulation(chips, bets, figures):
    assert showdown_chances(position(chips, bets)) == pytest.approx(figures, abs=0.003)


def test_the_plain_styles_win_as_often_as_in_an_independent_simulation():
    wins = in_batches(seated(PLAIN), 60_000).add_up()
    assert wins.shares == pytest.approx([0.108, 0.274, 0.297, 0.321], abs=0.006)
    assert sum(wins.shares) == pytest.approx(1)


def test_two_seats_mostly_win_and_lose_together():
    one, other = chart_rounds.deal_rounds(rules_for({}), 2, 50_000, np.random.default_rng(1))[-1]
    ways = (one > 0) & (other > 0), (one < 0) & (other < 0), (one > 0) & (other < 0)
    assert [way.mean() for way in ways] == pytest.approx([0.28, 0.32, 0.12], abs=0.01)


class StackedRounds(chart_rounds._Rounds):
    def __init__(self, rules, stacks):
        self.stacks = stacks
        super().__init__(rules, len(stacks), None)
        self.dealers_cards = self._size - self._left

    def _draw(self, rows):
        self._left[rows] -= 1
        return self.stacks[rows, self._size - 1 - self._left[rows]]


def real_net(rules, dealers, players, purse):
    game = BlackjackGame(rules, Random(0), watched=False)
    game.shoe.end_round = lambda: None
    game._draw = lambda hand, _: hand.add(
        BY_POINTS[next(dealers if hand is game.dealer else players)]
    )
    start(game, [(rich(dollars=10 * purse), D(10))])
    while game.turn:
        game.act(by_the_chart(rules, game.view(), game.legal_moves()))
    return game.result[0].net.cents // 10


@pytest.mark.parametrize(
    "choices",
    [
        {},
        {"hole_card": "none", "double": "9-11", "das": False, "split_hands": 2},
        {"soft17": "hit", "payout": "6:5", "resplit_aces": True},
    ],
)
def test_the_same_cards_pay_as_at_the_real_table_whatever_the_chips_can_cover(choices):
    rules, rng = rules_for(choices), np.random.default_rng(2)
    mixes = range(1, 11), [1, 1, 10, 5], [8, 8, 8, 3, 6], [2, 2, 9, 4], [10, 6, 5, 7]
    stacks = np.vstack([rng.choice(mix, (30, 100)) for mix in mixes])
    rounds = StackedRounds(rules, stacks)
    nets = rounds.play(1)[:, 0] & ~1  # An odd cent only marks a long hand.
    for purse, fast in zip(chart_rounds.PURSES, nets.tolist(), strict=True):
        real = [
            real_net(rules, iter(stack[:split]), iter(stack[split:]), purse)
            for stack, split in zip(stacks.tolist(), rounds.dealers_cards, strict=True)
        ]
        assert fast == real
    assert np.abs(nets).max() >= 200


def test_a_seat_doubles_and_splits_only_as_far_as_its_chips_go():
    tables = Copies(position([199, 200, 300, 400]), copies=1)
    tables.bets[:] = 100
    by_purse = np.array([100, 200, 300, 400], np.int16)[:, None, None]
    assert tables.nets(as_steps(by_purse)).ravel().tolist() == [10_000, 20_000, 30_000, 40_000]


@pytest.mark.parametrize("rules", ["casino", "no-commission"])
def test_punto_banco_pays_as_at_the_real_table(rules):
    seen = set()
    for cards in ("KS 9D 4H KC", "9S 4D KH KC", "8S 8D KH KC", "KS 6D 4H KC KD"):
        settings = seated([None] * 3, "punto-banco", cards=cards, rules={"punto_rules": rules})
        tournament = Tournament(settings)
        for side in tournament.view().sides:
            tournament.bet(Wager(D(100), side))
        seen.add(tuple(net.whole_dollars for net in tournament.hand.nets.values()))
    assert {each.pays for each in payoffs(tournament.view())} == seen


@pytest.mark.parametrize("seed", range(40))
def test_going_out_and_the_button_follow_the_standing(seed):
    rng = Random(seed)
    settings = seated([None] * rng.randint(2, 7), hands=rng.randint(2, 6), knockout=seed % 4 > 0)
    standing = Standing.at_the_start(settings)
    tables = Copies(view_of(settings, standing), copies=1)
    while standing.winner is None and standing.hands_played < settings.hands:
        shown = [
            0 if out else own.cents for own, out in zip(standing.chips, standing.out, strict=True)
        ]
        assert (tables.chips.ravel().tolist(), tables.button.item()) == (shown, standing.button)
        all_lose = rng.random() < 0.15
        nets = [
            -own if all_lose else max(rng.choice([-99_500, -99_000, -10_000, 0, 10_000]), -own)
            for own in shown
        ]
        nets = [net * (own > 0) for net, own in zip(nets, shown, strict=True)]
        tables.settle(np.array(nets, np.int32)[:, None, None])
        standing = standing.after(dict(enumerate(map(Money, nets))), settings)
    assert np.flatnonzero(tables.shares()).tolist() == sorted(standing.order)


@pytest.mark.parametrize("game", ["blackjack", "punto-banco"])
@pytest.mark.parametrize("secret", [False, True])
def test_copies_with_different_buttons_bet_as_rivals_do_at_the_table(game, secret):
    styles = "tactician", "chaser", "steady", "tactician", "lurker", "doubler"
    view = position(
        [1200, 900, 0, 1100, 700, 400], styles=styles, game=game, secret_last_bet=secret
    )
    tables = Copies(view, copies=len(view.order))
    tables.button[:] = view.order
    tables.take_bets(habits_of(view), {}, np.random.default_rng(0))
    for copy, button in enumerate(view.order):
        seen = view._replace(button=button)
        for seat in seen.order:
            wager = choose_bet(styles[seat], seen, seat, Random(0))
            assert wager.amount == D(tables.bets[seat, 0, copy])
            assert wager.side in (None, ("banker", "player", "tie")[tables.sides[seat, 0, copy]])
            seats = list(seen.seats)
            seats[seat] = seats[seat]._replace(has_bet=True, bet=None if secret else wager)
            seen = seen._replace(seats=tuple(seats))


def test_a_seed_gives_one_result():
    settings = seated(["shark", "copycat"], "punto-banco", hands=1)
    assert in_batches(settings, 21).add_up() == in_batches(settings, 21).add_up()
    plain = seated(PLAIN, "punto-banco")
    assert in_batches(plain, 500).add_up() != in_batches(replace(plain, seed=2), 500).add_up()

"""The rules of a tournament: the button, the limits, going out, play-offs and the variations."""

from random import Random

import pytest

from casino_tui.cards import Card
from casino_tui.cast import Contestant
from casino_tui.errors import Refusal
from casino_tui.games.blackjack import Move
from casino_tui.money import Money
from casino_tui.play.seats import Wager
from casino_tui.rounds import Stake
from casino_tui.tournament.event import Stage, Tournament
from casino_tui.tournament.settings import Settings, knockout_hands
from casino_tui.tournament.standing import Exit, Standing
from tests.support import D

BANKER_WINS = "KS 9D 4H KC "


def settings(seats=2, game="punto-banco", cards="", **more):
    people = tuple(Contestant(name) for name in "ABCDEFG"[:seats])
    return Settings(game, people, seed=1, stacked=tuple(Card.parse_all(cards)), **more)


def after(chosen, *hands):
    standing = Standing.at_the_start(chosen)
    for nets in hands:
        standing = standing.after({seat: D(net) for seat, net in enumerate(nets)}, chosen)
    return standing


def play_at_random(tournament, rng):
    while tournament.stage is not Stage.OVER:
        if tournament.stage is Stage.BETWEEN_HANDS:
            tournament.next_hand()
        elif tournament.stage is Stage.PLAYING:
            tournament.move(rng.choice(tournament.game.legal_moves()))
        else:
            seat = tournament.view().seats[tournament.actor]
            side = rng.choice(["player", "banker", "tie"])
            tournament.bet(Wager(seat.within_limits(rng.choice([10, 137, 500])), side))
        yield tournament


def test_the_button_moves_on_to_the_next_seat_that_is_still_in():
    chosen = settings(3)
    assert after(chosen, (0, 0, 0)).order == [1, 2, 0]
    assert after(chosen, (0, -991, 0)).order == [2, 0]


def test_those_who_go_out_later_rank_higher_and_then_by_the_chips_they_began_with():
    standing = after(settings(5), (0, -995, -100, -200, -200), (0, 0, -900, -795, -800))
    assert (standing.places, standing.winner) == ([1, 5, 2, 3, 3], 0)


def test_those_who_share_the_top_play_on_alone():
    chosen = settings(4, hands=1)
    assert after(chosen, (50, 0, 50, 0)).order == [2, 0]
    standing = after(chosen, (50, 0, 50, 0), (-500, 0, -400, 0))
    assert (standing.places, standing.winner) == ([2, 3, 1, 3], 2)


def test_if_everyone_goes_broke_at_once_the_leader_wins_and_equal_leaders_play_again():
    assert after(settings(), (0, -10), (-1000, -990)).winner == 0
    standing = after(settings(), (-1000, -1000))
    assert (standing.winner, standing.chips) == (None, (D(1000), D(1000)))


@pytest.mark.parametrize(
    ("seats", "hands", "expected"),
    [(3, 10, ()), (4, 10, (5,)), (7, 10, (2, 4, 6, 8)), (7, 2, (1, 1, 1, 1)), (5, 3, (1, 2))],
)
def test_knockouts_are_spread_evenly_before_the_last_hand(seats, hands, expected):
    assert knockout_hands(seats, hands) == expected


@pytest.mark.parametrize(
    ("first", "second", "goes"),
    [
        ((0, 0, 0, 0), (0, -10, 0, 0), 1),
        ((0, 10, -10, 0), (0, -30, -10, 0), 2),  # It had fewer before.
        ((0, 0, 0, 0), (-10, -10, 0, -10), 0),  # With the button on 1, seat 0 bets last.
    ],
)
def test_who_is_knocked_out(first, second, goes):
    standing = after(settings(4, hands=4, knockout=True), first, second)
    assert [seat for seat, out in enumerate(standing.out) if out] == [goes]
    assert (standing.out[goes].reason, standing.places[goes]) == (Exit.KNOCKED_OUT, 4)


@pytest.mark.parametrize(
    "wager",
    [
        Wager(D(9), "banker"),
        Wager(D(501), "banker"),
        Wager(Money(1050), "banker"),
        Wager(D(10)),
        Wager(D(10), "banker", (Stake("tie", D(10)),)),
    ],
)
def test_a_bet_outside_the_rules_changes_nothing(wager):
    tournament = Tournament(settings())
    with pytest.raises(Refusal):
        tournament.bet(wager)
    assert (tournament.decisions, tournament.actor) == ([], 0)


def test_punto_banco_pays_by_casino_rules_and_stacked_cards_run_on():
    tournament = Tournament(settings(cards=BANKER_WINS + "9S 2D KH 3C"))
    for _ in range(2):
        for side in ("banker", "player"):
            tournament.bet(Wager(D(15), side))
        tournament.next_hand()
    assert tournament.standing.chips == (Money(102925), D(970))


def test_a_double_may_pass_the_limit():
    tournament = Tournament(settings(game="blackjack", cards="6S TS 9D 5H TH 9C TC", hands=1))
    for _ in range(2):
        tournament.bet(Wager(D(500)))
    tournament.move(Move.DOUBLE)
    tournament.move(Move.STAND)
    assert (tournament.stage, tournament.standing.chips) == (Stage.OVER, (D(2000), D(1500)))


def test_a_secret_bet_is_seen_only_by_its_own_seat_until_all_are_turned_over():
    tournament = Tournament(
        settings(game="blackjack", cards="TS TH 9D 9S 9H", hands=1, secret_last_bet=True)
    )
    tournament.bet(Wager(D(123)))
    assert [tournament.view(seat).seats[0].bet for seat in (0, 1, None)] == [
        Wager(D(123)),
        None,
        None,
    ]
    assert tournament.view(1).seats[0].has_bet
    tournament.bet(Wager(D(10)))
    assert tournament.view().seats[0].bet == Wager(D(123))


def test_a_hands_shoe_depends_only_on_the_seed_and_its_number():
    def second_shoe(bet):
        tournament = Tournament(settings())
        for _ in range(2):
            tournament.bet(Wager(D(bet), "player"))
        tournament.next_hand()
        return list(tournament.game.deck)

    assert second_shoe(10) == second_shoe(200) != list(Tournament(settings()).game.deck)


@pytest.mark.parametrize("seed", range(8))
def test_the_decisions_so_far_give_the_same_tournament(seed):
    rng = Random(seed)
    game = "blackjack" if seed % 2 else "punto-banco"
    chosen = settings(rng.randint(2, 7), game, hands=4, knockout=seed > 3, secret_last_bet=seed > 1)
    for now in play_at_random(Tournament(chosen), rng):
        assert len(now.hand.before.order) <= 3 or not (chosen.knockout and now.hand.number == 4)
        if rng.random() < 0.1 and now.decisions and now.hand.bets:
            again = Tournament(chosen, now.decisions)
            assert (again.view(), again.actor, again.game.view()) == (
                now.view(),
                now.actor,
                now.game.view(),
            )
    assert now.standing.places.count(1) == 1

"""What favours and twists do to a hand, and when a stop is over."""

from dataclasses import replace

import pytest

from casino_tui.cards import Card
from casino_tui.errors import Refusal
from casino_tui.games.blackjack import Move
from casino_tui.play.seats import Wager
from casino_tui.tour.favours import FAVOURS
from casino_tui.tour.run import Run, stop_of
from casino_tui.tour.simulation import play_a_stop, played_by
from casino_tui.tournament.estimates.chances import chances, chances_from
from casino_tui.tournament.estimates.coach import best_bets
from casino_tui.tournament.event import Stage
from casino_tui.tournament.perks import Perk, SeatHand, changes
from casino_tui.tournament.record import log_of, played_again
from casino_tui.tournament.settings import Goal
from casino_tui.tournament.standing import Exit, Standing, view_of
from tests.support import D
from tests.tour.runs import AT, run_of, stop_at

# At the final the player bets and is dealt first, then the rival, and then the dealer.
TWENTY, SIXTEEN = "TS 9H TD  KS 8H 9C ", "TS 9H TD  6S 8H 9C "


def nets(perks, net, hand=2, rival=-100, bet=100, chips=1000, **more):
    own = SeatHand(sorted(perks, key=[*Perk].index), 100 * chips, 100 * bet, 100 * net, **more)
    totals = [net, rival]
    for seat, _, cents in changes([own, SeatHand((), 100_000, 10_000, 100 * rival)], hand, 5):
        totals[seat] += cents / 100
    return totals


def bet(stop, *amounts):
    for amount in amounts:
        stop.bet(Wager(D(amount)))
    return stop


@pytest.mark.parametrize(
    ("perk", "net", "when", "paid", "but_not"),
    [
        (Perk.PUSH, 0, {}, 100, {"bet": 0}),
        (Perk.LONG, 100, {"is_long": True}, 400, {}),
        (Perk.DOUBLES, 150, {}, 450, {"bet": 150}),
        (Perk.STREAK, 100, {"form": 1}, 200, {"form": -1}),
        (Perk.BOUNCE, 100, {"form": -1}, 175, {"form": 0}),
        (Perk.EARLY, 100, {"hand": 1}, 200, {}),
        (Perk.FINALE, 100, {"hand": 5}, 200, {"hand": 4}),
        (Perk.LONE, 100, {"rival": 0}, 200, {"rival": 100}),
        (Perk.UNDERDOG, 100, {"chips": 999}, 150, {}),
        (Perk.ROLLER, 500, {"bet": 500}, 625, {"bet": 499}),
        (Perk.LAST_WORD, 100, {"bet": 101}, 125, {}),
        (Perk.FORGIVEN, -100, {}, 0, {"has_lost": True}),
        (Perk.BOUNTY, 100, {}, 300, {"rival": 0}),
    ],
)
def test_each_pays_when_its_words_say_so(perk, net, when, paid, but_not):
    assert (nets([perk], net, **when)[0], nets([perk], net, **but_not)[0]) == (paid, net)


def test_favours_multiply_and_none_makes_more_of_a_loss_but_the_loan():
    assert nets([Perk.BARGAIN, Perk.STREAK, Perk.PUSH, Perk.COIN], 0, form=1)[0] == 600
    losses = {perk: nets([perk], -100, hand=1, form=1)[0] for perk in FAVOURS}
    assert {p: n for p, n in losses.items() if n != -100} == {Perk.LOAN: -125, Perk.UMBRELLA: 0}


def test_nobody_pays_more_than_they_have():
    assert nets([Perk.LOAN], -900, bet=900)[0] == -1000
    assert nets([Perk.PICKPOCKET], 100, rival=-990) == [110, -1000]


def test_some_favours_change_the_table():
    favours = Perk.HEAD_START, Perk.LOAN, Perk.HIGHER_LIMIT, Perk.ROPE, Perk.LAST_WORD
    settings = played_by("timid", run_of("", favours).settings("Ivy", AT["train"], 1))
    stop, seat = play_a_stop(settings), stop_of(settings).seat
    seats = view_of(settings, Standing.at_the_start(settings)).seats
    assert [(each.chips, each.most_bet) for each in seats] == [
        (D(1500), D(1000)) if at == seat else (D(1000), D(220)) for at in range(len(seats))
    ]
    assert {[*hand.bets][-1] for hand in stop.hands} == {seat}


def test_a_favour_with_a_key_acts_on_one_hand_and_only_once():
    stop = stop_at("studio", TWENTY * 3, [Perk.COIN, Perk.SECOND_LOOK])
    stop.use(Perk.COIN)
    bet(stop, 100, 100).use(Perk.SECOND_LOOK)
    stop.make_again(["stand", "stand", *[[100, None], [100, None], "stand", "stand"] * 2])
    assert [stop.hands[at].nets[0] for at in (0, 2)] == [D(1800), D(100)]
    stop.next_hand()
    bet(stop, 100)
    with pytest.raises(Refusal, match="its one use"):
        stop.use(Perk.COIN)


def test_the_umbrella_cannot_be_put_up_once_the_cards_are_seen():
    with pytest.raises(Refusal, match="before you bet"):
        bet(stop_at("studio", SIXTEEN, [Perk.UMBRELLA]), 100, 100).use(Perk.UMBRELLA)


def test_the_keyhole_shows_the_cards_that_then_come():
    stop = bet(stop_at("studio", SIXTEEN + "2C 3D 4H", [Perk.PEEK]), 100, 100)
    assert stop.to_come == []
    stop.use(Perk.PEEK)
    stop.move(Move.HIT)
    assert (stop.game.hand.total, stop.to_come) == (18, list(Card.parse_all("3D 4H")))


def test_a_spare_ace_changes_one_card_and_a_save_keeps_that():
    stop = bet(stop_at("studio", SIXTEEN + "2C", [Perk.SWAP]), 100, 100)
    stop.use(Perk.SWAP)
    stop.move(Move.HIT)
    assert stop.game.hand.total == 19, "The rival's cards, and the next one, are as they were."
    stop.move(Move.STAND)
    again = played_again(log_of(stop), {0: "Ivy"})
    assert (stop.hand.nets[0], again.standing) == (D(150), stop.standing)


@pytest.mark.parametrize("venue", AT)
def test_a_stop_with_every_favour_is_played_again_from_its_log(venue):
    stop = play_a_stop(played_by("shark", run_of("", FAVOURS).settings("Ivy", AT[venue], 4)))
    assert played_again(log_of(stop), {}).standing == stop.standing
    assert len(stop.hands) <= stop.settings.hands and min(stop.standing.chips) >= D(0)


@pytest.mark.parametrize(
    ("venue", "chips", "hands_played", "goes_on"),
    [
        ("studio", (6000, 1000), 2, True),
        ("studio", (3625, 2415), 4, None),
        ("studio", (200, 4000), 4, False),
        ("studio", (1500, 1500), 5, True),
        ("studio", (1500, 2000), 3, None),
        ("mine", (2100, 1000, 1000), 0, True),
        ("mine", (1700, 2100, 1000), 0, False),
        ("kitchen", (1099, 500, 500), 3, False),
        ("kitchen", (1100, 2000, 500), 3, True),
    ],
)
def test_a_stop_ends_once_it_is_decided(venue, chips, hands_played, goes_on):
    stop = stop_at(venue)
    before = replace(stop.standing, chips=tuple(map(D, chips)), hands_played=hands_played)
    after = before.after(dict.fromkeys(range(len(chips)), D(0)), stop.settings)
    is_over = after.winner is not None
    assert (after.meets_the_goal(stop.settings.stop) if is_over else None) is goes_on


def test_a_seat_that_is_knocked_out_never_goes_on():
    stop = stop_at("train", goal=Goal(places=5))
    standing = replace(stop.standing, hands_played=stop.settings.knockouts[0] - 1)
    after = standing.after({at: D(at) for at in standing.order}, stop.settings)
    assert (after.out[0].reason, after.places[0]) == (Exit.KNOCKED_OUT, 5)
    assert not after.meets_the_goal(stop.settings.stop)


@pytest.mark.soak
@pytest.mark.parametrize("style", ["timid", "steady"])
def test_the_chances_allow_for_the_goal_and_the_favours(style):
    run = replace(Run.new(0, 3), favours=(Perk.BARGAIN, Perk.LOAN, Perk.PICKPOCKET))
    settings = played_by(style, run.settings("Ivy", AT["fair"], 1))
    stops = [play_a_stop(replace(settings, seed=seed)) for seed in range(200)]
    assert {stop.stage for stop in stops} == {Stage.OVER}
    went_on = sum(stop.standing.meets_the_goal(settings.stop) for stop in stops) / len(stops)
    shown = chances_from(view_of(settings, Standing.at_the_start(settings)), 4000)
    assert went_on == pytest.approx(shown[settings.stop.seat], abs=0.08)


@pytest.mark.parametrize("venue", ["steamer", "ball", "fair", "saloon"])
@pytest.mark.parametrize("behind", [28, 150, 300])
def test_the_chance_before_a_last_hand_is_near_that_of_the_coachs_bet(venue, behind):
    settings = stop_at(venue, favours=[Perk.LONE], stop=4).settings
    chips = (D(2328 - behind), *[D(2328)] * (len(settings.seats) - 1))
    start = Standing.at_the_start(settings)
    view = view_of(settings, replace(start, chips=chips, hands_played=settings.hands - 1, button=0))
    assert chances(view)[0] == pytest.approx(best_bets(view, 0)[0].chance, abs=0.03)


def test_a_spare_ace_is_never_one_that_the_keyhole_has_shown():
    stop = bet(stop_at("studio", SIXTEEN + "AS 3D 4H", [Perk.PEEK, Perk.SWAP]), 100, 100)
    stop.use(Perk.PEEK)
    stop.use(Perk.SWAP)
    assert stop.game.view().seats[0].hands[0].total == 21
    assert stop.to_come == list(Card.parse_all("AS 3D 4H"))


def test_a_failure_says_how_far_it_was_from_the_whole_goal():
    stop = stop_at("kitchen", "TS 8H 8D TD  6S KH KD 8C")
    stop.standing = replace(stop.standing, hands_played=3, have_lost=frozenset({0}))
    bet(stop, 100, 100, 100).make_again(["stand"] * 3)
    assert run_of("").after(stop).tries[0].why.endswith("you needed 200 more chips.")

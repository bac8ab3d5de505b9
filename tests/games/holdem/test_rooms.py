"""A table for money: stacks, rooms, rivals who come and go, and the books."""

from random import Random

import pytest

from casino_tui.errors import Refusal
from casino_tui.games.holdem.cash_table import CashTable
from casino_tui.games.holdem.game import HoldemGame
from casino_tui.games.holdem.info import HOLDEM
from casino_tui.games.holdem.rivals.reads import Notebook
from casino_tui.games.holdem.rivals.strategy import rivals_move
from casino_tui.games.holdem.rooms import ROOMS
from casino_tui.lobby.profile import Profile
from casino_tui.money import ZERO, Money
from casino_tui.play.deals import replay
from casino_tui.player import Player
from tests.games.holdem.hands import CALL, FOLD, cards
from tests.support import D, cashier, for_money, saved, write

SNUG, HARBOUR, LIBRARY, AQUARIUM = ROOMS
# Two-handed, the rival has the button, and so is dealt to first.
KINGS_AGAINST_ACES, ACES_AGAINST_KINGS = "AS KS AH KH 2C 7D 9C 3D 4H", "KS AS KH AH 2C 7D 9C 3D 4H"


def table_for(desk, names=("Ivy",), styles=None, deal="", seed=1):
    rng = Random(seed)
    table = CashTable(
        for_money(desk, HOLDEM, HoldemGame(rng, cards(deal))), rng, Notebook(), styles
    )
    table.open([desk.admit(name) for name in names], is_stacked=bool(deal))
    return table


def play_a_hand(table, choose):
    table.make_ready()
    steps, game = table.deal(), table.sitting.game
    while game.actor:
        decide = rivals_move(game)
        steps += table.sitting.act(decide() if decide else choose(game))
    table.settle()
    return steps


def all_in(game):
    return game.legal_moves()[-1]


@pytest.mark.parametrize(
    ("room", "cents", "allowed"),
    [
        (SNUG, 100_000, range(40, 201)),
        (SNUG, 10_050, range(40, 101)),
        (SNUG, 3_999, range(39, 40)),
        (SNUG, 100, range(1, 2)),
        (SNUG, 99, range(0)),
        (HARBOUR, 19_999, range(0)),
        (HARBOUR, 20_000, range(200, 201)),
        (AQUARIUM, 10**8, range(4000, 20_001)),
    ],
)
def test_what_one_sits_down_with(room, cents, allowed):
    assert room.buy_ins(Player("Ivy", Money(cents))) == allowed


def test_the_balance_is_the_way_in_and_each_room_has_its_regulars():
    table = table_for(cashier("Ivy,1000,0\n"))
    with pytest.raises(Refusal, match=r"The Aquarium needs \$4,000, and Ivy has \$1,000"):
        table.move_to(AQUARIUM)
    assert (table.room, table.chairs[0].stack, len(table.chairs)) == (SNUG, 200, 6)
    table.move_to(LIBRARY)
    assert table.chairs[0].stack == 1000
    assert sorted(chair.who.style for chair in table.rivals) == sorted(LIBRARY.regulars)
    table.move_to(LIBRARY, rivals=2)
    assert len(table.chairs) == 3


def test_chips_that_were_played_stay_on_the_table():
    table = table_for(cashier("Ivy,150,0\n"))
    ivy = table.chairs[0]
    table.top_up(ivy, D(60))
    play_a_hand(table, lambda game: FOLD)
    for amount in (D(40), D(149), None):
        with pytest.raises(Refusal, match=r"from \$58 to \$148"):
            table.top_up(ivy, amount)
    table.top_up(ivy, D(148))
    assert (ivy.stack, saved()["Ivy"]) == (148, ("148", 0))


def test_a_rival_who_goes_broke_makes_way_for_another():
    table = table_for(cashier("Ivy,500,0\n"), styles=["copycat"], deal=ACES_AGAINST_KINGS)
    play_a_hand(table, all_in)
    assert saved()["Ivy"] == ("700", 1)
    [news] = table.make_ready()
    assert news == f"Polly is out of chips, and {table.rivals[0].who.name} sits down."
    assert (table.rivals[0].who.name != "Polly", table.rivals[0].stack) == (True, 200)


def test_someone_who_cannot_buy_in_again_moves_down():
    table = table_for(cashier("Ivy,1150,0\n"), styles=["copycat"])
    table.move_to(HARBOUR)
    table.chairs[0].stack = 0
    write("Ivy,150,0\n")
    assert table.make_ready() == ["The Harbour Club needs $200, so you move down."]
    assert (table.room, table.chairs[0].stack) == (SNUG, 150)


def test_a_stack_is_never_more_than_the_balance():
    desk = cashier("Ivy,500,0\n")
    table = table_for(desk)
    write("Ivy,70,0\n")
    table.make_ready()
    assert table.chairs[0].stack == 70


def test_a_friend_who_joins_takes_a_rivals_chair_and_no_rival_keeps_their_name():
    desk = cashier()
    table = table_for(desk)
    name = table.rivals[0].who.name
    table.join([desk.admit(name.upper())])
    assert [chair.who.style is None for chair in table.chairs] == [True] * 2 + [False] * 4
    assert name not in [chair.who.name for chair in table.rivals]
    play_a_hand(table, lambda game: CALL)
    assert len(desk.history.rounds.entries(name)) == 1


def test_the_button_moves_one_seat_each_hand():
    table = table_for(cashier(), styles=["timid"] * 3)
    buttons = [play_a_hand(table, lambda game: FOLD)[0].view.seats[-1].name for _ in range(5)]
    names = [chair.who.name for chair in table.chairs]
    assert [names.index(name) for name in buttons] == [2, 3, 0, 1, 2]


def test_leaving_checks_where_that_is_free_and_an_all_in_is_played_out():
    table = table_for(cashier("Ivy,100,0\n"), styles=["copycat"], deal=KINGS_AGAINST_ACES)
    table.deal()
    table.sitting.act(CALL)
    table.sitting.act(100)
    assert "Ivy -$100 (lost with a pair of kings)" in table.sitting.leave()
    assert saved()["Ivy"] == ("0", 0)


@pytest.mark.parametrize("seed", range(3))
def test_the_books_agree_with_the_hands_and_every_hand_plays_again(seed):
    desk, rng = cashier("Ivy,5000.50,0\nTeo,5000,0\n"), Random(seed)
    table = table_for(desk, ("Ivy", "Teo"), seed=seed)
    shown = [play_a_hand(table, lambda game: rng.choice(game.legal_moves()[:3])) for _ in range(12)]
    entries = desk.history.rounds.entries("Ivy")
    net = Money.sum(entry.net for entry in entries)
    assert saved()["Ivy"] == ((Money(500_050) + net).plain(), sum(e.net > ZERO for e in entries))
    assert all(entry.net >= -entry.bet and len(entry.deal) < 1000 for entry in entries)
    assert [replay(HOLDEM, entry.deal).steps for entry in entries] == shown
    assert desk.tonight.of("Ivy").nets == {"holdem": net}
    assert not desk.tonight.of("Ivy").free_wins
    profile = Profile.of(desk.players.find("Ivy"), desk.players, desk.history, desk.today())
    assert (profile.against_rivals, profile.expected_net, profile.luck) == (net, ZERO, ZERO)

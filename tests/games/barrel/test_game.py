from collections import Counter
from copy import deepcopy
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from casino_tui.errors import FileError, Refusal
from casino_tui.games.barrel import Barrel, BarrelMove, Fate, GameMaster, GiftCard, Participant
from casino_tui.games.barrel.barrel_file import read_barrel
from casino_tui.games.barrel.game import BarrelGame
from casino_tui.games.barrel.odds import computer_move, switch_odds
from casino_tui.player import Player
from casino_tui.rounds import Entrant
from scripts.barrel_odds import measure
from tests.support import D, write

CLEAN, DEAR = "aA1 bB2 cC3", "aA10 bB20 cC30"
DEFAULT = read_barrel()


def cards(text):
    """`aB5` is category a, company B and $5."""
    return [GiftCard(word[0], word[1], D(int(word[2:]))) for word in text.split()]


def game(*hands, draws="", computers=0):
    spare = cards("zZ999") * 2 * len(hands)
    people = [Participant(f"P{n}", n >= len(hands) - computers) for n in range(len(hands))]
    master = GameMaster(Barrel(cards(" ".join([*hands, draws])) + spare), people)
    master.deal()
    return master


def ending(master):
    while master.turn is not None:
        master.play(BarrelMove.KEEP)
    return [(each.fate, each.reason) for each in master.participants]


@pytest.mark.parametrize("count", [1, 9])
def test_two_to_eight_take_part(count):
    with pytest.raises(Refusal, match="2 to 8"):
        GameMaster(Barrel(DEFAULT), [Participant(str(n)) for n in range(count)])


def test_names_differ():
    with pytest.raises(Refusal, match="different names"):
        GameMaster(Barrel(DEFAULT), [Participant("Ivy"), Participant(" IVY")])


def test_each_draws_three_cards_in_turn():
    assert [list(each.hand) for each in game(CLEAN, DEAR).participants] == [
        cards(CLEAN),
        cards(DEAR),
    ]


def test_3000_stays_in_and_3001_is_out_and_has_no_turn():
    master = game("aA1 bB1000 cC2000", "aA1 bB999 cC2000")
    assert master.turn == 1
    assert ending(master) == [
        (Fate.OVER_THE_LIMIT, "$3,001 is above $3,000"),
        (Fate.WON, "the lowest total"),
    ]


def test_the_limit_is_checked_only_once():
    master = game(CLEAN, "aA1 aB2 cC3", draws="dD5000")
    master.play(BarrelMove.SWITCH_FIRST)
    assert ending(master)[0][0] is Fate.WON


def test_a_switch_takes_the_cards_place_and_there_is_no_third():
    master = game(CLEAN, DEAR, draws="dD4 eE5")
    master.play(BarrelMove.SWITCH_SECOND)
    assert master.turn == 0
    [shown, _] = master.play(BarrelMove.SWITCH_SECOND)
    assert shown.view.news == "P0 switches D $4 for E $5."
    assert list(master.participants[0].hand) == cards("aA1 eE5 cC3")
    assert master.turn == 1
    master.play(BarrelMove.KEEP)
    assert master.legal_moves() == []
    with pytest.raises(Refusal):
        master.play(BarrelMove.SWITCH_FIRST)


@pytest.mark.parametrize(
    ("hand", "fate", "reason"),
    [
        ("aA1 ba2 cC3", Fate.SAME_COMPANY_OR_VALUE, "two A cards"),
        ("aA1 bB1 cC1", Fate.SAME_COMPANY_OR_VALUE, "three $1 cards"),
        ("aA1 aB2 cC3", Fate.SAME_CATEGORY, "two a cards"),
    ],
)
def test_a_repeat_cannot_win_however_low(hand, fate, reason):
    assert ending(game(hand, DEAR)) == [(fate, reason), (Fate.WON, "the lowest total")]
    assert fate.is_elimination is (fate is not Fate.SAME_CATEGORY)


def test_equal_lowest_totals_share_the_win():
    master = game(CLEAN, DEAR, "dD3 eE2 fF1")
    assert ending(master)[1] == (Fate.OUTDONE, "$54 above the lowest")
    assert [(o.won, o.net) for o in master.result] == [(True, D(0)), (False, D(0)), (True, D(0))]


@pytest.mark.parametrize("hand", ["aA1 aB2 cC3", "aA3000 bB2 cC3"])
def test_if_nobody_qualifies_nobody_wins(hand):
    master = game(hand, hand)
    ending(master)
    assert (master.winners, [o.won for o in master.result]) == ([], [False, False])


def test_beating_only_computers_is_no_win_and_they_have_no_outcome():
    master = game(CLEAN, DEAR, computers=1)
    ending(master)
    assert [(o.name, o.won) for o in master.result] == [("P0", False)]


@pytest.mark.parametrize(
    ("mine", "theirs", "move"),
    [
        ("aA5 bA9 cC500", DEAR, BarrelMove.SWITCH_SECOND),
        (DEAR, CLEAN, BarrelMove.SWITCH_THIRD),
        (CLEAN, DEAR, BarrelMove.KEEP),
    ],
)
def test_the_computer_mends_clashes_chases_and_keeps_a_lead(mine, theirs, move):
    assert computer_move(game(mine, theirs).view()) is move


@given(st.integers(), st.integers(2, 8))
def test_any_game_ends_with_its_cards_and_a_rightful_winner(seed, count):
    rng, barrel = Random(seed), Barrel(DEFAULT)
    barrel.shuffle(rng)
    master = GameMaster(barrel, [Participant(str(n)) for n in range(count)])
    master.deal()
    given_up = []
    while master.turn is not None:
        move = rng.choice(master.legal_moves())
        given_up += [master.participants[master.turn].hand[move.value]] * (
            move is not BarrelMove.KEEP
        )
        master.play(move)
    held = [card for each in master.participants for card in each.hand]
    assert Counter([*held, *given_up, *barrel]) == Counter(DEFAULT)
    qualified = {
        each.name: sum(card.value.cents for card in each.hand)
        for each in master.participants
        if each.fate is not Fate.OVER_THE_LIMIT
        and all(
            len({getattr(c, f) for c in each.hand}) == 3 for f in ("category", "company", "value")
        )
    }
    assert [w.name for w in master.winners] == [
        n for n, t in qualified.items() if t == min(qualified.values())
    ]
    assert all(each.fate and each.reason for each in master.participants)


def test_every_rule_bites_with_the_default_barrel():
    shares = measure(DEFAULT, games=500)
    assert Barrel(DEFAULT).room_for == 8
    assert 0.10 < shares["hands out at the limit"] < 0.20
    assert shares["hands ending on a repeated company"] > 0.01
    assert shares["hands ending on a repeated value"] > 0.01
    assert shares["games with no winner"] < 0.05


@pytest.mark.parametrize(
    ("header", "row"),
    [
        ("", "Food,Acme,1250"),
        ("", "Food, Acme, $1,250"),
        ("", 'Food,"Acme","$1,250.00",'),
        ("My cards\n\nVALUE;Company;Category\n", "$1,250;Acme;Food"),
        ("\ufeff", "Food\tAcme\t1.250,00\r"),
    ],
)
def test_a_barrel_file_in_any_dialect(header, row):
    assert read_barrel(write(header + f"{row}\n" * 10)) == (GiftCard("Food", "Acme", D(1250)),) * 10


@pytest.mark.parametrize(
    ("row", "why"),
    [
        ("Food,Acme", "line 11: expected 3 values"),
        ("Food,Acme,lots", "line 11: the value 'lots' is not a number"),
        ("Food,,5", "line 11: the company is empty"),
        ("Food,Acme,-5", r"line 11: the value must be above \$0"),
    ],
)
def test_a_bad_row_is_refused_with_its_line(row, why):
    with pytest.raises(FileError, match=why):
        read_barrel(write("Food,Acme,5\n" * 10 + row))


def test_a_heading_that_is_taken_on_trust_is_told():
    told = []
    read_barrel(write("Category,Shop,Value\n" + "Food,Acme,5\n" * 10, "b.csv"), told.append)
    assert told == ["In b.csv, 'Shop' is taken as the company column."]


def test_a_barrel_needs_five_cards_each():
    assert Barrel(DEFAULT[:19]).room_for == 3
    with pytest.raises(FileError, match="at least 10"):
        read_barrel(write("Food,Acme,5\n" * 9))


@pytest.mark.parametrize("seed", [0, *(pytest.param(n, marks=pytest.mark.soak) for n in (1, 2, 3))])
def test_the_odds_of_a_switch_against_making_it_with_every_card(seed):
    game = BarrelGame(read_barrel(), Random(seed))
    game.start([Entrant(Player(name)) for name in "ABCD"])
    view, barrel = game.view(), list(game.master.barrel)
    for place, odds in enumerate(switch_odds(view, barrel)):
        qualifies = leads = 0
        for card in barrel:
            master = deepcopy(game.master)
            master.barrel.move_to_top([card])
            master.play(BarrelMove(place))
            while master.turn is not None:
                master.play(BarrelMove.KEEP)
            fate = master.participants[view.focus].fate
            qualifies += fate in (Fate.WON, Fate.OUTDONE)
            leads += fate is Fate.WON
        assert odds == (qualifies, leads, len(barrel))


def test_the_first_turn_moves_round_and_everyone_who_is_in_still_has_one():
    game, people = BarrelGame(read_barrel(), Random(1)), [Entrant(Player(name)) for name in "ABC"]
    for order in ("ABC", "BCA", "CAB", "ABC"):
        game.start(people)
        out, turns = {each.name for each in game.view().participants if each.fate}, []
        while game.actor:
            turns.append(game.actor)
            game.act(BarrelMove.KEEP)
        assert turns == [name for name in order if name not in out]

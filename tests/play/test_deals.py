"""A stored deal plays again exactly, for every game."""

from dataclasses import replace
from random import Random

import pytest

from casino_tui import catalogue
from casino_tui.cards import Card
from casino_tui.errors import Refusal
from casino_tui.games.barrel.barrel_file import read_barrel
from casino_tui.games.barrel.odds import computer_move
from casino_tui.games.blackjack import BlackjackGame, BlackjackRules, Move
from casino_tui.games.blackjack.info import BLACKJACK
from casino_tui.play.casino import Casino
from casino_tui.play.deals import replay, write_deal
from casino_tui.play.ledger import NoLedger
from casino_tui.play.runner import Runner
from casino_tui.play.seats import Computer, Wager, with_computers
from casino_tui.player import Player
from casino_tui.rounds import Entrant, Setup, Stake
from tests.games.test_contract import entrants, every_game
from tests.support import D, cashier, for_money, options_file


def plays_again(info, runner, game, seats, rng):
    steps = runner.deal(seats)
    while game.actor:
        steps += runner.act(rng.choice(game.legal_moves()))
    again = replay(info, write_deal(runner.finished))
    return (again.steps, again.results) == (steps, game.results)


@every_game
@pytest.mark.parametrize("seed", range(5))
def test_replaying_gives_the_same_steps(info, seed):
    rng = Random(seed)
    choices = {option.name: rng.choice(option.choices) for option in info.options}
    own_cards = [replace(c, company=f"Ö {c.company}") if seed % 2 else c for c in read_barrel()]
    game = info.new_game(Setup(choices, rng, own_cards=own_cards[: 60 - seed]))
    runner = Runner(info, game, NoLedger())
    for _ in range(20):
        seats = list(entrants(info, game, rng))
        if len(seats) > 1:
            seats[0] = seats[0]._replace(policy=lambda view, moves: rng.choice(moves))
        assert plays_again(info, runner, game, seats, rng)


def test_a_shoe_that_runs_out_in_mid_round_plays_again():
    rng = Random(1)
    game, times = BlackjackGame(BlackjackRules(decks=1, penetration=90), rng), 0
    runner = Runner(BLACKJACK, game, NoLedger())
    seats = [Entrant(Player(f"P{n}"), (Stake("hand", D(5)),)) for n in range(7)]
    for _ in range(12):
        assert plays_again(BLACKJACK, runner, game, seats, rng)
        times += game.shoe.ran_out
    assert times > 2


# A hand of poker has rivals to store, and its own test.
@pytest.mark.parametrize(
    "info", [info for info in catalogue.infos() if not info.has_rivals], ids=lambda info: info.id
)
def test_a_usual_round_is_stored_in_200_bytes_and_plays_again_from_the_history(info):
    options = options_file(None)
    casino = Casino(cashier(), options, Random(3))
    sitting, ivy = casino.open_sitting(info), casino.cashier.admit("Ivy")
    sitting.seat(
        [ivy] if info.spots else with_computers([ivy, None, None, None], Computer(computer_move))
    )
    shown = []
    for _ in range(10):
        sitting.open_betting()
        if sitting.bettor:
            sitting.place(Wager(D(25), info.spots[0].id))
        shown.append(sitting.start_round())
        while sitting.game.actor:
            shown[-1] += sitting.act(sitting.game.legal_moves()[-1])
    deals = [entry.deal for entry in casino.cashier.history.rounds.entries("Ivy")]
    assert [replay(info, deal).steps for deal in deals] == shown
    assert max(len(deal.encode()) for deal in deals) <= 200


def test_a_round_that_is_left_in_the_middle_plays_again():
    bank, game = cashier(), BlackjackGame(BlackjackRules(), Random(1))
    game.shoe.move_to_top(Card.parse_all("TS AD 6H 8C"))
    sitting = for_money(bank, BLACKJACK, game)
    sitting.seat([bank.admit("Ivy")])
    sitting.place(Wager(D(5)))
    sitting.start_round()
    sitting.leave()
    [entry] = bank.history.rounds.entries("Ivy")
    assert replay(BLACKJACK, entry.deal).moves == [Move.DECLINE, Move.STAND]


@pytest.mark.parametrize(
    ("deal", "words"),
    [
        ("", "before deals were kept"),
        ("[1,", "damaged"),
        ('[[["Ivy",900,0,"hand",5]],[],[{},"TS",[4,4,4,4,4,4,4,4,4,96]]]', "damaged"),
    ],
)
def test_a_deal_that_cannot_be_played_is_refused(deal, words):
    with pytest.raises(Refusal, match=words):
        replay(BLACKJACK, deal)


def test_a_game_that_gives_no_steps_is_saved_without_a_deal_also_once_its_bets_are_cleared():
    bank, game = cashier(), BlackjackGame(BlackjackRules(), Random(1), watched=False)
    game.shoe.move_to_top(Card.parse_all("TS TD 6H 8C"))
    sitting = for_money(bank, BLACKJACK, game)
    sitting.seat([bank.admit("Ivy")])
    sitting.place(Wager(D(5)))
    sitting.start_round()
    sitting.open_betting()
    sitting.leave()
    assert [(e.net, e.deal) for e in bank.history.rounds.entries("Ivy")] == [(D(-5), "")]

"""One runner serves money, chips and practice, and only the first can reach a file."""

import subprocess
import sys
from functools import partial
from pathlib import Path
from random import Random

import pytest

from casino_tui import catalogue
from casino_tui.cards import Card
from casino_tui.errors import Refusal
from casino_tui.games.barrel.barrel_file import read_barrel
from casino_tui.games.blackjack import BlackjackRules, Move
from casino_tui.games.blackjack.computer import by_the_chart
from casino_tui.games.blackjack.info import BLACKJACK
from casino_tui.games.punto_banco.info import PUNTO_BANCO
from casino_tui.option import defaults
from casino_tui.play.ledger import ChipLedger, NoLedger
from casino_tui.play.seats import Computer, Guest, Wager
from casino_tui.play.sitting import Sitting
from casino_tui.player import Player
from casino_tui.rounds import Setup, Stake
from tests.support import D, cashier


def new_game(info, cards=""):
    setup = Setup(defaults(info.options), Random(1), Card.parse_all(cards), read_barrel())
    return info.new_game(setup)


def files():
    return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}


@pytest.mark.parametrize("ledger", [partial(ChipLedger, D(1000)), NoLedger])
@pytest.mark.parametrize("info", catalogue.infos(), ids=lambda info: info.id)
def test_a_round_for_chips_or_for_practice_touches_no_file(info, ledger):
    bank, rng = cashier(), Random(2)
    people = [bank.admit(name) for name in ("Ivy", "Teo")[: info.seats[-1]]]
    before, sitting = files(), Sitting(info, new_game(info), ledger())
    sitting.seat(people)
    for _ in range(10):
        sitting.open_betting()
        while sitting.bettor:
            sitting.place(Wager(D(10), info.spots[0].id))
        sitting.start_round()
        while sitting.game.actor:
            sitting.act(rng.choice(sitting.game.legal_moves()))
    sitting.leave()
    bank.history.close()
    assert (sitting.rounds_played, files(), bank.tonight.standings()) == (10, before, [])
    for guest, person in zip(sitting.seated, people, strict=True):
        expected = person.balance if ledger is NoLedger else D(1000) + guest.net
        assert guest.player.balance == expected


def test_a_sitting_without_accounts_loads_nothing_that_could_write_a_file():
    code = "import sys, casino_tui.play.sitting; print([m for m in sys.modules if 'store' in m])"
    run = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert run.stdout == "[]\n"


def test_a_seated_computer_bets_in_its_turn_and_has_a_place_in_the_standings():
    rival = Computer(partial(by_the_chart, BlackjackRules()), Wager(D(10)))
    sitting = Sitting(BLACKJACK, new_game(BLACKJACK, "TS TH 9D KS KH 9C"), ChipLedger(D(1000)))
    sitting.seat([Guest(Player("Cog"), computer=rival), Player("Ivy")])
    sitting.place(Wager(D(300)))
    sitting.start_round()
    sitting.act(Move.STAND)
    assert [guest.player.balance for _, guest in sitting.standings()] == [D(1300), D(1010)]


@pytest.mark.parametrize(
    ("wager", "words"),
    [
        (Wager(D(0), "banker"), "from \\$1 to \\$100"),
        (Wager(D(101), "banker"), "from \\$1 to \\$100"),
        (Wager(D(5)), "Pick a side first"),
        (Wager(D(5), "banker", (Stake("roulette", D(1)),)), "no bet on 'roulette'"),
        (Wager(D(100), "banker", (Stake("tie", D(1)),)), "come to \\$101"),
    ],
)
def test_a_bet_is_checked_against_the_chips_and_not_the_account(wager, words):
    sitting = Sitting(PUNTO_BANCO, new_game(PUNTO_BANCO), ChipLedger(D(100)))
    sitting.seat([Player("Ivy", D(5000))])
    with pytest.raises(Refusal, match=words):
        sitting.place(wager)
    assert sitting.wagers == {}

"""A sitting's mistakes can be asked again, exactly as they were."""

from random import Random

import pytest

from casino_tui.cards import Card
from casino_tui.games.blackjack import BlackjackGame, BlackjackRules, Move
from casino_tui.games.blackjack.info import BLACKJACK
from casino_tui.games.video_poker.info import VIDEO_POKER
from casino_tui.option import defaults
from casino_tui.play.account_ledger import AccountLedger
from casino_tui.play.deals import game_at, replay
from casino_tui.play.seats import Wager
from casino_tui.play.sitting import Sitting
from casino_tui.rounds import Moved, Setup
from tests.support import D, cashier


@pytest.mark.parametrize(("info", "names"), [(BLACKJACK, ["Ivy", "Teo"]), (VIDEO_POKER, ["Ivy"])])
def test_each_mistake_is_ruled_the_same_when_it_is_made_again(info, names):
    desk, rng = cashier("Ivy,100000,0\nTeo,100000,0\n"), Random(3)
    ledger = AccountLedger(desk, info)
    sitting = Sitting(info, info.new_game(Setup(defaults(info.options), rng)), ledger)
    sitting.seat([desk.admit(name) for name in names])
    for _ in range(25):
        sitting.game.shuffle_if_due()
        sitting.open_betting()
        while sitting.bettor:
            sitting.place(Wager(D(10)))
        sitting.start_round()
        while sitting.game.actor:
            sitting.act(rng.choice(sitting.game.legal_moves()))
    recorded = sum(1 for name in names for _ in desk.history.rounds.mistakes(name))
    desk.history.close()

    assert len(ledger.mistakes) == recorded > 10
    for mistake in ledger.mistakes:
        game, finished = game_at(mistake), replay(info, mistake.round.deal)
        assert game.actor == mistake.round.name
        assert mistake.ruling in [info.judge(game, move)() for move in game.legal_moves()]
        # A replay pairs rulings with steps, so each move must be one step.
        assert [
            s.event.move for s in finished.steps if isinstance(s.event, Moved)
        ] == finished.moves


def test_a_friends_decisions_do_not_count_towards_which_one_is_asked_again():
    desk = cashier()
    ledger, game = AccountLedger(desk, BLACKJACK), BlackjackGame(BlackjackRules(), Random(1))
    game.shoe.move_to_top(Card.parse_all("2S 2H TD 3S 3H 8C 2C 2D 3C 9H 3D"))
    sitting = Sitting(BLACKJACK, game, ledger)
    sitting.seat([desk.admit(name) for name in ("Ivy", "Teo")])
    for _ in range(2):
        sitting.place(Wager(D(10)))
    sitting.start_round()
    for move in [
        "hit",
        "hit",
        "stand",
        "hit",
        "hit",
        "hit",
        "stand",
    ]:  # Ivy stands on 9, and Teo hits 17.
        sitting.act(Move(move))
    asked = [(each.round.name, game_at(each)) for each in ledger.mistakes]
    assert [(name, at.actor, at.hand.total) for name, at in asked] == [
        ("Ivy", "Ivy", 9),
        ("Teo", "Teo", 17),
    ]

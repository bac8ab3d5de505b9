"""A medal for a feat goes by what happened in the round."""

from random import Random

import pytest

from casino_tui import catalogue
from casino_tui.cards import Card
from casino_tui.games.barrel.barrel_file import read_barrel
from casino_tui.games.video_poker import PAYTABLES, Hold
from casino_tui.option import defaults
from casino_tui.play.seats import Wager
from casino_tui.rounds import Entrant, Feat, Medal, Setup, Stake
from casino_tui.store import Entry
from tests.play.test_skill import won
from tests.support import NOON, D, cashier, for_money, rich, settle_round

POKER = catalogue.find("video-poker").info
HANDS = [
    ("deuces", "2S 2H 2D 2C 9S", set()),
    ("deuces", "9S 9H 9D 2C 5S", set()),
    ("deuces", "9S 9H 9D 9C 2S", {"quads"}),
    ("deuces", "2S 3S 4S 5S 6S", set()),
    ("deuces", "7S 3S 4S 5S 6S", {"straight-flush"}),
    ("deuces", "AS KS QS JS TS", {"royal"}),
    ("jacks-9-6", "2S 2H 2D 2C 9S", {"quads"}),
    ("jacks-9-6", "2S 3S 4S 5S 6S", {"straight-flush"}),
]


@pytest.mark.parametrize(("paytable", "cards", "medals"), HANDS)
def test_a_wild_card_earns_no_medal_now_or_in_an_old_round(paytable, cards, medals):
    till, choices = cashier(), defaults(catalogue.options()) | {"paytable": paytable}
    table = for_money(till, POKER, POKER.new_game(Setup(choices, Random(1), Card.parse_all(cards))))
    table.seat([till.admit("Ivy")])
    table.place(Wager(D(1)))
    table.start_round()
    table.act(Hold(31))
    told = table.results[0].cards
    till.history.rounds.record(
        [Entry(NOON, "Teo", POKER.id, str(PAYTABLES[paytable]), cards=told, won=True)]
    )
    assert {award.medal.id for award in till.awards} == medals
    assert won(till, "Ivy") == won(till, "Teo") == medals


def test_a_stored_medal_needs_no_text_and_old_rounds_are_judged_once():
    asked, history = [], (desk := cashier()).history
    feats = [
        Feat(Medal(name, name, ""), lambda c, n=name: asked.append(c) or c == n) for name in "ab"
    ]
    history.rounds.record([Entry(NOON, "Ivy", "toy", cards="a")])
    settle_round(desk, Entry(NOON, "Ivy", "toy", cards="?", net=D(1), won=True), ("b",))
    assert history.medals.won("Ivy", "toy", feats) == {"a", "b"}
    assert history.medals.won("Ivy", "toy", feats) == {"a", "b"}
    assert asked == ["a", "a"]


def any_hand(game, result, test):
    own = (seat for seat in game.seats if seat.player.name == result.outcome.name)
    return any(test(hand) for seat in own for hand in seat.hands)


def ended_at(game, size, *totals):
    played = game.round
    return len(played.player) == len(played.banker) == size and played.ending[:2] in totals


def total_of(game, result):
    return next(p.total for p in game.view().participants if p.name == result.outcome.name)


IN_THE_GAME = {
    "blackjack": lambda g, r: any_hand(g, r, lambda hand: hand.is_blackjack),
    "five-cards": lambda g, r: any_hand(g, r, lambda hand: len(hand) >= 5 and hand.total <= 21),
    "sevens": lambda g, r: any_hand(g, r, lambda hand: [c.points for c in hand] == [7, 7, 7]),
    "dead-heat": lambda g, r: ended_at(g, 2, (8, 8), (9, 9)),
    "le-grand": lambda g, r: r.outcome.won and ended_at(g, 2, (9, 8), (8, 9)),
    "zero-all": lambda g, r: ended_at(g, 3, (0, 0)),
    "barrel": lambda g, r: r.outcome.won,
    "bargain": lambda g, r: r.outcome.won and total_of(g, r) <= D(100),
}


@pytest.mark.parametrize(
    ("game_id", "spot"), [("blackjack", "hand"), ("punto-banco", "player"), ("barrel", "")]
)
def test_the_game_and_the_recorded_text_agree_on_every_feat(game_id, spot):
    info, rng, seen = catalogue.find(game_id).info, Random(3), set()
    game = info.new_game(Setup(defaults(catalogue.options()), rng, (), read_barrel()))
    stakes = (Stake(spot, D(1)),) if spot else ()
    for _ in range(400):
        game.shuffle_if_due()
        game.start([Entrant(rich(name), stakes) for name in ("Ivy", "Teo")])
        while game.actor:
            game.act(rng.choice(game.legal_moves()))
        for result in game.results:
            for feat in info.feats:
                by_text = feat._replace(happened=None).is_earned(game, result)
                assert feat.is_earned(game, result) == by_text
                assert IN_THE_GAME[feat.medal.id](game, result) == by_text
                seen |= {feat.medal.id} if by_text else set()
    assert len(seen) >= len(info.feats) - 1

"""A table's course, with no screen."""

from random import Random

import pytest

from casino_tui.cards import Card
from casino_tui.errors import Refusal
from casino_tui.games.blackjack import Move
from casino_tui.games.blackjack.info import BLACKJACK
from casino_tui.games.punto_banco.info import PUNTO_BANCO
from casino_tui.play.betting import Betting, Phase
from casino_tui.play.casino import Casino
from casino_tui.play.seats import Computer, Fillers, Wager
from casino_tui.rounds import Stake
from tests.support import D, cashier, options_file, saved

BANKER_WINS = "KS 2D 4H AS 3C 6H"


def seated(info, cards, *names):
    casino = Casino(cashier(), options_file(None), Random(1), (), Card.parse_all(cards))
    table = casino.open_sitting(info)
    table.seat([casino.cashier.admit(name) for name in names])
    betting = Betting(table, casino.lineup)
    betting.open()
    return casino, table, betting


def test_bets_go_round_and_a_broke_guest_leaves_the_table_but_not_the_lineup():
    casino, table, betting = seated(PUNTO_BANCO, BANKER_WINS, "Mara", "Teo")
    with pytest.raises(Refusal, match="Pick a side"):
        betting.place(Wager(D(75)))
    for side, dollars in (("player", 75), ("banker", 10)):
        assert betting.phase is Phase.BETTING
        betting.place(Wager(D(dollars), side))
    assert betting.phase is Phase.DEALING
    table.start_round()
    betting.end_round()
    news = betting.repeat()
    assert ([each.name for each in news.unseated], news.bets_returned) == (["Mara"], [])
    assert (betting.phase, table.bettor.last_wager.side) == (Phase.BETTING, "banker")
    assert casino.lineup.names == ["Mara", "Teo"]
    betting.give_up_seat()
    casino.leave()
    assert (betting.phase, casino.lineup.names) == (Phase.CLOSED, ["Mara", "Teo"])


def test_nothing_can_be_done_out_of_its_time():
    _, table, betting = seated(BLACKJACK, "", "Teo")
    for too_soon in (betting.again, betting.repeat, betting.end_round):
        with pytest.raises(Refusal):
            too_soon()
    betting.place(Wager(D(5)))
    for too_late in (lambda: betting.place(Wager(D(9))), betting.sit_out, betting.give_up_seat):
        with pytest.raises(Refusal):
            too_late()
    assert table.wagers == {"teo": Wager(D(5))}


def test_several_stakes_are_one_round_in_the_file_and_a_line_each_in_the_history():
    casino, table, _ = seated(PUNTO_BANCO, BANKER_WINS, "Teo")
    with pytest.raises(Refusal, match="come to \\$141"):
        table.place(Wager(D(140), "banker", (Stake("tie", D(1)),)))
    edges = [table.game.house_edge(spot) for spot in ("banker", "tie")]
    table.place(Wager(D(30), "banker", (Stake("tie", D(10)),)))
    table.start_round()
    [entry] = casino.cashier.history.rounds.entries("Teo")
    assert (saved()["Teo"], entry.bet, entry.bet_on) == (("160", 19), D(40), "banker")
    assert [(bet.net, bet.house_edge) for bet in entry.bets] == [
        (D(30), edges[0]),
        (D(-10), edges[1]),
    ]
    assert entry.house_edge == pytest.approx(0.75 * edges[0] + 0.25 * edges[1])


def test_a_computers_seat_plays_by_its_policy_and_enters_no_file():
    casino, table, betting = seated(BLACKJACK, "TS 5H 9D TH 6H 8C 9S", "Teo")
    betting.place(Wager(D(10)))
    table.filled_by = Fillers(Computer(lambda view, moves: Move.DOUBLE, Wager(D(5))), 1)
    table.start_round()
    table.act(Move.STAND)
    assert [result.outcome.net for result in table.game.results] == [D(10), D(10)]
    assert [guest.name for _, guest in table.standings()] == ["Teo"]
    assert ("Abacus" in saved(), casino.cashier.history.rounds.entries("Abacus")) == (False, [])


def test_the_same_bets_are_returned_if_a_side_bet_makes_them_too_much():
    _, table, betting = seated(BLACKJACK, "TS TD 9H 9C", "Teo")
    betting.place(Wager(D(100), extras=(Stake("perfect-pairs", D(30)),)))
    table.start_round()
    table.act(Move.STAND)
    betting.end_round()
    assert saved()["Teo"][0] == "110"  # Enough for the hand, but not for both.
    assert [each.name for each in betting.repeat().bets_returned] == ["Teo"]
    assert (betting.phase, table.wagers) == (Phase.BETTING, {})


@pytest.mark.parametrize(("side_bet", "is_offered"), [(20, True), (21, False)])
def test_a_side_bet_is_offered_again_only_if_the_balance_covers_it_too(side_bet, is_offered):
    _, table, betting = seated(BLACKJACK, "TS TD 9H 9C", "Teo")
    extras = (Stake("perfect-pairs", D(side_bet)),)
    betting.place(Wager(D(100), extras=extras))
    table.start_round()
    table.act(Move.STAND)
    betting.end_round()
    betting.again()
    assert table.bettor.offered_extras == (extras if is_offered else ())

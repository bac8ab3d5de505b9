"""Stakes in two terminals, and rounds and results that a terminal leaves behind."""

import os
import shutil
import sqlite3
import struct
import sys
from contextlib import closing
from functools import partial
from pathlib import Path
from random import Random
from threading import Timer

import pytest

from casino_tui import catalogue
from casino_tui.cards import Card
from casino_tui.cast import Contestant
from casino_tui.errors import Refusal
from casino_tui.games.blackjack import BlackjackGame, BlackjackRules, Move
from casino_tui.games.blackjack.computer import by_the_chart
from casino_tui.games.blackjack.info import BLACKJACK
from casino_tui.play import accounts, deals
from casino_tui.play.seats import Computer, Fillers, Wager
from casino_tui.tour.saves import SavedTour
from casino_tui.tournament.saves import Saves
from tests.support import DATA, D, for_money, saved, write
from tests.tournament.saving import HISTORY, TEO, placings, play_hand, punto, resume, rows, terminal

LOSES = "TS TD 6H TC 9S"


@pytest.fixture
def terminals():
    write("Ann,500,0\nBob,100,0\n")
    opened = []
    yield lambda: opened.append(terminal()) or opened[-1]
    for each in opened:
        each.cashier.keeper.close()


def table(casino, cards, *names):
    game = BlackjackGame(BlackjackRules(), Random(1))
    game.shoe.move_to_top(Card.parse_all(cards))
    sitting = for_money(casino.cashier, BLACKJACK, game)
    sitting.seat([casino.cashier.admit(name) for name in names])
    return sitting


def dealt(casino, cards, **bets):
    sitting = table(casino, cards, *bets)
    for bet in bets.values():
        sitting.place(Wager(D(bet)))
    sitting.start_round()
    return sitting


def next_launch(terminals, *gone):
    for casino in gone:
        casino.cashier.keeper.close()
    casino = terminals()
    casino.catch_up(catalogue.infos())
    return casino


def test_a_bust_that_was_seen_is_paid_and_its_mistake_recorded(terminals):
    first = terminals()
    dealt(first, "TS 9S TH 6D 9D TD KS KH", Ann=500, Bob=5).act(Move.HIT)
    assert next_launch(terminals).news == ""  # Its terminal is still open.
    second = next_launch(terminals, first)
    assert "Blackjack ended while you were away: Ann -$500 (" in second.news
    assert saved() == {"Ann": ("0", 0), "Bob": ("95", 0)}
    assert rows("SELECT player_key, chosen FROM decisions") == [("ann", "hit")]
    assert second.cashier.tonight.standings() == []


def test_computers_play_on_by_the_chart_and_a_rename_is_followed(terminals):
    first = terminals()
    sitting = table(first, "TS 5S TH 9D 4D 6C TD 5H", "Ann")
    computer = Computer(partial(by_the_chart, BlackjackRules()), Wager(D(10)))
    sitting.filled_by = Fillers(computer, 1)
    sitting.place(Wager(D(10)))
    sitting.start_round()
    first.cashier.keeper.close()
    other = terminals()
    accounts.rename(other.cashier, "Ann", "Abacus")
    next_launch(terminals)
    assert saved()["Abacus"] == ("490", 0)  # The computer takes the ten, and the dealer the five.


def test_a_round_that_does_not_play_again_is_set_aside_and_frees_its_stake(terminals):
    dealt(first := terminals(), LOSES, Ann=500)
    rows("UPDATE unfinished SET moves = '[\"hit\"]'")
    second = next_launch(terminals, first)
    assert "damaged" in second.news
    assert (saved()["Ann"], second.cashier.keeper.staked_elsewhere()) == (("500", 0), {})


def test_what_is_staked_in_one_terminal_cannot_be_bet_dealt_or_doubled_in_another(terminals):
    late = table(terminals(), LOSES, "Ann")
    late.place(Wager(D(500)))
    small = dealt(terminals(), "5S TD 6H TC 9S", Ann=150)
    large = dealt(terminals(), LOSES, Ann=300)
    with pytest.raises(Refusal, match=r"\$450 of it staked in another terminal"):
        late.start_round()
    assert [player.name for player in late.return_unaffordable_bets()] == ["Ann"]
    with pytest.raises(Refusal, match="another terminal"):
        late.place(Wager(D(51)))
    with pytest.raises(Refusal, match="another terminal"):
        small.act(Move.DOUBLE)
    late.place(Wager(D(50)))
    late.start_round()
    for sitting in (large, late, small):
        sitting.leave()
    assert saved()["Ann"] == ("0", 0)


def test_a_move_that_cannot_be_saved_is_not_made(terminals):
    sitting = dealt(first := terminals(), LOSES, Ann=10)
    with closing(sqlite3.connect(HISTORY)) as database:
        database.execute("BEGIN IMMEDIATE")
        with pytest.raises(Refusal, match="cannot be saved"):
            sitting.act(Move.HIT)
        assert len(sitting.game.hand) == 2
        sitting.leave()
        assert saved()["Ann"] == ("500", 0)  # Or the next launch would pay it again.
    next_launch(terminals, first)
    assert saved()["Ann"] == ("490", 0)


def test_results_that_the_player_file_could_not_take_are_paid_by_the_next_launch(terminals):
    first = terminals()
    Path("CasinoInfo.txt").chmod(0o444)
    for _ in range(2):
        dealt(first, LOSES, Ann=200).act(Move.STAND)
    assert not first.cashier.players.flush()
    assert terminals().cashier.keeper.staked_elsewhere() == {"ann": D(400)}
    first.cashier.keeper.close()
    Path("elsewhere").mkdir()
    for name in ("CasinoInfo.txt", HISTORY):  # Only the files that the manual says to copy.
        shutil.copyfile(name, f"elsewhere/{name}")
    os.chdir("elsewhere")
    next_launch(terminals, next_launch(terminals))
    assert (saved()["Ann"], len(rows("SELECT * FROM rounds"))) == (("100", 0), 2)


def test_every_write_to_the_history_waits_for_the_disk(terminals):
    dealt(casino := terminals(), LOSES, Ann=10)
    pragmas = "journal_mode", "synchronous", "fullfsync"
    found = [casino.cashier.history.database.rows([], f"PRAGMA {each}") for each in pragmas]
    assert found == [[("truncate",)], [(2,)], [(1,)]]


@pytest.mark.soak
def test_a_removal_leaves_her_name_nowhere_and_the_others_rounds_replay(terminals):
    write("Annabel,500,0\nTeo,100,0\nSomeone,100,0\n")
    casino = terminals()
    cashier = casino.cashier
    for name in ("Annabel", "Isabella"):
        for _ in range(30):
            dealt(casino, "9S", **{name: 1, "Teo": 1, "Someone": 1}).leave()
        play_hand(Saves(casino).start(punto(Contestant(name), TEO)))
        Saves(casino).start(punto(Contestant(name), TEO)).close()
        accounts.rename(cashier, name, "Isabella")
    dealt(casino, "TS 9S TH 6D 9D TD", Isabella=1, Teo=1)
    cashier.keeper.close()
    casino = terminals()
    accounts.remove(casino.cashier, "Isabella")
    casino = next_launch(terminals, casino)
    entries = casino.cashier.history.rounds.entries("Teo")
    casino.cashier.keeper.close()
    everything = b"".join(each.read_bytes() for each in Path().glob("*Casino*")).lower()
    assert (b"annabel" in everything, b"isabella" in everything, len(entries)) == (False, False, 61)
    for entry in entries:
        results = deals.replay(BLACKJACK, entry.deal).results
        assert [r.outcome.net for r in results if r.outcome.name == "Teo"] == [entry.net]
    casino.cashier.sit_down([casino.cashier.admit("Annabel")])
    dealt(casino, LOSES, Annabel=1).leave()
    assert len(casino.cashier.history.rounds.entries("Annabel")) == 1


@pytest.mark.skipif(sys.platform != "linux", reason="Python reaches attributes only on Linux")
def test_a_save_keeps_the_access_list_and_other_attributes(terminals):
    entries = (1, 6, -1), (2, 6, 4242), (4, 4, -1), (0x10, 6, -1), (0x20, 0, -1)
    access = b"\2\0\0\0" + b"".join(struct.pack("<HHi", *each) for each in entries)
    wanted = {"user.colour": b"red", "system.posix_acl_access": access}
    try:
        for name, value in wanted.items():
            os.setxattr("CasinoInfo.txt", name, value)
    except OSError:
        pytest.skip("This file system has no attributes")
    dealt(terminals(), LOSES, Ann=10).leave()
    assert saved()["Ann"] == ("490", 0)
    assert {name: os.getxattr("CasinoInfo.txt", name) for name in wanted} == wanted


@pytest.mark.parametrize(("state", "wins"), [("owed", 1), ("drafted", 1), ("used", 0)])
def test_a_file_of_schema_3_opens_whole(terminals, state, wins):
    write("Zoë,112.50,6\nTheo,110,4\nBea,100,0\n")
    shutil.copy(DATA / "history-schema-3.bin", HISTORY)
    rows(f"UPDATE owed_wins SET is_drafted = {int(state != 'owed')}")
    if state != "used":
        write("a draft", ".CasinoInfo.txt.win-f00b45f2")
    lines = [each.line for each in Saves(terminals()).suspended()]
    assert (lines, rows("PRAGMA user_version")) == (
        ["Blackjack, hand 3 of 5: Zoë and Theo"],
        [(3,)],
    )
    casino = next_launch(terminals, next_launch(terminals))
    assert (saved()["Bea"], placings(casino, "Bea")) == (("100", wins), [(1, 2, D(1100))])
    write("Theo,110,4\n")
    tournament = resume(casino).tournament
    assert saved()["Zoë"][0] == "112.50"
    assert (tournament.standing.chips, tournament.actor) == ((D(1020), D(1310), D(1020)), 1)
    for _ in range(2):  # The second time, it is read as schema 4.
        traveller = SavedTour(casino.cashier, "Zoë")
        [first_stop] = traveller.unjudged().values()
        assert first_stop.standing.chips == (D(587), D(965), D(1030))
        assert traveller.play(1).tournament.standing.chips == (D(1038), D(1057), D(1076), D(1095))
        traveller.leave()
    assert len(casino.cashier.history.rounds.entries("Theo")) == 4
    casino.cashier.finish_renames()
    assert "oz" not in dict(rows("SELECT player_key, state FROM accounts"))


@pytest.mark.parametrize("lock", ["BEGIN EXCLUSIVE", "PRAGMA user_version = 99"])
def test_a_round_counts_and_its_stake_is_held_though_the_history_is_out_of_reach(terminals, lock):
    with closing(sqlite3.connect(HISTORY)) as database:
        database.execute(lock)
        dealt(first := terminals(), "TS 9S TH 6D 9D TD KS KH", Ann=500, Bob=5).act(Move.HIT)
        with pytest.raises(Refusal, match="another terminal"):
            dealt(refused := terminals(), LOSES, Ann=1)
        for killed in (first, refused):
            killed.cashier.keeper.claims.let_go_of_all()
            killed.cashier.keeper.spare.close()
        second = next_launch(terminals)
        assert "Ann -$500" in second.news
        second.cashier.keeper.told()
    next_launch(terminals, second)
    assert saved() == {"Ann": ("0", 0), "Bob": ("95", 0)}
    assert list(Path().glob("*spare.db")) == []


def test_a_round_that_waits_for_the_history_holds_back_no_other(terminals):
    sitting = dealt(casino := terminals(), LOSES, Ann=10)
    with closing(sqlite3.connect(HISTORY)) as database:
        database.execute("BEGIN IMMEDIATE")
        sitting.leave()
        dealt(casino, LOSES, Ann=100).act(Move.STAND)
        assert saved()["Ann"] == ("400", 0)
    assert (casino.cashier.players.flush(), saved()["Ann"]) == (True, ("390", 0))


@pytest.mark.parametrize("damage", ["name = 'Anl'", "seat = 1", "balance_cents = 1"])
def test_a_damaged_seat_pays_nobody(terminals, damage):
    dealt(first := terminals(), LOSES, Ann=500)
    rows(f"UPDATE unfinished_seats SET {damage}")
    assert "damaged" in next_launch(terminals, first).news
    assert saved() == {"Ann": ("500", 0), "Bob": ("100", 0)}


def test_a_row_that_has_gone_since_is_put_back_and_that_is_said(terminals):
    dealt(first := terminals(), LOSES, Ann=100)
    write("Anne,500,0\n")
    assert "no row for Ann," in next_launch(terminals, first).news
    assert saved() == {"Anne": ("500", 0), "Ann": ("400", 0)}


def test_the_last_try_at_exit_waits_for_a_history_that_is_only_busy(terminals):
    sitting = dealt(casino := terminals(), LOSES, Ann=10)
    with closing(sqlite3.connect(HISTORY, check_same_thread=False)) as database:
        database.execute("BEGIN IMMEDIATE")
        sitting.leave()
        (other_terminal := Timer(0.3, database.rollback)).start()
        assert (casino.cashier.players.flush(), saved()["Ann"]) == (True, ("490", 0))
        other_terminal.join()

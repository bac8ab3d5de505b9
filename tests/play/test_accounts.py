"""Renaming and removing accounts, also under another terminal and a kill."""

import json
from pathlib import Path
from random import Random

import pytest

from casino_tui.cli import main
from casino_tui.errors import FileError, Refusal
from casino_tui.games.blackjack.info import BLACKJACK
from casino_tui.play import accounts
from casino_tui.play.cashier import Cashier
from casino_tui.play.seats import Wager
from casino_tui.player import Player
from casino_tui.rounds import BetLine, Setup
from casino_tui.store import Entry, History, PlayerRepository
from tests.support import NOON, D, cashier, for_money, saved, settle_round, write

FILE = Path("CasinoInfo.txt")


def another_terminal():
    return Cashier(PlayerRepository(FILE), History(FILE), lambda: NOON)


def win(desk, name, dollars=5):
    bets = (BetLine("hand", D(dollars), D(dollars)),)
    settle_round(
        desk, Entry(NOON, name, "blackjack", bet=D(dollars), net=D(dollars), won=True, bets=bets)
    )


def rounds(name):
    return [entry.player for entry in History(FILE).rounds.entries(name)]


def rename(old, new):
    desk = another_terminal()
    return accounts.rename(desk, old, new)


def run(capsys, *arguments):
    status = main([*arguments, "--players", str(FILE)])
    return status, *capsys.readouterr()


@pytest.mark.parametrize(
    ("before", "name", "after"),
    [
        ("Ann,100,2\nBob,5,0\n", "Anna", "Anna,100,2\nBob,5,0\n"),
        ("Ann,100,2", "ANN", "ANN,100,2"),
        ('\ufeffClub\r\nNote;Wins;Name;Balance\r\nAnn;2; Ann ;"$1.250,00"\r\n?\r\n', "Anna", None),
        ('"Ann",  100.0 ,2\n', 'A "B", C', '"A ""B"", C",  100.0 ,2\n'),
        ("Ann,100,2\n", "Lee, Ann", '"Lee, Ann",100,2\n'),
    ],
)
def test_a_rename_changes_only_the_name(before, name, after):
    write(before)
    assert rename("ann", name).name == name
    assert FILE.read_bytes().decode() == (after or before.replace(" Ann ", " Anna "))


def test_the_history_follows_and_a_former_holders_rounds_do_not_mix_in():
    desk = cashier("Ann,100,2\nAnna,7,0\n")
    win(desk, "Ann"), win(desk, "Anna"), win(desk, "Ann")
    write("Ann,110,4\n")
    rename("Ann", "Anna")
    assert (rounds("Anna"), rounds("Ann")) == (["Anna", "Anna"], [])


def test_a_row_that_was_renamed_by_hand_gets_its_history():
    win(cashier("Ann,100,2\n"), "Ann")
    write("Anna,105,3\n")
    win(another_terminal(), "Anna")
    rename("Ann", "Anna")
    assert (rounds("Anna"), FILE.read_text()) == (["Anna", "Anna"], "Anna,110,4\n")


@pytest.mark.parametrize(
    ("content", "new", "why"),
    [
        ("Ann,1,0\nBob,2,0\n", "bob", "another account"),
        ("Ann,1,0\nBob,lots,0\n", "Bob", "cannot be used"),
        ("Ann,1,0\nann,2,0\n", "Anna", "there twice"),
        ("Ann,1,0\n", "-", "starts with"),
    ],
)
def test_a_rename_that_is_refused_changes_nothing(content, new, why):
    write(content)
    with pytest.raises(Refusal, match=why):
        rename("Ann", new)
    assert (FILE.read_text(), History(FILE).accounts.former_names()) == (content, {})


def test_a_missing_rows_history_is_not_merged_into_another_account():
    desk = cashier("Ann,100,2\nBob,5,0\n")
    win(desk, "Bob"), win(desk, "Ann")
    write("Annie,105,3\nBob,10,1\n")
    with pytest.raises(Refusal, match="Bob is another account"):
        rename("Ann", "Bob")
    assert (rename("Ann", "Annie").name, rounds("Annie")) == ("Annie", ["Annie"])


def test_nothing_is_renamed_while_the_history_cannot_follow():
    write("Ann,1,0\n")
    Path(f"{FILE}.history.db").mkdir()
    with pytest.raises(FileError, match="Nothing was changed"):
        rename("Ann", "Anna")
    assert FILE.read_text() == "Ann,1,0\n"


@pytest.mark.parametrize(
    ("dies_at", "name"),
    [("store.repository.replace_file", "Ann"), ("store.history.accounts.Accounts.finish", "Anna")],
)
def test_a_kill_half_way_loses_nothing(monkeypatch, dies_at, name):
    def die(*_):
        raise SystemExit

    win(cashier("Ann,100,2\n"), "Ann")
    with monkeypatch.context() as patch, pytest.raises(SystemExit):
        patch.setattr(f"casino_tui.{dies_at}", die)
        rename("Ann", "Anna")
    another_terminal().finish_renames()
    assert (saved(), rounds(name)) == ({name: ("105", 3)}, [name])


def test_a_player_who_is_seated_elsewhere_plays_on_under_the_new_name():
    desk = cashier("Ann,100,2\nBob,50,0\n")
    table = for_money(desk, BLACKJACK, BLACKJACK.new_game(Setup({}, Random(1))))
    table.seat([desk.admit("Ann"), desk.admit("Bob")])
    table.place(Wager(D(10)))
    rename("Ann", "Anna")
    table.refresh()
    assert ([guest.name for guest in table.seated], table.bettor.name) == (["Anna", "Bob"], "Bob")
    table.place(None)
    table.start_round()
    rename("Anna", "Anne")
    table.leave()
    [entry] = History(FILE).rounds.entries("Anne")
    assert saved() == {"Anne": ((D(100) + entry.net).plain(), 2 + entry.won), "Bob": ("50", 0)}


def test_a_new_account_starts_with_an_empty_history_and_is_not_taken_for_the_renamed_one():
    desk = cashier("Ann,100,2\nBob,5,0\n")
    desk.sit_down([desk.admit("Ann")])
    win(desk, "Ann"), win(desk, "Bob")
    rename("Ann", "Anna")
    write("Anna,105,3\n")
    desk.sit_down([desk.admit("Ann"), desk.admit("Bob")])
    assert (rounds("Ann"), rounds("Bob"), rounds("Anna")) == ([], [], ["Anna"])
    win(desk, "Ann", 1)
    assert saved() == {"Anna": ("105", 3), "Ann": ("101", 1), "Bob": ("100", 0)}


def test_the_commands(capsys):
    desk = cashier("x\r\nAnn,100,2\r\nBob,5,0\r\n")
    win(desk, "Ann"), win(desk, "Bob")
    desk.lineup.gather([Player("Ann"), Player("Bob")])
    assert run(capsys, "rename", "Ann", "Anna")[:2] == (0, "Ann is now Anna.\n")
    assert run(capsys, "rename", "Anna", "Bob")[0] == 2
    assert run(capsys, "rename", "Zed", "Cy")[0] == run(capsys, "remove", "Zed", "--yes")[0] == 1
    status, _, said = run(capsys, "remove", "Bob")
    assert (status, "needs --yes" in said) == (2, True)
    assert json.loads(run(capsys, "remove", "bob", "--yes", "--json")[1])["name"] == "Bob"
    assert (FILE.read_bytes(), rounds("Bob")) == (b"x\r\nAnna,105,3\r\n", [])
    assert History(FILE).accounts.party() == ["Anna"]
    [played] = json.loads(run(capsys, "history", "Anna", "--json")[1])
    assert played["bets"] == [{"spot": "hand", "amount": 5, "net": 5, "house_edge": 0}]
    win(another_terminal(), "Anna")  # It gets the id of Bob's round, so his bets must be gone.
    assert [len(entry.bets) for entry in History(FILE).rounds.entries("Anna")] == [1, 1]


@pytest.mark.parametrize("balance", ["0.50", "0", "-40"])
def test_a_restart_tops_a_balance_up_to_100(balance):
    bank = cashier(f"Oz,{balance},3\n")
    assert bank.restart("Oz").balance == D(100)
    assert saved() == {"Oz": ("100", 3)}


def test_a_rewrite_keeps_an_edit_that_is_made_meanwhile():
    players = cashier().players

    def edit(file):
        write("Teo,999,18\n")  # An editor takes no lock.
        return file.without(players.find("Mara"))

    with pytest.raises(FileError, match="another program is changing it"):
        players.rewrite(edit)
    assert saved() == {"Teo": ("999", 18)}

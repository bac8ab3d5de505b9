"""A seat follows its account and not its spelling, and a removal is all or nothing."""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from random import Random

import pytest

from casino_tui.cli import main
from casino_tui.errors import FileError
from casino_tui.games.punto_banco.info import PUNTO_BANCO
from casino_tui.learn.daily.history import Daily
from casino_tui.learn.learner import learning_at
from casino_tui.play import accounts
from casino_tui.play.casino import Casino
from casino_tui.play.seats import Wager
from casino_tui.player import Player
from casino_tui.rounds import BetLine, Ruling, Setup
from casino_tui.rounds.accuracy import Mark
from casino_tui.store import Entry, History
from casino_tui.store.history import accounts as stored_accounts
from casino_tui.store.history import database
from tests.play.test_accounts import FILE, another_terminal, rename, win
from tests.support import NOON, D, cashier, for_money, options_file, saved, write

HISTORY = Path(f"{FILE}.history.db")


@pytest.fixture(autouse=True)
def _no_patience(monkeypatch):
    for wait in ("_WAIT", "_WAIT_FOR_COMMAND", "_WAIT_AT_EXIT"):
        monkeypatch.setattr(database, wait, 10)


def nets(name):
    return [entry.net.whole_dollars for entry in History(FILE).rounds.entries(name)]


def remove(name):
    accounts.remove(another_terminal(), name)


def seated(content, *names):
    desk = cashier(content)
    desk.sit_down([desk.admit(name) for name in names])
    return desk


def rows_left():
    tables = "rounds", "bets", "decisions", "game_totals", "skill_totals", "account_change"
    with closing(sqlite3.connect(HISTORY)) as file:
        return sum(file.execute(f"SELECT count(*) FROM {table}").fetchone()[0] for table in tables)


def test_a_loss_is_not_charged_to_the_account_that_took_the_name():
    desk = seated("Ann,5000,0\nBob,500,0\n", "Ann")
    rename("Ann", "Anna"), rename("Bob", "Ann")
    win(desk, "Ann", -5000)
    assert saved() == {"Anna": ("0", 1), "Ann": ("500", 0)}
    assert (nets("Anna"), nets("Ann"), desk.tonight.of("Anna").net) == ([-5000], [], D(-5000))


@pytest.mark.parametrize("seed", range(6))
def test_seats_follow_any_chain_of_renames_at_any_moment(seed):
    rng, names = Random(seed), ["Ann", "Bob", "Cy"]
    desk = cashier("Ann,1000,0\nBob,2000,0\nCy,3000,0\n")
    table = for_money(
        desk, PUNTO_BANCO, PUNTO_BANCO.new_game(Setup({"punto_rules": "casino"}, rng))
    )
    table.seat([desk.admit("Ann"), desk.admit("Bob")])

    def rename_some():
        for _ in range(rng.randrange(4)):
            who, free = rng.randrange(3), sorted({"Ann", "Bob", "Cy", "Di"} - set(names))[0]
            names[who] = rename(names[who], free).name

    played = [], [], []
    for _ in range(4):
        table.open_betting()
        for dollars in (1, 20):
            rename_some()
            table.refresh()
            assert [guest.name for guest in table.seated] == names[:2]
            table.place(Wager(D(dollars), "player"))
        rename_some()
        table.start_round()
        for own, result in zip(played, table.results, strict=False):
            own.append(result.outcome.net.whole_dollars)
    for start, name, own in zip((1000, 2000, 3000), names, played, strict=True):
        assert (saved()[name][0], nets(name)) == (str(start + sum(own)), own)
        assert desk.tonight.of(name).net == D(sum(own))


def test_rounds_that_wait_for_either_file_follow_a_swap():
    desk = seated("Ann,100,0\nBob,100,0\n", "Ann")
    win(desk, "Ann", 1)
    with closing(sqlite3.connect(HISTORY)) as other:
        other.execute("BEGIN IMMEDIATE")
        win(desk, "Ann", 2)
    FILE.chmod(0o444)
    win(desk, "Ann", 4)
    FILE.chmod(0o644)
    rename("Ann", "X"), rename("Bob", "Ann"), rename("X", "Bob")
    assert desk.players.flush()
    assert saved() == {"Bob": ("107", 3), "Ann": ("100", 0)}
    assert (nets("Bob"), nets("Ann")) == ([1, 2, 4], [])


def test_a_seat_follows_a_rename_that_was_killed_half_way(monkeypatch):
    desk = seated("Ann,100,0\n", "Ann")
    win(desk, "Ann", 1)
    with monkeypatch.context() as patch:
        patch.setattr(stored_accounts.Accounts, "finish", lambda *_: None)
        rename("Ann", "Anna")
    win(desk, "Ann", 2)
    assert rename("Ann", "Anna").name == "Anna"
    assert (saved(), nets("Anna")) == ({"Anna": ("103", 2)}, [1, 2])


def test_a_removed_seat_whose_name_is_taken_gets_a_free_one():
    desk = seated("Ann,100,0\nBob,7,0\n", "Ann")
    remove("Ann"), rename("Bob", "Ann")
    win(desk, "Ann", -50)
    assert (saved(), nets("Ann"), nets("Ann 2")) == (
        {"Ann": ("7", 0), "Ann 2": ("50", 1)},
        [],
        [-50],
    )


def test_a_restart_goes_to_the_account_that_has_the_name_now():
    desk = seated("Ann,100,0\nBob,0.50,0\n", "Ann")
    rename("Ann", "Anna"), rename("Bob", "Ann")
    assert desk.restart("Ann") == Player("Ann", D(100))
    assert saved() == {"Anna": ("100", 0), "Ann": ("100", 0)}


def test_a_new_account_keeps_its_rounds_apart_though_the_history_is_locked():
    win(cashier("Ann,100,0\nBob,1,0\n"), "Ann", 9)
    desk = cashier("Bob,1,0\n")
    with closing(sqlite3.connect(HISTORY)) as other:
        other.execute("BEGIN IMMEDIATE")
        desk.sit_down([desk.admit("Ann")])
        win(desk, "Ann", 1)
    win(desk, "Ann", 2)
    assert (saved()["Ann"], nets("Ann")) == (("103", 2), [1, 2])


def test_a_rename_by_hand_adds_up_both_names_totals():
    right = Ruling("", "hit", "hit")
    for name, decisions in (("Ann", 3), ("Anna", 2)):
        entry = Entry(NOON, name, "blackjack", net=D(decisions), decisions=(right,) * decisions)
        History(FILE).rounds.record([entry])
    desk = seated("Anna,100,0\n", "Anna")
    rename("Ann", "Anna")
    win(desk, "Anna", 1)
    assert desk.history.rounds.totals("Anna")["blackjack"][:3] == (3, 1, D(6))
    assert (desk.history.skill.runs("Anna"), list(saved())) == ((5, 5), ["Anna"])


def test_nothing_is_removed_while_the_history_is_locked():
    win(cashier("Ann,100,2\n"), "Ann")
    with closing(sqlite3.connect(HISTORY)) as other:
        other.execute("BEGIN IMMEDIATE")
        with pytest.raises(FileError, match="Nothing was changed"):
            remove("Ann")
    assert (list(saved()), nets("Ann")) == (["Ann"], [5])


@pytest.mark.parametrize("table", ["daily", "mistakes", "own_settings"])
def test_what_waited_for_the_history_is_not_kept_for_an_account_removed_meanwhile(table):
    desk = cashier("Ann,100,2\n")
    win(desk, "Ann")
    with closing(sqlite3.connect(HISTORY)) as other:
        other.execute("BEGIN IMMEDIATE")
        Daily(desk.history).add_mark("Ann", NOON.date(), 0, Mark(False, D(1)))
        desk.history.accounts.keep_face("Ann", "123")
    assert desk.history.is_behind
    remove("Ann")
    desk.history.close()
    with closing(sqlite3.connect(HISTORY)) as file:
        assert file.execute(f"SELECT * FROM {table}").fetchall() == []


@pytest.mark.parametrize(
    ("fails_at", "is_removed"),
    [
        ("repository.replace_file", False),
        ("history.accounts._remove", True),
        ("history.accounts._delete_batch", True),
    ],
)
@pytest.mark.parametrize("error", [SystemExit, OSError(28, "No space left on device")])
def test_a_removal_that_is_cut_short_is_undone_or_finished(
    monkeypatch, fails_at, is_removed, error
):
    def fail(*_, **__):
        raise error

    win(cashier("Ann,100,2\nBob,1,0\n"), "Ann")
    with monkeypatch.context() as patch:
        patch.setattr(f"casino_tui.store.{fails_at}", fail)
        with suppress(SystemExit):
            main(["remove", "Ann", "--yes", "--players", str(FILE)])
    assert main(["history", "Ann", "--players", str(FILE)]) == int(is_removed)
    another_terminal().finish_renames()
    assert ("Ann" in saved(), nets("Ann")) == ((False, []) if is_removed else (True, [5]))
    assert (rows_left() == 0) is is_removed


def test_a_long_history_is_hidden_at_once_and_deleted_in_batches(monkeypatch):
    monkeypatch.setattr(stored_accounts, "_ROUNDS_IN_A_BATCH", 3)
    monkeypatch.setattr("casino_tui.play.cashier._SECONDS_TO_DELETE", 0)
    desk, bets = cashier("Ann,100,2\n"), (BetLine("hand", D(1), D(1)),)
    desk.history.rounds.record([Entry(NOON, "Ann", "blackjack", bets=bets)] * 10)
    accounts.remove(desk, "Ann")
    assert (nets("Ann"), rows_left()) == ([], 7 + 7 + 1)
    desk.history.close()
    assert rows_left() == 0


def test_the_trainer_follows_its_learner_through_a_rename_elsewhere():
    desk = cashier("Ann,1,0\nBob,2,0\n")
    casino = Casino(desk, options_file(write("", "options.toml")), Random(1))
    desk.sit_down([Player("Ann")])
    casino.lineup.gather([Player("Ann")])
    in_a_drill = learning_at(casino)
    rename("Ann", "Anna"), rename("Bob", "Ann")
    in_a_drill.keep_setting("pace", "0.5")
    assert (casino.learner, learning_at(casino).settings()) == ("Anna", {"pace": "0.5"})

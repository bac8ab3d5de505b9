import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from casino_tui.cli import main
from casino_tui.learn.daily.history import Daily
from casino_tui.learn.history import SharedRecord, Tally
from casino_tui.lobby.leaderboard import Leaderboard
from casino_tui.lobby.profile import Profile
from casino_tui.money import Money
from casino_tui.rounds import BetLine, Ruling
from casino_tui.store import Entry, History
from casino_tui.store.history import schema
from tests.support import DATA, NOON, D, cashier, posix_only, saved, settle_round, write

HISTORY = Path("CasinoInfo.txt.history.db")


def settle(desk, name, dollars, game="blackjack", bet=10):
    entry = Entry(
        NOON, name, game, "rules", D(bet), "", "A♠", D(dollars), won=dollars > 0, house_edge=0.05
    )
    settle_round(desk, entry)


def profile(desk, name):
    return Profile.of(desk.players.find(name), desk.players, desk.history, desk.today())


def test_a_round_is_recorded_with_the_balance_after_it():
    desk = cashier()
    settle(desk, "IVY", -10)
    assert History(desk.players.path).rounds.entries("ivy") == [
        Entry(NOON, "Ivy", "blackjack", "rules", D(10), "", "A♠", D(-10), D(990), False, 0.05)
    ]


def test_a_round_that_the_player_file_cannot_take_yet_is_recorded_once():
    desk = cashier("Ivy,10,0\n")
    write("Ivy,ten,0\n")
    settle(desk, "Ivy", -10)
    desk.restart("Ivy")
    assert [entry.balance for entry in desk.history.rounds.entries("Ivy")] == [D(0), D(100)]
    write("Ivy,15,0\n")
    assert desk.players.flush()
    assert (len(desk.history.rounds.entries("Ivy")), saved()) == (2, {"Ivy": ("105", 0)})


def test_entries_stream_across_pages_in_order():
    history = History(Path("CasinoInfo.txt"))
    history.rounds.record(Entry(NOON, "AB"[n % 2], "blackjack", net=D(n)) for n in range(9000))
    assert [entry.net for entry in history.rounds.stream("a")] == [D(n) for n in range(0, 9000, 2)]


@posix_only
@pytest.mark.parametrize("read_only", [True, False])
def test_the_history_can_be_read_in_a_read_only_folder(read_only):
    me = os.geteuid()
    with TemporaryDirectory() as folder:  # Unlike pytest's, any user can reach this one.
        players = Path(folder, "p?#%.txt")
        with closing(History(players)) as history:
            history.rounds.record([Entry(NOON, "Ivy", "blackjack")])
        Path(folder).chmod(0o555)
        os.seteuid(me or 65534)  # Nothing is read-only to root.
        try:
            with closing(History(players, read_only=read_only)) as history:
                assert (len(history.rounds.entries("Ivy")), history.failure) == (1, None)
        finally:
            os.seteuid(me)


def test_a_name_is_only_ever_a_value_in_a_query():
    desk, name = cashier(), "x'); DROP TABLE rounds; --"
    settle(desk, name, 5)
    assert [entry.player for entry in desk.history.rounds.entries(name)] == [name]


def test_the_first_schema_opens_whole_and_takes_more():
    desk = cashier("Zoë,100,2\n")
    shutil.copy(DATA / "history-schema-1.bin", HISTORY)
    settle(desk, "Zoë", 5)
    entries = desk.history.rounds.entries("zoë")
    cards = "Player 2♠ 3♠, Banker 9♥ K♥"
    assert entries[0] == Entry(
        NOON,
        "Zoë",
        "punto-banco",
        "Casino rules, 8 decks",
        D(10),
        "banker",
        cards,
        Money(950),
        Money(1950),
        True,
        0.0106,
    )
    assert [(e.game, e.balance.cents) for e in entries[1:]] == [
        ("barrel", 1950),
        ("blackjack", 50),
        ("restart", 10000),
        ("blackjack", 10500),
    ]
    assert SharedRecord(desk.history).tallies() == {"hard 16 v 10": Tally(3, 1, 1)}


def test_the_second_schema_opens_whole_and_takes_more():
    desk = cashier("Zoë,83,0\n")
    shutil.copy(DATA / "history-schema-2.bin", HISTORY)
    settle(desk, "Zoë", 5)
    history = desk.history
    blackjack, poker, new = history.rounds.entries("zoë")
    assert [(bet.spot, bet.amount, bet.net) for bet in blackjack.bets] == [
        ("hand", D(10), D(-10)),
        ("perfect-pairs", D(2), D(-2)),
    ]
    assert blackjack.decisions == (
        Ruling("insurance", "decline", "decline"),
        Ruling("hard 16 v 1", "stand", "surrender", Money(165), "stand on 16 against an ace"),
    )
    assert (poker.cards, new.balance) == ("6♥ Q♥ 6♣ 7♦ 8♣, from 6♥ Q♥ 10♠ 9♠ 3♥", D(88))
    assert Daily(history).scores_of("Zoë") == {"2026-05-01": (5, Money(10179))}
    assert [(each.drill, each.asked) for each in SharedRecord(history).attempts()] == [
        ("true-count", 20)
    ]
    assert SharedRecord(history).tallies()["true count +3"] == Tally(2, 2, 4)
    assert (list(history.accounts.party()), history.accounts.former_names()) == (
        ["Zoë"],
        {"zoe": "Zoë"},
    )
    assert history.accounts.settings() == {"ramp": "1,2,4,8,12", "pace": "0.75"}


def version():
    with closing(sqlite3.connect(HISTORY)) as database:
        return database.execute("PRAGMA user_version").fetchone()[0]


def test_the_first_schema_is_read_as_it_is_and_migrated_by_the_first_write(capsys):
    desk = cashier("Zoë,100,2\n")
    shutil.copy(DATA / "history-schema-1.bin", HISTORY)
    for command in ("history", "player"):
        assert main([command, "Zoë", "--json"]) == 0
    old = desk.history.rounds.entries("Zoë")
    assert (len(old), capsys.readouterr().err) == (4, "")
    assert HISTORY.read_bytes() == (DATA / "history-schema-1.bin").read_bytes()

    bets = BetLine("hand", D(10), D(-10), 0.0033), BetLine("insurance", D(5), D(10))
    rulings = Ruling("hard 16 v 10", "stand", "surrender", Money(41)), Ruling("offer", "y", "y")
    new = [Entry(NOON, "Zoë", "blackjack", bets=bets[n:], decisions=rulings[n:]) for n in (0, 1)]
    desk.history.rounds.record(new)
    assert (version(), desk.history.rounds.entries("Zoë")) == (4, old + new)
    assert list(desk.history.rounds.stream("Zoë")) == old + new
    assert desk.history.rounds.entries("Zoë", latest=1) == new[1:]


def test_a_migration_that_fails_leaves_the_old_version_and_is_tried_again(monkeypatch):
    desk = cashier("Zoë,100,2\n")
    shutil.copy(DATA / "history-schema-1.bin", HISTORY)
    with monkeypatch.context() as patch:
        *earlier, last = schema._MIGRATIONS
        patch.setattr(schema, "_MIGRATIONS", [*earlier, [*last, "NONSENSE"]])
        settle(desk, "Zoë", 5)
        assert ("syntax error" in desk.history.failure, version()) == (True, 1)
    assert (len(desk.history.rounds.entries("Zoë")), version(), desk.history.notice) == (5, 4, None)


def test_an_sql_error_does_not_set_a_sound_file_aside_and_a_new_column_does_no_harm():
    desk = cashier()
    settle(desk, "Ivy", 1)
    with closing(sqlite3.connect(HISTORY)) as other:
        other.execute("PRAGMA journal_mode = TRUNCATE")  # Windows cannot delete an open one.
        other.executescript("DROP TABLE trainer; ALTER TABLE rounds ADD COLUMN note TEXT")
    assert (SharedRecord(desk.history).tallies(), "no such table" in desk.history.failure) == (
        {},
        True,
    )
    settle(desk, "Ivy", 2)
    assert ([e.net for e in desk.history.rounds.entries("Ivy")], desk.history.notice) == (
        [D(1), D(2)],
        None,
    )


def test_rounds_of_an_unknown_game_count():
    desk = cashier()
    settle(desk, "Ivy", 7, game="three-card-brag")
    ivy = profile(desk, "Ivy")
    assert (ivy.rounds, ivy.net, ivy.restarts) == (1, D(7), 0)


@pytest.mark.parametrize("keep", [0, 100, 5000])
def test_a_damaged_file_is_set_aside_and_play_goes_on(keep):
    damaged = (DATA / "history-schema-1.bin").read_bytes()[:keep] + b"garbage!" * 3000
    HISTORY.write_bytes(damaged)
    desk = cashier()
    settle(desk, "Ivy", 5)
    assert "set aside" in desk.history.notice
    assert Path(f"{HISTORY}.damaged-1").read_bytes()[100:] == damaged[100:]
    assert (len(desk.history.rounds.entries("Ivy")), saved()["Ivy"]) == (1, ("1005", 22))


def test_a_newer_file_is_left_alone():
    with closing(sqlite3.connect(HISTORY)) as database:
        database.execute("PRAGMA user_version = 99")
    before, desk = HISTORY.read_bytes(), cashier()
    settle(desk, "Ivy", 5)
    desk.history.close()
    assert "newer" in desk.history.failure
    assert (HISTORY.read_bytes(), saved()["Ivy"]) == (before, ("1005", 22))


def test_a_locked_file_gets_its_rounds_later():
    desk = cashier()
    settle(desk, "Ivy", 1)
    with closing(sqlite3.connect(HISTORY)) as other:
        other.execute("BEGIN EXCLUSIVE")
        settle(desk, "Ivy", 2)
        assert "locked" in desk.history.failure
    settle(desk, "Ivy", 3)
    assert [entry.net for entry in desk.history.rounds.entries("Ivy")] == [D(1), D(2), D(3)]
    assert desk.history.failure is None


@posix_only
def test_a_file_deleted_in_mid_game_is_started_again():
    desk = cashier()
    settle(desk, "Ivy", 1)
    HISTORY.unlink()
    settle(desk, "Ivy", 2)
    assert [entry.net for entry in History(desk.players.path).rounds.entries("Ivy")] == [D(2)]


def test_reading_creates_and_moves_nothing():
    history = History(Path("CasinoInfo.txt"), read_only=True)
    assert (history.rounds.entries("Ivy"), HISTORY.exists()) == ([], False)
    HISTORY.touch()
    assert (history.rounds.entries("Ivy"), history.failure) == ([], None)
    HISTORY.write_text("not a database" * 100)
    assert (history.rounds.entries("Ivy"), HISTORY.exists()) == ([], True)
    assert "not a database" in history.failure


def test_the_profile_adds_up_and_a_restart_is_no_winnings():
    desk = cashier()
    for dollars, game in ((10, "blackjack"), (15, "punto-banco"), (-100, "blackjack")):
        settle(desk, "Mara", dollars, game, bet=abs(dollars))
    desk.restart("Mara")
    settle(desk, "Mara", 10)
    mara = profile(desk, "Mara")
    assert (mara.rank, mara.rounds, mara.restarts, mara.longest_streak) == (4, 4, 1, 2)
    assert (mara.net, mara.expected_net, mara.luck) == (D(-65), Money(-675), Money(-5825))
    assert (mara.biggest_win, mara.games["blackjack"].net) == (D(15), D(-80))
    assert mara.balances == [7500, 8500, 10000, 0, 10000, 11000]
    assert [entry.game for entry in mara.latest[:2]] == ["blackjack", "restart"]


def test_a_profile_with_no_history():
    ivy = profile(cashier(), "Ivy")
    assert (ivy.rank, ivy.rounds, ivy.luck, ivy.balances) == (1, 0, D(0), [])


def test_the_leaderboard_gives_equal_scores_equal_ranks_also_when_filtered():
    def rows(board):
        return [(rank, player.name) for rank, player in board.page(0, 3)]

    players = cashier().players.by_key()
    assert rows(Leaderboard(players)) == [(1, "Khosro"), (1, "Ivy"), (3, "Teo")]
    board = Leaderboard(players, by_balance=True)
    board.filter("O")
    assert rows(board) == [(1, "Khosro"), (3, "Teo"), (5, "Oz")]

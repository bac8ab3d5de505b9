import errno
import os
import subprocess
import sys
import time
from pathlib import Path
from random import Random
from threading import Timer

import pytest
from filelock import FileLock
from hypothesis import given, settings
from hypothesis import strategies as st

from casino_tui.money import Money
from casino_tui.player import Outcome, Player
from casino_tui.store import History, PlayerRepository
from tests.support import D, posix_only, save_round, saved, write


def won(name, cents=250):
    return [Outcome(name, Money(cents), won=True)]


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("", "Ana,102.50,1\nCy,102.50,1\n"),
        ("Bo, 7.0 ,1\nAna,10,0", "Bo, 7.0 ,1\nAna,12.50,1\nCy,102.50,1\n"),
        (
            "\ufeffBo;1.000,5;1\r\n???\r\nana;10;0;\r\n",
            "\ufeffBo;1.000,5;1\r\n???\r\nana;12,50;1;\r\nCy;102,50;1\r\n",
        ),
        (
            "Club\rwins\tnote\tbalance\tname\r0\thi\t10\tAna",
            "Club\rwins\tnote\tbalance\tname\r1\thi\t12.50\tAna\r1\t\t102.50\tCy\r",
        ),
        ("Ana,10,0\nANA,5,5\n", "Ana,12.50,1\nANA,5,5\nCy,102.50,1\n"),
        ("name;balance;wins", "name;balance;wins\nAna;102.50;1\nCy;102.50;1\n"),
    ],
)
def test_a_round_changes_its_own_rows_in_the_files_own_style(before, after):
    path = write(before)
    save_round(PlayerRepository(path), won("Ana") + won("Cy"))
    assert path.read_bytes() == after.encode()


@pytest.mark.parametrize(
    "name", ["O'Neil, Jr", 'say "hi"', "a;1;2", "李娜", "name", "a[/]b", "x,$1,250"]
)
@pytest.mark.parametrize("start", ["", "Bo;1;1\n"])
def test_any_name_survives_a_save(name, start):
    PlayerRepository(write(start)).sign_in([Player(name)])
    assert saved()[name] == ("100", 0)


def test_a_round_that_changes_nothing_leaves_the_row_as_it_was():
    path = write("Ana , 10.0 , 0\n")
    save_round(PlayerRepository(path), [Outcome("Ana", D(0), won=False)])
    assert path.read_text() == "Ana , 10.0 , 0\n"


@posix_only
def test_permissions_and_a_link_stay():
    real, link = write("Ana,10,0\n", "real.txt"), Path("link.txt")
    real.chmod(0o640)
    link.symlink_to(real)
    save_round(PlayerRepository(link), won("Ana"))
    assert (link.is_symlink(), real.stat().st_mode & 0o777) == (True, 0o640)
    assert real.read_text() == "Ana,12.50,1\n"


def test_a_round_is_a_difference_to_what_is_there_now():
    players = PlayerRepository(write("Ana,10,0\n"))
    write("Bo,1,1\nAna,2,7\n")
    save_round(players, [Outcome("Ana", D(-10), won=False)])
    assert saved() == {"Bo": ("1", 1), "Ana": ("-8", 7)}


def test_a_seated_player_whose_row_is_deleted_keeps_their_balance():
    players = PlayerRepository(write("Ana,500,4\n"))
    players.sign_in(players.all())
    write("Bo,1,1\n")
    players.refresh()
    save_round(players, won("Ana"))
    assert saved()["Ana"] == ("502.50", 5)


def test_a_row_broken_in_mid_game_holds_back_only_its_own_rounds():
    players = PlayerRepository(write("Ana,10,0\nBo,10,0\n"))
    write("Ana,ten,0\nBo,10,0\n")
    save_round(players, won("Ana"))
    save_round(players, won("Bo"))
    assert "line 1" in players.failure
    assert saved() == {"Bo": ("12.50", 1)}
    write("Ana,20,0\nBo,12.50,1\n")
    assert players.flush()
    assert saved() == {"Ana": ("22.50", 1), "Bo": ("12.50", 1)}


def test_a_held_round_is_applied_once_when_its_other_row_was_deleted():
    players = PlayerRepository(write("Ana,10,0\nBo,10,0\n"))
    players.sign_in(players.all())
    write("Bo,ten,0\n")
    save_round(players, won("Ana") + won("Bo"))
    save_round(players, won("Ana"))
    write("Bo,10,0\n")
    assert players.flush()
    assert saved() == {"Bo": ("12.50", 1), "Ana": ("15", 2)}


def test_an_edit_in_the_middle_of_a_save_survives(monkeypatch):
    players = PlayerRepository(write("Ana,10,0\n"))
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", lambda _: write("Ana,10,0\nBo,1,1\n"))
        save_round(players, won("Ana"))
    assert players.flush()
    assert saved() == {"Ana": ("12.50", 1), "Bo": ("1", 1)}


STEPS = [
    (FileLock, "acquire"),
    (Path, "read_bytes"),
    (Path, "open"),
    pytest.param((Path, "chmod"), marks=posix_only),
    (os, "fsync"),
    (Path, "replace"),
]


@pytest.mark.parametrize("step", STEPS, ids=lambda step: step[1])
def test_a_failure_at_any_step_keeps_the_file_and_the_round(step, monkeypatch):
    def fail(*_, **__):
        raise OSError(errno.ENOSPC, "No space left on device")

    path = write("Ana,10,0\n")
    path.chmod(0o700)
    players = PlayerRepository(path)
    with monkeypatch.context() as patch:
        patch.setattr(*step, fail)
        save_round(players, won("Ana"))
        assert not players.flush()
    assert "No space left" in players.failure
    assert players.find("Ana") == Player("Ana", Money(1250), 1)
    assert path.read_text() == "Ana,10,0\n"
    assert not list(Path().glob("*.new"))
    save_round(players, won("Ana"))
    assert (path.read_text(), players.failure, players.unsaved) == ("Ana,15,2\n", None, [])


@posix_only
def test_a_failure_after_the_swap_does_not_apply_the_round_twice(monkeypatch):
    syncs = []

    def fail_for_the_folder(descriptor):
        syncs.append(descriptor)
        if len(syncs) == 2:
            raise OSError(errno.EIO, "I/O error")

    players = PlayerRepository(write("Ana,10,0\n"))
    monkeypatch.setattr(os, "fsync", fail_for_the_folder)
    save_round(players, won("Ana"))
    assert players.flush()
    assert (len(syncs), saved()) == (2, {"Ana": ("12.50", 1)})


def test_a_read_only_file_and_a_held_lock_delay_the_save():
    path = write("Ana,10,0\n")
    players = PlayerRepository(path)
    path.chmod(0o444)
    save_round(players, won("Ana"))
    assert "read-only" in players.failure
    path.chmod(0o644)
    with FileLock(f"{path.resolve()}.lock"):
        save_round(players, won("Ana"))
    assert "holds its lock" in players.failure
    assert players.flush()
    assert saved() == {"Ana": ("15", 2)}


GOOD = st.sampled_from(["P{n}|{n}|1", " P{n} | 7.0 |0|", '"P{n}"|"$1,639.50"|2', "P{n}|2.5E3|0"])
BAD = st.sampled_from(
    ["", "||", "<<<<<<< HEAD", "Q{n}|x|1", "Q{n}|5", '"Q{n}|1|1', "p0|9|9", "é\x0c\x1b"]
)


@given(
    st.sampled_from(",;\t"),
    st.lists(st.tuples(GOOD | BAD, st.sampled_from(["\n", "\r\n"])), max_size=12),
    st.integers(0, 12),
    st.integers(-10_000, 10_000).filter(bool),
)
def test_a_save_disturbs_nothing_else(separator, rows, who, cents):
    rows = [("P{n}|5|0", "\n"), *rows]
    lines = [
        (row.format(n=n).replace("|", separator) + end).encode()
        for n, (row, end) in enumerate(rows)
    ]
    path = write(b"".join(lines))
    players = PlayerRepository(path)
    before, problems = dict(players.by_key()), list(players.file.problems)
    old = before.get(f"p{who}", Player(f"P{who}"))
    save_round(players, won(f"P{who}", cents))

    after, changed = (
        path.read_bytes().splitlines(keepends=True),
        who if f"p{who}" in before else len(lines),
    )
    assert after[:changed] + after[changed + 1 :] == lines[:changed] + lines[changed + 1 :]
    reread = PlayerRepository(path)
    assert reread.by_key() == before | {
        f"p{who}": Player(old.name, old.balance + Money(cents), old.wins + 1)
    }
    assert (reread.by_key(), reread.file.problems) == (players.by_key(), problems)


NAMES = st.text(',;\t"$ 1250aé', min_size=1, max_size=8) | st.sampled_from(
    ["name;balance;wins", "wins\tname\tlosses", "a;1;2;", "$5", "Total", "Cash"]
)
FILES = st.sampled_from(
    [
        "",
        "???\n",
        "$5,90,0\n",
        "Bo;1,5;1\n",
        "Name,Buy-in,Balance,Wins\nMara,$20,90,0\n",
        "Name,Buy-in,Balance,Wins\nMara,-$20,90,0,\n",
        "Name,Fee,Wins,Balance,Notes\nMara,$1,99,90\n",
        "Name\tBalance\tWins\nMara\t90\t0\nTotal\t90\t0\n",
    ]
)


@pytest.mark.soak
@settings(max_examples=300)
@given(FILES, st.lists(st.tuples(NAMES, st.integers(-(10**6), 10**6)), max_size=3))
def test_whatever_is_saved_reads_back_the_same(start, rounds):
    path = write(start)
    players = PlayerRepository(path)
    problems = list(players.file.problems)
    for name, cents in [*((player.name, 1000) for player in players.all()), *rounds]:
        if name.strip() and not players.file.obstacle(Player(name.strip())):
            save_round(players, won(name, cents))
            reread = PlayerRepository(path)
            assert (players.failure, reread.file.problems) == (None, problems)
            assert reread.by_key() == players.by_key()


def test_a_win_beside_a_dollar_column_is_saved_round_after_round():
    path = write("Name,Buy-in,Balance,Wins\nMara,$20,90,0\nIvy,$20,90,0,\n")
    players = PlayerRepository(path)
    for _ in range(2):
        save_round(players, won("Mara", 1000) + won("Ivy", 1000))
    assert path.read_text().splitlines()[1] == "Mara,$20,110,2"
    assert saved() == {"Mara": ("110", 2), "Ivy": ("110", 2)}


@pytest.mark.parametrize("row", ["Ana,9999999999999,0,", "Ana,9,9," + "x" * 9992])
def test_a_row_that_cannot_be_saved_blocks_nobody_else(row):
    players = PlayerRepository(write(f"name,balance,wins,notes\n{row}\nBo,10,0\n"))
    save_round(players, won("Ana"))
    save_round(players, won("Bo"))
    assert (players.failure[:15], len(players.unsaved)) == ("Cannot save Ana", 1)
    assert saved()["Bo"] == ("12.50", 1)


LOSSES = {
    "vanished": Path.unlink,
    "turned empty": lambda path: path.write_bytes(b""),
    "empty": lambda path: path.write_bytes(b"\xef\xbb\xbf\r\n\0\0"),
}


@pytest.mark.parametrize("loss", LOSSES)
@pytest.mark.parametrize("comes_back", [True, False])
def test_rounds_wait_for_a_lost_file(loss, comes_back):
    path = write("Ana,10,0\nBo,500,4\n")
    players = PlayerRepository(path)
    LOSSES[loss](path)
    players.refresh()
    save_round(players, won("Ana"))
    assert (loss in players.failure, players.find("Bo").wins, saved()) == (True, 4, {})
    if comes_back:
        write("Ana,20,0\nBo,500,4\n")
    assert players.flush()
    assert saved() == {"Ana": ("22.50" if comes_back else "12.50", 1), "Bo": ("500", 4)}
    assert players.restored is not comes_back


def test_a_folder_that_was_moved_away_is_not_made_again_while_rounds_wait():
    Path("club").mkdir()
    players = PlayerRepository(write("Ana,10,0\n", "club/players.txt"))
    Path("club").rename("away")
    save_round(players, won("Ana"))
    assert not Path("club").exists()
    Path("away").rename("club")
    save_round(players, won("Ana"))
    assert saved("club/players.txt") == {"Ana": ("15", 2)}


@pytest.mark.skipif(sys.platform != "win32", reason="elsewhere a reader blocks nobody")
def test_a_reader_on_windows_is_waited_for_and_then_named():
    path = write("Ana,10,0\n")
    players = PlayerRepository(path)
    Timer(0.1, path.open().close).start()
    save_round(players, won("Ana"))
    assert players.failure is None
    with path.open():
        save_round(players, won("Ana"))
    assert "such as Excel, has it open" in players.failure
    assert players.flush()
    assert saved() == {"Ana": ("15", 2)}


WRITER = """
import sys
from datetime import datetime
from pathlib import Path
from casino_tui.money import Money
from casino_tui.play.cashier import Cashier
from casino_tui.store import Entry, History, PlayerRepository
from casino_tui.store.history.rounds import Slip

path = Path("CasinoInfo.txt")
cashier = Cashier(PlayerRepository(path), History(path), datetime.now)
for _ in range(int(sys.argv[1])):
    entries = [
        Entry(datetime.now(), name, "blackjack", net=Money(cents), won=cents > 0)
        for name, cents in (("Ana", 100), ("Bo", -100))
    ]
    people = {at: cashier.players.signed_in(each.player) for at, each in enumerate(entries)}
    cashier.settle(cashier.keeper.begin("round", people), dict(enumerate(map(Slip, entries))))
    cashier.keeper.tidy()
    print(flush=True)
saved = cashier.players.flush()
cashier.keeper.close()
sys.exit(None if saved else cashier.players.failure)
"""


def writer(rounds):
    return subprocess.Popen([sys.executable, "-c", WRITER, str(rounds)], stdout=subprocess.PIPE)


@pytest.mark.soak
def test_four_processes_under_one_name_lose_no_round_and_no_record():
    path = write("Ana,0,0\nBo,1000,0\n")
    writers = [writer(50) for _ in range(4)]
    assert [(each.communicate(), each.returncode)[1] for each in writers] == [0] * 4
    assert saved() == {"Ana": ("200", 200), "Bo": ("800", 0)}
    assert len(History(path).rounds.entries("Ana")) == 200


@pytest.mark.soak
def test_a_kill_at_any_moment_leaves_a_whole_file_and_no_lock():
    rng = Random(1)
    path = write("Ana,0,0\n" + "".join(f"P{n},1,1\n" for n in range(5000)) + "Bo,0,0\n")
    for kills in range(1, 9):
        with writer(10**6) as process:
            process.stdout.readline()
            time.sleep(rng.random() / 20)
            process.kill()
        players = PlayerRepository(path)
        ana, bo = players.find("Ana"), players.find("Bo")
        assert (len(players.all()), players.file.problems) == (5002, [])
        assert ana.balance == -bo.balance == D(ana.wins) >= D(kills)
    save_round(players, won("Ana"))
    assert players.failure is None

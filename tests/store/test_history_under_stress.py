"""The history's migration and running totals, and files and folders that are not sound."""

import errno
import json
import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from casino_tui.cli import main
from casino_tui.lobby.profile import Profile
from casino_tui.money import Money
from casino_tui.rounds import Ruling
from casino_tui.store import Entry, History
from casino_tui.store.history import schema
from casino_tui.store.history.damage import salvage
from scripts.second_schema import take_back
from tests.store.test_history import HISTORY, settle, version
from tests.support import (
    DATA,
    NOON,
    D,
    cashier,
    posix_only,
    saved,
    settle_round,
    write,
)

FILE = Path("CasinoInfo.txt")


def some_entries(count, seed=1):
    rng = Random(seed)
    for _ in range(count):
        habits = ["stand on 12" if rng.random() < 0.1 else "" for _ in range(rng.randrange(4))]
        net, game = Money(rng.randrange(-999, 999)), rng.choice(["blackjack", "video-poker"])
        decisions = tuple(Ruling("", "", "hit", Money(7), habit) for habit in habits)
        name, won = rng.choice(["Ivy", "Teo"]), net.cents > 0
        yield Entry(NOON, name, game, "", D(5), "", "", net, D(9), won, 0.25, (), decisions)


def with_rounds(count):
    write("Ivy,100,0\nTeo,100,0\n")
    with closing(History(FILE)) as history:
        history.rounds.record(some_entries(count))


def back_to_the_second_schema():
    with closing(sqlite3.connect(HISTORY)) as file:
        take_back(file)


def run(capsys, *arguments):
    status = main([*arguments, "--players", str(FILE)])
    return status, *capsys.readouterr()


def test_a_deal_is_read_back_as_it_is():
    desk, deal = cashier(), "1|A♠ 'x'\n"
    settle_round(desk, Entry(NOON, "Ivy", "blackjack", net=D(1), won=True, deal=deal))
    assert [entry.deal for entry in desk.history.rounds.stream("Ivy")] == [deal]


def test_totals_are_the_same_when_kept_when_read_from_an_old_file_and_when_migrated():
    def figures(history):
        totals = history.rounds.totals("Ivy")["blackjack"]
        sql = "SELECT correct FROM skill_totals WHERE player_key = ?"
        [(right,)] = history.keys.rows([int], sql, "Ivy")
        return totals, history.skill.runs("Ivy"), right

    with_rounds(400)
    ivys = [entry for entry in some_entries(400) if entry.player == "Ivy"]
    nets = [entry.net for entry in ivys if entry.game == "blackjack"]
    runs = "".join("1" if r.is_right else " " for e in ivys for r in e.decisions).split(" ")
    wins = sum(net.cents > 0 for net in nets)
    expected = (
        (len(nets), wins, Money.sum(nets), Money(-125 * len(nets)), max(nets)),
        (len(runs[-1]), max(map(len, runs))),
        sum(map(len, runs)),
    )
    assert figures(History(FILE)) == expected
    back_to_the_second_schema()
    reader = History(FILE, read_only=True)
    assert (figures(reader), version()) == (expected, 2)
    History(FILE).accounts.keep_setting("pace", "1.0")
    assert (figures(reader), version(), reader.failure) == (expected, 4, None)
    History(FILE).rounds.record([Entry(NOON, "Ivy", "blackjack")])
    assert figures(reader)[0].rounds == len(nets) + 1


@pytest.mark.parametrize("number", [1, 2, 3])
def test_commands_print_the_same_before_and_after_a_migration(number, capsys):
    def printed():
        forms = ["player", "--json"], ["history", "--json"], ["history", "--csv"], ["history"]
        return [run(capsys, *form, "Zoë") for form in forms]

    write("Zoë,100,2\n")
    fixture = DATA / f"history-schema-{number}.bin"
    shutil.copy(fixture, HISTORY)
    before = printed()
    assert HISTORY.read_bytes() == fixture.read_bytes()
    with closing(History(FILE)) as history:
        history.accounts.keep_setting("pace", "1.0")
    assert (version(), printed()) == (4, before)
    assert [(status, said) for status, _, said in before] == [(0, "")] * 4


WRITER = """
import os, sys
from datetime import datetime
from pathlib import Path
from casino_tui.store import Entry, History
from casino_tui.store.history import schema
if sys.argv[1] == "die":
    schema.longest_run = lambda _: os._exit(9)
history = History(Path("CasinoInfo.txt"))
history.rounds.record([Entry(datetime.now(), "Ivy", "barrel")])
history.close()
sys.exit(history.failure)
"""


def test_a_migration_survives_a_kill_and_three_programs_at_once():
    with_rounds(300)
    back_to_the_second_schema()
    command, root = [sys.executable, "-c", WRITER], str(Path(__file__).parents[2])
    environment = os.environ | {"PYTHONPATH": root}
    assert subprocess.run([*command, "die"], env=environment).returncode == 9
    assert version() == 2
    writers = [subprocess.Popen([*command, "live"], env=environment) for _ in range(3)]
    assert [each.wait() for each in writers] == [0, 0, 0]
    totals = [History(FILE).rounds.totals(name) for name in ("Ivy", "Teo")]
    assert sum(game.rounds for own in totals for game in own.values()) == 303


def test_a_rename_that_an_earlier_release_left_half_done_is_finished():
    with_rounds(20)
    back_to_the_second_schema()
    before = History(FILE).rounds.totals("Ivy")
    with closing(sqlite3.connect(HISTORY)) as file, file:
        file.execute("INSERT INTO renames VALUES ('ivy', 'iris', 'Iris')")
    desk = cashier("Iris,100,0\n")
    desk.finish_renames()
    assert (desk.history.rounds.totals("Iris"), desk.history.rounds.totals("Ivy")) == (before, {})


@pytest.mark.parametrize(("verdicts", "run"), [("", 0), ("00", 0), ("1101110", 3), ("10110111", 3)])
def test_the_longest_run(verdicts, run):
    assert schema.longest_run(verdicts) == run


def damaged_copies():
    """Put the history in place with each of its pages spoiled in turn."""
    sound = HISTORY.read_bytes()
    for start in range(0, len(sound), 4096):
        for old in Path().glob(f"{HISTORY}*"):
            old.unlink()
        HISTORY.write_bytes(sound[:start] + b"\xff" * 4096 + sound[start + 4096 :])
        yield


@pytest.mark.parametrize("command", [["player", "--json"], ["history", "--json"]])
def test_a_command_gives_the_right_figures_or_says_that_the_file_is_damaged(command, capsys):
    with_rounds(150)
    sound, refusals = run(capsys, *command, "Ivy"), 0
    assert json.loads(sound[1])
    for _ in damaged_copies():
        status, printed, said = run(capsys, *command, "Ivy")
        refusals += status
        assert (status, printed, said) == sound or (status, "damaged" in said) == (1, True)
    assert refusals > 3


@pytest.mark.soak
def test_a_profile_is_whole_or_has_what_was_saved_with_a_notice():
    def profile():
        desk = cashier("Ivy,100,0\n")
        with closing(desk.history) as history:
            return Profile.of(
                desk.players.find("Ivy"), desk.players, history, desk.today()
            ), history.notice

    with_rounds(150)
    sound, _ = profile()
    outcomes = [profile() for _ in damaged_copies()]
    assert all(each == sound or notice for each, notice in outcomes)
    assert {bool(notice) for _, notice in outcomes} == {True, False}
    assert any(each == sound and notice for each, notice in outcomes)


@pytest.mark.parametrize("command", [["rename", "Ivy", "Iris"], ["remove", "Ivy", "--yes"]])
def test_a_command_that_sets_the_history_aside_says_so(command, capsys):
    write("Ivy,100,0\n")
    HISTORY.write_text("not a database" * 100)
    status, _, said = run(capsys, *command)
    assert (status, said.count(f"set aside as {HISTORY}.damaged-1")) == (0, 1)


def test_a_notice_is_not_cleared_or_left_behind_unread():
    HISTORY.write_text("not a database" * 100)
    history = History(FILE)
    history.accounts.party()
    history.notice = None
    history.close()
    assert "set aside" in history.failure
    history.notice = None
    assert history.notice is None


@pytest.fixture(params=["no such call", "the call fails"])
def take_shared_memory_away(request, monkeypatch):
    """SQLite's `unix-none` file system has no shared memory, and a folder cannot be mapped."""
    connect = sqlite3.connect

    def without(path, **options):
        address = path if options.pop("uri", False) else f"{Path(path).absolute().as_uri()}?"
        return connect(f"{address}&vfs=unix-none", uri=True, **options)

    if request.param == "no such call":
        return lambda: monkeypatch.setattr(sqlite3, "connect", without)
    return Path(f"{HISTORY}-shm").mkdir


@posix_only
@pytest.mark.parametrize("earlier_rounds", [0, 10])
def test_a_file_with_a_write_ahead_log_works_in_a_folder_without_shared_memory(
    take_shared_memory_away, earlier_rounds
):
    with_rounds(earlier_rounds)
    if earlier_rounds:
        back_to_the_second_schema()
        with closing(sqlite3.connect(HISTORY)) as file:
            file.execute("PRAGMA journal_mode = WAL")
    before = sum(entry.player == "Ivy" for entry in some_entries(earlier_rounds))
    take_shared_memory_away()
    with closing(History(FILE, read_only=True)) as reader:
        assert (len(reader.rounds.entries("Ivy")), reader.failure) == (before, None)
    first = cashier()
    settle(first, "Ivy", 1)
    for desk in (cashier(), first) * 2:
        settle(desk, "Ivy", 1)
        assert desk.history.failure is None
    assert len(History(FILE).rounds.entries("Ivy")) == before + 5
    assert HISTORY.read_bytes()[18] == 1  # The header's mark of a file with no write-ahead log.


@posix_only
@pytest.mark.parametrize("number", [errno.ENOSYS, errno.ENOLCK, errno.EOPNOTSUPP])
def test_a_folder_without_locks_is_named_as_the_cause_and_the_round_is_kept(number, monkeypatch):
    def no_locks(*_):
        raise OSError(number, "Not supported")

    desk = cashier("Ivy,100,0\n")
    with monkeypatch.context() as patch:
        patch.setattr("fcntl.flock", no_locks)
        settle(desk, "Ivy", 5)
    assert "its folder cannot lock files" in desk.players.failure
    assert (desk.players.flush(), saved()) == (True, {"Ivy": ("105", 1)})


def test_a_long_plain_history_is_printed_whole_and_in_order(capsys):
    write("Ivy,100,0\n")
    History(FILE).rounds.record(Entry(NOON, "Ivy", "blackjack", balance=D(n)) for n in range(4100))
    _, _, *rows = run(capsys, "history", "Ivy")[1].splitlines()
    assert [row.split()[-1] for row in rows] == [str(D(n)) for n in range(4100)]


def test_two_terminals_that_have_both_read_a_file_with_a_log_can_both_write():
    shutil.copy(DATA / "history-schema-3.bin", HISTORY)
    desks = [cashier("Zoë,100,0\n") for _ in range(2)]
    for desk in desks * 2:
        settle(desk, "Zoë", 1)
        assert desk.history.failure is None
    for desk in desks:
        desk.keeper.close()
    settle(cashier("Zoë,100,0\n"), "Zoë", 1)
    assert HISTORY.read_bytes()[18] == 1


@pytest.mark.soak
@pytest.mark.parametrize("count", [150, 1000])
def test_a_damaged_page_costs_only_the_rows_that_were_on_it(count):
    def stored():
        with closing(sqlite3.connect(HISTORY)) as file:
            return [{*file.execute(f"SELECT * FROM {each}")} for each in ("rounds", "skill_days")]

    with_rounds(count)
    sound, losses = stored(), []
    for page, _ in enumerate(damaged_copies()):
        assert salvage(HISTORY.absolute()).read_bytes()[page * 4096] == 0xFF
        now = stored()
        assert all(rows <= had for rows, had in zip(now, sound, strict=True))
        losses.append(len(sound[0] - now[0]))
    # Without the list of tables, or the page that leads to its rounds, SQLite can read none.
    assert sum(lost for lost in losses if lost < count) == count
    assert sum(lost == count for lost in losses) <= 5

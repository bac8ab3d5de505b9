import csv
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from casino_tui import __version__
from casino_tui.cli import main
from casino_tui.money import Money
from casino_tui.play import simulation
from casino_tui.store import Entry
from tests.support import CASINO_TUI, NOON, D, cashier, casino, posix_only, settle_round, write

ONE_DECK = "4 4 4 4 4 4 4 4 4 16"


def test_players_top_and_player(as_json):
    write("Ivy,102.50,3\nTeo,7,3\nOz,0,0\n")
    ivy, teo = (
        {"name": "Ivy", "balance": 102.5, "wins": 3},
        {"name": "Teo", "balance": 7, "wins": 3},
    )
    assert as_json("players") == [ivy, teo, {"name": "Oz", "balance": 0, "wins": 0}]
    assert as_json("top") == [ivy, teo]
    assert as_json("player", " IVY ").items() >= (ivy | {"rank": 1, "rounds": 0}).items()


def test_the_largest_balance_is_exact_in_json(run):
    write("Ivy,9999999999999.99,0\n")
    assert "9999999999999.99" in run("players", "--json")[1]


def test_options_stand_on_either_side_and_beat_the_environment(as_json, monkeypatch):
    write("A,1,1\n", "a.txt"), write("B,1,1\n", "b.txt")
    monkeypatch.setenv("CASINO_TUI_PLAYERS", "b.txt")
    runs = ("--players", "a.txt", "top"), ("top", "--players", "a.txt"), ("top",)
    assert [as_json(*arguments)[0]["name"] for arguments in runs] == ["A", "A", "B"]


def test_a_missing_file_is_empty_and_stays_missing(as_json, run):
    assert as_json("players", "--players", "no/such.txt") == as_json("top") == []
    assert "no players yet" in run("players")[1]
    assert list(Path().iterdir()) == []


@pytest.mark.parametrize("others", [0, 2500])
def test_a_table_shows_names_as_text_and_bad_rows_go_to_standard_error(run, others):
    write("a[/]b :smile:,1,1\nbad\nx\x1b[2J,2,2\n" + "".join(f"P{n},1,1\n" for n in range(others)))
    status, out, err = run("players")
    assert (status, "a[/]b :smile:" in out, "\x1b" in out) == (0, True, False)
    assert err.count("\n") == 1
    assert "line 2" in err


@pytest.mark.parametrize(
    ("command", "status", "why"),
    [
        ("player|Maro", 1, "Did you mean: Mara?"),
        ("history|Nobody", 1, "no player named Nobody"),
        ("top|--players|.", 1, "a folder"),
        ("--barrel|nowhere.csv", 1, "no barrel file"),
        ("frobnicate", 2, "invalid choice"),
        ("top|extra", 2, "unrecognized"),
        ("--decks|3", 2, "invalid choice"),
        ("history|Ivy|--csv|--json", 2, "one of"),
        ("--deal|AS", 2, "needs --players"),
        ("--players|p|--deal|AS 1X", 2, "not a card"),
        ("--players|p|play|punto-banco|--deal|AS AS", 2, "holds 1"),
        ("--players|p|--deal|1 65", 2, "from 1 to 64"),
        ("--players|p|--deal|3 3", 2, "each once"),
        ("play|blackjack|Ivy|--seed|1|ivy", 2, "already has a seat"),
        ("play|blackjack|a|b|c|d|e|f|g|h", 2, "At most 7"),
        ("play|barrel|=x", 2, "starts with a letter"),
        ("play|blackjack", 2, "needs a terminal"),
        ("odds", 2, "required"),
        ("odds|punto-banco|--shoe|1 2 3", 2, "ten whole numbers"),
        ("odds|punto-banco|--shoe|4 4 4 4 4 4 4 4 4 -1", 2, "ten whole numbers"),
        ("odds|punto-banco|--shoe|0 0 0 0 0 0 0 0 0 0", 2, "1 to 416"),
        ("odds|punto-banco|--shoe|5 0 0 0 0 0 0 0 0 0", 2, "last of one deck"),
        ("odds|punto-banco|--punto-rules|casino|--shoe|1 1 1 0 0 0 0 0 0 0", 2, "need 6 cards"),
        ("odds|blackjack|--hand|T 6", 2, "one up card"),
        ("odds|blackjack|--hand|T X|--up|5", 2, "not a rank"),
        ("odds|blackjack|--hand|T|--up|5", 2, "at least two"),
        ("odds|blackjack|--hand|T T 5|--up|5", 2, "bust"),
        ("odds|blackjack|--hand|A A A A A|--up|5|--decks|1", 2, "must include"),
        ("odds|blackjack|--shoe|1 1 1 1 1 0 0 0 0 0", 2, "Too few"),
        ("simulate|punto-banco", 2, "--bet"),
        ("simulate|blackjack|--rounds|0", 2, "from 1 to"),
        ("simulate|blackjack|--jobs|x", 2, "from 1 to"),
    ],
)
def test_a_mistake_gets_one_line_and_its_status(run, command, status, why):
    cashier()
    actual, out, err = run(*command.split("|"))
    assert (actual, out, err.count("\n")) == (status, "", 1)
    assert why in err


def test_odds(as_json, run):
    punto = as_json("odds", "punto-banco", "--punto-rules", "casino", "--shoe", ONE_DECK)
    assert punto["probability"]["tie"] == 1372227328 / 14658134400
    assert punto["house_edge"]["banker"] == pytest.approx(0.0101174829)
    edge = as_json(
        "odds",
        "blackjack",
        "--no-das",
        "--no-surrender",
        "--soft17",
        "hit",
        "--shoe",
        ONE_DECK.replace(" ", ","),
    )
    assert edge == {"house_edge": pytest.approx(0.0015213915)}
    hand = as_json("odds", "blackjack", "--hand", "ks 6", "--up", "10")
    assert (set(hand["ev"]), hand["best"]) == ({"stand", "hit", "double", "surrender"}, "surrender")
    assert "8.0752%" in run("odds", "punto-banco")[1]


def test_simulate(as_json):
    command = "simulate", "punto-banco", "--bet", "tie", "--rounds", "12,000", "--seed", "4"
    result = as_json(*command, "--jobs", "1")
    assert (list(result), result["rounds"]) == (["rounds", "house_edge", "standard_error"], 12_000)
    assert result == as_json(*command) != as_json(*command, "--shuffle-every-round")


def record(name, rounds=1):
    desk = cashier(f"{name},100,0\n")
    for _ in range(rounds):
        settle_round(
            desk, Entry(NOON, name, "blackjack", "@rules", D(5), cards="+A♠", net=Money(-250))
        )
    desk.history.close()


def test_history_as_json_as_a_table_and_as_csv_without_formulas(as_json, run):
    record("=Ivy", rounds=2)
    first, second = as_json("history", "=ivy")
    assert (
        first.items()
        >= {
            "time": "2026-05-01T12:00:00+00:00",
            "game": "blackjack",
            "net": -2.5,
            "balance": 97.5,
        }.items()
    )
    assert second["balance"] == 95
    assert "$97.50" in run("history", "=ivy")[1]
    row, _ = csv.DictReader(run("history", "=ivy", "--csv")[1].removeprefix("\ufeff").splitlines())
    assert row["time"] == first["time"]
    assert [row[c] for c in ("player", "rules", "cards", "net")] == [
        "'=Ivy",
        "'@rules",
        "'+A♠",
        "-2.50",
    ]
    assert as_json("player", "=ivy")["games"]["blackjack"]["net"] == -5
    assert "-$5 in 2 rounds" in run("player", "=ivy")[1]


def test_version(capsys):
    with pytest.raises(SystemExit):
        main(["--version"])
    assert capsys.readouterr().out == f"casino-tui {__version__}\n"


@pytest.mark.parametrize("form", [[], ["--csv"], ["--json"]])
def test_a_closed_pipe_is_no_error(form):
    record("Ivy")
    with subprocess.Popen(
        [*CASINO_TUI, "history", "Ivy", *form], stdout=subprocess.PIPE, stderr=subprocess.PIPE
    ) as process:
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


def test_csv_is_utf_8_with_a_byte_order_mark_whatever_the_locale():
    record("Ivy")
    narrow = os.environ | {"PYTHONIOENCODING": "cp1252"}
    text = subprocess.check_output([*CASINO_TUI, "history", "Ivy", "--csv"], env=narrow).decode()
    assert text.startswith("\ufefftime,")
    assert "A♠" in text


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has /dev/full")
def test_output_that_cannot_be_written_is_one_line():
    with Path("/dev/full").open("w") as full:
        done = subprocess.run([*CASINO_TUI, "top"], stdout=full, stderr=subprocess.PIPE)
    assert (done.returncode, done.stderr.count(b"\n")) == (1, 1)


def test_a_name_that_the_encoding_cannot_hold():
    write("李娜,1,1\n")
    done = subprocess.run(
        [*CASINO_TUI, "top"], capture_output=True, env=os.environ | {"PYTHONIOENCODING": "ascii"}
    )
    assert (done.returncode, done.stderr, b"\\u674e" in done.stdout) == (0, b"", True)


def test_top_loads_neither_textual_nor_numpy():
    write("Ivy,1,1\n")
    code = (
        "import sys, casino_tui.cli as cli; cli.main(['top']);"
        "sys.exit('textual' in sys.modules or 'numpy' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code], capture_output=True).returncode == 0


def test_a_heading_that_is_taken_on_trust_goes_to_standard_error(run):
    write("Name,Bankroll,Wins\nIvy,5,1\n")
    assert "'Bankroll' is taken as the balance" in run("players", "--json")[2]


def test_many_jobs_work_on_any_system(as_json, monkeypatch):
    sizes = []
    monkeypatch.setattr(simulation, "BATCH", 1)
    monkeypatch.delattr(os, "sched_getaffinity", raising=False)
    monkeypatch.setattr(os, "cpu_count", lambda: 100)
    monkeypatch.setattr(
        simulation,
        "ProcessPoolExecutor",
        lambda jobs, **_: sizes.append(jobs) or ThreadPoolExecutor(1),
    )
    as_json("simulate", "punto-banco", "--bet", "tie", "--rounds", "300", "--jobs", "256")
    assert sizes == [60 if sys.platform == "win32" else 100]


@posix_only
async def test_no_home_folder_is_no_traceback(run, monkeypatch):
    monkeypatch.delenv("HOME")
    monkeypatch.setattr("pwd.getpwuid", lambda uid: {}[uid])
    status, _, err = run("top")
    assert (status, "no home folder" in err) == (1, True)
    async with casino() as user:
        assert "no home folder" in await user.type("o→")
    assert not Path("~").exists()

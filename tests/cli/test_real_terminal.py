"""What only a real terminal shows: bursts of bytes, signals and exit statuses."""

import os
import re
import signal
import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest
from filelock import FileLock

from casino_tui.play.simulation import usable_cores
from scripts.stage import PLAYERS
from scripts.terminal import Terminal
from tests.support import CASINO_TUI, quick_and_soak, saved, write

LOSING_HAND = "play", "blackjack", "Teo", "--deal", "TS TD 6H 8C"


def start(*arguments, program=CASINO_TUI, again=False, **settings):
    if not again:
        write(PLAYERS)
    return Terminal(
        [*program, "--players", "CasinoInfo.txt", *arguments], Path(), os.environ, **settings
    )


def assert_restored(terminal):
    assert terminal.modes() == terminal.modes_at_start
    assert terminal.output.rfind(b"\x1b[?1049l") > terminal.output.rfind(b"\x1b[?1049h") >= 0
    assert b"Traceback" not in terminal.output


def test_one_burst_crosses_many_screens_in_order():
    with start("--no-animation", "--deal", "KS 2D 4H AS 3C 6H") as terminal:
        terminal.wait_for("Play Punto Banco")
        terminal.send("\rO'Neil, Jr\rB25\rnsnO'Neil, Jr\r\rba[/]b\r李娜\r\rlle")
        assert terminal.wait_for_exit() == 0
        assert_restored(terminal)
    assert (saved()["O'Neil, Jr"], list(saved())[-2:]) == (("125", 1), ["a[/]b", "李娜"])


@pytest.mark.parametrize("pause", [0, 0.03])
@pytest.mark.soak
def test_an_escape_just_ahead_of_a_key_is_two_keys(pause):
    with start("--no-animation") as terminal:
        terminal.wait_for("Play Punto Banco")
        for keys in [
            "s\x1b",
            "bTypo\r\x1b",
            "Mara\rTypo\r\x1b",
            "Olga\rTypo\r\x1b",
            "\r\x1b",
            "\x1b",
            "e",
        ]:
            terminal.send(keys)
            time.sleep(pause)
        assert terminal.wait_for_exit() == 0
    assert list(saved())[5:] == ["Olga"]


@pytest.mark.soak
def test_a_paste_and_the_kitty_protocol_count_as_typed():
    with start(
        "--no-animation", "play", "punto-banco", "Khosro", "--deal", "KS 2D 4H AS 3C 6H"
    ) as terminal:
        terminal.wait_for("Welcome back")
        terminal.send("\x1b[57441;2u\x1b[98;2;66u\x1b[200~$1,250\x1b[201~\x1b[13u")
        terminal.wait_for("You win $1,250")
        terminal.send("\x1b[99;5u")
        assert terminal.wait_for_exit() == 0


@pytest.mark.parametrize("flags", quick_and_soak("--no-animation", ""))
@pytest.mark.parametrize("way_out", ["\x03", "\x11", signal.SIGTERM, signal.SIGINT, signal.SIGHUP])
@pytest.mark.soak
def test_every_way_out_settles_the_round_and_restores_the_terminal(way_out, flags):
    with start(*flags.split(), *LOSING_HAND) as terminal:
        terminal.wait_for("Welcome back")
        terminal.send("10\r")
        terminal.wait_for("Your move?")
        terminal.send(way_out) if isinstance(way_out, str) else terminal.process.send_signal(
            way_out
        )
        assert terminal.wait_for_exit() == 0
        assert b"16 loses to 18" in terminal.output
        assert_restored(terminal)
    assert saved()["Teo"] == ("130", 18)


@pytest.mark.parametrize("flags", quick_and_soak("--no-animation", ""))
@pytest.mark.parametrize("sends_a_signal", [True, False])
@pytest.mark.soak
def test_a_closed_terminal_settles_the_round_and_ends_the_program(sends_a_signal, flags):
    with start(*flags.split(), *LOSING_HAND, controlling=sends_a_signal) as terminal:
        terminal.wait_for("Welcome back")
        terminal.send("10\r")
        terminal.wait_for("Your move?")
        terminal.hang_up()
        assert terminal.process.wait(timeout=60) == 0
    with start(again=True) as terminal:
        terminal.wait_for("while you were away: Teo -$10")
    assert saved()["Teo"] == ("130", 18)


def test_a_killed_round_is_finished_at_the_next_launch():
    with start("--no-animation", *LOSING_HAND) as terminal:
        terminal.wait_for("Welcome back")
        terminal.send("10\r")
        terminal.wait_for("Your move?")
    assert saved()["Teo"] == ("140", 18)
    with start(again=True) as terminal:
        terminal.wait_for("while you were away: Teo -$10")
    assert saved()["Teo"] == ("130", 18)


def test_what_cannot_be_saved_is_printed_with_status_1():
    with start("--no-animation", *LOSING_HAND) as terminal:
        terminal.wait_for("Welcome back")
        Path("CasinoInfo.txt").chmod(0o444)
        terminal.send("10\rs")
        terminal.wait_for("read-only")
        terminal.send("\x03")
        assert terminal.wait_for_exit() == 1
        assert b"Teo: -$10, wins +0, making $130" in terminal.output
        assert b"the next launch will add them" in terminal.output


@pytest.mark.soak
def test_a_second_ctrl_c_does_not_cut_the_last_save_short():
    with start("--no-animation", *LOSING_HAND) as terminal:
        terminal.wait_for("Welcome back")
        with FileLock("CasinoInfo.txt.lock"):
            terminal.send("10\rs")
            terminal.wait_for("holds its lock")
            terminal.send("\x03")
            terminal.wait_until(lambda: b"\x1b[?1049l" in terminal.output)
            time.sleep(1)
            terminal.send("\x03")
        assert terminal.wait_for_exit() == 0
    assert saved()["Teo"] == ("130", 18)


@pytest.mark.soak
def test_a_crash_settles_the_round_and_has_status_1():
    code = (
        "import sys, casino_tui.cli as cli, casino_tui.games.blackjack.screens.screen as b;"
        "b.Prices.toggle = lambda self: 1 / 0; sys.exit(cli.main())"
    )
    with start("--no-animation", *LOSING_HAND, program=[sys.executable, "-c", code]) as terminal:
        terminal.wait_for("Welcome back")
        terminal.send("10\rk")
        assert terminal.wait_for_exit() == 1
    assert saved()["Teo"] == ("130", 18)


LAUNCHER = "import subprocess, sys; subprocess.run(sys.argv[1:])"  # It waits, as uv does.


@pytest.mark.parametrize("launcher", ["", f"{sys.executable} -c '{LAUNCHER}'"])
@pytest.mark.soak
def test_ctrl_z_suspends_to_the_shell_and_fg_resumes(launcher):
    write(PLAYERS)
    with Terminal(["bash", "--norc", "-i"], Path(), os.environ) as terminal:
        terminal.send(f"{launcher} {sys.executable} -m casino_tui\n")
        terminal.wait_for("Play Punto Banco")
        terminal.send("\x1a")
        terminal.wait_for("Stopped")
        terminal.output.clear()
        terminal.send("fg\n")
        terminal.wait_until(lambda: b"Play Punto Banco" in terminal.output)
        terminal.send("e")
        terminal.wait_until(lambda: not psutil.Process(terminal.process.pid).children())
    assert b"Traceback" not in terminal.output


def test_a_first_run_creates_the_file_in_the_data_folder_without_numpy():
    with Terminal([*CASINO_TUI, "--ascii"], Path(), os.environ) as terminal:
        terminal.wait_for("A new player file was created")
        terminal.resize(60, 20)
        terminal.wait_for("too small")
        if sys.platform == "linux":
            assert "numpy" not in Path(f"/proc/{terminal.process.pid}/maps").read_text()
        assert terminal.output.isascii()
    [created] = Path().rglob("CasinoInfo.txt")
    assert re.match("home/.*casino-tui", str(created))


def test_a_lost_file_is_told_of_and_written_again_at_exit():
    with start("--no-animation", *LOSING_HAND) as terminal:
        terminal.wait_for("Welcome back")
        Path("CasinoInfo.txt").unlink()
        terminal.send("10\rs")
        terminal.wait_for("has vanished")
        terminal.send("\x03")
        assert terminal.wait_for_exit() == 0
        assert b"last good copy was written" in terminal.output
    assert (saved()["Teo"], saved()["Ivy"]) == (("130", 18), ("1000", 21))


@pytest.mark.soak
def test_the_app_is_seen_with_errors_sent_to_a_log_and_a_stale_size():
    redirected = ["sh", "-c", 'exec "$@" 2>log', "sh", *CASINO_TUI]
    with start(program=redirected, COLUMNS="40", LINES="10") as terminal:
        terminal.wait_for("Play Punto Banco")
        terminal.send("e")
        assert terminal.wait_for_exit() == 0
    assert Path("log").read_text() == ""


@pytest.mark.parametrize(
    "variables", [{"TERM": "linux"}, {"LC_ALL": "C"}, {"PYTHONIOENCODING": "latin-1"}], ids=str
)
@pytest.mark.parametrize("command", [(), ("top",)])
@pytest.mark.soak
def test_a_terminal_without_unicode_gets_ascii(variables, command):
    with start(*command, **variables) as terminal:
        terminal.wait_for("Khosro" if command else "Help")
        assert terminal.output.isascii()


def test_the_terminals_cursor_is_on_the_fields():
    with start() as terminal:
        terminal.wait_for("Play Punto Banco")
        terminal.send("pZed\x1b[D")
        terminal.wait_for("Zed")
        [(x, y)] = [
            (row.index("Zed"), y) for y, row in enumerate(terminal.text.split("\n")) if "Zed" in row
        ]
        terminal.wait_until(lambda: terminal.cursor == (x + 2, y), patience=10)


def simulation():
    arguments = "punto-banco", "--bet", "tie", "--rounds", "1000000000", "--jobs", "2"
    terminal = Terminal([*CASINO_TUI, "simulate", *arguments], Path(), os.environ)
    terminal.wait_until(lambda: terminal.output.count(b"Playing") > 2)
    family = psutil.Process(terminal.process.pid).children(recursive=True)
    return terminal, family


@pytest.mark.skipif(usable_cores() < 2, reason="One core gets no workers")
@pytest.mark.parametrize(
    ("end", "status", "words"),
    [
        (lambda terminal, family: terminal.send("\x03"), 128 + signal.SIGINT, "Stopped after"),
        (lambda terminal, family: family[-1].kill(), 1, "A worker process died"),
        (lambda terminal, family: terminal.process.kill(), -signal.SIGKILL, ""),
    ],
    ids=["Ctrl+C", "a dead worker", "a dead parent"],
)
@pytest.mark.soak
def test_a_simulation_that_is_cut_short_ends_with_its_workers(end, status, words):
    terminal, family = simulation()
    with terminal:
        end(terminal, family)
        assert terminal.wait_for_exit() == status
        assert (words in terminal.text, b"Traceback" in terminal.output) == (True, False)
        assert len(family) >= 2
        terminal.wait_until(lambda: not any(map(is_alive, family)))


def is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


@pytest.mark.soak
def test_the_night_is_summed_up_at_exit_and_follows_a_rename_from_another_terminal():
    with start("--no-animation", *LOSING_HAND) as terminal:
        terminal.wait_for("Welcome back")
        terminal.send("10\r")
        terminal.wait_for("Your move?")
        subprocess.run([*CASINO_TUI, "rename", "Teo", "Theo", "--players", "CasinoInfo.txt"])
        terminal.send("sy")
        terminal.wait_for("Theo, your bet")
        terminal.send("\x03")
        assert terminal.wait_for_exit() == 0
        assert b"-$10 (Blackjack -$10)" in terminal.output
    assert ("Teo" in saved(), saved()["Theo"]) == (False, ("130", 18))


@pytest.mark.parametrize(("answer", "status"), [("y", 0), ("", 1)])
def test_remove_asks_on_a_terminal(answer, status):
    with start("remove", "teo") as terminal:
        terminal.wait_for("Remove Teo ($140, 18 wins) and their history?")
        terminal.send(f"{answer}\r")
        assert terminal.wait_for_exit() == status
    assert ("Teo" in saved()) is bool(status)

"""The real program as a shell's job, and behind a terminal that lags."""

import os
import sys
from pathlib import Path

import psutil
import pytest

from casino_tui.ui.kit.backlog import QUESTION
from scripts.slow_link import SlowTerminal
from scripts.stage import PLAYERS
from scripts.terminal import Terminal
from tests.cli.test_real_terminal import LOSING_HAND, is_alive, start
from tests.support import CASINO_TUI, saved, write

ANSWER = "\x1b[1;1R"


@pytest.mark.parametrize("commands", [["kill %1"], ["kill -HUP %1"], ["bg", "kill %1"]], ids=str)
@pytest.mark.soak
def test_a_suspended_game_that_is_killed_settles_its_round_and_ends(commands):
    write(PLAYERS)
    game = "--players CasinoInfo.txt --no-animation play blackjack Teo --deal 'TS TD 6H 8C'"
    with Terminal(["bash", "--norc", "-i", "-b"], Path(), os.environ) as terminal:
        terminal.send(f"{sys.executable} -m casino_tui {game}\n")
        terminal.wait_for("Welcome back")
        [job] = psutil.Process(terminal.process.pid).children()
        terminal.send("10\r")
        terminal.wait_for("Your move?")
        terminal.send("\x1a")
        for command in commands:
            terminal.wait_until(lambda: terminal.has_sent("Stopped"))
            terminal.output.clear()
            terminal.send(f"{command}\n")
        terminal.wait_until(lambda: not is_alive(job) and terminal.has_sent("16 loses to 18"))
        assert not any(code in terminal.output for code in (b"Traceback", b"\x1b[?1049"))
    assert saved()["Teo"] == ("130", 18)


@pytest.mark.soak
def test_a_terminal_that_is_behind_misses_frames_and_then_gets_the_last():
    def questions():
        return terminal.output.count(QUESTION.encode())

    with start(*LOSING_HAND, size=(120, 40)) as terminal:
        terminal.wait_for("Welcome back")
        terminal.send(f"{ANSWER}10\r")  # Only the first, empty frame is said to have arrived.
        terminal.wait_until(lambda: not terminal.read(0.3))
        before = questions()
        terminal.wait_for("Your move?")
        answered = 1
        while terminal.read(0.2) or answered < questions():
            terminal.send(ANSWER * (questions() - answered))
            answered = questions()
        assert answered - before <= 5  # A deal has some thirty frames.
        assert before <= 5


@pytest.mark.soak
def test_a_slow_link_gets_large_frames_in_parts_and_ends_on_the_same_picture():
    def play(terminal):
        with terminal:
            terminal.wait_for("Welcome back")
            while terminal.read(0.5):
                pass
            begun = len(terminal.output)
            terminal.send("10\r")
            terminal.wait_for("Your move?")
            while terminal.read(1):
                pass
            return terminal.text, terminal.output[begun:].split(QUESTION.encode())

    whole, frames = play(start(*LOSING_HAND, size=(120, 40)))
    write(PLAYERS, "other.txt")
    command = [*CASINO_TUI, "--players", "other.txt", *LOSING_HAND]
    in_parts, parts = play(SlowTerminal(command, (120, 40)))
    assert in_parts == whole
    assert max(map(len, parts)) < 4000 < max(map(len, frames))


def test_a_row_of_totals_is_not_complained_of_at_launch_but_a_bad_row_is():
    write("Name,Balance,Wins\nAna,1,1\nTotal,1,1\nBo,x,1\n", "club.txt")
    with start("--players", "club.txt") as terminal:
        terminal.wait_for("Not loaded: line 4")
        assert not terminal.has_sent("totals")
        terminal.send("?")
        terminal.wait_for("line 3: 'Total' is a row of totals")

"""Each reach into Textual: the fault is still there to mend, and the mending still works."""

import os
import subprocess
import sys
from pathlib import Path
from unittest.mock import Mock

import pytest
from textual._xterm_parser import XTermParser
from textual.drivers._writer_thread import WriterThread

from casino_tui.ui.kit import internals
from casino_tui.ui.kit.commands import keys_in
from scripts.stage import events_in
from tests.cli.test_real_terminal import LOSING_HAND, start
from tests.support import CASINO_TUI, saved

NO_PIXELS = "\x1b[48;24;80;0;0t"
MOUSE_MOVE = "\x1b[<35;5;5M"


@pytest.mark.parametrize(
    ("typed", "keys"),
    [
        ("\x1bs", ["escape", "s"]),
        ("\x1b\r", ["escape", "enter"]),
        ("\x1bOz", ["escape", "O", "z"]),
        ("\x1bb\x1bf\x1b\x7f", ["meta+b", "meta+f", "alt+backspace"]),
        ("\x1b[1;3D", ["alt+left"]),
        ("\x1b[1089;5u", ["ctrl+c"]),
        ("\x1b[1089::99;5u", ["unknown"]),
    ],
)
def test_what_the_parser_reads(typed, keys):
    internals.mend_the_parser()
    assert [key for event in events_in(typed) for key in keys_in(event)] == keys


def test_textual_alone_loses_an_escape_and_divides_by_zero_pixels():
    parser = XTermParser()
    assert "escape" not in [key.key for key in internals.textuals_keys(parser, "\x1bs")]
    list(parser.feed(NO_PIXELS))
    with pytest.raises(ZeroDivisionError):
        internals.textuals_mouse(parser, MOUSE_MOVE)


@pytest.mark.soak
def test_no_kitty_keys_or_pixels_are_asked_for_and_odd_input_stops_nothing():
    with start("--no-animation") as terminal:
        terminal.wait_for("Play Punto Banco")
        terminal.send(f"\x1b[?2048;2$y{NO_PIXELS}{MOUSE_MOVE}p".encode() + b"Ren\xe9\r")
        terminal.wait_for("did not arrive as UTF-8")
        terminal.send("\x7fé 李娜李娜李娜\r")
        terminal.wait_for("Welcome, René")
        terminal.send("\x03")
        assert terminal.wait_for_exit() == 0
        assert not any(code in terminal.output for code in (b"\x1b[>", b"?1016h", b"?2048h"))
    assert "René 李娜李娜李娜" in saved()


def test_a_crash_in_the_input_thread_settles_the_round_and_has_status_1():
    code = (
        "import sys, casino_tui.cli as cli, casino_tui.ui.kit.internals as i;"
        "i.textuals_mouse = lambda *_: 1 / 0; sys.exit(cli.main())"
    )
    with start("--no-animation", *LOSING_HAND, program=[sys.executable, "-c", code]) as terminal:
        terminal.wait_for("Welcome back")
        terminal.send("10\r")
        terminal.wait_for("Your move?")
        terminal.send(MOUSE_MOVE)
        assert terminal.wait_for_exit() == 1
    assert saved()["Teo"] == ("130", 18)


def test_the_driver_of_textual_serve_needs_no_terminal():
    web = {"TEXTUAL_DRIVER": "textual.drivers.web_driver:WebDriver", "COLUMNS": "80", "LINES": "24"}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([*CASINO_TUI, "--players", "p"], env=os.environ | web, **pipes) as app:
        seen = b""
        while b"Play Punto Banco" not in seen:
            seen += (more := app.stdout.read1())
            assert more
        keys = b"pIvy\r\x03"
        app.stdin.write(b"D" + len(keys).to_bytes(4, "big") + keys)
        app.stdin.flush()
        app.stdout.read()
        assert app.wait() == 0
    assert Path("p").read_text() == "Ivy,100,0\n"


def test_nothing_else_imports_what_is_private_to_textual():
    source = Path(internals.__file__).resolve()
    package = next(folder for folder in source.parents if folder.name == "casino_tui")
    reaching = [
        path
        for path in package.rglob("*.py")
        if any(name in path.read_text("utf-8") for name in ("textual._", "textual.drivers"))
    ]
    assert reaching == [source]


@pytest.mark.soak
@pytest.mark.parametrize("to_the_medal", [True])
def test_frames_sent_past_the_compositor_leave_the_screen_that_it_would_draw(to_the_medal):
    cards = "AS 9D KH 7C" if to_the_medal else "AS 9D 5H 7C"
    with start("play", "blackjack", "Teo", "--deal", cards) as terminal:
        terminal.wait_for("Welcome back")
        terminal.send("10\r")
        terminal.wait_for("Play again?" if to_the_medal else "Your move?")
        if to_the_medal:
            terminal.wait_for("wins a medal")
            terminal.wait_until(lambda: "wins a medal" not in terminal.text)
        terminal.wait_until(lambda: not terminal.read(0.3))
        sent = terminal.text
        terminal.send("?")
        terminal.wait_for("HELP")
        terminal.send("\x1b")
        terminal.wait_until(lambda: terminal.text == sent)


def test_the_writing_thread_outlives_its_terminal():
    closed = Mock(**{"write.side_effect": OSError, "flush.side_effect": OSError})
    bare, mended = WriterThread(closed), WriterThread(internals.TerminalOutput(closed))
    for writer in (bare, mended):
        writer.write("a frame")
        writer._queue.put(None)
    mended.run()
    assert mended._queue.empty()
    with pytest.raises(OSError):
        bare.run()

"""The app as `textual serve` runs it: on pipes, with no terminal."""

import os
import select
import subprocess

from tests.support import CASINO_TUI, posix_only, saved, write

WEB = {"TEXTUAL_DRIVER": "textual.drivers.web_driver:WebDriver", "COLUMNS": "80", "ROWS": "24"}


def wait_for(app, words):
    seen = b""
    while words not in seen:
        seen += (more := app.stdout.read1())
        assert more


@posix_only
def test_a_dead_server_settles_the_round_and_ends_the_program():
    write("Teo,140,18\n")
    hand = "play", "blackjack", "Teo", "--deal", "TS TD 6H 8C", "--no-animation"
    command = [*CASINO_TUI, "--players", "CasinoInfo.txt", *hand]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(command, env=os.environ | WEB, **pipes) as app:
        try:
            wait_for(app, b"Welcome back")
            app.stdin.write(b"D\0\0\0\x0310\r")
            app.stdin.flush()
            wait_for(app, b"Your move?")
            # A write to the dead server would end the app too, so let it finish drawing.
            while select.select([app.stdout], [], [], 0.3)[0]:
                assert app.stdout.read1()
            for pipe in (app.stdin, app.stdout, app.stderr):
                pipe.close()
            assert app.wait(timeout=60) == 0
        finally:
            app.kill()
    assert saved()["Teo"] == ("130", 18)

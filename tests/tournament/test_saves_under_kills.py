"""A real program is killed at each step of finishing a tournament."""

import signal
import subprocess
import sys
from pathlib import Path

import pytest

from casino_tui.money import ZERO
from casino_tui.player import Outcome
from casino_tui.tournament.saves import Saves
from tests.support import posix_only, saved, write
from tests.tournament.saving import (
    IVY,
    PLAYERS,
    TEO,
    placings,
    play_hand,
    punto,
    resume,
    rows,
    terminal,
)

pytestmark = posix_only

PROGRAM = """
import os, pkgutil, sys
from datetime import datetime
from pathlib import Path
from casino_tui.money import Money
from casino_tui.play import Cashier, Casino
from casino_tui.play.seats import Wager
from casino_tui.store import History, PlayerRepository
from casino_tui.tournament.saves import Saves

path = Path("CasinoInfo.txt")
saves = Saves(Casino(Cashier(PlayerRepository(path), History(path), datetime.now), None, None, ()))
save = saves.resume(saves.suspended()[0])
save.tournament.bet(Wager(Money.dollars(100), "player"))
save.write()
print(flush=True)
owner, name = sys.stdin.readline().split()
setattr(pkgutil.resolve_name(owner), name, lambda *_, **__: os.kill(os.getpid(), 9))
save.tournament.bet(Wager(Money.dollars(100), "banker"))
save.write()
"""
PARTS = "casino_tui.store.history"
STEPS = {
    "within the result's transaction": (f"{PARTS}.tournaments add_medals", False),
    "once the result is recorded": (f"{PARTS}.claims:Claims let_go", True),
    "while the player file is drafted": ("os fsync", True),
    "between noting the draft and using it": ("pathlib:Path replace", True),
    "before the win is struck off": (f"{PARTS}.owed_wins:OwedWins strike_off", True),
}


@pytest.mark.parametrize(("killer", "is_recorded"), STEPS.values(), ids=STEPS)
def test_a_kill_at_any_step_gives_one_result_and_one_win(request, killer, is_recorded):
    write(PLAYERS)
    casino = terminal()
    request.addfinalizer(casino.cashier.history.close)
    Saves(casino).start(punto(IVY, TEO)).close()
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-c", PROGRAM], **pipes) as program:
        program.stdout.readline()
        assert Saves(casino).suspended()[0].is_open_elsewhere
        program.communicate(killer)
    assert program.returncode == -signal.SIGKILL
    # A win at a table meanwhile must not be taken for the tournament's.
    casino.cashier.players.save_round([Outcome("Ivy", ZERO, won=True)])

    for _ in range(2):
        casino.cashier.pay_wins()
    assert bool(placings(casino, "Ivy")) == is_recorded
    if not is_recorded:
        save = resume(casino)
        assert save.tournament.decisions == [[100, "player"]]
        play_hand(save)
    assert saved() == {"Ivy": ("100", 5), "Teo": ("0", 1)}
    assert (len(placings(casino, "Ivy")), Saves(casino).suspended()) == (1, [])
    assert rows("SELECT * FROM owed_wins") == list(Path().glob(".*win-*")) == []

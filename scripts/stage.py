"""Repeatable scenes from the real app, for the screenshots and the snapshot tests."""

import asyncio
import os
from collections.abc import Iterator, Sequence
from contextlib import chdir, contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from textual._xterm_parser import XTermParser
from textual.pilot import Pilot

from casino_tui.cli.launch import build_app, open_casino
from casino_tui.cli.parser import parse
from casino_tui.ui import CasinoApp

PLAYERS = "Khosro,1639,21\nMara,75,10\nTeo,140,18\nIvy,1000,21\nOz,0,3\n"
_BYTES = str.maketrans(
    {"\n": "\r", "\x1b": "\x1b[27u", "↑": "\x1b[A", "↓": "\x1b[B", "→": "\x1b[C", "←": "\x1b[D"}
)


@dataclass(frozen=True)
class Scene:
    """A command line, and what is then typed. `\\n` is Enter, `\\x1b` Esc, and `↑` Up."""

    keys: str = ""
    arguments: Sequence[str] = ()
    players: str = PLAYERS
    seed: int = 7


def private_home(folder: Path) -> dict[str, str]:
    """An environment that keeps the app out of the real home folder, and fixes its look."""
    ours = ("NO_COLOR", "FORCE_COLOR", "CASINO_TUI", "TEXTUAL_", "XDG_")
    kept = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
    kept |= {name: value for name, value in os.environ.items() if "SNAPSHOT" in name}
    places = "HOME", "USERPROFILE", "WIN_PD_OVERRIDE_LOCAL_APPDATA"
    return kept | dict.fromkeys(places, str(folder))


@contextmanager
def backstage() -> Iterator[None]:
    """Work in a temporary folder, with a home of its own."""
    with (
        TemporaryDirectory() as folder,
        chdir(folder),
        patch.dict(os.environ, private_home(Path(folder) / "home"), clear=True),
    ):
        yield


def stage(scene: Scene, *, animated: bool = False) -> CasinoApp:
    """The app for a scene, on a player file in the current folder and with a fixed clock."""
    Path("CasinoInfo.txt").write_text(scene.players, encoding="utf-8")
    fixed = ["--players", "CasinoInfo.txt", "--seed", str(scene.seed)]
    flags = parse([*fixed, *["--no-animation"] * (not animated), *scene.arguments])
    times = (datetime(2026, 5, 1, 20, tzinfo=UTC) + timedelta(seconds=40 * n) for n in count())
    return build_app(flags, open_casino(flags, lambda: next(times)))


async def type_keys(pilot: Pilot[None], keys: str) -> None:
    """Type a terminal's bytes in one burst, and wait for the screen and the coach."""
    for event in XTermParser().feed(keys.translate(_BYTES)):
        pilot.app.post_message(event)
    done = asyncio.Event()
    pilot.app.call_later(done.set)
    while pilot.app.is_running and not done.is_set():
        await asyncio.sleep(0.002)
    if pilot.app.is_running:
        await pilot.app.think(lambda: None, id)  # Slow work is done in order.
        await pilot.pause(0)
        await pilot.pause(0)

"""Repeatable scenes from the real app, for the screenshots and the snapshot tests."""

import asyncio
import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import chdir, contextmanager, nullcontext
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from textual._xterm_parser import XTermParser
from textual.message import Message
from textual.pilot import Pilot

from casino_tui.cli.launch import build_app, open_casino
from casino_tui.cli.parser import parse
from casino_tui.tour.history import Tours
from casino_tui.tour.record import stored
from casino_tui.tour.run import Run
from casino_tui.ui.app import CasinoApp
from casino_tui.ui.kit.drawing import Drawing
from casino_tui.ui.kit.keyboard import WORD_GAP
from casino_tui.ui.kit.screen import CasinoScreen

_PAUSE = 2
PLAYERS = "Khosro,1639,21\nMara,75,10\nTeo,140,18\nIvy,1000,21\nOz,0,3\n"
_BYTES = str.maketrans(
    {"\n": "\r", "\x1b": "\x1b[27u", "↑": "\x1b[A", "↓": "\x1b[B", "→": "\x1b[C", "←": "\x1b[D"}
)


@dataclass(frozen=True)
class Scene:
    """A command line, and what is then typed. `\\n` is Enter, `\\x1b` Esc, and `↑` Up.

    A `…` waits for as long as one medal's moment lasts. A `·` is a pause to read the screen, so
    that the next key is neither a doubled one nor part of the same word.
    """

    keys: str = ""
    arguments: Sequence[str] = ()
    players: str = PLAYERS
    seed: int = 7
    runs: Sequence[Run] = ()
    """Ivy's runs of the Tour, from before the launch."""


@dataclass(eq=False)
class _Alarm:
    due: float
    action: Callable[[], object] | None

    def cancel(self) -> None:
        self.action = None


class WoundClock:
    """A clock that stands still until `wait` moves it."""

    def __init__(self) -> None:
        self.time = 0.0
        self.alarms: list[_Alarm] = []
        self.hesitation = 0.0
        """Seconds that are added to the time of each key, for pauses in which nothing moves."""

    def now(self) -> float:
        """The seconds waited so far."""
        return self.time

    def after(self, seconds: float, action: Callable[[], object]) -> _Alarm:
        """Call something once, after a wait."""
        self.alarms.append(_Alarm(self.time + seconds, action))
        return self.alarms[-1]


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
    flags = parse([*fixed, *(["--no-animation"] if not animated else []), *scene.arguments])
    times = (datetime(2026, 5, 1, 20, tzinfo=UTC) + timedelta(seconds=40 * n) for n in count())
    casino = open_casino(flags, lambda: next(times))
    for id, run in enumerate(scene.runs):
        Tours(casino.cashier.history).keep("Ivy", stored(str(id), casino.cashier.now(), run))
    app = build_app(flags, casino, WoundClock())
    if "file" in flags:
        app.opening = lambda _: app.open(_review_of(Path(flags.file), flags.player))
    return app


def _review_of(path: Path, name: str) -> CasinoScreen:
    from casino_tui.games.holdem.phh import review, tables_in
    from casino_tui.games.holdem.screens.replay import FileReviewScreen

    tables = tables_in(path.read_text(encoding="utf-8"))
    return FileReviewScreen(review([*tables.items()], name).reviewed, tables, name)


def events_in(typed: str) -> list[Message]:
    """The events that a terminal's characters stand for."""
    return list(XTermParser().feed(typed))


async def type_keys(
    pilot: Pilot[None], keys: str, *, settles: bool = True, draws_each: bool = False
) -> None:
    """Type a terminal's bytes in one burst, and wait for the screen and the coach.

    If it `settles`, it also waits for a last letter that might have been part of a name.
    Unless it `draws_each` key's frame, it draws only the last.
    """
    if "…" in keys:
        before, _, keys = keys.rpartition("…")
        await type_keys(pilot, before)
        await wait(pilot, 4)
    clock = pilot.app.clock
    with nullcontext() if draws_each else _drawing_only_the_end(pilot.app):
        for index, burst in enumerate(keys.split("·")):
            clock.hesitation += _PAUSE if index else 0
            for event in events_in(burst.translate(_BYTES)):
                event.time = clock.now() + clock.hesitation
                pilot.app.post_message(event)
        await _let_computers_decide(pilot)
        if keys and settles and pilot.app.is_running and pilot.app.front.waiting_for:
            await wait(pilot, WORD_GAP)
        await _finish_thinking(pilot)
    await _show(pilot)


async def wait(pilot: Pilot[None], seconds: float, *, draws_each: bool = False) -> None:
    """Wind the app's clock on, and let everything happen that falls due."""
    clock = pilot.app.clock
    end = clock.time + seconds
    with nullcontext() if draws_each else _drawing_only_the_end(pilot.app):
        while due := [alarm for alarm in clock.alarms if alarm.due <= end]:
            alarm = min(due, key=lambda each: each.due)
            clock.alarms.remove(alarm)
            clock.time = alarm.due
            if alarm.action:
                alarm.action()
                await _let_computers_decide(pilot)
        clock.time = end
        await _finish_thinking(pilot)
    await _show(pilot)


def is_waiting_for_a_computer(app: CasinoApp) -> bool:
    """Whether a key, or the screen's next step, waits for work and not for the clock."""
    playback = app.front.playback
    return bool(app._keyboard._typed_ahead) or (playback.is_running and playback._timer is None)


async def _let_computers_decide(pilot: Pilot[None]) -> None:
    """On a wound clock, a computer takes no time."""
    await _catch_up(pilot)
    while pilot.app.is_running and is_waiting_for_a_computer(pilot.app):
        if work := pilot.app.front.playback.awaited:
            await work
        await _catch_up(pilot)


async def _finish_thinking(pilot: Pilot[None]) -> None:
    await _let_computers_decide(pilot)
    if pilot.app.is_running:
        for long in (False, True):
            await pilot.app.think(lambda: None, id, long=long)  # Slow work is done in order.
        await pilot.pause(0)


async def _show(pilot: Pilot[None]) -> None:
    if pilot.app.is_running:
        await pilot.pause(0)


@contextmanager
def _drawing_only_the_end(app: CasinoApp) -> Iterator[None]:
    skipped: list[Drawing] = []
    with patch.object(Drawing, "redraw", lambda drawing: skipped.append(drawing)):
        yield
    if skipped and app.is_running and app.screen_stack:
        app.front.query_one(Drawing).redraw()


async def _catch_up(pilot: Pilot[None]) -> None:
    done = asyncio.Event()
    pilot.app.call_later(done.set)
    while pilot.app.is_running and not (done.is_set() or pilot.app.crashed):
        await asyncio.sleep(0)

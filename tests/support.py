import csv
import sys
from contextlib import asynccontextmanager
from datetime import UTC, datetime
from pathlib import Path

import pytest
from textual.events import Resize
from textual.geometry import Size

from casino_tui import catalogue
from casino_tui.learn.history import Learning
from casino_tui.money import Money
from casino_tui.play.account_ledger import AccountLedger
from casino_tui.play.cashier import Cashier
from casino_tui.play.sitting import Sitting
from casino_tui.player import Player
from casino_tui.store import History, OptionsFile, PlayerRepository
from casino_tui.store.history.rounds import Slip
from casino_tui.store.history.unfinished import ROUND
from scripts.stage import PLAYERS, Scene, events_in, stage, type_keys, wait

DATA = Path(__file__).with_name("data")
CASINO_TUI = [sys.executable, "-m", "casino_tui"]
NOON = datetime(2026, 5, 1, 12, tzinfo=UTC)
D = Money.dollars
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such thing")


def quick_and_soak(quick, long):
    """Two sizes for one test: the first for every run, and the second for `-m soak`."""
    return [quick, pytest.param(long, marks=pytest.mark.soak)]


def few_and_soak(cases, every):
    """Slow cases of one kind: every so many for every run, and the rest for `-m soak`."""
    return [
        pytest.param(case, marks=pytest.mark.soak) if number % every else case
        for number, case in enumerate(cases)
    ]


def reference(name):
    with (DATA / name).open(encoding="utf-8") as file:
        return list(csv.DictReader(file))


def rich(name="Ivy", dollars=1000):
    return Player(name, D(dollars))


def write(content, name="CasinoInfo.txt"):
    path = Path(name)
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


def saved(name="CasinoInfo.txt"):
    """The file's accounts, as {name: (balance as written, wins)}."""
    return {p.name: (p.balance.plain(), p.wins) for p in PlayerRepository(Path(name)).all()}


def cashier(content=PLAYERS):
    path = write(content)
    return Cashier(PlayerRepository(path), History(path), lambda: NOON)


def save_round(players, outcomes):
    players.pay((players.signed_in(each.name), each.net, each.won) for each in outcomes)


def settle_round(desk, entry, medals=None):
    game = desk.keeper.begin(ROUND, {0: desk.players.signed_in(entry.player)})
    desk.settle(game, {0: Slip(entry, medals)})
    desk.keeper.tidy()


def options_file(path, flags=()):
    return OptionsFile(path, dict(flags), catalogue.options())


def share(history, table, *row):
    """Add a row to the record that earlier releases shared, which nothing writes to now."""
    sql = f"INSERT INTO {table} VALUES ({', '.join('?' * len(row))})"
    history.keys.write(lambda database, _: database.execute(sql, row), None)


def learning_of(history, name=""):
    return Learning(history, name, lambda: NOON)


def for_money(cashier, info, game):
    return Sitting(info, game, AccountLedger(cashier, info))


class Driver:
    """Types at the app, and reads its screen."""

    def __init__(self, pilot):
        self.pilot, self.app = pilot, pilot.app

    async def type(self, keys):
        """In one burst. With animation off, as someone would who has first read the screen."""
        has_read = keys and not self.app.front.beat
        await type_keys(self.pilot, f"·{keys}" if has_read else keys)
        return self.text if self.app.is_running else ""

    async def tap(self, keys, gap):
        """One key after another, with so many seconds after each."""
        for key in keys:
            await type_keys(self.pilot, key, settles=False)
            await wait(self.pilot, gap)
        return self.text if self.app.is_running else ""

    async def wait(self, seconds):
        await wait(self.pilot, seconds)
        return self.text

    async def resize(self, width, height):
        """As the pilot's does, but without sleeping until Textual's timer has run."""
        if (size := Size(width, height)) != self.app.size:
            self.app._driver._size = size
            self.app.post_message(Resize(size, size))
            self.app.call_later(self.app._check_resize)
            await self.pilot.pause(0)
            await type_keys(self.pilot, "")

    @property
    def text(self):
        return "\n".join(strip.text for strip in self.app.screen._compositor.render_strips())

    @property
    def words(self):
        """The screen's text with line breaks and padding squeezed out."""
        return " ".join(self.text.split())

    @property
    def cards_left(self):
        """Those of the table that is open which have not been dealt."""
        game = self.app.casino.visit.game
        return len(game.shoe if hasattr(game, "shoe") else game.deck)

    def place_of(self, words):
        rows = self.text.splitlines()
        y = max(y for y, row in enumerate(rows) if words in row)
        return rows[y].index(words), y

    async def click_at(self, x, y):
        """As a terminal reports it, which is far quicker than the pilot's click."""
        for event in events_in(f"\x1b[<0;{x + 1};{y + 1}M\x1b[<0;{x + 1};{y + 1}m"):
            self.app.post_message(event)
        for _ in range(2):
            await type_keys(self.pilot, "")

    async def click(self, words):
        await self.click_at(*self.place_of(words))
        return await self.type("")


@asynccontextmanager
async def casino(*arguments, players=PLAYERS, size=(80, 24), animated=False, seed=7, runs=()):
    app = stage(Scene("", arguments, players, seed, runs), animated=animated)
    try:
        async with app.run_test(size=size) as pilot:
            driver = Driver(pilot)
            await driver.type("")
            yield driver
    finally:
        app.casino.cashier.keeper.close()

"""The benchmark's rows for long histories."""

import shutil
import sqlite3
import subprocess
import time
from collections.abc import Iterator
from contextlib import closing, suppress
from datetime import UTC, datetime
from functools import partial
from itertools import cycle
from pathlib import Path
from random import Random
from statistics import median

import psutil

from casino_tui import catalogue
from casino_tui.cards import PACK
from casino_tui.games.blackjack import BlackjackGame, BlackjackRules
from casino_tui.games.blackjack.info import BLACKJACK
from casino_tui.games.punto_banco import CASINO
from casino_tui.money import Money
from casino_tui.play.medals import MedalWatch
from casino_tui.player import Player
from casino_tui.rounds import BetLine, Entrant, Ruling, Stake
from casino_tui.store import Entry, History
from casino_tui.store.history.rounds import Slip, recording
from casino_tui.store.history.unfinished import ENDED, Share, StoredGame
from scripts.measuring import Row, casino, key_time, launches, player_file, running, timed
from scripts.second_schema import take_back


def entry(number: int) -> Entry:
    """A round of P0's, with random cards, at each betting game in turn."""
    rng, kind = Random(number), number % 3
    cards = [str(card) for card in rng.sample(PACK, 10)]
    one, other = (" ".join(cards[n : n + (5 if kind == 2 else rng.randint(2, 3))]) for n in (0, 5))
    game, told = (
        ("punto-banco", f"Player {one}, Banker {other}"),
        ("blackjack", f"{one}, Dealer {other}"),
        ("video-poker", f"{one}, from {other}"),
    )[kind]
    habit = f"stand on {number % 17} against a 7" if rng.random() < 0.1 else ""
    rulings = (Ruling("hard 16 v 7", "stand", "hit", Money(31), habit),) * (0, 2, 1)[kind]
    bet, won = Money.dollars(5), rng.random() < 0.45
    result = bet if won else -bet, Money.dollars(1000 + number % 97), won, 0.0106
    bets = (BetLine("hand", bet, result[0], 0.0106),)
    return Entry(datetime.now(UTC), "P0", game, str(CASINO), bet, "", told, *result, bets, rulings)


def recording_time(players: Path) -> float:
    """Give P0 100,000 rounds, and return the seconds that judging and recording another takes."""
    game, times = BlackjackGame(BlackjackRules(), Random(1)), []
    with closing(History(players)) as history:
        history.rounds.record(map(entry, range(100_000)))
        for info in catalogue.infos():
            MedalWatch(history, info).meet("P0")
        watch = MedalWatch(history, BLACKJACK)

        def record(new: Entry) -> None:
            medals, _ = watch.see("P0", game, game.results[0], new.decisions)
            ended = StoredGame("round", ENDED, "", {0: Share(Player("P0"), new.net)})
            history.unfinished.keep(ended, None, recording([Slip(new, medals)]))

        for number in range(1, 304, 3):
            game.shuffle_if_due()
            game.start([Entrant(Player("P0"), (Stake("hand", Money.dollars(5)),))])
            while game.actor:
                game.act(game.parting_move())
            times.append(timed(partial(record, entry(number))))
    return median(times)


def big_pages(huge: Path) -> Iterator[Row]:
    """P0's profile, and the leaderboard."""
    with running(casino(huge), "Blackjack") as terminal:

        def profile() -> float:
            key_time(terminal, "snP0", "Known here")
            seconds = key_time(terminal, "\r", "Latest rounds")
            key_time(terminal, "\r", "Blackjack")
            return seconds

        def medals() -> float:
            key_time(terminal, "snP0\r", "Latest rounds")
            seconds = key_time(terminal, "m", "Next in reach")
            key_time(terminal, "\r", "Blackjack")
            return seconds

        def leaderboard() -> float:
            key_time(terminal, "s", "Top player")
            seconds = key_time(terminal, "l", "Type to filter")
            key_time(terminal, "\x1b\x1b", "Blackjack")
            return seconds

        yield launches("Opening a profile of 100,000 rounds", profile, 1)
        yield launches("The same, its medals", medals, 1)
        yield launches("Opening a leaderboard of 100,000 players", leaderboard, 1)


def million_rounds() -> Iterator[Row]:
    """Migrating the longest history, and then using it."""
    players, old = player_file("million.txt", 10), Path("schema-2.db")
    path = _million_rounds_in_schema_2(players)
    path.rename(old)

    def migrate() -> float:
        shutil.copy(old, path)
        with closing(History(players)) as history:
            return timed(lambda: history.accounts.keep_party(["P0"]))

    def judge() -> float:
        seconds = migrate()
        with closing(History(players)) as history:
            watches = [MedalWatch(history, info) for info in catalogue.infos()]
            return seconds + timed(lambda: [watch.meet("P0") for watch in watches])

    peaks, names = [], cycle([("P0", "Q0"), ("Q0", "P0")])

    def sit_down() -> float:
        with running(casino(players), "Blackjack") as terminal:
            key_time(terminal, "b", "Sit down")
            seconds = key_time(terminal, "P0\r\r", "Welcome")
            peaks.append(psutil.Process(terminal.process.pid).memory_info().rss)
            return seconds

    def command(*arguments: str) -> float:
        start = time.perf_counter()
        with psutil.Popen(casino(players, *arguments), stdout=subprocess.DEVNULL) as program:
            while program.poll() is None:
                with suppress(psutil.NoSuchProcess):
                    peaks.append(program.memory_info().rss)
                time.sleep(0.005)
        if program.returncode:
            raise RuntimeError(f"{arguments[0]} failed.")
        return time.perf_counter() - start

    def memory(what: str) -> Row:
        most = max(peaks) / 2**20
        peaks.clear()
        return what, most, 100, "MB", "the most of any turn"

    yield launches("Migrating a history of 1,000,000 rounds", migrate, 10, turns=3)
    yield launches("The same, with judging every old round for medals", judge, 10, turns=3)
    yield launches("Sitting down with 1,000,000 rounds", sit_down, 1)
    yield launches("A rename with 1,000,000 rounds", lambda: command("rename", *next(names)), 1, 8)
    yield memory("Memory for either")
    for form in ("csv", "json"):
        export = partial(command, "history", "P0", f"--{form}")
        yield launches(f"Exporting 1,000,000 rounds as {form.upper()}", export, 50, turns=3)
    yield memory("Memory for either export")


def _million_rounds_in_schema_2(players: Path) -> Path:
    """Ten copies of 100,000 rounds, in a file with all that schema 3 added taken out again."""
    with closing(History(players)) as history:
        history.rounds.record(map(entry, range(100_000)))
    with closing(sqlite3.connect(history.path)) as file, file:
        take_back(file)
        for table in ("rounds", "bets", "decisions"):
            number, *others = (row[1] for row in file.execute(f"PRAGMA table_info({table})"))
            sql = f"""INSERT INTO {table} SELECT {number} + ?, {", ".join(others)}
                      FROM {table} WHERE {number} <= 100000"""
            file.executemany(sql, ([shift] for shift in range(100_000, 1_000_000, 100_000)))
    return history.path

"""What the screens say of games that ended unseen or cannot be saved, and of a damaged history."""

import shutil
import sqlite3
from contextlib import closing, suppress
from datetime import date
from pathlib import Path

import pytest

from casino_tui.learn.daily.history import Daily
from casino_tui.rounds.accuracy import Mark
from tests.support import DATA, D, casino, saved
from tests.tournament.saving import HISTORY, rows

LOSING_HAND = "play", "blackjack", "Teo", "--deal", "TS TD 6H 8C"
ONE_HAND = "tournament", "punto-banco", "Ivy", "Teo", "--hands", "1", "--rivals", "0"
PLAYER_WINS = "--deal", "9S 2H KD 3C"


def players():
    return Path("CasinoInfo.txt").read_text(encoding="utf-8")


async def test_a_round_that_was_left_is_told_once_wherever_the_app_opens():
    async with casino(*LOSING_HAND) as user:
        await user.type("40\n")
    async with casino("play", "punto-banco", "Teo", players=players()) as user:
        assert "Blackjack ended while you were away: Teo -$40 (" in user.words
        assert "while you were away" not in await user.type("b")
    async with casino(players=players()) as user:
        assert "while you were away" not in user.words
    assert saved()["Teo"] == ("100", 18)


@pytest.mark.parametrize("seconds", [0, 20])
@pytest.mark.parametrize(
    ("arguments", "keys", "news"),
    [
        (("play", "punto-banco", "Teo"), "p\n", "Teo +$5 ("),
        (ONE_HAND, "p\n··b\n", "Ivy won the tournament"),
    ],
)
async def test_an_ending_is_told_only_if_its_cards_were_not_all_shown(
    arguments, keys, news, seconds
):
    async with casino(*arguments, *PLAYER_WINS, animated=True) as user:
        for burst in keys.split("··"):
            await user.wait(5)
            await user.type(f"·{burst}")
        await user.wait(seconds)
    async with casino(players=players()) as user:
        assert (news in user.words) == (not seconds)


async def test_a_tournament_waits_while_it_cannot_be_saved_and_then_goes_on():
    async with casino(*ONE_HAND, *PLAYER_WINS) as user:
        await user.type("p\n")
        with closing(sqlite3.connect(HISTORY)) as database:
            database.execute("BEGIN IMMEDIATE")
            await user.type("b\n")
            await user.wait(3)
            assert "Play waits until it can be saved" in user.words
            assert ("9♠" in user.text, "podium" in user.text) == (False, False)
        assert "The podium" in await user.wait(1)
    assert saved()["Ivy"] == ("1000", 22)


def spoil(table, column, value):
    """As a flipped bit does, which no constraint stops."""
    with closing(sqlite3.connect(HISTORY)) as file, file:
        file.execute("PRAGMA writable_schema = ON")
        [made_by] = file.execute(
            "SELECT sql FROM sqlite_master WHERE name = ?", (table,)
        ).fetchone()
        change = "UPDATE sqlite_master SET sql = ? WHERE name = ?"
        file.execute(change, (made_by.replace("NOT NULL", ""), table))
    with closing(sqlite3.connect(HISTORY)) as file, file:
        with suppress(sqlite3.IntegrityError):
            file.execute(f"UPDATE OR IGNORE {table} SET {column} = {value}")
        file.execute("PRAGMA writable_schema = ON")
        file.execute(change, (made_by, table))


EVERYONE = "Zoë,112.50,6\nTheo,110,4\nBea,100,0\n"
VALUES = "NULL", "x'ff'", "CAST(x'ff' AS TEXT)", "'?'", "-1", "0", "1 << 62", "1e999"


async def test_a_null_name_costs_only_its_own_row():
    shutil.copy(DATA / "history-schema-3.bin", HISTORY)
    spoil("party", "name", "NULL")
    async with casino(players=EVERYONE) as user:
        assert "set aside" in user.words
        assert "Blackjack, hand 3 of 5" in await user.type("c")
    assert (len(rows("SELECT * FROM rounds")), len(rows("SELECT * FROM tour_runs"))) == (8, 1)


async def a_full_history():
    shutil.copy(DATA / "history-schema-3.bin", HISTORY)
    hand = "play", "blackjack", "Zoë", "--deal", "TS 6D 2H 8C TD TS TD 6H 8C"
    async with casino(*hand, players=EVERYONE) as user:
        for keys in ("\n", "s", "n", "t", "s", "s", "\x1b", "\x1b", "b\n", "\n"):
            await user.type(keys)
        Daily(user.app.casino.cashier.history).add_mark(
            "Zoë", date(2026, 5, 1), 0, Mark(False, D(1))
        )
    return Path(HISTORY).read_bytes()


def every_column():
    tables = rows("SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'")
    in_use = [table for (table,) in tables if rows(f"SELECT 1 FROM {table}")]
    return [(table, each[1]) for table in in_use for each in rows(f"PRAGMA table_info({table})")]


@pytest.mark.parametrize("value", VALUES)
@pytest.mark.soak
async def test_no_value_in_any_column_keeps_the_menu_from_opening(value):
    sound, columns = await a_full_history(), every_column()
    assert {"party", "daily", "mistakes", "unfinished", "tour_runs"} <= set(dict(columns))
    for table, column in columns:
        Path(HISTORY).write_bytes(sound)
        spoil(table, column, value)
        async with casino(players=EVERYONE) as user:
            assert "Blackjack" in user.text, (table, column)

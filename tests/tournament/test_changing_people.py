"""Tournaments and the Tour, when their people are renamed, removed or too many."""

from contextlib import closing
from pathlib import Path

import pytest

from casino_tui.play import accounts
from casino_tui.play.cashier import Cashier
from casino_tui.store import History, PlayerRepository
from casino_tui.ui.kit.text import spans
from tests.support import NOON, casino, saved

PUNTO = "tournament", "punto-banco", "Ivy"
PLAYER_WINS = "9S 2D KH 3C "


def elsewhere(change, *names):
    """Rename or remove someone, as another terminal would."""
    path = Path("CasinoInfo.txt")
    with closing(History(path)) as history:
        change(Cashier(PlayerRepository(path), history, lambda: NOON), *names)


def seats(user):
    return {seat.name for seat in user.app.casino.visit.tournament.settings.seats}


async def test_eight_from_the_barrel_are_asked_who_plays():
    async with casino("play", "barrel", *"ABCDEFGH") as user:
        user.app.go_home()
        assert len(user.app.casino.lineup.people()) == 8
        await user.type("c↓↓→")
        await user.type("\nIvy\n\n")
        assert "Ivy" in seats(user)


async def test_a_rematch_does_not_bring_back_someone_who_was_removed():
    async with casino(
        *PUNTO, "Teo", "--rivals", "0", "--hands", "1", "--deal", PLAYER_WINS
    ) as user:
        await user.type("p100\nb100\n\n")
        elsewhere(accounts.remove, "Teo")
        await user.type("r")
        assert seats(user) == {"Ivy", "Stand-in"} and "Teo" not in saved()


async def test_the_help_at_poker_says_how_a_stand_in_plays():
    deal = "--deal", "KS AS KH AH 2C 7D 9C 3D 4H"
    async with casino("tournament", "holdem", "Ivy", "Teo", "--rivals", "0", *deal) as user:
        await user.type("m\n·c")
        await user.type("\n")
        elsewhere(accounts.remove, "Teo")
        await user.type("r")
        assert seats(user) == {"Ivy", "Stand-in"}
        rows = ("".join(span.text for span in spans(row)) for row in user.app.front.help_rows())
        assert any(row.startswith("Stand-in") for row in rows)


async def test_a_rematch_follows_someone_who_took_a_rivals_name():
    async with casino(*PUNTO, "--rivals", "steady", "--hands", "1", "--deal", PLAYER_WINS) as user:
        [rival] = seats(user) - {"Ivy"}
        await user.type("p100\n\n")
        elsewhere(accounts.rename, "Ivy", rival)
        await user.type("r")
        assert seats(user) == {rival, f"{rival} 2"}


async def test_the_score_follows_a_rename_in_the_last_hand():
    async with casino(
        *PUNTO, "Teo", "--rivals", "0", "--hands", "1", "--deal", PLAYER_WINS
    ) as user:
        elsewhere(accounts.rename, "Ivy", "Iris")
        assert "Tournaments won: Iris 1, Teo 0." in await user.type("p100\nb100\n\n")


@pytest.mark.parametrize("key", ["\n", "p"])
async def test_someone_who_was_removed_is_told_on_the_map_and_stays_removed(key):
    async with casino() as user:
        await user.type("uIvy\n")
        elsewhere(accounts.remove, "Ivy")
        assert "Ivy was removed" in await user.type(key)
        assert "Ivy" not in saved()


async def test_practice_lets_go_of_the_tour():
    async with casino() as user:
        assert "PRACTICE" in await user.type("uIvy\n·p")
        assert "one of your three tickets" in await user.type("\x1b·\x1bu")

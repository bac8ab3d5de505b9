"""A tournament of Hold'em."""

import json
import subprocess
import sys
from random import Random

import pytest

from casino_tui.cast import Contestant
from casino_tui.cli import main
from casino_tui.games.holdem.rivals.strategy import rivals_move
from casino_tui.money import Money
from casino_tui.tournament import record
from casino_tui.tournament.event import Stage
from casino_tui.tournament.poker import PokerTournament
from casino_tui.tournament.settings import UNTIL_ONE_IS_LEFT, Settings
from tests.support import D, casino, saved
from tests.tournament.saving import IVY, TEO

FRIENDS = "tournament", "holdem", "Ivy", "Teo", "--rivals", "0"
# Teo has the button and kings, and Ivy aces.
DEAL = "--deal", "KS AS KH AH 2C 7D 9C 3D 4H"
RIVALS = Contestant("Agnes", "shark"), Contestant("Roxy", "wild"), Contestant("Cog", "steady")


@pytest.mark.parametrize("seed", range(4))
def test_it_runs_until_one_has_every_chip_and_plays_again_from_any_point(seed):
    rng = Random(seed)
    event = PokerTournament(Settings("holdem", (IVY, *RIVALS, TEO), seed, UNTIL_ONE_IS_LEFT))
    while event.stage is not Stage.OVER:
        if event.stage is Stage.PLAYING:
            decide = rivals_move(event.game)
            event.move(decide() if decide else rng.choice(event.game.legal_moves()))
        else:
            event.make_again([[]])
        assert Money.sum(event.standing.chips) == D(5000)
        assert sum(event.standing.shares) == pytest.approx(1)
        if rng.random() < 0.03 or event.stage is Stage.OVER:
            again = record.played_again(record.log_of(event), {0: "Ivy", 4: "Teo"})
            assert (again.standing, again.game.view()) == (event.standing, event.game.view())
    assert event.standing.chips[event.standing.winner] == D(5000)
    assert sorted(event.standing.places)[:2] == [1, 2]


def test_the_blinds_rise_on_their_schedule():
    event = PokerTournament(Settings("holdem", (IVY, TEO), 1, UNTIL_ONE_IS_LEFT))
    assert [event.big_blind(hand) for hand in (1, 5, 6, 11, 500)] == [20, 20, 30, 40, 2000]


async def test_from_the_first_hand_to_the_podium_the_trophies_and_a_rematch(capsys):
    async with casino(*FRIENDS, *DEAL) as user:
        assert "Hand 1, blinds 10 and 20 15 and 30 in 5 hands" in user.words
        assert "from 40 up to 1,000" in await user.type("39\n")
        assert "Ivy wins the tournament!" in await user.type("m\n·c")
        assert "when Ivy's chance went from 50% to 100%" in await user.type("\n")
        assert (saved()["Ivy"], saved()["Teo"]) == (("1000", 22), ("140", 18))
        await user.type("r")
        assert "Hand 1, blinds" in await user.wait(8)
    assert main(["trophies", "Ivy", "--players", "CasinoInfo.txt", "--json"]) == 0
    [placing] = json.loads(capsys.readouterr().out)["tournaments"]
    assert (placing["game"], placing["hands"], placing["place"]) == ("holdem", 1, 1)


async def test_a_pause_goes_on_from_the_same_decision():
    async with casino(*FRIENDS, *DEAL) as user:
        await user.type("100\n")
        before = user.app.front.game.view()
        assert "suspended at hand 1. Press C" in " ".join((await user.type("\x1b")).split())
        assert "Ivy, press Space to look. A call costs 80." in await user.type("c·\n")
        assert user.app.front.game.view() == before
        assert "55%" in await user.type("300\n·f")


async def test_someone_who_is_out_can_skip_to_the_end():
    deal = "--deal", "KS AS 7C KH AH 2D 2C 8D 9C 3D 4H"
    async with casino("tournament", "holdem", "Ivy", "--rivals", "shark,timid", *deal) as user:
        assert "Ivy is out, in 3rd place." in await user.type("m\n")
        await user.type("\n")
        assert type(user.app.front).__name__ == "EndingScreen"
        assert "3rd Ivy out in 1" in user.words


async def test_the_last_friend_who_is_in_sees_their_cards_without_asking():
    # Ivy has the small blind and aces, Teo kings, and the rival the button and nothing.
    deal = "--deal", "AS KS 7C AH KH 2D 2C 8D 9C 3D 4H"
    async with casino("tournament", "holdem", "Ivy", "Teo", "--rivals", "timid", *deal) as user:
        assert "Ivy, press Space to look" in user.text
        assert "Teo is out, in 3rd place." in await user.type("m\n·c")
        screen = await user.type("\n")
        assert ("You have" in screen, "Space" in screen) == (True, False)


async def test_it_is_one_more_game_in_the_set_up():
    async with casino() as user:
        await user.type("c→→")
        assert "[Hold'em]" in user.text
        assert "Knockouts" not in user.text
        assert "The big blind goes 20, 30" in " ".join(
            (await user.type("?")).split()
        ) + await user.type("↓" * 12)
        await user.type("\x1b·\n·Ivy\n·\n")
        assert len(user.app.front.game.view().seats) == 6


def test_only_poker_loads_pokerkit():
    code = (
        "import sys, casino_tui.tournament.screens.entrance, casino_tui.tour.screens.journey,"
        " casino_tui.lobby.screens.profile; print('pokerkit' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "False"

"""The Tour, from the keyboard."""

import json
import re

import pytest

from casino_tui.cli import main
from casino_tui.tour.record import progress_of
from casino_tui.tour.run import Favour, FavourKind, Run, Try, code_of
from casino_tui.tour.saves import SavedTour
from casino_tui.tour.stops import STOPS
from scripts.scenes import SCENES
from tests.support import casino, saved

KITCHEN_WON = SCENES["tour-podium"].keys


def runs(user):
    return progress_of(user.app.casino.cashier.history, "Ivy").runs


async def test_a_run_starts_in_three_keys_and_the_coach_gives_no_advice():
    async with casino("play", "punto-banco", "Ivy") as user:
        assert "one of your three tickets" in await user.type("\x1bu")
        text = await user.type("\n")
        assert "NAN'S KITCHEN" in text and "The top 2 go on" in text
        assert STOPS[0].idea.lesson in text
        assert user.app.look().cloth == "kitchen"
        assert "speaks only afterwards" in await user.type("a")


async def test_the_coach_points_the_idea_out_when_it_comes_up():
    async with casino() as user:
        assert STOPS[0].idea.pointer not in await user.type("uIvy\n·\n")
        assert STOPS[0].idea.pointer in await user.type("300\ns\n" * 5)


async def test_the_chance_to_go_on_is_given_after_a_hand():
    async with casino() as user:
        assert re.search(r"Your chance to go on: \d\d%", await user.type("uIvy\n·\n300\ns"))


async def test_a_win_earns_stars_a_favour_and_a_trophy_and_no_money(capsys):
    async with casino() as user:
        before = saved()
        assert "★ Went on ★ Won ○ Bet well" in " ".join((await user.type(KITCHEN_WON)).split())
        assert len(re.findall(r"\+\d+ points?", await user.type("\n"))) == 3
        assert "2. The Paddle Steamer" in await user.type("2")
        assert len(runs(user)[0].favours) == 1 and saved() == before
    assert main(["--players", "CasinoInfo.txt", "trophies", "Ivy", "--json"]) == 0
    tour = json.loads(capsys.readouterr().out)["tour"]
    assert (tour["trophies"], tour["levels"][0]["stars"]) == (["Nan's Kitchen"], [2, 0, 0, 0, 0, 0])


async def test_a_run_can_be_left_in_a_hand_and_before_a_favour_is_picked():
    async with casino() as user:
        asked = (await user.type("uIvy\n·\n300\n")).splitlines()[-2]
        await user.type("\x03")
    async with casino() as user:
        assert "Your run waits at stop 1" in user.text
        assert (await user.type("u\n")).splitlines()[-2] == asked
        offers = await user.type(KITCHEN_WON.removeprefix("uIvy\n·\n300\n") + "\n")
        assert "The Tour waits at The Paddle Steamer" in await user.type("\x1b")
        assert await user.type("u") == offers


async def test_rivals_remember_and_practice_has_the_coach_and_earns_nothing():
    async with casino() as user:
        assert "you lead 1-0" in await user.type(KITCHEN_WON + "\n1←")
        assert "once a run has reached it" in await user.type("←p")
        assert "Practice" in await user.type("→p")
        assert "Your chance with" in await user.type("a")
        assert len(runs(user)[0].tries) == 1


async def test_a_friends_code_gives_their_run_and_a_mistyped_one_is_refused():
    code = code_of(Run(1, 77))
    async with casino() as user:
        assert "not a Tour's code" in await user.type(
            f"uIvy\nf{code[:-1]}{'3' if code[-1] == '2' else '2'}\n"
        )
        assert "National Tour" in await user.type(f"\x7f{code[-1]}\n")
        await user.type("\n")
        assert [(run.level, run.seed) for run in runs(user)] == [(1, 77)]


async def test_a_harder_tour_says_how_it_is_harder():
    async with casino() as user:
        await user.type(f"uIvy\nf{code_of(Run(2, 5))}\n·→←")
        assert "you start each stop 100 chips behind them" in user.words
        assert "900" in await user.type("·\n")


async def test_a_run_that_is_given_up_ends_on_a_line_to_share():
    async with casino() as user:
        text = await user.type(SCENES["tour-over"].keys)
        line = f"casino-tui Local Tour: stop 2 of 6 ★ code {code_of(runs(user)[0])}"
        assert line in text and line in user.app.casino.to_share.values()
        assert "Enter Start" in await user.type("\n")


@pytest.mark.soak
async def test_a_whole_run_is_played_to_its_end():
    async with casino() as user:
        await user.type("uIvy\n")
        for _ in range(1000):
            if "Copy the line" in (bar := user.text.splitlines()[-1]):
                break
            await user.type("s" if "Stand" in bar else "n" if "Decline" in bar else "\n")
        [run] = runs(user)
        assert run.is_over and all(each.given_away is not None for each in run.tries)


@pytest.mark.soak
async def test_winning_the_final_crowns_the_player_and_opens_the_next_tour():
    to_the_final = [Try(at, stop.going_on, given_away=0.0) for at, stop in enumerate(STOPS[:-1])]
    async with casino() as user:
        traveller = SavedTour(user.app.casino.cashier, "Ivy")
        # With this seed, betting the most and always standing wins.
        traveller.set_out(Run(0, 12, tuple(to_the_final), (Favour(FavourKind.TICKET),)))
        traveller.leave()
        before = saved()
        await user.type("uIvy\n")
        for _ in range(200):
            if "Copy the line" in (bar := user.text.splitlines()[-1]):
                break
            keys = {"Stand": "s", "Decline": "n", "Max": "m\n"}
            await user.type(next((keys[hint] for hint in keys if hint in bar), "\n"))
        assert "Studio Nine 1st of 6 champion" in user.words
        assert "The National Tour is now open" in user.words
        assert runs(user)[0].is_won and saved() == before
        assert "National Tour" in await user.type("\n")

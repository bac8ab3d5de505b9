"""The Tour, from the keyboard."""

import json
import re

import pytest

from casino_tui.cli import main
from casino_tui.tour.codes import code_of, line_to_share
from casino_tui.tour.history import Tours
from casino_tui.tour.record import progress_of, stored
from casino_tui.tour.run import Run
from casino_tui.tour.venues import VENUES
from casino_tui.tournament.history import Tournaments
from casino_tui.tournament.perks import Perk
from scripts.scenes import SCENES
from tests.support import NOON, casino, saved
from tests.tour.runs import run_of

KITCHEN_WON = SCENES["tour-podium"].keys


def runs(user):
    return progress_of(user.app.casino.cashier.history, "Ivy").runs


async def test_a_run_starts_in_two_keys_and_the_coach_gives_no_advice():
    async with casino("play", "punto-banco", "Ivy") as user:
        assert "one of your three tickets" in await user.type("\x1bu")
        text = await user.type("\n")
        assert "Goal: end in the top 2, with 1,100 chips" in text and VENUES[0].twist in text
        assert user.app.look().cloth == "kitchen"
        assert "gives no advice" in await user.type("a")
        await user.resize(120, 60)
        await user.type("?")
        assert "press U on the main menu" in user.words


async def test_only_the_players_seat_shows_a_chance_and_it_is_of_going_on():
    async with casino() as user:
        text = await user.type("uIvy\n·\n500\nn·")
        assert len(re.findall(r"\d+% to go on", text)) == text.count("%") == 1


async def test_a_bet_that_was_covered_is_not_offered_again():
    async with casino() as user:
        assert "Nan's Treat +500" in await user.type("uIvy\n·\n500\nn·")
        await user.type("\n")
        assert "your bet: ↓ 100 ↑" in user.words


async def test_a_win_earns_stars_a_favour_and_a_trophy_and_no_money(capsys):
    async with casino() as user:
        before = saved()
        await user.type(KITCHEN_WON)
        assert "★ Went on ★ Won" in user.words
        assert "point" not in await user.type("\n")
        assert "Pick a venue for stop 2" in await user.type("2")
        assert len(runs(user)[0].favours) == 1 and saved() == before
    assert main(["--players", "CasinoInfo.txt", "trophies", "Ivy", "--json"]) == 0
    tour = json.loads(capsys.readouterr().out)["tour"]
    first, *others = tour["levels"][0]["stars"]
    assert (tour["trophies"], first >= 2, others) == (["Nan's Kitchen"], True, [0] * 9)


async def test_a_run_can_be_left_in_a_hand_and_before_a_favour_is_picked():
    async with casino() as user:
        asked = (await user.type("uIvy\n·\n500\n")).splitlines()[-2]
        await user.type("\x03")
    async with casino() as user:
        assert (await user.type("u\n")).splitlines()[-2] == asked
        offers = await user.type(KITCHEN_WON.removeprefix("uIvy\n·\n500\n") + "\n")
        assert "The Tour waits at stop 2" in await user.type("\x1b")
        assert await user.type("u") == offers


async def test_either_venue_of_a_stop_can_be_played_but_no_later_one():
    run = run_of("*", [Perk.PUSH], picked_at=1)
    async with casino(runs=[run]) as user:
        assert "Stop 2 is next" in await user.type("uIvy\n·→→\n")
        assert VENUES[run.route[1][1]].name.upper() in await user.type("→·\n")


async def test_practice_has_the_coach_is_kept_nowhere_and_leads_back_to_the_map():
    async with casino() as user:
        assert "once a run has reached it" in await user.type("uIvy\n·→p")
        assert "PRACTICE" in await user.type("←p")
        assert "Your chance" in await user.type("a")
        assert "Enter Start" in await user.type("500\n·\x1b")
        cashier = user.app.casino.cashier
        assert (runs(user), Tournaments(cashier.history).placings("Ivy")) == ([], [])
        assert "A new tournament" in await user.type("\x1bc")


async def test_a_pasted_line_gives_its_run_and_says_that_the_level_was_locked():
    line = line_to_share(Run.new(1, 77))
    async with casino() as user:
        assert "No code is there" in await user.type(f"uIvy\n·f{line[:-1]}\n")
        await user.type(f"{line[-1]}\n")
        assert "You have not opened the National Tour" in user.words
        await user.type("·\n")
        assert [(run.level, run.seed) for run in runs(user)] == [(1, 77)]


async def test_a_past_run_can_be_copied_and_played_again():
    run = run_of("*xxx")
    async with casino(runs=[run]) as user:
        assert line_to_share(run) in await user.type("uIvy\n·r·c")
        assert line_to_share(run) in user.app.casino.to_share.values()
        await user.type("\n·\n")
        assert [code_of(each) for each in runs(user)] == [code_of(run)] * 2


async def test_the_days_tour_is_ranked_once_it_is_over():
    async with casino() as user:
        assert "Nobody has finished" in await user.type("uIvy\n·d")
        assert "1st of 1 for 2026-05-01" in await user.type("\n·\n·\x1bu·gyes\n")


async def test_places_past_the_twentieth_have_their_own_endings():
    day = Run.of_the_day(NOON.date())
    async with casino() as user:
        cashier = user.app.casino.cashier
        for name, marks in [*((f"P{n}", "++++++") for n in range(20)), ("Last", "xxx")]:
            cashier.sit_down([cashier.admit(name)])
            run = run_of(marks, seed=day.seed, day=day.day)
            Tours(cashier.history).keep(name, stored(name, NOON, run))
        await user.type("uIvy\n·d")
        assert re.search("21st +Last", await user.type("↓" * 21))


async def test_a_lost_run_says_what_beat_the_player_and_one_key_starts_another():
    async with casino(runs=[run_of("xx", seed=2)]) as user:
        await user.type("uIvy\n·\n")
        while "Another run" not in (bar := user.text.splitlines()[-1]):
            keys = {"Stand": "h·", "Decline": "n·", "Max": "m\n·"}
            await user.type(next((keys[hint] for hint in keys if hint in bar), "·\n"))
        assert runs(user)[0].tries[-1].why in user.words != ""
        assert "Hand 1 of 4" in await user.type("·\n")


async def test_winning_the_final_gives_a_title_and_opens_the_next_tour():
    scene = SCENES["tour-champion"]
    async with casino(runs=scene.runs) as user:
        before = saved()
        assert "Ivy, Local Champion" in await user.type(scene.keys)
        assert "The National Tour is now open" in user.words and saved() == before
        assert "every last bet is secret" in await user.type("\n") + user.words
        assert "Local Champion" in await user.type("\x1b")


async def test_at_poker_the_result_has_what_a_favour_added():
    run = run_of("*", [Perk.EARLY], seed=12, picked_at=1)
    async with casino(runs=[run]) as user:
        await user.type("uIvy\n·\n·m\n·")
        stop = user.app.casino.visit.tournament
        net = stop.hand.nets[stop.settings.stop.seat].whole_dollars
        assert "Early Bird +" in user.text and f"You win {net:,}." in user.text


@pytest.mark.soak
@pytest.mark.parametrize("seed", range(3))
async def test_a_whole_run_is_played_to_its_end(seed):
    keys = {"Stand": "s·", "Decline": "n·", "Max": "m\n·", "Call": "c·", "Check": "c·"}
    async with casino(seed=seed) as user:
        await user.type("uIvy\n")
        for _ in range(400):
            if "Copy the line" in (bar := user.text.splitlines()[-1]):
                break
            await user.type(next((keys[hint] for hint in keys if hint in bar), "·\n"))
        [run] = runs(user)
        assert run.is_over and all(each.given_away is not None for each in run.tries)

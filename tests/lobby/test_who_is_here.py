"""Nobody types their name twice, and the main menu greets whoever is here."""

import pytest

from tests.learn.daily.test_screens import right_answers
from tests.support import casino, saved

IVY_PLAYS = "pIvy\nb5\nn"


def seated(user):
    return list(user.app.casino.visit.people)


@pytest.mark.parametrize("game", "pbv")
async def test_enter_seats_the_lone_player_at_the_next_launch(game):
    async with casino() as user:
        await user.type(IVY_PLAYS)
    async with casino() as user:
        assert "Welcome back, Ivy. You have $1,000." in user.text
        assert "Press Enter to play as Ivy" in await user.type(game)
        await user.type("\n")
        assert (seated(user), user.app.casino.visit.rounds_played) == (["Ivy"], 0)


async def test_a_name_that_is_typed_ahead_still_wins():
    async with casino() as user:
        await user.type(IVY_PLAYS + "pTeo\n")
        assert seated(user) == ["Teo"]


@pytest.mark.parametrize(
    ("game", "names"), [("b", ["Ivy", "Teo"]), ("g", ["Ivy", "Teo"]), ("v", ["Ivy"])]
)
async def test_enter_seats_those_of_a_group_whom_the_prompt_names(game, names):
    async with casino("play", "blackjack", "Ivy", "Teo") as user:
        user.app.go_home()
        assert "Ivy ($1,000) and Teo ($140)" in await user.type("↓")
        assert f"to play as {' and '.join(names)}" in await user.type(game)
        await user.type("\n")
        assert seated(user) == names


async def test_an_empty_name_is_still_a_computer_at_the_barrel():
    async with casino() as user:
        assert "Press Up to seat Ivy" in await user.type(IVY_PLAYS + "g3\n")
        assert "1  a computer player" in await user.type("\n")
        await user.type("↑\n")
        assert seated(user) == ["Ivy"]


async def test_the_known_name_serves_the_daily_ten_search_and_the_course():
    async with casino() as user:
        await user.type("dPia\n\x1b")
        assert "medals go to Pia" in await user.type("tl")
        assert "Press Enter for Pia" in await user.type("\x1b\x1bsn")
        assert "PROFILE" in await user.type("\n")
        await user.type("\nd")
        assert "Pia" in (await user.type("\n")).splitlines()[0]


async def test_a_name_for_the_daily_ten_leaves_the_last_games_people_on_up():
    async with casino() as user:
        assert "to play as Teo" in await user.type(IVY_PLAYS + "dTeo\n\x1bb")
        assert "1  Ivy" in await user.type("↑")


async def test_the_menu_tells_of_the_daily_ten_until_it_is_done():
    async with casino() as user:
        assert "waiting" not in user.text
        assert "Today's ten are waiting" in await user.type(IVY_PLAYS)
        answers = right_answers()
        assert "7 of today's ten to go" in await user.type("d\n" + "".join(answers[:3]) + "\x1b")
        await user.type("d\n" + "".join(answers[3:]))
        assert "Press Enter to go on as" not in await user.type("n")
        assert "A quiz that is new each day" in await user.type("\x1b")


async def test_an_account_that_is_gone_is_not_offered_or_made_again():
    async with casino() as user:
        await user.type(IVY_PLAYS)
    async with casino(players="Teo,140,18\n") as user:
        assert "Ivy" not in user.text + await user.type("p")
        await user.type("\n")
        assert (user.app.casino.visit, [*saved()]) == (None, ["Teo"])


async def test_a_known_player_who_is_broke_is_offered_a_restart():
    async with casino() as user:
        assert "R restarts with $100" in await user.type("dOz\n\x1bb\n")


async def test_the_menu_has_room_beside_a_notice_of_two_rows():
    async with casino() as user:
        screen = user.app.front
        screen.notice = "news " * 25
        text = await user.type("↓")
        assert all(words in text for words in ("Welcome!", "The Tour", "Trainer", "Exit"))
        assert sum("news" in row for row in text.splitlines()) == 2


@pytest.mark.parametrize("visit", ["s·\x1b", "o·\x1b", "t·\x1b", "d·\x1b", "u·\x1b", "b·\x1b"])
async def test_the_offer_to_restart_outlasts_a_visit_to_another_page(visit):
    async with casino("play", "blackjack", "Oz") as user:
        assert "R restarts with $100" in await user.type(visit)
        assert "R restarts" not in await user.type("r")
        assert saved()["Oz"] == ("100", 3)


async def test_the_offer_to_restart_is_for_whoever_is_here():
    async with casino() as user:
        assert "R restarts with $100" in await user.type("uOz\n·\x1b")
    async with casino() as user:
        assert "R restarts with $100" in user.text
        await user.type("b\n")
        assert "R restarts" not in await user.type(IVY_PLAYS)

"""Tournaments, from the keyboard."""

import re

import pytest

from casino_tui.tournament.history import Tournaments
from casino_tui.ui.kit.canvas import Canvas
from scripts.scenes import SCENES
from tests.support import D, casino, saved

BLACKJACK, PUNTO = (("tournament", game, "Ivy") for game in ("blackjack", "punto-banco"))
HEADS_UP = (*PUNTO, "--rivals", "steady")
PLAYER_WINS, BANKER_WINS = "9S 2D KH 3C ", "2D 9S 3C KH "


def event(user):
    return user.app.casino.visit.tournament


def placings(user, name="Ivy"):
    found = Tournaments(user.app.casino.cashier.history).placings(name)
    return [(each.place, each.of, each.chips) for each in found]


async def play_on(user):
    """Take whatever is offered, and stand, as far as the podium."""
    for _ in range(200):
        bar = user.text.splitlines()[-1]
        if "Rematch" in bar:
            return user.words
        await user.type("s" if "Stand" in bar else "n" if "Decline" in bar else "\n")
        await user.wait(3 if user.app.front.beat else 0)
    raise AssertionError(user.text)


@pytest.mark.parametrize("size", [(80, 24), (120, 40), (200, 55)])
@pytest.mark.parametrize("rivals", [1, 2, 3])
async def test_a_long_hand_shows_every_card(size, rivals):
    deal = " ".join(["2S", *["KH"] * rivals, "9C", "2D", *["QH"] * rivals, "8C", "2C 3S 3D"])
    arguments = "--rivals", ",".join(["steady"] * rivals), "--deal", deal
    async with casino(*BLACKJACK, *arguments, size=size) as user:
        await user.type("100\n·h·h·h")
        screen, felt = user.app.front, Canvas.clear(size[0], size[1] - 6, user.app.look())
        pieces = screen.lay_out(felt, screen.scene()).pieces
        own = [key[1] for key in pieces if key[0] == ("Ivy", "hand")]
        assert [card.code for card in own] == ["2S", "2D", "2C", "3S", "3D"]


async def test_a_newcomer_is_at_the_first_bet_in_a_few_keys_and_no_balance_changes():
    async with casino() as user:
        assert "Bets anything from 10" in await user.type("c")
        text = await user.type("\nNoor\n\n")
        assert "Hand 1 of 10" in text and "Noor, your bet" in text
        assert len(event(user).settings.seats) == 4
        assert "The turning point was hand" in await play_on(user)
        assert saved()["Noor"] == ("100", 0)
        assert len(placings(user, "Noor")) == 1


async def test_the_set_up_knows_who_is_here_and_takes_each_choice():
    async with casino("play", "punto-banco", "Ivy", "Teo") as user:
        assert "C Tournament" in await user.type("b1\nb1\nn")
        assert "Ivy and Teo" in await user.type("c")
        await user.type("↓25↓4↓→→↓→↓→\n")
        settings = event(user).settings
    assert (settings.game, settings.hands, len(settings.seats)) == ("punto-banco", 25, 6)
    assert (settings.knockout, settings.secret_last_bet, settings.has_coach) == (True, True, False)
    assert {seat.style for seat in settings.seats} == {None, "shark", "tactician"}


async def test_the_rivals_on_the_set_up_screen_are_the_ones_who_play():
    async with casino() as user:
        shown = await user.type("cnIvy\n\n")
        await user.type("\n")
        assert all(seat.name in shown for seat in event(user).settings.seats)


async def test_a_broke_player_can_enter():
    async with casino() as user:
        assert "Oz, your bet" in await user.type("c\nOz\n\n")


async def test_a_bettor_sees_where_winning_and_losing_would_leave_them():
    async with casino(*HEADS_UP, "--deal", BANKER_WINS) as user:
        await user.type("p100\n\np300")  # 900 against 1,095, who has 100 on Banker.
        rows = [" ".join(re.sub("[▀▄]", "", row).split()) for row in user.text.splitlines()]
    at = rows.index("If Player wins If Banker wins If they tie")
    assert rows[at + 1 : at + 3] == ["1,200 chips 600 chips 900 chips", "1st 2nd 2nd"]


@pytest.mark.parametrize("bet", ["5", "501", "12.5"])
async def test_a_bet_outside_the_limits_is_refused(bet):
    async with casino(*HEADS_UP, "--deal", BANKER_WINS) as user:
        assert "from 10 to 500" in await user.type(f"{bet}\n")
        assert event(user).decisions == []


@pytest.mark.parametrize("name", ["Tom", "Sam", "Amy"])
async def test_a_name_at_the_bet_prompt_is_no_bet(name):
    async with casino(*BLACKJACK, "--deal", "9S") as user:
        await user.type(f"{name}\n")
        assert event(user).decisions == []


async def test_each_moment_is_announced():
    deal = PLAYER_WINS + BANKER_WINS * 3
    async with casino(*HEADS_UP, "--hands", "4", "--deal", deal) as user:
        assert "Ivy takes the lead, with 1,100 chips." in await user.type("p100\n")
        assert "N E W   L E A D E R" in await user.type("\np500\n")
        await user.type("\np300\n")
        assert "The most chips after this hand wins." in await user.type("\n")
        assert "wins the tournament" in await user.type("m\n")


async def test_once_the_people_are_out_one_key_skips_to_the_end():
    async with casino(*PUNTO, "--rivals", "steady,lurker", "--deal", BANKER_WINS * 2) as user:
        text = await user.type("p500\n\n\n")
        assert "Ivy is out of chips." in text and "Skip to the end" in text
        assert "out in 2" in await user.type("\n")
        assert placings(user) == [(3, 3, D(0))]


async def test_a_secret_bet_shows_nowhere_until_all_are_turned_over():
    friends = (*PUNTO, "Teo", "--rivals", "0", "--hands", "1", "--secret-last-bet")
    async with casino(*friends, "--deal", PLAYER_WINS) as user:
        before = await user.type("p137")
        assert "137" not in before and "Player, Banker or Tie?" in before
        assert "137" not in await user.type("\n")
        assert "137 on Player" in await user.type("b20\n")


async def test_the_coach_says_to_double_when_standing_cannot_win():
    scene = SCENES["tournament-doubling"]
    async with casino(*scene.arguments) as user:
        assert "Double: standing cannot win" in await user.type(scene.keys)
        await user.type("s")
        assert "Double was better" in user.words


async def test_the_coach_gives_bets_with_their_chances_and_is_off_among_friends():
    async with casino(*HEADS_UP) as user:
        assert re.search(r"Coach: Bet \d+ on \w+: .*Your chance with", await user.type("a"), re.S)
    async with casino(*PUNTO, "Teo") as user:
        assert "The coach was left out" in await user.type("a")


@pytest.mark.parametrize(
    ("deal", "moves", "words"),
    [
        ("TS TH 6D 5H 9C 8C KS", "h", "You bust with 25. You lose 200."),
        ("TS TH 9D KH 9C 8C", "s", "Your 20 beats the dealer's 17. You win 200."),
        ("TS TH AD KH 9C 7C", "ys", "Insurance loses 100. You win 100."),
    ],
)
async def test_a_lone_player_is_told_how_their_own_hand_ended(deal, moves, words):
    arguments = "tournament", "blackjack", "Ivy", "--rivals", "steady", "--deal", deal
    async with casino(*arguments) as user:
        assert words in await user.type("200\n·" + "·".join(moves))


async def test_leaving_suspends_and_the_menu_goes_on_from_the_same_decision():
    async with casino(*BLACKJACK, "--deal", "TS 9H 8H 7H 6D 6C 9C 9D TD 5S") as user:
        await user.type("200\n")
        asked = user.text.splitlines()[-2]
        assert "suspended at hand 1 of 10" in await user.type("\x1b")
    async with casino() as user:
        assert "Go on from hand 1 of 10" in user.text
        assert (await user.type("c\n")).splitlines()[-2] == asked
        assert "bet 200" in user.text


async def test_giving_up_takes_a_typed_yes_and_counts_as_last():
    async with casino(*HEADS_UP, "--deal", PLAYER_WINS) as user:
        assert "Type yes" in await user.type("p100\n\x1bcgy\n")
        assert "given up" in await user.type("yes\n")
        assert placings(user) == [(2, 2, D(1100))]
        assert "A new tournament" in await user.type("c")


async def test_a_rematch_keeps_the_table_and_the_running_score():
    friends = (*PUNTO, "Teo", "--rivals", "0", "--hands", "1")
    async with casino(*friends, "--deal", PLAYER_WINS) as user:
        wins = saved()["Ivy"][1]
        assert "Tournaments won: Ivy 1, Teo 0." in await user.type("p100\nb100\n\n")
        assert saved()["Ivy"] == ("1000", wins + 1)
        assert "your bet" in await user.type("r")
        assert {seat.name for seat in event(user).settings.seats} == {"Ivy", "Teo"}
        assert len(placings(user)) == 1


async def test_a_seed_gives_the_same_tournament_with_animation_and_without():
    decisions = []
    for animated in (False, True):
        async with casino(
            *PUNTO, "--hands", "2", "--rivals", "shark,wild", animated=animated
        ) as user:
            tournament = event(user)
            await user.wait(3)
            await play_on(user)
            decisions.append(tournament.decisions)
    assert decisions[0] == decisions[1]

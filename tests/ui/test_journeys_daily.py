"""The Daily Ten, a medal's moment, and the profile's further pages."""

import json

from casino_tui.cli import main
from casino_tui.games.video_poker.holds import hold_values
from casino_tui.training.daily_questions import PAYTABLE, questions_for
from casino_tui.ui.games.blackjack.coach_voice import MOVE_KEYS
from tests.support import NOON, casino, saved


def right_answers():
    questions = questions_for(NOON.date())
    holds = (hold_values(PAYTABLE, each.hand)[0].hold for each in questions[6:])
    return [
        *(f"{MOVE_KEYS[each.advice.best]}\n" for each in questions[:6]),
        *("".join(str(n + 1) for n in range(5) if hold >> n & 1) + "\n\n" for hold in holds),
    ]


async def test_a_broke_player_quits_half_way_comes_back_and_shares_the_result():
    answers = right_answers()
    async with casino() as user:
        before = saved()
        await user.type("dOz\ns")
        assert "Hit -$46.42 (best) Surrender -$50 Stand -$53.95" in user.words
        assert "Stand gives up $7.53" in user.words
    async with casino() as user:
        assert "2 of 10" in await user.type("dOz\n")
        await user.type("".join(answers[1:]))
        line = "casino-tui Daily Ten 2026-05-01 x✓✓✓✓✓✓✓✓✓ 9/10, $7.53 given up, streak 1"
        assert all(words in user.text for words in (line, "Oz wins a medal: DAY ONE"))
        assert "In practice you had 10 of 10" in await user.type("ca" + "".join(answers))
        assert (user.app.clipboard, user.app.casino.to_share) == (line, {"Oz": line})
        assert "You have had today's ten" in await user.type("nOz\n")
    assert saved() == before


async def test_a_doubled_enter_throws_no_hand_away():
    async with casino(animated=True) as user:
        await user.type("dIvy\n" + "".join(right_answers()[:6]))
        await user.wait(0.2)
        assert "Which do you hold?" in await user.type("\n")


async def test_a_medal_waits_for_the_result_takes_no_key_and_goes_by_itself():
    async with casino("play", "blackjack", "Teo", "--deal", "AS 9D KH 7C", animated=True) as user:
        await user.type("10\n")
        assert "medal" not in await user.wait(1)
        assert "Teo wins a medal: NATURAL" in await user.wait(1.6)
        assert all(words in user.text for words in ("$155", "Play again?"))
        screen = await user.type("y")
        assert ("your bet" in screen, "NATURAL" in screen) == (True, True)
        assert "Coach: off" not in screen
        screen = await user.wait(2.1)
        assert ("Coach: off" in screen, "NATURAL" in screen) == (True, True)
        assert "medal" not in await user.wait(2)


async def test_mistakes_reach_the_profile_and_the_command_with_the_coach_off(capsys):
    async with casino("--deal", "TS TD 6H 9C AS 9D KH 7C") as user:
        await user.type("bIvy\n\n100\ns nsnIvy\n\t")
        assert "You stand on 16 against a ten surrender 1 $4.10" in user.words
        assert "Natural (Blackjack): Be dealt a blackjack. ✓ Won." in await user.type(
            "\t↓" + "→" * 6
        )
        assert "Nobody is ranked yet" in await user.type("\nsl\t\t")
    assert main(["player", "Ivy", "--players", "CasinoInfo.txt", "--json"]) == 0
    profile = json.loads(capsys.readouterr().out)
    figures = [profile[name] for name in ("net", "mistakes", "luck", "accuracy", "medals")]
    assert figures == [50, 4.1, 54.76, 0, ["blackjack"]]


async def test_the_courses_medals_wait_for_a_name():
    async with casino() as user:
        await user.type("tl1\n")
        for _ in range(40):
            await user.type(MOVE_KEYS[user.app.front._quiz.question.answer])
        assert "W says whose they are" in await user.type("\n")
        assert "Pia wins a medal: BY HEART" in await user.type("wPia\n")
    async with casino(players="Pia,100,0\n") as user:
        assert "medals go to Pia" in await user.type("tl")

"""The Daily Ten, a medal's moment, and the profile's further pages."""

import json

from casino_tui.cli import main
from casino_tui.games.blackjack import BlackjackRules
from casino_tui.games.blackjack.screens.coach_voice import MOVE_KEYS
from casino_tui.games.video_poker.holds import hold_values
from casino_tui.learn.counting.stages import STAGES
from casino_tui.learn.daily.history import Daily
from casino_tui.learn.daily.questions import questions_for
from casino_tui.learn.history import Attempt, drills_passed
from casino_tui.rounds.accuracy import Mark
from casino_tui.store import History
from tests.support import NOON, D, casino, learning_of, saved


def right_answers():
    questions = questions_for(NOON.date())
    holds = (hold_values(each.rules, each.hand)[0].hold for each in questions[6:])
    return [
        *(f"{MOVE_KEYS[each.advice.best]}\n" for each in questions[:6]),
        *(
            "·" + "".join(str(n + 1) for n in range(5) if hold >> n & 1) + "\n·\n·"
            for hold in holds
        ),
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
        await user.type("dIvy\n" + "".join(f"·{key}" for key in "".join(right_answers()[:6])))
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
        assert "NATURAL" in await user.wait(2.1)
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
        assert "Press @ to say who gets them" in await user.type("\n")
        assert "Pia wins a medal: BY HEART" in await user.type("wPia\n")
    async with casino(players="Pia,100,0\n") as user:
        assert "medals go to Pia" in await user.type("tl")


async def test_a_blackjack_beside_a_hand_that_begins_alike_is_a_natural():
    async with casino("play", "blackjack", "Ivy", "--deal", "KS QH 9D AH 9C 8C") as user:
        assert "Ivy wins a medal: NATURAL" in await user.type("5\t5\ns")


async def test_a_doubled_enter_on_coming_back_throws_no_hand_away():
    async with casino() as user:
        await user.type("dIvy\n" + "".join(right_answers()[:7]))
    async with casino(animated=True) as user:
        await user.type("dIvy\n")
        await user.wait(0.2)
        assert "Which do you hold?" in await user.type("\n")


async def test_an_answer_from_another_terminal_is_said_to_stand():
    async with casino() as user:
        await user.type("dIvy\n")
        other = History(user.app.casino.cashier.players.path)
        Daily(other).add_mark("Ivy", NOON.date(), 0, Mark(False, D(7)))
        other.close()
        assert "in another terminal, and that answer stands" in await user.type("h")


def with_a_stage_passed_by(name, user):
    history = user.app.casino.cashier.history
    answers = STAGES[0].drills[0].answers_at(BlackjackRules())
    learning_of(history, name).add_attempt(Attempt("strategy", answers, 40, 40, 1, True))
    return history


async def test_clearing_the_trainers_record_takes_no_medal():
    async with casino() as user:
        history = with_a_stage_passed_by("Ivy", user)
        assert "1 of 7 stages passed" in await user.type("tlwIvy\n")
        await user.type("\x1bcyes\nl")
        assert "0 of 7 stages passed" in await user.type("")
        assert drills_passed(history, "Ivy") == {"strategy"}


async def test_a_removed_player_takes_their_line_their_medals_and_their_progress():
    async with casino() as user:
        history = with_a_stage_passed_by("Ivy", user)
        await user.type("dIvy\n" + "".join(right_answers()) + "\nsnIvy\nrIris\ny")
        assert list(user.app.casino.to_share) == ["Iris"]
        await user.type("snIris\ndyes\n………")
        assert "0 of 7 stages passed" in await user.type("tlwIris\n")
        assert (user.app.casino.to_share, history.accounts.has_record("Iris")) == ({}, False)
        assert drills_passed(history, "Iris") == set()

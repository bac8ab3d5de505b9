"""The Trainer's five rows, a drill's wait on a miss, and the options' explanations."""

from casino_tui import catalogue
from casino_tui.games.blackjack import Move
from casino_tui.games.blackjack.coach import chart_column
from casino_tui.games.blackjack.screens.coach_voice import MOVE_KEYS
from casino_tui.lobby.screens.options import meaning_of
from casino_tui.ui.kit.text import wrapped
from tests.support import casino

HEADINGS = {
    **dict.fromkeys("mhsp", "STRATEGY DRILL"),
    **dict.fromkeys("rt", "COUNTING DRILL"),
    "v": "YOUR RECORD",
    "c": "Forget every answer",
    "g": "BLACKJACK TABLES",
    "d": "VIDEO POKER DRILL",
    "l": "THE COURSE",
    "n": "PLANNER",
}


def a_wrong_key(drill):
    row, up = drill.question.place
    return "s" if chart_column(drill.rules, up)[row].ranking[0] is Move.HIT else "h"


async def test_the_manuals_keys_work_from_the_trainer():
    async with casino() as user:
        for key, words in HEADINGS.items():
            assert words in await user.type(f"t·{key}")
            user.app.go_home()


async def test_a_miss_stays_and_a_move_key_answers_no_unseen_hand():
    async with casino() as user:
        await user.type("tm")
        drill = user.app.front._drill
        felt = user.text.splitlines()[1:18]
        missed = await user.type(a_wrong_key(drill))
        assert ("is best." in missed, missed.splitlines()[1:18]) == (True, felt)
        assert (await user.type("h·s·d·p·r"), drill.accuracy.made) == (missed, 1)
        screen = await user.type("\n")
        assert ("Your move?" in screen, "Wrong" in screen) == (True, False)
        assert "and 1 that you missed" in await user.type("\x1b·\x1b")


async def test_the_counting_row_names_the_next_stage():
    async with casino() as user:
        assert "Next: stage 1 of 7" in await user.type("t")
        await user.type("l1\n")
        for _ in range(40):
            await user.type(MOVE_KEYS[user.app.front._quiz.question.answer])
        assert "Next: stage 2 of 7, the running count" in await user.type("\n·\x1b")


def test_every_option_is_explained_in_two_rows():
    for option in catalogue.options():
        for choice in option.choices:
            meaning = meaning_of(option, choice)
            assert meaning[0], option.name
            assert len(wrapped(" ".join(meaning), 78)) <= 2, meaning


async def test_the_explanation_follows_the_choice_in_any_window():
    async with casino() as user:
        assert "The dealer stops on it" in await user.type("o↓↓")
        assert "The dealer takes another card" in await user.type("→")
        await user.resize(120, 40)
        assert "The dealer takes another card" in user.text

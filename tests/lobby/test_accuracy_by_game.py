"""No page and no command blends the accuracy of two games."""

import json
from datetime import timedelta

from casino_tui.cli import main
from casino_tui.store import Entry
from tests.store.test_days import right, wrong
from tests.support import NOON, cashier, casino


def play(history):
    """88% at hard hands over two days, and 0% at video poker: 44% if they were blended."""
    hard = [right("hard 12 v 2")] * 88 + [wrong("hard 12 v 2")] * 12
    history.rounds.record(
        [
            Entry(NOON - timedelta(1), "Ivy", "blackjack", decisions=tuple(hard[50:])),
            Entry(NOON, "Ivy", "blackjack", decisions=tuple(hard[:50])),
            Entry(NOON, "Ivy", "video-poker", decisions=(wrong("KH QH 7S JH 7D"),) * 100),
        ]
    )


async def test_the_skill_page_and_the_leaderboard():
    async with casino() as user:
        play(user.app.casino.cashier.history)
        await user.type("snIvy\ns")
        for words in ("Hard hands 88% of 100", "Video Poker 0% of 100", "76%", "Apr 30 May 1"):
            assert words in user.words
        assert "44%" not in user.text
        assert "Video Poker by date" in await user.type("→")
        assert "Hard hands by date" in await user.click("Hard hands")
        assert "accuracy at Blackjack" in await user.type("\nsl\t\t")
        assert "Ivy 100 88.0%" in user.words
        assert "accuracy at Video Poker" in await user.type("→")
        assert "Ivy 100 0.0%" in user.words


def test_the_player_command_keeps_the_released_key_and_adds_the_days(capsys):
    till = cashier()
    play(till.history)
    till.history.close()
    command = ["player", "Ivy", "--players", "CasinoInfo.txt"]
    assert main(command) == 0
    words = " ".join(capsys.readouterr().out.replace("│", "").split())
    assert "Hard hands 88% (88 of 100) Accuracy: Video Poker 0% (0 of 100)" in words
    assert "44%" not in words
    assert main([*command, "--json"]) == 0
    profile = json.loads(capsys.readouterr().out)
    assert (profile["accuracy"], profile["decisions"]) == (0.44, 200)
    assert [tuple(day.values()) for day in profile["days"]] == [
        ("2026-04-30", "blackjack", "hard", 38, 50),
        ("2026-05-01", "blackjack", "hard", 50, 50),
        ("2026-05-01", "video-poker", None, 0, 100),
    ]

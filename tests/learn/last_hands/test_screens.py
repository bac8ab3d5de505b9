"""The Last hands drill, from the Trainer's menu to the learner's tally."""

from tests.support import casino, learning_of


async def test_a_wrong_answer_waits_beside_its_chart_and_a_right_one_starts_a_streak():
    async with casino() as user:
        await user.type("t·wIvy\n·u")
        assert "Type a bet from 10 to 500" in await user.type("5\n")
        _, low, high = user.app.front.puzzle.best
        missed = await user.type("100\n")
        assert "Not quite. 100 on Banker wins" in missed and "0 of 1 right" in missed
        assert f"The best bets are {low} to {high}" in missed and "your 100" in missed
        assert "100 on Banker wins" in await user.type("7")

        await user.type("\n")
        side, low, _ = user.app.front.puzzle.best
        solved = await user.type(f"{side[0] if side else ''}{low}\n")
        assert "Right." in solved and "1 of 2 right   streak 1" in solved

        history = user.app.casino.cashier.history
        tallies = learning_of(history, "Ivy").tallies().values()
        assert sorted(tally[:2] for tally in tallies) == [(1, 0), (1, 1)]
        assert learning_of(history).tallies() == {}
        assert "TRAINER" in await user.type("\x1b")

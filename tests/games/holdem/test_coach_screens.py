"""The poker coach at the keyboard, and what it leaves in a person's record."""

from casino_tui.lobby.profile import Profile
from casino_tui.money import Money
from scripts.scenes import HANDS
from tests.support import casino

FILE = "--players", "CasinoInfo.txt"
FRIENDS = "play", "holdem", "Ivy", "Teo", "--rivals", "0", "--deal", "7C AS 2D AH KD 9H 4C 4S 3H"
# The rival has the button and aces.
ALONE = "play", "holdem", "Ivy", "--rivals", "shark", "--deal", "AS 7C AH 2D KD 9H 4C 4S 3H"


async def test_a_gives_advice_and_v_the_range_action_by_action():
    async with casino(*ALONE) as user:
        assert "you need to win" not in await user.type("\n")
        await user.type("a")
        assert "A call costs $3 to win $7, so you need to win three times in ten." in user.words
        assert "fold." in user.words
        assert "▸ Raises to $5" in await user.type("v")
        assert "▸ Any two cards" in await user.type("←")
        assert "A call costs $3" in await user.type("v")


async def test_hints_come_unasked_and_off_is_silent():
    async with casino(*ALONE) as user:
        await user.type("k")
        assert "you need to win" in await user.type("\n")
        await user.type("k")
        assert "Coach:" not in await user.type("m\n")


async def test_a_clear_mistake_is_told_reviewed_and_practised(as_json):
    async with casino(*ALONE) as user:
        await user.type("\n")
        assert "Coach: It was better to fold, by about" in await user.type("m\n")
        assert "1 mistake cost" in await user.type("……\x1b")
        assert "What now?" in await user.type("i")
        assert "Right." in await user.type("f")
        assert "A mistake. It was better to fold" in await user.type("w→→")
        await user.type("\x1b\x1b")
        assert "You play too many hands (fold instead)" in await user.type("t·x")
        assert "Nothing is due today" in user.text
        await user.type("p")
        assert "Right." in await user.type("f")
        cashier = user.app.casino.cashier
        profile = Profile.of(
            cashier.players.find("Ivy"), cashier.players, cashier.history, cashier.today()
        )
    assert Money.sum(profile.parts.values()) == profile.net == Money.dollars(-200)
    assert Money.dollars(-55) < profile.all_in_luck < Money.dollars(-45)  # It wins one in eight.
    assert (profile.luck.cents, profile.house_mistakes.cents) == (0, 0)
    [mistake] = as_json("mistakes", "Ivy", *FILE)
    assert mistake["situation"] == "7C 2D before the flop, $7 in the pot, $3 to call"


async def test_among_friends_the_coach_is_off_and_nothing_is_judged():
    async with casino(*FRIENDS) as user:
        await user.type("\n")
        await user.type(" ")
        assert "The coach is off." in await user.type("a")
        await user.type("m\n")
        await user.type("f")
        assert user.app.casino.mistakes == []


async def test_friends_who_choose_it_hear_it_only_while_they_look():
    async with casino(*FRIENDS) as user:
        await user.type("k")
        await user.type("\n")
        for key in "av":
            assert "Press Space to look first" in await user.type(key)
        await user.type(" ")
        assert "Yours is not" in await user.type("a")
        assert "Yours" not in await user.type(" ")
        assert "Coach:" not in await user.type("m\n")
        await user.type("c")
        assert [each.round.name for each in user.app.casino.mistakes] == ["Teo"]
        assert "Teo" not in user.app.casino.mistakes[0].ruling.situation
        assert "Teo, press Space to look" in await user.type("……\x1b·i")
        assert "♣" not in user.text and "♣" in await user.type(" ")


async def test_a_tournament_has_the_coach_for_one_person_and_records_no_choice():
    async with casino("tournament", "holdem", "Ivy") as user:
        await user.type("a")
        assert user.app.front.coach.advice
        await user.type("m\n")
        assert user.app.casino.cashier.history.skill.verdicts("Ivy") == ""


async def test_a_wrong_answer_in_the_drill_joins_my_mistakes():
    async with casino() as user:
        await user.type("t·o")
        wrong = 0
        for _ in range(6):
            wrong += "Not quite." in await user.type("f")
            await user.type("\n")
        assert 0 < wrong < 6 and f"({6 - wrong} of 6)" in user.text
        assert "You fold" in await user.type("\x1b·x")


async def test_a_file_opens_at_its_costliest_decision():
    async with casino("review", str(HANDS), "--player", "Ivy") as user:
        assert "Hand cents, 1 of 3" in user.text and "A call costs $3.10 to win $6.48" in user.text
        assert "If they play as a strong rival does" in await user.type("v")
        assert "It was better to fold, by about $2.90" in await user.type("\x1b→")
        assert "Khosro wins $9.58" in await user.type("→" * 12)
        assert "Hand 1, 2 of 3" in await user.type("↓")

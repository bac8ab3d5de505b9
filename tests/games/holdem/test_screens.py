"""Hold'em at the keyboard."""

import re

import pytest

from casino_tui.games.holdem.equity import equities
from casino_tui.games.holdem.screens.lesson import HoldemLesson
from tests.games.holdem.hands import cards
from tests.support import casino, saved

# Ivy has the small blind and aces, Teo kings, and Mara the button and queens.
DEAL = "--deal", "AS KS QS AH KH QH 2C 7D 9C 3D 4H"
FRIENDS = "play", "holdem", "Ivy", "Teo", "Mara", "--rivals", "0", *DEAL
# Two-handed, the rival has the button and queens, and Ivy the big blind and aces.
ALONE = "play", "holdem", "Ivy", "--rivals", "copycat", "--deal", "QS AS QH AH 2C 7D 9C 3D 4H"


def ranks_shown(user):
    """The letters on the cards' faces. The heading, the words and the keys are left out."""
    felt = "\n".join(user.text.splitlines()[1:19])
    return set(re.findall(r"(?<![\w$])[AKQ](?= +[♠♥♦♣]| {2}|▎)", felt))


async def test_a_hand_is_dealt_within_three_keys_of_the_menu():
    async with casino() as user:
        await user.type("hIvy\n\x1b")
        assert "A call costs" in await user.type("h·\n·\n") or "A check is free" in user.text
        assert len(user.app.front.shown.view.seats) == 6


async def test_the_prompt_says_what_you_hold_and_what_a_call_costs():
    async with casino(*FRIENDS) as user:
        assert "Mara, press Space to look. A call costs $2." in await user.type("\n")
        assert "Mara has a pair of queens. A call costs $2." in await user.type(" ")


async def test_the_arrows_step_through_the_usual_amounts_and_m_is_all_in():
    async with casino(*FRIENDS) as user:
        await user.type("\n·7\n")
        amounts = []
        for key in "↑↑↑↑↑↓←m":
            await user.type(key)
            amounts.append(int(user.app.front.field.text))
        assert amounts == [15, 19, 23, 200, 200, 23, 19, 200]
        await user.click("Half the pot")
        await user.type("\n")
        assert user.app.front.shown.view.seats[0].bet == 15


@pytest.mark.parametrize("typed", ["3", "76", "4.50", "-9", "0"])
async def test_an_amount_that_is_not_allowed_says_which_are(typed):
    async with casino(*FRIENDS) as user:
        await user.type("\n")
        before = user.app.front.game.view()
        assert "raise to any whole amount from $4 up to $75" in await user.type(f"{typed}\n")
        assert user.app.front.game.view() == before
        await user.type("6\n")
        assert user.app.front.game.view().seats[2].bet == 6


async def test_folding_when_a_check_is_free_asks_first():
    async with casino(*FRIENDS) as user:
        assert "You can check for nothing" in await user.type("\n·c·c·f")
        assert "Teo, press Space" in await user.type("n")
        await user.type("f·y")
        assert user.app.front.game.view().still_in == [0, 2]


async def test_a_friends_cards_show_only_while_they_look():
    async with casino(*FRIENDS) as user:
        await user.type("\n")
        for rank in "QAKAKQ":
            assert ranks_shown(user) == set()
            assert "You have this now" not in await user.type("h")
            await user.type("\x1b· ")
            assert ranks_shown(user) == {rank}
            await user.type("c")
        await user.type("c·" * 6)
        assert "Ivy wins $6 with a pair of aces." in user.words
        assert ranks_shown(user) == {"A"}
        assert not re.search("king|queen", user.words + await user.type("\x1b"))


async def test_a_space_that_skips_ahead_shows_nobodys_cards():
    async with casino(*FRIENDS, animated=True) as user:
        await user.type("\n")
        for _ in range(4):
            await user.wait(0.15)
            assert ranks_shown(user) == set()
        assert "Mara, press Space" in await user.type(" ")
        assert ranks_shown(user) == set()


async def test_an_all_in_shows_the_chances_the_side_pot_and_why_it_was_won():
    async with casino(*FRIENDS, animated=True) as user:
        for keys in ("\n", "m\n", "m\n", "c"):
            await user.type(f"·{keys}")
            await user.wait(0 if keys == "c" else 4)
        frames = " ".join([" ".join((await user.wait(0.4)).split()) for _ in range(36)])
        assert "Main pot $225 for all Side pot $130 for Ivy and Teo" in frames
        hands = [cards(f"{rank}S {rank}H") for rank in "AKQ"]
        for board in ("", "2C 7D 9C", "2C 7D 9C 3D"):
            assert all(f"{each:.0%}" in frames for each in equities(hands, cards(board)))
        assert "Ivy wins $355: a pair of aces beats a pair of kings." in user.words
        lit = user.app.front.scene().lit
        assert sorted(card.code for card in lit) == ["4H", "7D", "9C", "AH", "AS"]
        assert [saved()[name] for name in ("Ivy", "Teo", "Mara")] == [
            ("1215", 22),
            ("0", 18),
            ("0", 10),
        ]
        assert "Teo and Mara cannot afford" in user.words + await user.type("·\n")


@pytest.mark.parametrize("seed", range(3))
async def test_after_a_fold_the_rest_takes_two_seconds(seed):
    async with casino("play", "holdem", "Ivy", "--deal", "7S", animated=True, seed=seed) as user:
        await user.type("\n")
        await user.wait(9)
        await user.type("·f")
        assert "Press Enter to deal" in await user.wait(2)


async def test_leaving_in_mid_hand_asks_and_takes_back_no_bet():
    async with casino(*FRIENDS) as user:
        assert "Leave now?" in await user.type("\n·20\n·60\n·\x1b")
        await user.type("y")
        assert "Mara -$20 (folded)" in user.words
        assert [saved()[name][0] for name in ("Ivy", "Teo", "Mara")] == ["1022", "138", "55"]


async def test_the_next_room_says_what_it_needs_and_then_that_it_is_open():
    async with casino(*ALONE, players="Ivy,100,0\n") as user:
        assert re.search(r"The Harbour Club .* opens at \$200", user.words)
        assert "needs $200, and Ivy has $100" in await user.type("r2")
        assert re.search(r"(?s)is open to you\..*Press R to move\.", await user.type("\x1b·\n·m\n"))
        await user.type("r2")
        assert "The Harbour Club, $5 and $10" in user.text
        assert user.app.look().cloth == "harbour"


async def test_a_friend_who_has_lost_everything_is_told_before_the_next_deal():
    async with casino(*FRIENDS) as user:
        await user.type("\n·m\n·c·f")
        assert "Mara cannot afford this room, and will leave. Press J to rejoin." in user.words


async def test_so_is_one_who_has_some_money_but_too_little_for_the_room():
    async with casino(*FRIENDS, players="Ivy,5000,0\nTeo,250,0\nMara,5000,0\n") as user:
        await user.type("r2t\n200\n\n")
        await user.type("\n·m\n·c·f")
        assert saved()["Teo"][0] == "50"
        assert "Teo cannot afford this room, and will leave." in user.words


async def test_the_stack_can_be_chosen_and_topped_up():
    async with casino(*ALONE) as user:
        assert "Ivy's stack, from $40 to $200" in await user.type("t")
        assert "can be from $40 to $200" in await user.type("39\n")
        assert "Ivy has $50 on the table." in await user.type("50\n")


async def test_a_replay_is_from_ones_own_seat():
    async with casino(*FRIENDS) as user:
        await user.type("\n·f·c" + "·c" * 7 + "·\x1b·\n")
        await user.type("snMara\n·o")
        assert type(user.app.front).__name__ == "HoldemReplay"
        assert ranks_shown(user) == {"Q"}
        seen = set()
        for _ in range(30):
            await user.type("→")
            seen |= ranks_shown(user)
        assert seen == {"Q", "A"}
        assert "Ivy wins $4 with a pair of aces." in user.words


async def test_the_lesson_is_true_to_its_words_and_costs_nothing():
    async with casino("play", "holdem", "Pia") as user:
        assert "Press F for a three-minute lesson" in user.words
        await user.type("f")
        lesson, endings = user.app.front, []
        assert isinstance(lesson, HoldemLesson)
        for page in lesson.pages[:-1]:
            await user.type("\n" if page.key == "enter" else page.key)
            if results := lesson._game.results:
                endings += [r.remark for r in results if r.outcome.name == "You"]
            if "Call $" in (label := lesson.pages[lesson._at].label):
                assert label == f"Call ${lesson._game.view().position.owed}"
        assert endings == ["won with a pair of kings", "folded", "won with a flush, ace high"]
        assert "Press Enter to deal" in await user.type("\n")
        assert saved()["Pia"] == ("100", 0)


@pytest.mark.soak
async def test_enter_reads_on_in_the_lesson_as_space_does():
    async with casino("play", "holdem", "Pia") as user:
        assert "Press Space to read on" in await user.type("f·\n")
        assert "Press Enter to raise to $6" in await user.type("\n")


async def test_a_run_of_folds_is_told_once_of_a_smaller_table():
    async with casino("play", "holdem", "Ivy") as user:
        told = []
        for _ in range(12):
            await user.type("\n")
            if user.app.front.is_in_play:
                await user.type("f·y" if "Check" in user.text else "f")
            told.append("With fewer rivals" in user.words)
        assert (told.count(True), any(told[:4])) == (1, False)


async def test_the_same_seed_gives_the_same_game_with_or_without_animation():
    games = []
    for animated in (False, True):
        async with casino("play", "holdem", "Ivy", animated=animated, seed=5) as user:
            for keys in "\ncccccc\ncccccc":
                await user.type(f"·{keys}")
                await user.wait(20 * animated)
            games.append(user.app.front.game.view())
    assert games[0] == games[1]
    assert games[0].actions

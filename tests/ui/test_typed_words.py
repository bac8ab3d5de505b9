"""A typed word gives at most one answer, and a doubled or held key counts once."""

import pytest

from scripts.stage import wait
from tests.support import casino, few_and_soak, saved

SMALL_CARDS = "--deal", "2S TD 3H 8C 2H 2D 2C 3C"


async def hold(user, key, seconds, delay, repeat):
    await user.tap(key, delay)
    await user.tap(key * round((seconds - delay) / repeat), repeat)
    return await user.wait(5)


def rounds(user):
    return len(user.app.casino.cashier.history.rounds.entries("Teo"))


@pytest.mark.parametrize(("delay", "repeat"), [(0.25, 0.05), (1, 0.18)])
@pytest.mark.parametrize("key", ["\n", " "])
async def test_a_held_key_counts_once(key, delay, repeat):
    async with casino("play", "punto-banco", "Teo", animated=True) as user:
        await user.type("b")
        assert "Play again?" in await hold(user, "\n", 1.5, delay, repeat)
        await hold(user, key, 1.5 if repeat < 0.1 else 4, delay, repeat)
        assert rounds(user) == 1 + (key == " ")


@pytest.mark.parametrize("gap", [0.05, 0.23, 0.35])
@pytest.mark.parametrize("by_mouse", [False, True])
async def test_a_doubled_hit_takes_one_card(gap, by_mouse):
    async with casino("play", "blackjack", "Teo", *SMALL_CARDS, animated=True) as user:
        await user.tap("\n", 5)
        place = user.place_of("Hit")
        for _ in range(2):
            await (user.click_at(*place) if by_mouse else user.type("h"))
            await user.wait(gap)
        assert "hard 7 against" in await user.wait(5)


@pytest.mark.parametrize("by_mouse", [False, True])
async def test_quick_hits_on_purpose_all_count(by_mouse):
    async with casino("play", "blackjack", "Teo", *SMALL_CARDS, animated=True) as user:
        await user.tap("\n", 5)
        place = user.place_of("Hit")
        for _ in range(3):
            await (user.click_at(*place) if by_mouse else user.type("h"))
            await user.wait(0.45)
        assert "hard 11 against" in await user.wait(5)


GAPS = pytest.mark.parametrize("gap", few_and_soak([0.12, 0, 0.3, 0.45], every=4))
ANN_AND_BOB = "play", "blackjack", "Ivy", "Teo", "--deal", "TS TD 9C 9H 6H TH KC 4D"


def said_ignored(user):
    return any(words in user.words for words in ("ignored", "skipped ahead", "ended the word"))


@GAPS
@pytest.mark.parametrize("word", ["stand", "Stand", "STAND", "stand\n", "s\n", "stay", "sd"])
async def test_a_word_for_a_move_makes_only_that_move(word, gap):
    async with casino(*ANN_AND_BOB, animated=True) as user:
        await user.tap("\n\n", 5)
        await user.tap(word, gap)
        assert said_ignored(user) == (word in ("stay", "sd"))
        assert "Teo: hard 16" in await user.wait(5)


@GAPS
async def test_yes_to_insurance_does_not_stand(gap):
    async with casino("play", "blackjack", "Teo", "--deal", "5S AD 3H 7C", animated=True) as user:
        await user.tap("\n", 5)
        await user.tap("yes", gap)
        assert "hard 8 against" in await user.wait(5)


@GAPS
@pytest.mark.parametrize(("word", "then"), [("no", "Play money only"), ("yes", "your bet")])
async def test_a_word_and_enter_at_play_again(word, then, gap):
    async with casino("play", "punto-banco", "Teo", animated=True) as user:
        await user.tap("b\n", 5)
        choices = dict(user.app.casino.options.choices)
        assert then in await user.tap(f"{word}\n", gap)
        assert (rounds(user), user.app.casino.options.choices) == (1, choices)


@GAPS
@pytest.mark.parametrize("animated", [True, False])
@pytest.mark.parametrize("name", ["Mo", "mo", "max", "banker"])
async def test_a_word_and_enter_at_the_bet_prompt_deal_nothing(name, animated, gap):
    async with casino("play", "punto-banco", "Teo", animated=animated) as user:
        await user.tap("b", 1)
        await user.tap(f"{name}\n", gap)
        assert said_ignored(user)
        assert "your bet" in await user.wait(5)
        assert user.app.casino.visit.rounds_played == 0


@GAPS
async def test_yes_at_a_rename_renames_and_says_no_more(gap):
    async with casino(animated=True) as user:
        await user.type("snTeo\n·rTheo\n·")
        await user.tap("yes\n", gap)
        assert ("Theo" in saved(), said_ignored(user)) == (True, False)


@pytest.mark.parametrize("word", ["blackjack", "punto", "video"])
async def test_the_name_of_a_game_is_not_taken_for_a_player(word):
    async with casino(animated=True) as user:
        before = saved()
        await user.tap(f"{word}\n", 0.15)
        assert (saved(), user.app.front.field.text, user.app.front.seated()) == (before, "", [])


@pytest.mark.parametrize("name", ["Ivy", "Bill", "laura", "lack"])
async def test_a_name_can_be_typed_ahead_from_the_menu(name):
    async with casino(animated=True) as user:
        await user.tap(f"b{name}\n\n", 0.1)
        assert user.app.casino.visit.people == [name]


@pytest.mark.parametrize(
    ("word", "ends"), [("e", True), ("exit", True), ("Eve", False), ("ex", False)]
)
async def test_exit_takes_its_key_or_its_word(word, ends):
    async with casino(animated=True) as user:
        await user.tap(word, 0.15)
        await wait(user.pilot, 0.5)
        assert user.app._keyboard.is_closed == ends


@pytest.mark.parametrize("mode", ["play", "tournament"])
async def test_each_friend_can_stand_as_soon_as_their_question_shows(mode):
    friends, cards = ("Ivy", "Teo", "Mara", "Khosro"), "TS TD TH TC 9C 8S 8D 8H 8C 9D"
    rivals = ("--rivals", "0") if mode == "tournament" else ()
    async with casino(mode, "blackjack", *friends, *rivals, "--deal", cards, animated=True) as user:
        await user.wait(5)
        await user.tap("\n" * 4, 5)
        for name in friends:
            assert f"{name}: hard 18" in user.text
            await user.tap("s", 0.6)
            assert not said_ignored(user)


@pytest.mark.parametrize(("keys", "gap"), [("\nh", 0.5), ("\n····hh", 0.3), ("\n····hs", 0.3)])
async def test_a_key_that_is_dropped_says_so_for_a_moment(keys, gap):
    async with casino("play", "blackjack", "Teo", *SMALL_CARDS, animated=True) as user:
        deal, _, moves = keys.rpartition("····")
        await user.tap(deal, 5)
        await user.tap(moves, gap)
        assert said_ignored(user)
        await user.wait(3)
        assert not said_ignored(user)


@pytest.mark.parametrize("gap", [0.05, 0.3])
async def test_a_doubled_no_to_insurance_stays_at_the_table(gap):
    async with casino("play", "blackjack", "Teo", "--deal", "TS AD 9H KC", animated=True) as user:
        assert "insurance for" in await user.tap("\n", 5)
        await user.tap("nn", gap)
        assert "Play again?" in await user.wait(5)


async def test_a_held_sit_out_decides_for_one():
    async with casino("play", "punto-banco", "Ivy", "Mara", "Teo", animated=True) as user:
        assert "Mara, your bet" in await hold(user, "o", 2.5, 1, 0.18)


@pytest.mark.parametrize("gap", [0, 0.3])
async def test_a_doubled_enter_leaves_the_explanation_of_a_miss(gap):
    async with casino() as user:
        await user.type("tl4\n")
        assert "Wrong." in await user.tap("99\n\n", gap)
        await user.wait(1.2)
        assert "Wrong." not in await user.tap("\n", 0)


@pytest.mark.parametrize(("delay", "repeat"), [(0.25, 0.05), (1, 0.18)])
async def test_a_held_enter_answers_nothing_in_the_daily_ten(delay, repeat):
    async with casino() as user:
        await user.type("dIvy\nh\nd\nh\nh\np\ns")
        await user.wait(2)
        assert "7 of 10" in await hold(user, "\n", 2, delay, repeat)
        assert "Which do you hold?" in user.text

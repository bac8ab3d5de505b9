"""The review that is offered on leaving a game, and the replays that a profile opens."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from casino_tui.store import Entry
from casino_tui.tournament.screens import coach, ending
from casino_tui.ui.table.review import luck_words
from tests.support import NOON, D, casino

SIXTEEN = "play", "blackjack", "Ivy", "--deal", "TS 6D 6H TC 4S 2C"
LOW_PAIR = "play", "video-poker", "Ivy", "--deal", "8S 8H 3D 5C KS KD 2H 9C 4S"


def on_disk(user):
    """All but when each mistake is next due."""
    with closing(sqlite3.connect(user.app.casino.cashier.history.path)) as history:
        rows = [row for row in history.iterdump() if 'INTO "mistakes"' not in row]
        return Path("CasinoInfo.txt").read_bytes(), rows


async def test_a_blackjack_mistake_is_offered_asked_again_and_explained():
    async with casino(*SIXTEEN) as user:
        assert "1 mistake cost $2.68. Press I to review it." in await user.type("10\nh·sn……")
        before = on_disk(user)
        asked = await user.type("i")
        assert "hard 16 against the dealer's 6" in asked
        assert not any(word in asked for word in ("chose", "best)", "won"))
        assert "Only two cards of equal value" in await user.type("p")
        await user.type("d")
        for words in (
            "Not quite. Stand is best",
            "Stand -$1.58 (best) Hit -$4.25 Surrender -$5 Double -$8.51",
            "the dealer often busts",
            "You chose Hit, and won $10. The wrong play won this time",
        ):
            assert words in user.words
        assert "REPLAY" in await user.type("w")
        assert "Play Punto Banco" in await user.type("\x1b\n")
        assert on_disk(user) == before


async def test_without_a_mistake_there_is_no_offer_and_the_last_one_is_gone():
    async with casino(*SIXTEEN) as user:
        await user.type("10\nh·sn……")
        assert "Type a bet" in await user.type("b\n·z")
        assert "review" not in await user.type("\x1b")
        assert "Press P, B" in await user.type("i")


async def test_a_mistake_in_a_round_that_was_left_open_is_offered():
    async with casino(*SIXTEEN) as user:
        assert "1 mistake cost $2.68" in await user.type("10\nh\x1by……")


async def test_the_standings_name_whose_mistake_it_is_and_keep_their_keys():
    deal = "TS 9S 6D TH 2H TC 3C 9D"
    async with casino("play", "blackjack", "Ivy", "Teo", "--deal", deal) as user:
        assert "2 mistakes cost" in await user.type("10\n·20\nd·s·n……")
        await user.type("i")
        first = user.words
        second = " ".join((await user.type("→")).split())
        assert "Ivy made a mistake here" in first
        assert "Teo made a mistake here" in second
        assert "Standings" in await user.type("\x1b")
        assert "2 mistakes cost" in await user.type("\n")


async def test_the_second_decision_of_a_round_comes_back_with_its_cards():
    async with casino(*SIXTEEN[:-1], "5S TD 4H TC 3S 9C") as user:
        assert "hard 12 against the dealer's 10" in await user.type("10\nh·sn……·i")
        await user.type("h")
        assert "Right. Hit is best" in user.words
        assert "You chose Stand, and lost $10." in user.words


async def test_a_hold_is_asked_again_with_nothing_held():
    async with casino(*LOW_PAIR) as user:
        await user.type("10\n5\nn……")
        before = on_disk(user)
        assert "HELD" not in await user.type("i")
        await user.type("12\n")
        assert "averages $8.24 (best)" in user.words and "averages $4.75 (yours)" in user.words
        assert "broke even. The right play would have lost $10 this time." in user.words
        assert "averages $6.75" in await user.type("a")
        assert on_disk(user) == before


async def test_a_tournaments_worst_bet_is_made_again():
    async with casino("tournament", "punto-banco", "Ivy", "--hands", "1") as user:
        assert "1 bet gave away some chance to win" in await user.type("t500\n·\n……")
        before = on_disk(user)
        assert "500 on Tie" not in await user.type("i")
        assert "Type a bet from 10 to 500" in await user.type("9999\n")
        await user.type("b500\n")
        assert "Right. A bet of 500 on Banker" in user.words
        assert "You bet 500 on Tie, and lost 500." in user.words
        assert "Rematch" in await user.type("\n")
        assert on_disk(user) == before


async def test_a_second_try_that_beats_the_coach_is_shown_as_the_best(monkeypatch):
    monkeypatch.setattr(
        "casino_tui.tournament.estimates.coach._best_bets", lambda *_: [((200, 0), 0.0)]
    )
    monkeypatch.setattr(coach, "rating_of", coach.rating_of.__wrapped__)
    monkeypatch.setattr(ending, "rating_of", coach.rating_of)
    async with casino("tournament", "punto-banco", "Ivy", "--hands", "1") as user:
        await user.type("t500\n·\n……i·b500\n")
        assert "Right." in user.words and "500 on Banker: 25% (best)" in user.words


@pytest.mark.parametrize(
    ("net", "best", "words"),
    [
        (10, None, "The wrong play won this time, by luck."),
        (10, -10, "The wrong play won this time, by luck."),
        (10, 10, "The right play would have won $10 too."),
        (10, 20, "The right play would have won $20."),
        (-10, -20, "The right play would have lost $20 this time."),
        (-10, 0, "The right play would have broken even."),
        (-10, None, ""),
    ],
)
def test_luck_is_named_only_where_it_is_known(net, best, words):
    assert luck_words(D(net), None if best is None else D(best)) == words


@pytest.mark.parametrize(
    ("arguments", "keys", "result"),
    [
        (SIXTEEN, "10\nh·sn", "Ivy won $10. The wrong play won this time"),
        ((*SIXTEEN[:-1], "TS TD 9H TC"), "10\nsn", "Ivy lost $10. The right play lost this time"),
        (LOW_PAIR, "10\n5\nn", "Jacks or better pays $10"),
        (("play", "punto-banco", "Ivy", "--deal", "9S 2D KH 3C"), "b25\nn", "Ivy lost $25."),
        (("play", "barrel", "Ivy"), "1·kn", "The game goes to"),
    ],
)
async def test_a_replay_steps_both_ways_and_touches_nothing(arguments, keys, result):
    async with casino(*arguments) as user:
        await user.type(f"{keys}……snIvy\n")
        before, shown = on_disk(user), [await user.type("o")]
        while result not in user.words:
            shown.append(await user.type("→"))
            assert shown[-1] != shown[-2]
        assert [await user.type("←") for _ in shown[1:]] == shown[-2::-1]
        assert "Latest rounds" in await user.type("\x1b")
        assert "Play Punto Banco" in await user.type("\n")
        assert on_disk(user) == before


async def test_rounds_are_marked_and_filtered_and_those_with_no_deal_open_as_text():
    async with casino(*SIXTEEN) as user:
        rounds = user.app.casino.cashier.history.rounds
        rounds.record(
            Entry(NOON, "Ivy", "punto-banco", "classic", D(n), "banker", f"cards {n}", D(n))
            for n in range(1, 201)
        )
        assert "? marks a mistake" in await user.type("10\nh·sn……snIvy\n")
        assert "201 of 201" in await user.type("↓" * 200)
        await user.type("o")
        assert "Cards cards 1 │" in user.words and "before deals were kept" in user.words
        assert "1 of 1" in await user.type("\x1bf")
        await user.type("f")
        assert user.words.index("cards 200") < user.words.index("cards 199")
        await user.type("g·g")
        assert "Biggest wins at Blackjack" in user.words and "cards 200" not in user.words
        assert "REPLAY" in await user.click("$10 Blackjack")


async def test_a_renamed_players_round_still_has_its_rulings():
    async with casino(*SIXTEEN) as user:
        await user.type("10\nh·sn……snIvy\nrIvo\ny")
        assert "A mistake. Stand was better, by $2.68" in await user.type("snIvo\no→→→→→")

"""The video poker machine and the Barrel hold still, and speak plainly."""

import pytest

from casino_tui.cards import Card
from casino_tui.games.barrel.odds import SwitchOdds
from casino_tui.games.barrel.screens import art as barrel_art
from casino_tui.games.barrel.screens.wording import GOAL, odds_words
from casino_tui.games.video_poker import PAYTABLES, Hold
from casino_tui.games.video_poker.coach import ruling
from casino_tui.games.video_poker.screens import art as machine_art
from casino_tui.games.video_poker.wording import MEANINGS, plain_habit
from tests.support import D, casino

SIZES = [(80, 24), (120, 40)]


def sizes_drawn(monkeypatch, module, name):
    """Collects the sizes of the pictures that a function makes from now on."""
    sizes, draw = set(), getattr(module, name)

    def watched(*arguments):
        picture = draw(*arguments)
        sizes.add((picture.width, picture.height))
        return picture

    monkeypatch.setattr(module, name, watched)
    return sizes


@pytest.mark.parametrize("size", SIZES)
async def test_the_machines_cards_keep_their_size_whatever_the_coach_says(size, monkeypatch):
    sizes = sizes_drawn(monkeypatch, machine_art, "card_picture")
    async with casino("play", "video-poker", "Teo", "--deal", "KH QH 7S JH 7D", size=size) as user:
        assert "(best)" in await user.type("10\na")
        for key in "c9cc":
            await user.type(key)
        assert "It was better" in await user.type("3\n")
    assert len(sizes) == 1


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("computers", [2, 6])
async def test_the_barrels_cards_keep_their_size_for_a_game(size, computers, monkeypatch):
    sizes = sizes_drawn(monkeypatch, barrel_art, "gift_picture")
    async with casino("play", "barrel", "Ivy", "Teo", *[""] * computers, size=size) as user:
        assert GOAL in user.text
        assert "% to lead" in await user.type("a")
        while "Play again?" not in user.text:
            await user.type("k")
        assert "N Standings" in user.text
    assert len(sizes) == 2, "One for the hand on show, and one for all the others."


async def test_n_says_main_menu_when_there_are_no_standings():
    async with casino("play", "barrel", "Ivy") as user:
        assert "N Main menu" in await user.type("k")


def test_a_chance_is_never_rounded_to_a_certainty():
    assert odds_words(SwitchOdds(999, 1, 1000)) == ("Swap: 99% no match,", "1% to lead")
    assert odds_words(SwitchOdds(8, 0, 8)) == ("Swap: 100% no match,", "0% to lead")


def test_every_paying_hand_is_explained():
    assert {made for table in PAYTABLES.values() for made in table.pays} == set(MEANINGS)


def test_all_ways_of_breaking_up_a_hand_are_one_habit():
    cards = tuple(Card.parse_all("7S 7H 7D 4C 9S"))
    habits = {ruling(PAYTABLES["jacks-9-6"], cards, Hold(n), D(1)).habit for n in (0, 3, 24)}
    assert habits == {"broke up three of a kind"}


@pytest.mark.parametrize(
    ("stored", "shown"),
    [
        (("keep 2 odd cards", "three of a kind"), ("broke up three of a kind", "three of a kind")),
        (("keep 4 to a flush", "a made flush"), ("broke up a flush", "all five cards (flush)")),
        (("broke up a flush", "a made flush"), ("broke up a flush", "all five cards (flush)")),
        (("keep a low pair", "3 to a royal"), ("keep a low pair", "3 cards of a royal flush")),
        (
            ("keep a low pair and a kicker", "a low pair"),
            ("keep a low pair and a spare card", "a low pair"),
        ),
        (
            ("keep a made two pair", "two pair"),
            ("keep all five cards (two pair)", "only the two pair"),
        ),
        (("stand on 16 against a ten", "hit"), ("stand on 16 against a ten", "hit")),
    ],
)
def test_stored_habits_are_put_plainly(stored, shown):
    assert plain_habit(*stored) == shown

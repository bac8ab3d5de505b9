"""The video poker machine and the Barrel hold still."""

import pytest

from casino_tui.games.barrel.screens import art as barrel_art
from casino_tui.games.barrel.screens.wording import GOAL
from casino_tui.games.video_poker.screens import art as machine_art
from tests.support import casino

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

"""Hands and habits are put in plain words."""

import pytest

from casino_tui.cards import Card
from casino_tui.games.video_poker import PAYTABLES, Hold
from casino_tui.games.video_poker.coach import ruling
from casino_tui.games.video_poker.wording import MEANINGS, plain_habit
from tests.support import D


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

from fractions import Fraction

import pytest

from casino_tui.words import counted, noun_for


@pytest.mark.parametrize(
    ("number", "noun", "words"),
    [
        (0, "win", "0 wins"),
        (1, "win", "1 win"),
        (1200, "win", "1,200 wins"),
        (2, "Barrel game", "2 Barrel games"),
        (3, "loss", "3 losses"),
    ],
)
def test_a_noun_agrees_with_its_number(number, noun, words):
    assert counted(number, noun) == words


def test_only_exactly_one_is_singular():
    assert [noun_for(Fraction(n, 2), "hour") for n in (1, 2, 3)] == ["hours", "hour", "hours"]

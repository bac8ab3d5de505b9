"""What people type for a ramp, a bankroll or an answer works, or is refused with its cause."""

import pytest

from casino_tui.errors import Refusal
from casino_tui.learn.counting.screens.parts import NumberField
from casino_tui.learn.planner.figures import read_bankroll, read_ramp


@pytest.mark.parametrize(
    "typed", ["1,2,12", "1 2 12", "1, 2, 12,", "1-2-12", "1 - 2 - 12", "1/2/12"]
)
def test_a_ramp(typed):
    assert read_ramp(typed) == (1, 2, 12)


@pytest.mark.parametrize(
    ("typed", "units"),
    [("5,000", 5000), ("5 000", 5000), ("500 units", 500), ("2.5K", 2500), ("1,00,000", 100_000)],
)
def test_a_bankroll(typed, units):
    assert read_bankroll(typed) == units


@pytest.mark.parametrize(
    ("read", "typed", "cause"),
    [
        (read_ramp, "1-12", "From 1 to 12 leaves out"),
        (read_ramp, "1 to 12", "From 1 to 12 leaves out"),
        (read_ramp, "1,2.5", "2.5 is not one"),
        (read_ramp, "$10,$20", "not dollars"),
        (read_ramp, "1,1,000", "1000 without"),
        (read_ramp, "1 -2 4", "whole bets from 0"),
        (read_bankroll, "$5000", "not dollars"),
        *((read_bankroll, typed, "whole number") for typed in ("2.5", "2,5", "-500", "5.000")),
    ],
)
def test_a_refusal_names_its_cause(read, typed, cause):
    with pytest.raises(Refusal, match=cause):
        read(typed)


def answer(typed, halves):
    field = NumberField(halves=halves)
    assert all(map(field.take, typed))
    return field.read()


@pytest.mark.parametrize(
    ("typed", "number"),
    [("  -3 ", -3), ("- 3", -3), ("+3", 3), ("1,000", 1000)]
    + [(typed, 2.5) for typed in ("2.5", "2,5", "2 1/2", "2½")]
    + [(typed, 0.5) for typed in (".5", "1/2")],
)
def test_an_answer(typed, number):
    assert answer(typed, halves=isinstance(number, float)) == number


@pytest.mark.parametrize("halves", [False, True])
@pytest.mark.parametrize("typed", ["1 2", "1o", "1x2", "$2", "21/2", "2.3", "1-2", ""])
def test_no_character_of_an_answer_is_passed_over(typed, halves):
    with pytest.raises(Refusal):
        answer(typed, halves)

"""A bet ramp and a bankroll, as people type them."""

import re
from fractions import Fraction

from casino_tui.cards.card import words
from casino_tui.errors import Refusal

Ramp = tuple[int, ...]
"""The units bet at true counts of 0 or less, 1, 2 and so on, with the last for all above."""

USUAL_RAMP, USUAL_BANKROLL = "1,2,4,8,12", "500"
USUAL_ROUNDS = 20_000_000
_MOST_STEPS, MOST_UNITS, _LARGEST_BANKROLL = 20, 1000, 10**9
# A dash that touches only the number after it is a minus sign.
_BETWEEN_STEPS = r"(?<=\d)([-\N{EN DASH}/;:]| [-\N{EN DASH}/] )"
_GROUPED_DIGITS = r"\d{1,11}|\d{1,8}([, ]\d{2,3}){0,3}[, ]\d{3}"


def read_ramp(typed: str) -> Ramp:
    """Such as `1,2,4,8,12` or `1-2-4-8-12`."""
    if "$" in typed:
        raise Refusal(
            "A ramp is in units, not dollars. If your unit is $10, type 1,2,4 for $10, $20 and $40."
        )
    if spread := re.fullmatch(r"\s*(\d{1,4})\s*(?:[-\N{EN DASH}:]|to)\s*(\d{1,4})\s*", typed):
        raise Refusal(
            f"From {spread[1]} to {spread[2]} leaves out the bets between. "
            f"Type a bet for each true count, as in {USUAL_RAMP}."
        )
    steps = words(re.sub(_BETWEEN_STEPS, ",", typed))
    if part := next((step for step in steps if re.fullmatch(r"\d{0,4}\.\d{1,4}", step)), None):
        raise Refusal(f"A ramp has whole bets, and {part} is not one. Choose a smaller unit.")
    if "000" in steps:
        raise Refusal("In a ramp a comma starts the next bet, so type 1000 without one.")
    ramp = tuple(int(step) if step.isdecimal() and len(step) < 9 else -1 for step in steps)
    if not (any(ramp) and len(ramp) <= _MOST_STEPS and all(0 <= n <= MOST_UNITS for n in ramp)):
        raise Refusal(
            f"A ramp is up to {_MOST_STEPS} whole bets from 0 to {MOST_UNITS:,}, not all 0, "
            f"as in {USUAL_RAMP}."
        )
    return ramp


def read_bankroll(typed: str) -> int:
    """A number of units, such as `500`, `5,000 units` or `5k`."""
    if "$" in typed:
        raise Refusal(
            "A bankroll is in units, not dollars. If your unit is $10, type 500 for $5,000."
        )
    number, units = re.sub(r"\s*units?$", "", typed.strip().lower()), 0
    if thousands := re.fullmatch(r"(\d{1,7}(\.\d{1,3})?) ?k", number):
        units = int(1000 * Fraction(thousands[1]))
    elif re.fullmatch(_GROUPED_DIGITS, number):
        units = int(re.sub("[, ]", "", number))
    if not 1 <= units <= _LARGEST_BANKROLL:
        raise Refusal(f"A bankroll is a whole number of units, from 1 to {_LARGEST_BANKROLL:,}.")
    return units


def units_at(ramp: Ramp, true_count: int) -> int:
    """The bet at a true count that is rounded down."""
    return ramp[min(max(true_count, 0), len(ramp) - 1)]

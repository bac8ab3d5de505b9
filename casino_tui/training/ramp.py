"""A bet ramp and a bankroll, as people type them."""

from casino_tui.cards.card import words
from casino_tui.errors import Refusal

Ramp = tuple[int, ...]
"""The units bet at true counts of 0 or less, 1, 2 and so on, with the last for all above."""

USUAL_RAMP, USUAL_BANKROLL = "1,2,4,8,12", "500"
USUAL_ROUNDS = 20_000_000
_MOST_STEPS, MOST_UNITS, _LARGEST_BANKROLL = 20, 1000, 10**9


def read_ramp(typed: str) -> Ramp:
    """Such as `1,2,4,8,12`."""
    steps = words(typed)
    ramp = tuple(int(step) if step.isdecimal() and len(step) < 9 else -1 for step in steps)
    if not (any(ramp) and len(ramp) <= _MOST_STEPS and all(0 <= n <= MOST_UNITS for n in ramp)):
        raise Refusal(
            f"A ramp is up to {_MOST_STEPS} whole bets from 0 to {MOST_UNITS:,}, not all 0, "
            f"as in {USUAL_RAMP}."
        )
    return ramp


def read_bankroll(typed: str) -> int:
    """A number of units."""
    digits = typed.strip().replace(",", "")
    if not (digits.isdecimal() and len(digits) < 12 and 1 <= int(digits) <= _LARGEST_BANKROLL):
        raise Refusal(f"A bankroll is a whole number of units, from 1 to {_LARGEST_BANKROLL:,}.")
    return int(digits)


def units_at(ramp: Ramp, true_count: int) -> int:
    """The bet at a true count that is rounded down."""
    return ramp[min(max(true_count, 0), len(ramp) - 1)]

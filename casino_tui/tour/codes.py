"""The line that shares a run, and the code in it."""

import re
import unicodedata
from collections.abc import Iterator

from casino_tui.errors import Refusal
from casino_tui.tour.run import SEED_BITS, Run
from casino_tui.tour.venues import LEVELS, STOPS

_DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
"""Douglas Crockford's base 32, which leaves out the letters that are taken for digits."""
_LOOK_ALIKES = str.maketrans("OIL", "011")
_LENGTH, _LENGTH_IN_1_2 = 9, 8
_PRIMES = {_LENGTH: 32749, _LENGTH_IN_1_2: 1021}
"""A code is a multiple of its prime, which one wrong character or one swap cannot leave it."""


def code_of(run: Run) -> str:
    """Such as `7KQ-4M2-XDA`. A run that 1.2 began keeps the code that it had."""
    length, group = (_LENGTH, 3) if run.stops_of_1_2 is None else (_LENGTH_IN_1_2, 4)
    number = (run.level << SEED_BITS | run.seed) << _PRIMES[length].bit_length()
    number += -number % _PRIMES[length]
    digits = "".join(_DIGITS[number >> 5 * place & 31] for place in reversed(range(length)))
    return "-".join(digits[at : at + group] for at in range(0, length, group))


def run_from(text: str) -> Run:
    """A new run, from a code or from any message that has one in it."""
    plain = unicodedata.normalize("NFKC", text).upper()
    # What follows the word is tried first, since other words could add up to a code by chance.
    for part in (plain.rpartition("CODE")[2], plain):
        for level, seed in _codes_in(part, _LENGTH):
            return Run.new(level, seed)
        if any(_codes_in(part, _LENGTH_IN_1_2)):
            raise Refusal(
                "That code is from version 1.2, which had another Tour. Ask for a new one."
            )
    raise Refusal("No code is there. Check for a mistyped character.")


def _codes_in(text: str, length: int) -> Iterator[tuple[int, int]]:
    """Any neighbouring groups of letters and digits that make one, whatever stands between."""
    groups, prime = re.findall("[A-Z0-9]+", text), _PRIMES[length]
    for first in range(len(groups)):
        joined = ("".join(groups[first : first + count]) for count in range(1, length + 1))
        digits = next((each for each in joined if len(each) == length), "U").translate(_LOOK_ALIKES)
        if set(digits) <= set(_DIGITS):
            number = sum(_DIGITS.index(digit) << 5 * at for at, digit in enumerate(digits[::-1]))
            level, seed = divmod(number >> prime.bit_length(), 1 << SEED_BITS)
            if not number % prime and level < len(LEVELS):
                yield level, seed


def marks_of(run: Run) -> str:
    """One for each try: a star for a win, a tick for going on and an x for a failure."""
    return "".join("★" if each.has_won else "✓" if each.went_on else "x" for each in run.tries)


def how_far(run: Run) -> str:
    """Such as `stop 4 of 6`."""
    return "champion" if run.is_won else f"stop {run.stop + 1} of {STOPS}"


def line_to_share(run: Run) -> str:
    """It gives no card away."""
    words = f"casino-tui {run.title}:", how_far(run), marks_of(run), "code", code_of(run)
    return " ".join(filter(None, words))

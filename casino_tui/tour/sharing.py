"""The line that a run ends on, and the code that gives a friend the same run."""

from casino_tui.errors import Refusal
from casino_tui.tour.run import Run
from casino_tui.tour.stops import LEVELS, STOPS

SEED_BITS = 28
_DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
"""Douglas Crockford's base 32, which leaves out the letters that are taken for digits."""
_LOOK_ALIKES = str.maketrans("OIL", "011", " -")
_LENGTH, _CHECKED = 8, 1021
"""A code is a multiple of this prime, which one wrong character or one swap cannot leave it."""


def code_of(run: Run) -> str:
    """Such as `7KQ4-M2XD`."""
    number = (run.level << SEED_BITS | run.seed) << 10
    number += -number % _CHECKED
    digits = "".join(_DIGITS[number >> 5 * place & 31] for place in reversed(range(_LENGTH)))
    return f"{digits[:4]}-{digits[4:]}"


def run_from(code: str) -> Run:
    """A new run. Case, spaces and the hyphen do not matter."""
    digits = code.upper().translate(_LOOK_ALIKES)
    if len(digits) != _LENGTH or not set(digits) <= set(_DIGITS):
        raise Refusal("A code has eight letters and digits, in two groups of four.")
    number = sum(_DIGITS.index(digit) << 5 * place for place, digit in enumerate(digits[::-1]))
    level, seed = divmod(number >> 10, 1 << SEED_BITS)
    if number % _CHECKED or level >= len(LEVELS):
        raise Refusal("That is not a Tour's code. Check it for a mistyped character.")
    return Run(level, seed)


def line_to_share(run: Run) -> str:
    """A mark for each try: a star for a win, a tick for going on and an x for a failure."""
    marks = "".join("★" if t.place == 1 else "✓" if t.went_on else "x" for t in run.tries)
    result = "champion" if run.is_won else f"stop {run.stop + 1} of {len(STOPS)}"
    return " ".join(f"casino-tui {LEVELS[run.level]}: {result} {marks} code {code_of(run)}".split())

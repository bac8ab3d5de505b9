"""Small pieces of English."""

from collections.abc import Sequence
from fractions import Fraction

from inflection import pluralize


def noun_for(number: int | Fraction, noun: str) -> str:
    """`hour` for one, and `hours` for any other number."""
    return noun if number == 1 else pluralize(noun)


def counted(number: int, noun: str) -> str:
    """`1 win`, `1,200 wins`."""
    return f"{number:,} {noun_for(number, noun)}"


def listed(words: Sequence[str], last: str = "and") -> str:
    """`Ivy`, `Ivy and Teo`, `Ivy, Mara and Teo`."""
    return f" {last} ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))


def signed(count: float | Fraction) -> str:
    """A count or an edge: `+3`, `0`, or for a fraction `-1.5`."""
    text = f"{count:+}" if isinstance(count, int) else f"{float(count):+.1f}"
    return text if float(text) else text[1:]


def up_card(points: int) -> str:
    """`an ace`, `a 5`, `a ten`."""
    return {1: "an ace", 8: "an 8", 10: "a ten"}.get(points, f"a {points}")


def points(chance: float) -> int:
    """A chance as it is shown, and so as it is judged. Only a certainty is 0 or 100."""
    return round(100 * (chance if chance in (0, 1) else min(max(chance, 0.01), 0.99)))


def percent(chance: float) -> str:
    """`37%`."""
    return f"{points(chance)}%"

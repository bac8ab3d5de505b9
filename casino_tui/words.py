"""Small pieces of English."""

from collections.abc import Sequence


def counted(number: int, noun: str) -> str:
    """`1 win`, `1,200 wins`."""
    return f"{number:,} {noun}{'s' * (number != 1)}"


def listed(words: Sequence[str]) -> str:
    """`Ivy`, `Ivy and Teo`, `Ivy, Mara and Teo`."""
    return " and ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))

"""How well someone decides."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from casino_tui.money import ZERO, Money

SPOT_MARK = " | "
"""In a situation, whatever follows this is for the game to deal it again, and is never shown."""


def in_words(situation: str) -> str:
    """The part of a situation that is for people."""
    return situation.partition(SPOT_MARK)[0]


class Ruling(NamedTuple):
    """One decision beside the best one, and what a mistake costs on average."""

    situation: str
    chosen: str
    best: str
    cost: Money = ZERO
    habit: str = ""
    """Only a mistake has one: what follows "You", as in `stand on 16 against a ten`."""
    topic: str = ""
    """What a mistake is to be learned under, if its situation will hardly ever come again."""

    @property
    def is_right(self) -> bool:
        """Whether it was no mistake."""
        return not self.habit


@dataclass(frozen=True)
class Accuracy:
    """How many decisions were no mistake."""

    right: int = 0
    made: int = 0

    def after(self, right: bool) -> Accuracy:
        """With one more decision."""
        return self + Accuracy(right, 1)

    def __add__(self, other: Accuracy) -> Accuracy:
        return Accuracy(self.right + other.right, self.made + other.made)

    @property
    def share(self) -> float | None:
        """From 0 to 1, once there is a decision."""
        return self.right / self.made if self.made else None

    def percent(self, decimals: int = 0) -> str:
        """Rounded down, so that only no mistake at all is 100%."""
        return f"{10 ** (decimals + 2) * self.right // self.made / 10**decimals:.{decimals}f}%"

    def __str__(self) -> str:
        return f"{self.percent()} ({self.right} of {self.made})" if self.made else "-"


class Mark(NamedTuple):
    """One answer in the Daily Ten."""

    is_right: bool
    cost: Money

"""Past rounds to look at again, and the mistakes in them."""

from collections.abc import Sequence
from typing import NamedTuple

from casino_tui.money import Money
from casino_tui.rounds import GameInfo, Ruling
from casino_tui.words import counted


class PastRound(NamedTuple):
    """One person's part in a round whose deal was kept."""

    info: GameInfo
    name: str
    """As they were called in that round."""
    deal: str
    rulings: Sequence[Ruling] = ()

    @property
    def mistakes(self) -> "list[Mistake]":
        """In the order in which they were made."""
        return [Mistake(self, at) for at, each in enumerate(self.rulings) if not each.is_right]


class Mistake(NamedTuple):
    """A decision that can be asked again."""

    round: PastRound
    place: int
    """How many decisions that person had already made in the round."""

    @property
    def ruling(self) -> Ruling:
        """What was chosen, what was best, and the cost."""
        return self.round.rulings[self.place]


def total_cost(mistakes: Sequence[Mistake]) -> str:
    """Such as `4 mistakes cost $4.17`."""
    cost = Money.sum(each.ruling.cost for each in mistakes)
    return f"{counted(len(mistakes), 'mistake')} cost {cost or 'under a cent'}"

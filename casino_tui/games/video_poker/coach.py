"""Judging a hold. This loads NumPy."""

from typing import NamedTuple

from casino_tui.cards import Card
from casino_tui.games.video_poker.holds import HoldValue, hold_values
from casino_tui.games.video_poker.rules import Hold, PayTable
from casino_tui.money import Money


class Judgement(NamedTuple):
    """A hold beside the best one."""

    chosen: HoldValue
    best: HoldValue

    @property
    def is_right(self) -> bool:
        """Equal holds are equally right."""
        return self.chosen.value == self.best.value

    def cost(self, bet: Money) -> Money:
        """What the difference loses on average."""
        return bet.estimate(float(self.best.value - self.chosen.value))


def judge(paytable: PayTable, cards: tuple[Card, ...], hold: Hold) -> Judgement:
    """One hold of a deal."""
    values = hold_values(paytable, cards)
    return Judgement(next(each for each in values if each.hold == hold), values[0])

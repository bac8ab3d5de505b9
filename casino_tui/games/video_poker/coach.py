"""Judging a hold. This loads NumPy."""

from fractions import Fraction
from typing import NamedTuple

from casino_tui.cards import Card, codes_of
from casino_tui.games.video_poker.holds import HoldValue, hold_values
from casino_tui.games.video_poker.rules import Hold, PayTable
from casino_tui.games.video_poker.wording import habit_words, hold_words
from casino_tui.money import Money
from casino_tui.rounds import Ruling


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


def ruling(paytable: PayTable, cards: tuple[Card, ...], hold: Hold, bet: Money) -> Ruling:
    """A hold as the history keeps it."""
    judgement, deal = judge(paytable, cards, hold), codes_of(cards)
    chosen, best = (hold_words(paytable, each.cards) for each in judgement)
    if judgement.is_right:
        return Ruling(deal, chosen, chosen)
    kept = f"the wrong {chosen.removeprefix('a ')}" if chosen == best else chosen
    if chosen == "two pair" and len(judgement.best.cards) == 2:
        # Most machines keep both pairs, so this advice must say where it holds.
        kept = f"two pair at {paytable.title}"
        best = "only one pair" if paytable.has_wilds else "only the aces"
    habit = habit_words(f"{'keep' if hold else 'take'} {kept}", best)
    return Ruling(deal, chosen, best, judgement.cost(bet), habit, topic=habit)


def rivals(paytable: PayTable, cards: tuple[Card, ...], within: Fraction) -> tuple[str, str] | None:
    """The best hold and the next of another kind, in words, if that is so close for each dollar."""
    best, *others = hold_values(paytable, cards)
    words = hold_words(paytable, best.cards)
    for other in others:
        if other.value < best.value - within:
            break
        if other.value < best.value and words != (its := hold_words(paytable, other.cards)):
            return words, its
    return None

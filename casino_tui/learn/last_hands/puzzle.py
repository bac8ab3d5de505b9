"""A last hand with one bet to find, and what every answer to it is worth."""

from collections.abc import Mapping, Sequence
from enum import Enum
from typing import NamedTuple

from casino_tui.play.seats import Wager
from casino_tui.tournament.settings import LEAST_BET
from casino_tui.tournament.view import View
from casino_tui.words import points

LEAST = LEAST_BET.whole_dollars
AS_GOOD = 2
"""A bet that is shown no more points than this below the best is one of the best."""

Chances = Mapping[str | None, Sequence[float]]
"""By side, the chance to win with each bet from the least to the most. Blackjack's side is None."""
LATE_BETS = {
    "steady": "always bets 100{on}",
    "copycat": "will copy your bet",
    "lurker": "will bet 10{on} if leading, or else the most",
}
"""The styles that may bet after the learner, because their bet can be foreseen."""


class PuzzleKind(Enum):
    """The idea that solves a puzzle. Its name is stored in the learner's tally."""

    COVER = "Cover their win"
    SURVIVE = "Survive their loss"
    HOLD_BACK = "Hold back"
    OTHER_SIDE = "Take the other side"
    TIE = "Back the tie"
    DOUBLE = "Leave room to double"


class BestRange(NamedTuple):
    """The best bets: every amount from `low` to `high`, on one side."""

    side: str | None
    low: int
    high: int


class Puzzle(NamedTuple):
    """The table as the learner sees it, and the solution."""

    view: View
    seat: int
    kind: PuzzleKind
    chances: Chances
    best: BestRange
    reasons: Sequence[str]
    """Why the best range begins and ends where it does."""

    @property
    def best_chance(self) -> float:
        """The highest chance that any bet leaves."""
        return max(self.chances[self.best.side])

    def chance_with(self, bet: Wager) -> float:
        """The chance to win that a legal bet leaves."""
        return self.chances[bet.side][bet.amount.whole_dollars - LEAST]

    def given_up(self, bet: Wager) -> int:
        """How many points that is below the best."""
        return points(self.best_chance) - points(self.chance_with(bet))

    def is_solved_by(self, bet: Wager) -> bool:
        """Whether a bet is in the best range."""
        side, low, high = self.best
        return bet.side == side and low <= bet.amount.whole_dollars <= high

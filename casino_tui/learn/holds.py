"""The video poker drill: close holds, with missed kinds coming back."""

from collections import Counter
from fractions import Fraction
from random import Random

from casino_tui.cards import PACK, Card, Suit, codes_of
from casino_tui.games.video_poker import Hold, PayTable
from casino_tui.games.video_poker.coach import Judgement, judge, rivals, ruling
from casino_tui.games.video_poker.info import VIDEO_POKER
from casino_tui.games.video_poker.rules import HAND_SIZE
from casino_tui.learn.history import Learning
from casino_tui.learn.learner import TalliedDrill
from casino_tui.rounds.questions import STAKE, Cards

CLOSE = Fraction(1, 4)
"""The most by which the best hold leads the next kind, for each dollar."""
_TO_CHOOSE_FROM = 5
HOLD_CELLS = "hold "
"""What the names of its tallies begin with."""


class HoldDrill(TalliedDrill):
    """Deals hands in which two kinds of hold are close, judges the answers and keeps the tally."""

    def __init__(self, paytable: PayTable, learning: Learning, rng: Random) -> None:
        super().__init__(learning, rng)
        self.paytable, self._prefix = paytable, f"{HOLD_CELLS}{paytable.name}: "
        self._asked: Counter[tuple[str, str]] = Counter()
        self._cell = ""
        self.cards = self._ask()

    def answer(self, hold: Hold) -> Judgement:
        """Judge a hold, and deal the next hand."""
        judgement = judge(self.paytable, self.cards, hold)
        # A missed hand is stored as the example of its kind.
        example = "" if judgement.is_right else codes_of(self.cards)
        self._cell = self._cell or self._prefix + example
        self.note(self._cell, is_right=judgement.is_right)
        if not judgement.is_right:
            error = ruling(self.paytable, self.cards, hold, STAKE)
            self.learning.add_error(VIDEO_POKER.id, str(self.paytable), error)
        self.cards = self._ask()
        return judgement

    def _ask(self) -> Cards:
        owed = [
            cell
            for cell, tally in self.tallies.items()
            if cell.startswith(self._prefix) and tally.owed > 0 and cell != self._cell
        ]
        if self.revisits(owed):
            self._cell = self.rng.choice(owed)
            return self._disguised(Card.parse_all(self._cell.removeprefix(self._prefix)))
        self._cell, close = "", dict[tuple[str, str], Cards]()
        while len(close) < _TO_CHOOSE_FROM:
            cards = tuple(self.rng.sample(PACK, HAND_SIZE))
            if kind := rivals(self.paytable, cards, CLOSE):
                close[kind] = cards
        rarest = min(close, key=self._asked.__getitem__)
        self._asked[rarest] += 1
        return close[rarest]

    def _disguised(self, cards: list[Card]) -> Cards:
        """The same choice, in other suits and another order."""
        suits = self.rng.sample(list(Suit), len(Suit))
        return tuple(Card(c.rank, suits[c.suit]) for c in self.rng.sample(cards, len(cards)))

"""A decided round, and the steps that replay it."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from casino_tui.cards import Card, Hand
from casino_tui.games.punto_banco.rules import Ending, Reason, Side, is_natural, reason_for
from casino_tui.player import Outcome
from casino_tui.rounds import Dealt, Judged, Step


class PuntoBancoHand(Hand):
    """Player's or Banker's cards."""

    @property
    def total(self) -> int:
        """The last digit of the sum, so tens and faces count for nothing."""
        return sum([card.points for card in self._cards]) % 10


class SideView(NamedTuple):
    """A hand as it stood at one moment, and why it drew or stood once that was decided."""

    cards: tuple[Card, ...] = ()
    total: int = 0
    reason: str = ""


class PuntoBancoView(NamedTuple):
    """Both hands at one moment of the deal."""

    player: SideView = SideView()
    banker: SideView = SideView()


@dataclass(frozen=True)
class Round:
    """A decided round."""

    player: tuple[Card, ...]
    banker: tuple[Card, ...]
    winner: Side
    outcomes: tuple[Outcome, ...]
    """One for each account."""
    shuffled: bool
    """Whether the deck ran out, and was shuffled, during the deal."""

    @property
    def verdict(self) -> str:
        """The result in words, such as `Banker wins 9 to 7`."""
        low, high = sorted((_total(self.player), _total(self.banker)))
        return _verdict(self.winner, high, low)

    @cached_property
    def pairs(self) -> frozenset[Side]:
        """The hands whose first two cards are of one rank."""
        hands = (Side.PLAYER, self.player), (Side.BANKER, self.banker)
        return frozenset(side for side, cards in hands if cards[0].rank is cards[1].rank)

    @cached_property
    def is_natural(self) -> bool:
        """Whether an 8 or a 9 ended the round at two cards each."""
        return any(is_natural(_total(cards[:2])) for cards in (self.player, self.banker))

    @cached_property
    def ending(self) -> Ending:
        """Both totals, and whether a natural made them."""
        return Ending(_total(self.player), _total(self.banker), self.is_natural)

    def replay(self) -> list[Step[PuntoBancoView]]:
        """Each card, and each hand's reason as its turn comes."""
        steps, view = [], PuntoBancoView()
        hands = (Side.PLAYER, self.player, self.banker), (Side.BANKER, self.banker, self.player)
        for dealt in (1, 2):
            for side, cards, _ in hands:
                view = view._replace(**{side: SideView(cards[:dealt], _total(cards[:dealt]))})
                steps.append(Step(Dealt(side, cards[dealt - 1]), view))
        third = _total(self.player[2:]) if len(self.player) == 3 else None
        for side, cards, other in hands:
            opening, drew = _total(cards[:2]), len(cards) == 3
            why = reason_for(opening, _total(other[:2]), drew=drew)
            words = _explained(side, why, opening, third)
            view = view._replace(**{side: SideView(cards, _total(cards), words)})
            steps.append(Step(Dealt(side, cards[2]) if drew else Judged(side, why), view))
        return steps


def _total(cards: Iterable[Card]) -> int:
    return PuntoBancoHand(cards).total


def _explained(side: Side, reason: Reason, opening: int, player_third: int | None) -> str:
    """Why a hand drew or stood on its two-card total."""
    if reason is Reason.NATURAL:
        return f"Natural {opening}: nobody draws"
    if reason is Reason.FACED_A_NATURAL:
        return "Stood against a natural"
    did = f"{'Drew' if reason is Reason.DREW else 'Stood'} on {opening}"
    if side is Side.PLAYER and reason is Reason.DREW:
        return f"{did}, as always on 0 to 5"
    if side is Side.PLAYER:
        return f"{did}: draws only on 0 to 5"
    if player_third is None:
        return f"{did}, as Player stood"
    return f"{did} against a third card of {player_third}"


def _verdict(winner: Side, high: int, low: int) -> str:
    """Such as `Banker wins 9 to 7`."""
    return f"A tie at {high}" if winner is Side.TIE else f"{winner.title()} wins {high} to {low}"

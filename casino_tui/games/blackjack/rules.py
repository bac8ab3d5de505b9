"""A table's rules: the moves that they allow, and what a hand can come to."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction

from casino_tui.words import counted

MOST_HANDS = 4
DECK_CHOICES = (1, 2, 4, 6, 8)
DOUBLES = {"any": None, "9-11": range(9, 12), "10-11": range(10, 12)}
"""The hard totals that may double, where that is limited."""
PAYOUTS = {"3:2": Fraction(3, 2), "6:5": Fraction(6, 5)}


class Move(StrEnum):
    """One decision. Taking even money is insuring a blackjack."""

    STAND = "stand"
    HIT = "hit"
    DOUBLE = "double"
    SPLIT = "split"
    SURRENDER = "surrender"
    INSURE = "insure"
    DECLINE = "decline"


# Looking a member up on its enum is slow enough to show in a simulation.
STAND, HIT, DOUBLE, SPLIT, SURRENDER, INSURE, DECLINE = Move
PLAYS = STAND, HIT, DOUBLE, SPLIT, SURRENDER
"""The moves that play a hand, as against those that answer the offer of insurance."""


@dataclass(frozen=True)
class BlackjackRules:
    """What differs between tables."""

    decks: int = 6
    hits_soft_17: bool = False
    payout: Fraction = PAYOUTS["3:2"]
    double_after_split: bool = True
    surrender: bool = True
    double: str = "any"
    split_hands: int = MOST_HANDS
    resplit_aces: bool = False
    hole_card: bool = True
    """Without one, the dealer's second card comes after everyone has played."""
    penetration: int = 75
    """The percentage that is dealt before the shuffle."""

    def __post_init__(self) -> None:
        # Late surrender comes after the peek, so without a hole card there is none.
        object.__setattr__(self, "surrender", self.surrender and self.hole_card)

    @property
    def payout_words(self) -> str:
        """What a blackjack pays, such as `3 to 2`."""
        return f"{self.payout.numerator} to {self.payout.denominator}"

    @property
    def offers_even_money(self) -> bool:
        """Whether insuring a blackjack comes to exactly the bet, win or lose."""
        return self.payout == PAYOUTS["3:2"]

    @property
    def further_clauses(self) -> list[str]:
        """Where these rules differ from the usual ones in doubling, splitting and the hole card."""
        clauses = {
            "no hole card": not self.hole_card,
            f"double {self.double}": self.double != "any",
            f"split to {self.split_hands} hands": self.split_hands != MOST_HANDS,
            "resplit aces": self.resplit_aces,
        }
        return [words for words, applies in clauses.items() if applies]

    def refusal(self, move: Move, cards: Sequence[int], hands: int = 1) -> str | None:
        """Why a hand may not make a move, money apart, or None if it may.

        `cards` are its points in the order dealt, and `hands` is how many its seat has split into.
        """
        if move is STAND:
            return None
        is_split = hands > 1
        if is_split and cards[0] == 1 and (move is HIT or move is DOUBLE):
            return "A split ace gets one card."
        if move is HIT:
            return None
        if move is DOUBLE:
            if len(cards) > 2:
                return "Only a hand's first two cards can be doubled."
            if is_split and not self.double_after_split:
                return "This table allows no double after a split."
            if not self.may_double(*score(sum(cards), 1 in cards)):
                return f"This table doubles only on hard {self.double.replace('-', ' to ')}."
            return None
        if move is SPLIT:
            if len(cards) != 2 or cards[0] != cards[1]:
                return "Only two cards of equal value can be split."
            if hands >= self.split_hands:
                return f"{('Two', 'Three', 'Four')[self.split_hands - 2]} hands is the most."
            if hands >= self.most_hands(cards[0]):
                return "This table splits aces only once."
            return None
        if move is SURRENDER:
            if not self.surrender:
                return "This table has no surrender."
            if is_split:
                return "A split hand cannot be surrendered."
            return "Surrender is only the first decision." if len(cards) > 2 else None
        return "Insurance is not on offer."

    def moves(self, cards: Sequence[int], hands: int = 1, *, can_pay: bool = True) -> list[Move]:
        """Those with no `refusal`. A seat that cannot pay its bet again may not double or split."""
        wanted = PLAYS if can_pay else (STAND, HIT, SURRENDER)
        return [move for move in wanted if not self.refusal(move, cards, hands)]

    def most_hands(self, card: int) -> int:
        """How many hands a pair of this card can be split into."""
        return self.split_hands if card > 1 or self.resplit_aces else 2

    def may_double(self, total: int, soft: bool) -> bool:
        """Whether two cards with this total may double."""
        totals = DOUBLES[self.double]
        return totals is None or (total in totals and not soft)

    def dealer_draws(self, total: int, soft: bool) -> bool:
        """Whether the dealer takes another card."""
        return total < 17 or (total == 17 and soft and self.hits_soft_17)

    def __str__(self) -> str:
        return (
            f"{counted(self.decks, 'deck')}, "
            f"dealer {'hits' if self.hits_soft_17 else 'stands on'} soft 17, "
            f"pays {self.payout_words}, "
            f"{'' if self.double_after_split else 'no '}double after split, "
            f"{'late' if self.surrender else 'no'} surrender"
            + "".join(f", {clause}" for clause in self.further_clauses)
            + (f", {self.penetration}% dealt" if self.penetration != 75 else "")
        )


def cut_card(decks: int, penetration: int = 75) -> int:
    """How many cards are left when that percentage is dealt, and the shoe is due a shuffle."""
    return 52 * decks * (100 - penetration) // 100


def score(points: int, has_ace: bool) -> tuple[int, bool]:
    """A hand's total and whether it is soft, from its points with every ace as 1."""
    return (points + 10, True) if has_ace and points <= 11 else (points, False)

"""A table's rules, and the moves that a player can make."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto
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


class Holding(Enum):
    """What a hand is, before it is paid."""

    NOTHING = auto()
    HARD = auto()
    SOFT = auto()
    BLACKJACK = auto()
    BUST = auto()
    SURRENDERED = auto()
    EVEN_MONEY = auto()


class Verdict(Enum):
    """Why a hand won, lost or kept its stake."""

    EVEN_MONEY = auto()
    BLACKJACKS_TIE = auto()
    DEALER_BLACKJACK = auto()
    BLACKJACK = auto()
    SURRENDERED = auto()
    BUST = auto()
    DEALER_BUST = auto()
    HIGHER = auto()
    LOWER = auto()
    PUSH = auto()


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

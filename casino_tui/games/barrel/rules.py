"""Gift cards and their barrel, those who hold them, and how each one's game can end."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from casino_tui.cards import Pile
from casino_tui.money import Money
from casino_tui.player import name_key

FEWEST_PARTICIPANTS, MOST_PARTICIPANTS = 2, 8
HAND_SIZE = 3
SWITCHES = 2
CARDS_EACH = HAND_SIZE + SWITCHES
TOTAL_LIMIT = Money.dollars(3000)


@dataclass(frozen=True, order=True)
class GiftCard:
    """One gift card."""

    category: str
    company: str
    value: Money

    @property
    def features(self) -> dict[str, str]:
        """What two cards can have in common, with letter case and spacing set aside."""
        return {
            "company": name_key(self.company),
            "value": str(self.value),
            "category": name_key(self.category),
        }

    def __str__(self) -> str:
        return f"{self.company} {self.value} ({self.category})"


class Barrel(Pile[GiftCard]):
    """The gift cards that are still to be drawn."""

    @property
    def room_for(self) -> int:
        """How many participants could all use both switches."""
        return min(len(self) // CARDS_EACH, MOST_PARTICIPANTS)


def clashes(cards: Sequence[GiftCard]) -> tuple[frozenset[str], ...]:
    """For each card, which of `company`, `value` and `category` it shares with another."""
    features = [set(card.features.items()) for card in cards]
    return tuple(
        frozenset(name for other in features if other is not own for name, _ in own & other)
        for own in features
    )


class Fate(Enum):
    """How a participant's game ended."""

    WON = auto()
    OUTDONE = auto()
    SAME_CATEGORY = auto()
    SAME_COMPANY_OR_VALUE = auto()
    OVER_THE_LIMIT = auto()

    @property
    def is_elimination(self) -> bool:
        """Whether the participant was put out, and did not merely fail to win."""
        return self in (Fate.SAME_COMPANY_OR_VALUE, Fate.OVER_THE_LIMIT)


class ParticipantView(NamedTuple):
    """A participant as everyone could see them at one moment."""

    name: str
    is_computer: bool
    cards: tuple[GiftCard, ...]
    switches_left: int
    fate: Fate | None
    reason: str

    @property
    def total(self) -> Money:
        """The value of the cards together."""
        return Money.sum(card.value for card in self.cards)

    @property
    def repeats(self) -> frozenset[str]:
        """Which of `company`, `value` and `category` occur twice in the hand."""
        return frozenset().union(*clashes(self.cards))


class BarrelView(NamedTuple):
    """The whole game at one moment."""

    participants: tuple[ParticipantView, ...]
    focus: int | None
    """The participant whom this moment is about."""
    news: str
    """What has just happened, if it is worth announcing."""
    cards_left: int
    first: int = 0
    """The seat at which the turns begin."""

    @property
    def still_to_play(self) -> list[int]:
        """The seats that are in, and have their turn after the one in focus."""
        seats = len(self.participants)
        order = [(self.first + step) % seats for step in range(seats)]
        later = [] if self.focus is None else order[order.index(self.focus) + 1 :]
        return [seat for seat in later if not self.participants[seat].fate]


@dataclass
class Participant:
    """A person or a computer player, with their cards."""

    name: str
    is_computer: bool = False
    hand: Pile[GiftCard] = field(default_factory=Pile)
    switches_left: int = SWITCHES
    fate: Fate | None = None
    reason: str = ""
    """Why the game ended as it did for this participant."""

    def view(self) -> ParticipantView:
        """This participant as they stand now."""
        cards = tuple(self.hand)
        return ParticipantView(
            self.name, self.is_computer, cards, self.switches_left, self.fate, self.reason
        )


def fate_words(fate: Fate, hand: ParticipantView, lowest: Money) -> str:
    """Why a participant's game ended as it did, given the lowest total that qualified."""
    match fate:
        case Fate.WON:
            return "the lowest total"
        case Fate.OUTDONE:
            return f"{hand.total - lowest} above the lowest"
        case Fate.SAME_CATEGORY:
            return _repeat(hand, "category")
        case Fate.SAME_COMPANY_OR_VALUE:
            return _repeat(hand, "company") or _repeat(hand, "value")
        case Fate.OVER_THE_LIMIT:
            return f"{hand.total} is above {TOTAL_LIMIT}"


def _repeat(view: ParticipantView, feature: str) -> str:
    """Such as `two $250 cards`, or nothing if the feature is not repeated."""
    marked = zip(view.cards, clashes(view.cards), strict=True)
    alike = [getattr(card, feature) for card, shared in marked if feature in shared]
    return f"{'two' if len(alike) == 2 else 'three'} {alike[0]} cards" if alike else ""

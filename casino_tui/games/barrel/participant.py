"""Those who play the Barrel, and frozen pictures of them."""

from dataclasses import dataclass, field
from enum import Enum, auto

from casino_tui.cards import Pile
from casino_tui.games.barrel.gift_card import SWITCHES, GiftCard, clashes
from casino_tui.money import Money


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


@dataclass(frozen=True)
class ParticipantView:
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


@dataclass(frozen=True)
class BarrelView:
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

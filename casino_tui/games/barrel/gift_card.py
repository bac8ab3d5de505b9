"""Gift cards, the barrel that holds them, and how they clash."""

from collections.abc import Sequence
from dataclasses import dataclass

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

"""What five cards make, and what each pay table gives for it."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from enum import IntFlag, StrEnum

from casino_tui.cards import Card, Rank
from casino_tui.rounds import Spot

SPOTS = (Spot("hand", best_payoff=800),)
HAND_SIZE = 5
ROYAL = frozenset((Rank.TEN, Rank.JACK, Rank.QUEEN, Rank.KING, Rank.ACE))
HIGH = ROYAL - {Rank.TEN}
STRAIGHTS = [*(frozenset(list(Rank)[low : low + HAND_SIZE]) for low in range(9)), ROYAL]


class Hold(IntFlag):
    """The cards to keep. This is the game's one move."""

    FIRST = 1
    SECOND = 2
    THIRD = 4
    FOURTH = 8
    FIFTH = 16

    def of(self, cards: Sequence[Card]) -> tuple[Card, ...]:
        """Those of a hand that this keeps."""
        return tuple(card for place, card in enumerate(cards) if self.value >> place & 1)


HOLDS = [Hold(bits) for bits in range(2**HAND_SIZE)]


class HandRank(StrEnum):
    """What a hand is, as a pay table names it."""

    ROYAL_FLUSH = "Royal flush"
    FOUR_DEUCES = "Four deuces"
    WILD_ROYAL = "Wild royal"
    FIVE_OF_A_KIND = "Five of a kind"
    STRAIGHT_FLUSH = "Straight flush"
    FOUR_ACES_KICKED = "Four aces + 2-4"
    FOUR_LOW_KICKED = "Four 2-4s + A-4"
    FOUR_ACES = "Four aces"
    FOUR_LOW = "Four 2s-4s"
    FOUR_OF_A_KIND = "Four of a kind"
    FULL_HOUSE = "Full house"
    FLUSH = "Flush"
    STRAIGHT = "Straight"
    THREE_OF_A_KIND = "Three of a kind"
    TWO_PAIR = "Two pair"
    JACKS_OR_BETTER = "Jacks or better"
    NOTHING = "Nothing"


@dataclass(frozen=True)
class PayTable:
    """A machine. Pays are for each dollar, with the stake included."""

    name: str
    title: str = field(compare=False)
    pays: Mapping[HandRank, int] = field(compare=False)
    """The largest first."""
    perfect_return: float = field(compare=False)
    """What `returns.perfect_return` takes seconds to compute. A test holds the two together."""

    @property
    def has_wilds(self) -> bool:
        """Whether twos are wild."""
        return HandRank.FOUR_DEUCES in self.pays

    def is_wild(self, rank: Rank) -> bool:
        """Whether a card of this rank stands for any other."""
        return rank is Rank.TWO and self.has_wilds

    def judge(self, cards: Sequence[Card]) -> HandRank:
        """The best that five cards make here."""
        suits = {card.suit for card in cards if not self.is_wild(card.rank)}
        return self.judge_ranks([card.rank for card in cards], is_suited=len(suits) == 1)

    def judge_ranks(self, ranks: Sequence[Rank], *, is_suited: bool) -> HandRank:
        """As `judge`, given whether all the cards that are not wild are of one suit."""
        plain = [rank for rank in ranks if not self.is_wild(rank)]
        made = set(_all_that_they_make(plain, is_suited))
        return next((each for each in self.pays if each in made), HandRank.NOTHING)

    def __str__(self) -> str:
        return f"{self.title} ({self.name})"


def _all_that_they_make(plain: Sequence[Rank], is_suited: bool) -> Iterator[HandRank]:
    wilds, counts = HAND_SIZE - len(plain), Counter(plain).most_common()
    (rank, most), kicker = counts[0], counts[-1][0]
    is_straight = most == 1 and any(run.issuperset(plain) for run in STRAIGHTS)
    is_royal = is_straight and is_suited and ROYAL.issuperset(plain)
    is_four_aces = most == 4 and rank is Rank.ACE
    is_four_low = most == 4 and Rank.ACE < rank <= Rank.FOUR
    conditions = {
        HandRank.ROYAL_FLUSH: is_royal and not wilds,
        HandRank.FOUR_DEUCES: wilds == 4,
        HandRank.WILD_ROYAL: is_royal,
        HandRank.FIVE_OF_A_KIND: most + wilds == 5,
        HandRank.STRAIGHT_FLUSH: is_straight and is_suited,
        HandRank.FOUR_ACES_KICKED: is_four_aces and kicker <= Rank.FOUR,
        HandRank.FOUR_LOW_KICKED: is_four_low and kicker <= Rank.FOUR,
        HandRank.FOUR_ACES: is_four_aces,
        HandRank.FOUR_LOW: is_four_low,
        HandRank.FOUR_OF_A_KIND: most + wilds >= 4,
        HandRank.FULL_HOUSE: len(counts) == 2 and most <= 3,
        HandRank.FLUSH: is_suited,
        HandRank.STRAIGHT: is_straight,
        HandRank.THREE_OF_A_KIND: most + wilds >= 3,
        HandRank.TWO_PAIR: most == 2 and len(counts) == 3,
        HandRank.JACKS_OR_BETTER: most == 2 and rank in HIGH,
    }
    return (made for made, holds in conditions.items() if holds)


def _table(name: str, title: str, perfect_return: float, **pays: int) -> PayTable:
    rows = {HandRank[made.upper()]: pay for made, pay in pays.items()}
    in_order = sorted(rows, key=lambda made: (-rows[made], list(HandRank).index(made)))
    return PayTable(name, title, {made: rows[made] for made in in_order}, perfect_return)


_JACKS = {"royal_flush": 800, "straight_flush": 50, "four_of_a_kind": 25, "full_house": 9}
_JACKS |= {"flush": 6, "straight": 4, "three_of_a_kind": 3, "two_pair": 2, "jacks_or_better": 1}
_EIGHT_FIVE = _JACKS | {"full_house": 8, "flush": 5}
_DOUBLE_DOUBLE = _JACKS | {"four_of_a_kind": 50, "two_pair": 1, "four_aces": 160, "four_low": 80}
_DOUBLE_DOUBLE |= {"four_aces_kicked": 400, "four_low_kicked": 160}
_DEUCES = {"royal_flush": 800, "four_deuces": 200, "wild_royal": 25, "five_of_a_kind": 15}
_DEUCES |= {"straight_flush": 9, "four_of_a_kind": 5, "full_house": 3, "flush": 2, "straight": 2}

PAYTABLES = {
    table.name: table
    for table in (
        _table("jacks-9-6", "Jacks or Better", 0.9954390437, **_JACKS),
        _table("jacks-8-5", "Jacks or Better", 0.9729843375, **_EIGHT_FIVE),
        _table("bonus-8-5", "Bonus Poker", 0.9916597319, **_EIGHT_FIVE, four_aces=80, four_low=40),
        _table("double-double-9-6", "Double Double Bonus", 0.9898078349, **_DOUBLE_DOUBLE),
        _table("deuces", "Deuces Wild", 1.0076196120, **_DEUCES, three_of_a_kind=1),
    )
}

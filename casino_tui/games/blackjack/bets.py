"""What can be bet on, and what the side bets pay, with their exact odds for any cards."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import combinations
from math import comb, prod

from casino_tui.cards import Card, Rank, Suit
from casino_tui.money import Money
from casino_tui.rounds import Spot

PERFECT_PAIRS, TWENTY_ONE_PLUS_3 = "perfect-pairs", "21+3"
NOTHING = "nothing"
PAYS = {
    PERFECT_PAIRS: {"perfect pair": 25, "coloured pair": 12, "mixed pair": 6, NOTHING: -1},
    TWENTY_ONE_PLUS_3: {
        "suited trips": 100,
        "straight flush": 40,
        "trips": 30,
        "straight": 10,
        "flush": 5,
        NOTHING: -1,
    },
}
"""For each dollar, by what the cards make."""
_RED = {Suit.HEARTS, Suit.DIAMONDS}
_ACE_TO_ACE = (*Rank, Rank.ACE)
_STRAIGHTS = [frozenset(_ACE_TO_ACE[low : low + 3]) for low in range(len(_ACE_TO_ACE) - 2)]


@dataclass(frozen=True)
class SideBet:
    """A side bet and, once its cards are dealt, what they make."""

    spot: str
    amount: Money
    made: str | None = None

    @property
    def net(self) -> Money | None:
        """What it wins or loses."""
        return None if self.made is None else self.amount * PAYS[self.spot][self.made]

    def on(self, hand: Sequence[Card], up: Card) -> "SideBet":
        """This bet, judged on a hand's first two cards and the dealer's up card."""
        made = _pair(*hand) if self.spot == PERFECT_PAIRS else _poker_hand([*hand, up])
        return replace(self, made=made)


def ways(spot: str, cards: Iterable[Card]) -> dict[str, int]:
    """How many of the sets of two or of three that these cards hold make each thing."""
    shoe = Counter(cards)
    wins = _pair_ways(shoe) if spot == PERFECT_PAIRS else _poker_ways(shoe)
    every_set = comb(shoe.total(), 2 if spot == PERFECT_PAIRS else 3)
    return wins | {NOTHING: every_set - sum(wins.values())}


def side_bet_edge(spot: str, cards: Iterable[Card]) -> Fraction:
    """The share of a side bet that is lost on average, when it is dealt from these cards."""
    counts = ways(spot, cards)
    return -Fraction(sum(PAYS[spot][made] * n for made, n in counts.items()), sum(counts.values()))


def _pair(first: Card, second: Card) -> str:
    if first.rank is not second.rank:
        return NOTHING
    if first.suit is second.suit:
        return "perfect pair"
    return "coloured pair" if (first.suit in _RED) == (second.suit in _RED) else "mixed pair"


def _poker_hand(cards: Sequence[Card]) -> str:
    ranks, is_suited = {card.rank for card in cards}, len({card.suit for card in cards}) == 1
    if len(ranks) == 1:
        return "suited trips" if is_suited else "trips"
    if ranks in _STRAIGHTS:
        return "straight flush" if is_suited else "straight"
    return "flush" if is_suited else NOTHING


def _pair_ways(shoe: Mapping[Card, int]) -> dict[str, int]:
    counts = {"perfect pair": sum(comb(n, 2) for n in shoe.values())}
    counts |= {"coloured pair": 0, "mixed pair": 0}
    for rank in Rank:
        for first, second in combinations((Card(rank, suit) for suit in Suit), 2):
            counts[_pair(first, second)] += shoe[first] * shoe[second]
    return counts


def _poker_ways(shoe: Mapping[Card, int]) -> dict[str, int]:
    suits = [{rank: shoe[Card(rank, suit)] for rank in Rank} for suit in Suit]
    ranks = {rank: sum(suit[rank] for suit in suits) for rank in Rank}

    def trips(counts: Mapping[Rank, int]) -> int:
        return sum(comb(n, 3) for n in counts.values())

    def straights(counts: Mapping[Rank, int]) -> int:
        return sum(prod(counts[rank] for rank in run) for run in _STRAIGHTS)

    suited_trips, straight_flushes = sum(map(trips, suits)), sum(map(straights, suits))
    suited = sum(comb(sum(suit.values()), 3) for suit in suits)
    return {
        "suited trips": suited_trips,
        "straight flush": straight_flushes,
        "trips": trips(ranks) - suited_trips,
        "straight": straights(ranks) - straight_flushes,
        "flush": suited - suited_trips - straight_flushes,
    }


HAND, INSURANCE = "hand", "insurance"
SPOTS = (Spot(HAND),)
_ITS_OWN = "is one more hand for you, with its own cards and its own bet."
EXTRA_SPOTS = (
    Spot("second-hand", title="Second hand", pays=_ITS_OWN, takes_a_seat=True),
    Spot("third-hand", title="Third hand", pays=_ITS_OWN, takes_a_seat=True),
    Spot(
        PERFECT_PAIRS,
        best_payoff=25,
        title="Perfect Pairs",
        pays="is a side bet that your first two cards are a pair. It pays 6 to 1, or 12 if they "
        "have one colour, or 25 if they have one suit.",
    ),
    Spot(
        TWENTY_ONE_PLUS_3,
        best_payoff=100,
        title="21+3",
        pays="is a side bet on your two cards and the dealer's one. One suit pays 5 to 1, a run "
        "10, three of a rank 30, a run of one suit 40, three the same 100.",
    ),
)

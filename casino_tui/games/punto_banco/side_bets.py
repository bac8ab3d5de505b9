"""The pairs and the Dragons: what they pay, and a pair's exact odds."""

from collections import Counter
from collections.abc import Iterable
from enum import StrEnum
from fractions import Fraction
from math import comb

from casino_tui.cards import Card
from casino_tui.games.punto_banco.rules import Ending, Side
from casino_tui.rounds import Spot

SPOTS = tuple(Spot(side.value) for side in Side)
"""The main bets."""

PAIR_PAYS = 11
_DRAGON_PAYS = {4: 1, 5: 2, 6: 4, 7: 6, 8: 10, 9: 30}


class SideSpot(StrEnum):
    """What can be bet on beside a side."""

    PLAYER_PAIR = "player-pair"
    BANKER_PAIR = "banker-pair"
    PLAYER_DRAGON = "player-dragon"
    BANKER_DRAGON = "banker-dragon"

    @property
    def side(self) -> Side:
        """The hand that it is on."""
        return Side(self.partition("-")[0])

    @property
    def is_pair(self) -> bool:
        """Whether it is a pair, and not a Dragon."""
        return self.endswith("pair")

    @property
    def spot(self) -> Spot:
        """Its place on the felt."""
        hand, title = self.side.title(), self.replace("-", " ").title()
        if self.is_pair:
            pays = f"pays {PAIR_PAYS} to 1 if {hand}'s first two cards are of one rank."
            return Spot(self.value, PAIR_PAYS, title, pays)
        pays = (
            f"pays 1 to 1 if {hand} wins with a natural, or else 1, 2, 4, 6, 10 or 30 for a win by "
            "4 to 9 points. A tie of naturals returns it."
        )
        return Spot(self.value, max(_DRAGON_PAYS.values()), title, pays)


def dragon_payoff(side: Side, ending: Ending) -> int:
    """What each dollar on a side's Dragon gains or loses."""
    lead = (ending.player - ending.banker) * (1 if side is Side.PLAYER else -1)
    if ending.is_natural:
        return (lead > 0) - (lead < 0)
    return _DRAGON_PAYS.get(lead, -1)


def pair_chance(cards: Iterable[Card]) -> Fraction:
    """The chance that two of these cards are of one rank."""
    ranks = Counter(card.rank for card in cards)
    return Fraction(sum(comb(n, 2) for n in ranks.values()), comb(ranks.total(), 2))


def pair_edge(cards: Iterable[Card]) -> Fraction:
    """The share of a bet on a pair that is lost on average."""
    return 1 - (PAIR_PAYS + 1) * pair_chance(cards)
